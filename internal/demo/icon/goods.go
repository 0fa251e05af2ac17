package icon

const glass = 0xB8D8E0

func paintPack(b brush, c uint32) {
	b.solid(darkHide, disc(16, 7, 4).edge(2))
	b.solid(c, box(2.5, 17, 29.5, 27, 2.5))
	b.solid(c, box(6, 7, 26, 29.5, 4.5))
	b.solid(darkHide, box(5.5, 6.5, 26.5, 17.5, 4))
	b.solid(c, line(2.4, 11, 9, 11, 23).twice())
	b.solid(gold, box(9, 16.5, 13, 20.5, 0.8).twice())
}

func paintCoins(b brush, c uint32) {
	for i := range 5 {
		b.solid(c, oval(11+float32(i%2), 22-3.3*float32(i), 8.5, 4.2))
	}
	b.solid(c, disc(21.5, 21.5, 8))
	b.flat(0xA87818, disc(21.5, 21.5, 5.4).edge(0.9).with(star(21.5, 21.5, 4, 4, 1.5)))
}

func vessel(b brush, c uint32, body shape, level float32) {
	b.solid(leather, box(13.3, 2, 18.7, 7, 1))
	b.solid(glass, body.with(box(13, 6, 19, 16, 0)).with(line(2, 12.5, 6.5, 19.5, 6.5)))
	b.solid(c, body.grown(-1).within(below(level)))
	b.flat(0xF8FCFC, line(1.5, 11.5, 21, 12.5, 17.5))
}

func paintPotion(b brush, c uint32) { vessel(b, c, disc(16, 20.5, 9.6), 15.5) }
func paintFlask(b brush, c uint32)  { vessel(b, c, symmetric(18, 12, 25, 28).grown(1.5), 17) }

func paintBread(b brush, c uint32) {
	b = b.at(16, 16, 1, -30)
	b.solid(c, box(1.5, 9, 30.5, 23, 7))
	b.flat(0xF8E4B0, line(1.8, 8.5, 12, 10.5, 18).with(line(1.8, 15, 11.5, 17, 18)).with(line(1.8, 21.5, 12, 23.5, 18)))
}

func paintApple(b brush, c uint32) {
	b.solid(darkHide, line(1.8, 16, 11, 15, 4))
	b.solid(c, oval(19.5, 19, 8.5, 10).twice())
	b.at(21.5, 6, 1, -25).solid(leaf, oval(16, 16, 5, 2.5))
	b.flat(0xFFD8C8, line(1.8, 9.5, 17, 11, 13.5))
}

func paintMeat(b brush, c uint32) {
	b = b.slanted()
	b.solid(Bone, line(3.2, 16, 20, 16, 29).with(disc(18, 30, 2.5).twice()))
	b.solid(c, disc(16, 10, 8.8).with(symmetric(23.5, 14, 18.5, 23)))
}

func paintKey(b brush, c uint32) {
	b = b.at(16, 16, 1, -45)
	b.solid(c, disc(16, 6.5, 4.8).edge(3).with(line(3, 16, 12, 16, 32)).with(line(2.4, 16, 30.5, 22, 30.5)).with(line(2.4, 16, 26, 21, 26)))
	b.solid(c, line(2, 13, 14, 19, 14))
}

func paintLockpick(b brush, c uint32) {
	for i, degrees := range []float32{20, 60} {
		turned := b.at(13+4*float32(i), 15+4*float32(i), 0.92, degrees)
		turned.solid(c, line(1.9, 16, 20, 16, 7, 18.5, 4.5, 16, 2))
		turned.solid(darkHide, line(4, 16, 20, 16, 28))
	}
}

func paintBook(b brush, c uint32) {
	b.solid(parchment, box(7, 8, 27, 29, 1.5))
	b.solid(c, box(5, 3, 26, 25.5, 1.5).with(box(5, 3, 8.5, 29.5, 1.5)))
	b.flat(gold, box(11, 6.5, 23, 22, 0.5).edge(1))
	b.solid(gold, star(17, 14.2, 4, 5.5, 2.2))
}

func paintGem(b brush, c uint32) {
	b.solid(c, symmetric(23, 6, 29.5, 13.5, 16, 28.5))
	b.glow(c, polygon(16, 6.5, 22, 13.5, 16, 27, 10, 13.5))
	b.flat(0xD8FFE8, line(0.8, 3.5, 13.5, 28.5, 13.5))
	b.sparkle(9, 8, 4.5)
}

func paintCrystal(b brush, c uint32) {
	b.at(10, 21, 0.55, -28).solid(c, symmetric(16, 1, 22, 9, 21, 29))
	b.at(23, 21, 0.6, 25).solid(c, symmetric(16, 1, 22, 9, 21, 29))
	b.glow(c, symmetric(16, 1.5, 21.5, 9, 20, 27, 16, 30))
}

func paintRing(b brush, c uint32) {
	b.solid(gold, disc(16, 20, 8).edge(3.6))
	b.solid(gold, box(11.5, 9, 20.5, 14, 1.5))
	b.solid(c, symmetric(19, 3, 21.5, 6.5, 16, 12.5))
}

func paintNecklace(b brush, c uint32) {
	b.solid(gold, oval(16, 11, 10, 8).edge(1.9))
	b.solid(gold, disc(16, 23, 6.6))
	b.solid(c, disc(16, 23, 4.3))
}

