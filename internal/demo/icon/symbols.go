package icon

func comet(b brush, c uint32) {
	b.glow(c, disc(16, 9, 7).with(symmetric(22.6, 11, 22.5, 23, 19.5, 19, 16, 34)))
}

func paintDart(b brush, c uint32) { comet(b.slanted(), c) }

func paintLob(b brush, c uint32) {
	b.glow(c, disc(16, 17, 13).without(disc(14.5, 21.5, 12)).without(below(24)).with(disc(24, 21, 6.3)))
}

func paintFlick(b brush, c uint32) {
	b = b.slanted()
	b.glow(c, symmetric(16, -3, 20, 7, 16, 35))
	b.glow(c, line(1.5, 23, 13, 22, 24).twice())
}

func paintFan(b brush, c uint32) {
	for _, turns := range []float32{-0.11, 0, 0.11} {
		x, y := around(16, 29, 15, turns)
		comet(b.at(x, y, 0.6, 360*turns), c)
	}
}

func paintHail(b brush, c uint32) {
	for _, at := range [][2]float32{{8.5, 12}, {20, 23.5}, {19, 13}} {
		comet(b.at(at[0], at[1], 0.56, 45), c)
	}
}

func paintHeart(b brush, c uint32) {
	b.solid(c, disc(21.5, 11.5, 7).twice().with(symmetric(26.8, 16, 16, 28.5)).with(disc(16, 16, 6)))
	b.sparkle(10, 10, 3.5)
}

func paintSpark(b brush, c uint32) {
	b.solid(c, polygon(15, 2, 24, 2, 18.5, 12.5, 26, 12.5, 10, 30, 13.5, 18.5, 7, 18.5))
}

func paintDrop(b brush, c uint32) {
	b.solid(c, disc(16, 20.5, 9).with(symmetric(16, 1.5, 23.8, 16, 16, 24)))
	b.flat(0xE0F0FF, line(1.7, 11.5, 19, 12, 23))
}

func paintCycle(b brush, c uint32) {
	for _, degrees := range []float32{0, 180} {
		arc := disc(16, 16, 10.2).edge(4).without(below(13)).within(box(0, 0, 24, 32, 0))
		b.at(16, 16, 1, degrees).solid(c, arc.with(polygon(28, 5, 28.5, 16, 18.5, 12.5)))
	}
	b.glow(c, disc(16, 16, 3.8))
}

func paintSwap(b brush, c uint32) {
	arrow := polygon(5, 7.5, 19, 7.5, 19, 2.5, 29, 10, 19, 17.5, 19, 12.5, 5, 12.5)
	b.at(16, 16, 1, 180).solid(Bone, arrow)
	b.solid(c, arrow)
}

func paintWard(b brush, c uint32) {
	heater := symmetric(16, 2, 21, 4.5, 27, 5, 26.5, 17, 22.5, 25, 16, 30)
	b.solid(gold, heater)
	b.solid(c, heater.grown(-2.4))
	b.sparkle(16, 15, 7.5)
}

func paintFist(b brush, c uint32) {
	b.solid(c, box(10, 21, 23, 30, 1.5))
	b.solid(c, box(7, 9, 26, 24, 4))
	for finger := range 4 {
		x := 9 + 5*float32(finger)
		b.solid(c, line(4.8, x, 6+float32(finger/3), x, 13))
	}
	b.solid(c, line(5, 6.5, 15, 9, 19.5, 16, 18.5))
}

func paintAnvil(b brush, c uint32) {
	b.solid(c, polygon(13, 14, 23, 14, 21, 21, 27, 27, 8, 27, 14.5, 21))
	b.solid(c, polygon(1.5, 8.5, 10, 8.5, 10, 7, 29.5, 7, 29.5, 12, 25, 16, 10, 16))
}

func paintWing(b brush, c uint32) {
	for feather := range 4 {
		n := float32(3 - feather)
		x, y := around(7, 25, 13.5-1.5*n, 0.115+0.05*n)
		b.at(x, y, 1, 42+18*n).solid(c, oval(16, 16, 3.4, 14.5-2*n))
	}
	b.solid(c, line(6, 7, 25, 10, 16))
}

func paintTarget(b brush, c uint32) {
	b.solid(c, disc(16, 16, 13.5))
	b.flat(Bone, disc(16, 16, 8).edge(3.4))
	b.flat(Bone, disc(16, 16, 2.2))
}

func paintEye(b brush, c uint32) {
	b.solid(Bone, disc(16, 24, 16.5).within(disc(16, 8, 16.5)))
	b.solid(c, disc(16, 16, 7))
	b.flat(ink, disc(16, 16, 3.2))
	b.sparkle(13.5, 13.5, 2.8)
}

func paintStar(b brush, c uint32) { b.glow(c, star(16, 16, 8, 15, 6.5)) }

func paintSkull(b brush, c uint32) {
	b.solid(c, oval(16, 13.5, 11.5, 11).with(box(10, 18, 22, 29, 2)))
	b.flat(ink, oval(20.8, 15, 3.2, 3.5).with(line(1, 18, 25, 18, 29)).twice().with(symmetric(16, 18.5, 17.8, 22.5)))
}

func paintRune(b brush, c uint32) {
	b.solid(iron, symmetric(20, 3.5, 26, 9, 26, 23, 20, 28.5).grown(1))
	b.glow(c, line(2.6, 11, 25, 21, 13, 16, 7, 11, 13, 21, 25))
}

func paintSwirl(b brush, c uint32) {
	var points []float32
	for i := range 40 {
		x, y := around(15.5, 17, 0.33*float32(i), float32(i)/19)
		points = append(points, x, y)
	}
	b.glow(c, line(3.8, points...).with(disc(15.5, 17, 4)))
}

func paintLock(b brush, c uint32) {
	b.solid(Steel, box(10, 4, 22, 22, 6).edge(3.2))
	b.solid(c, box(5.5, 14, 26.5, 29, 2.5))
	b.flat(ink, disc(16, 19.5, 2.3).with(line(2, 16, 20, 16, 25)))
}

func paintPaw(b brush, c uint32) {
	b.solid(c, symmetric(17, 18, 22, 25, 16, 24.5).grown(3))
	b.solid(c, oval(20, 8, 3.3, 4.6).with(oval(26.3, 14.5, 3, 4)).twice())
}

func paintBust(b brush, c uint32) {
	b.solid(c, oval(16, 30, 12.5, 11).without(below(30)))
	b.solid(darkHide, disc(16, 9.5, 7.3))
	b.solid(skin, oval(16, 13, 5.6, 6.5))
	b.flat(ink, disc(18.4, 12.5, 0.9).twice())
}

func paintMask(b brush, c uint32) {
	b.solid(c, oval(16, 13, 11, 16.5).within(below(4)))
	b.flat(ink, line(2.6, 19, 13, 23, 11.5).twice().with(line(1.8, 11.5, 20, 14, 22.5, 18, 22.5, 20.5, 20)))
}

func paintCrown(b brush, c uint32) {
	b.solid(c, symmetric(16, 4.5, 21, 16, 29, 8, 26, 26))
	b.solid(c, box(5.5, 22, 26.5, 27, 1))
	b.solid(crimson, disc(16, 17.5, 2.6))
}

func paintBanner(b brush, c uint32) {
	b.solid(c, symmetric(24.5, 5, 24.5, 29.5, 16, 23))
	b.solid(wood, line(2.6, 4.5, 4.5, 27.5, 4.5))
	b.solid(gold, star(16, 14.5, 5, 6, 2.6))
}
