package icon

func hilt(b brush, y, halfGuard float32) {
	b.solid(darkHide, line(3, 16, y, 16, y+7))
	b.solid(gold, line(2.8, 16-halfGuard, y-1, 16, y, 16+halfGuard, y-1))
	b.solid(gold, disc(16, y+7.5, 2.3))
}

func uprightSword(b brush, c uint32) {
	b.solid(c, symmetric(16, -3.5, 18.6, 1.5, 18.4, 24))
	hilt(b, 24, 5.5)
}

func paintSword(b brush, c uint32) { uprightSword(b.slanted(), c) }

func paintBlade(b brush, c uint32) {
	paintSword(b, c)
	b.sparkle(9, 9, 6)
	b.sparkle(24, 23, 4.5)
}

func paintCrossedSwords(b brush, c uint32) {
	uprightSword(b.at(16, 16, 0.95, -42), c)
	uprightSword(b.at(16, 16, 0.95, 42), c)
}

func paintDagger(b brush, c uint32) {
	b = b.slanted()
	b.solid(c, symmetric(16, 1, 19, 12, 18.4, 20))
	hilt(b, 20, 4)
}

func paintMace(b brush, c uint32) {
	b = b.slanted()
	b.solid(wood, line(3.2, 16, 10, 16, 31))
	b.solid(darkHide, line(3.8, 16, 25, 16, 31))
	b.solid(Steel, star(16, 8, 8, 9.5, 5))
	b.solid(c, disc(16, 8, 5.6))
}

func paintAxe(b brush, c uint32) {
	b = b.at(17, 17, 1, 35)
	b.solid(wood, line(3.2, 17, 2, 17, 30))
	b.solid(c, disc(13, 9, 9).without(disc(15, -0.5, 6)).without(disc(15.5, 17.5, 6.5)).within(box(0, -5, 21, 25, 0)))
	b.solid(iron, box(14.5, 4.5, 20.5, 12, 1))
}

func paintSpear(b brush, c uint32) {
	b = b.slanted()
	b.solid(wood, line(2.6, 16, 10, 16, 33.5))
	b.solid(c, symmetric(16, -4, 20, 6, 17, 11))
	b.solid(crimson, box(13.6, 10.5, 18.4, 13.5, 1))
}

func paintShield(b brush, c uint32) {
	b.solid(Steel, disc(16, 16, 13.8))
	b.solid(c, disc(16, 16, 11))
	b.flat(Bone, line(2, 16, 6.5, 16, 25.5).with(line(2, 6.5, 16, 25.5, 16)))
	b.solid(gold, disc(16, 16, 4.4))
}

func uprightArrow(b brush, feathers uint32) {
	b.solid(0xD8B880, line(1.8, 16, 4, 16, 31))
	b.solid(Steel, symmetric(16, -1.5, 19.2, 6, 16, 5))
	b.solid(feathers, symmetric(16, 23, 19, 26, 19, 32, 16, 29.5))
}

func paintArrows(b brush, c uint32) {
	uprightArrow(b.at(12.5, 13.5, 0.85, 42), c)
	uprightArrow(b.at(19, 19, 0.85, 48), c)
}

func paintBow(b brush, c uint32) {
	turned := b.at(17, 17, 1, 45)
	turned.flat(Bone, line(1, 19.5, 0.5, 19.5, 31.5))
	turned.solid(c, disc(25, 16, 17.5).without(disc(28, 16, 17.2)).within(box(0, -1.5, 20.5, 33.5, 0)))
	turned.solid(crimson, line(4.2, 9.2, 13.5, 9.2, 18.5))
	uprightArrow(b.at(15, 15, 0.8, -45), Bone)
}

func paintCrossbow(b brush, c uint32) {
	b = b.slanted()
	b.flat(Bone, line(1, 4, 12, 16, 18, 28, 12))
	b.solid(c, symmetric(17.8, 2, 17.8, 22, 19, 31))
	b.solid(Steel, line(2.6, 3.5, 12, 9, 7.5, 16, 6, 23, 7.5, 28.5, 12))
}