func paintScroll(b brush, c uint32) {
	b.solid(parchment, box(7, 5, 25, 27, 0))
	b.solid(0xD8C088, line(5, 6, 5.5, 24, 5.5).with(line(5, 8, 26.5, 26, 26.5)))
	b.flat(c, star(16, 16, 5, 6.2, 2.5))
}

func paintLetter(b brush, c uint32) {
	b = b.at(16, 16, 1, -10)
	b.solid(parchment, box(3.5, 8, 28.5, 25, 1))
	b.flat(0xA08858, line(1, 4.5, 9, 16, 18, 27.5, 9))
	b.solid(c, disc(16, 18, 3.6))
}

func paintHealingKit(b brush, c uint32) {
	b.solid(darkHide, box(11, 5, 21, 12, 2).edge(2))
	b.solid(parchment, box(3, 9, 29, 28, 3))
	b.solid(c, box(13.5, 12, 18.5, 25, 0.5).with(box(9.5, 16, 22.5, 21, 0.5)))
}

func paintHammer(b brush, c uint32) {
	b = b.slanted()
	b.solid(wood, line(3.4, 16, 4, 16, 31))
	b.solid(c, polygon(7.5, 4.5, 20, 4.5, 26.5, 9, 20, 12, 7.5, 12))
}

func paintSack(b brush, c uint32) {
	b.solid(c, symmetric(16, 5, 21.5, 3, 18.5, 12))
	b.solid(c, oval(16, 21, 11.5, 9).with(symmetric(18.5, 10, 25, 17)))
	b.solid(darkHide, line(2, 12.5, 10.5, 19.5, 10.5, 23, 14))
}

func paintPelt(b brush, c uint32) {
	b.solid(c, symmetric(16, 2.5, 19.5, 7, 28, 5.5, 23, 13, 23, 19, 28, 26.5, 18.5, 24.5, 16, 30).grown(0.6))
	b.flat(darkHide, oval(16, 16, 1.8, 8))
}

func paintGoblet(b brush, c uint32) {
	b.solid(c, line(3, 16, 17, 16, 26).with(oval(16, 27.5, 7, 2.6)))
	b.solid(c, oval(16, 6, 9.5, 13).within(below(4)))
	b.solid(crimson, disc(16, 11, 2.6))
}

func paintOrb(b brush, c uint32) {
	b.solid(gold, symmetric(20, 20, 19, 25, 24, 29.5))
	b.solid(c, disc(16, 13, 10.5))
	b.glow(c, disc(14.5, 11.5, 6))
}

func paintScarab(b brush, c uint32) {
	b.solid(iron, line(1.7, 20, 12, 26, 10, 27, 5).with(line(1.7, 20, 17, 29, 18)).with(line(1.7, 20, 22, 26, 24, 27, 28)).twice())
	b.solid(c, disc(16, 7, 3.8))
	b.solid(c, oval(16, 19.5, 8, 9.5).without(line(0.6, 16, 14, 16, 30)))
	b.solid(c, oval(16, 12, 6.8, 3.8))
}

func paintHerb(b brush, c uint32) {
	b.solid(0x488030, line(1.8, 14, 29.5, 16, 20, 17, 10))
	b.at(9.5, 20, 1, 35).solid(leaf, oval(16, 16, 7, 3))
	b.at(22.5, 21, 1, -35).solid(leaf, oval(16, 16, 7, 3))
	b.solid(c, star(17, 9, 5, 5.5, 2).grown(1.4))
	b.flat(gold, disc(17, 9, 1.8))
}

func paintPowder(b brush, c uint32) {
	b.solid(c, symmetric(16, 8, 19, 11, 26, 21).grown(1))
	b.solid(wood, oval(16, 20, 14, 8).within(below(20.5)))
	b.sparkle(13, 13, 3)
}

func paintTalisman(b brush, c uint32) {
	b.solid(Bone, disc(16, 6, 3.4).edge(1.4))
	b.solid(c, symmetric(20, 8, 23, 13, 21, 26, 16, 29.5).grown(0.6))
	b.flat(gold, line(1.3, 16, 12, 16, 25).with(line(1.3, 12.5, 14, 16, 18.5, 19.5, 14)))
}

func paintTaper(b brush, c uint32) {
	b.solid(c, box(12.5, 12, 19.5, 28, 1.2))
	b.solid(gold, oval(16, 28, 8.5, 2.4))
	b.glow(0xFFA020, disc(16, 8, 3).with(symmetric(16, 1, 18.6, 6.6)))
}

func paintChest(b brush, c uint32) {
	b.solid(c, box(3, 15, 29, 27.5, 1))
	b.solid(c, box(3, 6, 29, 22, 5).without(below(15)))
	b.solid(iron, box(7, 6, 10, 27.5, 0).twice())
	b.solid(gold, box(13.3, 12.5, 18.7, 20, 1))
}

func paintSign(b brush, c uint32) {
	b.solid(darkHide, box(14, 2.5, 18, 30, 0.5))
	b.solid(c, polygon(3, 6, 25, 6, 30, 12.5, 25, 19, 3, 19))
	b.flat(ink, line(1.2, 7, 10.5, 23, 10.5).with(line(1.2, 7, 14.5, 19, 14.5)))
}
