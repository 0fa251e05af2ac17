package item

import "acdream/internal/demo/cast"

// Small things are larger than life, so that they can be found in the grass.

func bottle(p pen, hex uint32) {
	p.glowing(hex).lathe(8, 0, 0, 0.06, 0, 0.09, 0.06, 0.075, 0.13)
	p.in(0xC0D8E0).lathe(8, 0.075, 0.13, 0.028, 0.17, 0.028, 0.23, 0.036, 0.24)
	p.in(leather).rod(0.024, 0.22, 0.27)
}

func sack(p pen, hex uint32) {
	p.in(hex).lathe(8, 0, 0, 0.12, 0, 0.16, 0.09, 0.12, 0.2, 0.04, 0.26, 0.08, 0.33, 0, 0.3)
	p.in(darkHide).move(0, 0, 0.26).hoop(0.045, 0.012)
}

func (w workshop) provisions() {
	w.thing(cast.HealthPotion, func(p pen) { bottle(p, 0xD02828) })
	w.thing(cast.StaminaPotion, func(p pen) { bottle(p, 0xE0C030) })
	w.thing(cast.ManaPotion, func(p pen) { bottle(p, 0x3068E0) })
	w.thing(cast.Bread, func(p pen) {
		p.in(0xC08840).move(0, 0, 0.04).scale(2, 1, 0.8).ball(0.09)
		for cut := range 3 {
			p.in(parchment).move(0.07*float32(cut-1), 0, 0.09).turn(20).Box(0.018, 0.08, 0.018)
		}
	})
	w.thing(cast.Apple, func(p pen) {
		p.in(0xC82C20).lathe(8, 0, 0.01, 0.04, 0, 0.075, 0.07, 0.05, 0.13, 0, 0.115)
		p.in(darkHide).rod(0.006, 0.11, 0.16)
	})
	w.thing(cast.Meat, func(p pen) {
		p = p.move(-0.15, 0, 0.07).roll(90)
		p.in(0x9C4828).lathe(8, 0, 0, 0.07, 0.04, 0.075, 0.12, 0.02, 0.23)
		p.in(parchment).lathe(6, 0.016, 0.2, 0.016, 0.3, 0.032, 0.33, 0, 0.35)
	})
	w.thing(cast.Pack, func(p pen) {
		p.in(leather).scale(1, 0.7, 1).lathe(8, 0, 0, 0.18, 0, 0.21, 0.12, 0.18, 0.34)
		p.in(darkHide).scale(1, 0.74, 1).lathe(8, 0.205, 0.24, 0.185, 0.36, 0, 0.42)
		p.in(brass).Move(0, 0.145, 0.19).Box(0.06, 0.02, 0.07)
	})
	w.thing(cast.Pelt, func(p pen) {
		p.in(0x787068).scale(1.5, 1, 1).lathe(9, 0.22, 0, 0.16, 0.04, 0, 0.06)
		for leg := range 4 {
			p.in(0x585450).turn(45+90*float32(leg)).move(0.28, 0, 0).scale(2, 1, 1).lathe(5, 0.06, 0, 0, 0.035)
		}
	})
	w.thing(cast.FoldedCloth, func(p pen) {
		p.in(0x3C64A8).Box(0.4, 0.3, 0.05)
		p.in(0x5078B8).move(0, 0, 0.05).turn(8).Box(0.36, 0.27, 0.04)
		p.in(brass).Box(0.02, 0.31, 0.095)
	})
	w.thing(cast.LooseArmor, func(p pen) {
		p.in(steel).scale(1, 0.65, 1).lathe(10, 0.19, 0, 0.16, 0.1, 0.21, 0.3, 0.19, 0.42, 0.08, 0.46)
		p.in(darkHide).scale(1, 0.65, 1).lathe(10, 0.08, 0.46, 0, 0.44)
		for _, x := range []float32{-0.21, 0.21} {
			p.in(iron).move(x, 0, 0.38).ball(0.08)
		}
	})
}

func (w workshop) valuables() {
	w.thing(cast.Coins, func(p pen) {
		for pile, coins := range []int{5, 3, 1, 2} {
			for i := range coins {
				at := p.turn(95*float32(pile)).move(0.075+0.005*float32(i%2), 0, 0.018*float32(i))
				at.in(gold-0x181800*uint32(i%2)).lathe(8, 0.05, 0, 0.05, 0.018, 0.05, 0.018, 0, 0.018)
			}
		}
	})
	w.thing(cast.Gem, func(p pen) { p.glowing(0x28B868).crystal(0.08, 0.16) })
	w.thing(cast.ManaStone, func(p pen) { p.glowing(0x5090F0).crystal(0.06, 0.26) })
	w.thing(cast.Ring, func(p pen) {
		p.in(gold).move(0, 0, 0.06).pitch(90).hoop(0.05, 0.012)
		p.glowing(0xE03040).move(0, 0, 0.1).crystal(0.028, 0.06)
	})
	w.thing(cast.Necklace, func(p pen) {
		p.in(gold).move(0, 0, 0.015).hoop(0.13, 0.008)
		p.glowing(0x4080F0).move(0, 0.16, 0).crystal(0.04, 0.06)
	})
	w.thing(cast.Trinket, func(p pen) {
		p.in(brass).lathe(8, 0, 0, 0.06, 0, 0.015, 0.03, 0.015, 0.09, 0.07, 0.14, 0.075, 0.21, 0, 0.15)
	})
	w.thing(cast.Focus, func(p pen) {
		p.in(brass).lathe(8, 0.09, 0, 0.04, 0.04, 0.07, 0.08)
		p.glowing(0x9858E0).move(0, 0, 0.14).ball(0.09)
	})
}