func paintRod(b brush, c uint32) {
	turned := b.slanted()
	turned.solid(darkHide, symmetric(17.4, 10, 18, 31, 16, 33))
	turned.solid(gold, symmetric(19.6, 9, 17.6, 14).with(box(13.6, 26, 18.4, 28, 0.5)))
	turned.glow(c, symmetric(16, -2, 20.6, 5, 17.5, 10))
	b.sparkle(11, 7, 3.5)
}

func paintStaff(b brush, c uint32) {
	b = b.slanted()
	b.solid(wood, line(2.8, 16, 10, 16, 33).with(disc(16, 5, 5).edge(2.2).within(below(3))))
	b.glow(c, disc(16, 4.5, 3.8))
}

func paintHelm(b brush, c uint32) {
	b.solid(crimson, oval(16, 5, 2.5, 3.5))
	b.solid(c, oval(16, 16, 10.5, 10.5).with(symmetric(26.5, 16, 26, 26, 19, 29.5)))
	b.flat(ink, polygon(8, 15, 24, 15, 23, 18.5, 18, 19.5, 18, 29.5, 14, 29.5, 14, 19.5, 9, 18.5))
	b.solid(gold, line(2.2, 16, 6.5, 16, 21).with(line(2, 6.5, 13.5, 25.5, 13.5)))
}

func paintCuirass(b brush, c uint32) {
	b.solid(c, symmetric(23, 22, 25, 29, 16, 30))
	b.solid(c, symmetric(16, 8, 20, 4, 24, 5, 24.5, 15, 22.5, 23.5, 16, 24.5))
	b.solid(c, oval(25.5, 9.5, 4.6, 5.5).without(below(13)).twice())
	b.solid(gold, line(1.6, 12, 4.8, 16, 8.5, 20, 4.8).with(line(1.8, 9.5, 23.5, 22.5, 23.5)).with(disc(16, 15, 2)))
}

func paintVambrace(b brush, c uint32) {
	b = b.slanted()
	b.solid(c, symmetric(20, 3, 22.5, 24, 16, 30))
	b.solid(darkHide, line(2.4, 11.5, 8, 20.5, 8).with(line(2.4, 10, 19, 22, 19)))
}

func paintShirt(b brush, c uint32) {
	b.solid(c, symmetric(16, 10, 19.5, 4, 25, 6, 30, 16, 25.5, 18, 23, 13.5, 22.5, 21, 24.5, 29))
	b.flat(gold, line(1.3, 12.5, 4.8, 16, 10.5, 19.5, 4.8).with(line(1.3, 8.5, 27.5, 23.5, 27.5)))
	b.solid(darkHide, box(9.3, 19.5, 22.7, 22.3, 0))
}

func paintTrousers(b brush, c uint32) {
	b.solid(c, symmetric(23, 4, 25.5, 16, 25, 29.5, 18.5, 29.5, 16, 14))
	b.solid(c, oval(21.6, 20, 3.2, 2.6).twice())
	b.solid(darkHide, box(8.5, 3, 23.5, 6.5, 0.5))
	b.solid(gold, box(14, 2.6, 18, 7, 0.5))
}

func paintBoot(b brush, c uint32) {
	b.solid(c, polygon(8, 6, 18, 6, 17.5, 18, 26, 22, 28, 26, 7, 26, 8.5, 18).grown(0.8))
	b.solid(c, box(6, 3, 20, 10, 1.5))
	b.solid(ink, box(6, 26, 29, 29, 1))
	b.solid(gold, box(13.5, 17, 17.5, 20.5, 0.6))
}

func paintHat(b brush, c uint32) {
	b.solid(c, oval(16, 21, 14.5, 6))
	b.solid(c, box(9, 8, 23, 22, 4.5))
	b.solid(crimson, box(9, 16.5, 23, 20, 1))
	b.at(24, 11, 1, 30).solid(Bone, oval(16, 16, 2.2, 7.5))
}