func (w workshop) papers() {
	w.thing(cast.Book, func(p pen) {
		p.in(parchment).Move(0.005, 0, 0.012).Box(0.22, 0.3, 0.05)
		p.in(crimson).Box(0.24, 0.32, 0.012)
		p.in(crimson).Move(0, 0, 0.062).Box(0.24, 0.32, 0.012)
		p.in(crimson).Move(-0.115, 0, 0).Box(0.016, 0.32, 0.074)
		p.in(gold).move(0, 0, 0.074).turn(45).Box(0.08, 0.08, 0.004)
	})
	w.thing(cast.Scroll, func(p pen) {
		p = p.move(0, 0, 0.04).roll(90)
		p.in(parchment).rod(0.04, -0.16, 0.16)
		p.in(wood).rod(0.015, -0.21, 0.21)
		p.in(crimson).rod(0.044, -0.02, 0.02)
	})
	w.thing(cast.Letter, func(p pen) {
		p.in(parchment).Box(0.28, 0.19, 0.02)
		p.in(crimson).rod(0.03, 0.02, 0.028)
	})
}

func (w workshop) tools() {
	w.thing(cast.Key, func(p pen) {
		p = p.in(brass).move(0, 0, 0.02)
		p.move(-0.1, 0, 0).hoop(0.045, 0.013)
		p.roll(90).rod(0.012, -0.06, 0.16)
		p.Move(0.125, 0.03, -0.008).Box(0.05, 0.05, 0.016)
	})
	w.thing(cast.Lockpick, func(p pen) {
		p.in(darkHide).move(0, 0, 0.02).roll(90).rod(0.018, -0.14, -0.03)
		p.in(steel).Tube(4, vec{-0.03, 0, 0.02}, vec{0.12, 0, 0.02}, 0.007, 0.007)
		p.in(steel).Tube(4, vec{0.12, 0, 0.02}, vec{0.15, 0.03, 0.02}, 0.007, 0.003)
	})
	w.thing(cast.HealingKit, func(p pen) {
		p.in(parchment).Box(0.3, 0.22, 0.12)
		p.in(0x389048).Move(0, 0, 0.12).Box(0.15, 0.05, 0.005)
		p.in(0x389048).Move(0, 0, 0.12).Box(0.05, 0.15, 0.006)
	})
	w.thing(cast.SalvageTool, func(p pen) {
		p.in(wood).move(0, 0, 0.03).roll(90).rod(0.016, -0.18, 0.16)
		p.in(iron).Move(0.13, 0, 0).Box(0.07, 0.17, 0.07)
	})
	w.thing(cast.Salvage, func(p pen) { sack(p, 0xA89068) })
}

func (w workshop) components() {
	w.thing(cast.Scarab, func(p pen) {
		p.in(0x78A098).scale(1, 1.3, 1).lathe(8, 0.07, 0, 0.055, 0.04, 0, 0.06)
		p.in(iron).move(0, 0.1, 0.02).ball(0.032)
	})
	w.thing(cast.Herb, func(p pen) {
		for leaf := range 5 {
			p.in(0x489038).turn(72*float32(leaf)).pitch(40).turn(90).blade(0.03, 0, 0.22)
		}
	})
	w.thing(cast.Powder, func(p pen) {
		p.in(wood).lathe(8, 0.06, 0, 0.11, 0.04, 0, 0.035)
		p.in(0x38C8C0).lathe(8, 0.085, 0.035, 0, 0.11)
	})
	w.thing(cast.Flask, func(p pen) { bottle(p.scale(0.6, 0.6, 0.8), 0x58B048) })
	w.thing(cast.Talisman, func(p pen) {
		p.in(0xB88050).scale(1, 0.5, 1).lathe(6, 0.05, 0, 0.035, 0.1, 0.06, 0.14, 0.025, 0.17, 0.045, 0.21, 0, 0.25)
	})
	w.thing(cast.Taper, func(p pen) { p.in(0xD04038).lathe(6, 0.05, 0, 0.025, 0.02, 0.02, 0.22, 0.003, 0.225, 0, 0.26) })
}
