package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/cast"
)

// weapon adds a model that is drawn upright from its grip, with its edge towards y. A hand points it forward.
func (w workshop) weapon(id uint32, draw func(p pen)) *dat.Setup {
	setup := w.thing(id, func(p pen) { draw(p.pitch(-90)) })
	place(setup, cast.Resting, vec{0, -setup.SortingSphere.Center.Y(), 0.04}, quarterTurn(vec{0, 1, 0}))
	return setup
}

// blade has two edges, towards and away from y.
func (p pen) blade(halfWidth, from, to float32) {
	p.scale(0.25, 1, 1).turn(45).lathe(4, 0, from, halfWidth, from, 0.85*halfWidth, to-3.5*halfWidth, 0, to)
}

func hilt(p pen, guardM float32) {
	p.in(brass).Move(0, 0, 0.06).Box(0.028, guardM, 0.022)
	p.in(darkHide).rod(0.016, -0.07, 0.06)
	p.in(brass).move(0, 0, -0.085).ball(0.026)
}

func (w workshop) meleeWeapons() {
	w.weapon(cast.Sword, func(p pen) {
		p.in(steel).blade(0.032, 0.08, 0.85)
		hilt(p, 0.19)
	})
	w.weapon(cast.Dagger, func(p pen) {
		p.in(steel).blade(0.028, 0.08, 0.36)
		hilt(p, 0.11)
	})
	w.weapon(cast.Mace, func(p pen) {
		p.in(wood).rod(0.018, -0.1, 0.52)
		head := p.move(0, 0, 0.55)
		head.in(iron).ball(0.07)
		head.in(steel).lathe(4, 0.025, 0.05, 0, 0.13)
		for spike := range 6 {
			head.in(steel).turn(60*float32(spike)).pitch(90).lathe(4, 0.028, 0.05, 0, 0.125)
		}
	})
	w.weapon(cast.Axe, func(p pen) {
		p.in(wood).rod(0.019, -0.12, 0.66)
		p.in(iron).Move(0, -0.01, 0.52).Box(0.046, 0.08, 0.1)
		p.in(steel).move(0, 0, 0.56).pitch(-90).scale(0.1, 1, 1).turn(45).lathe(4, 0.045, 0.02, 0.06, 0.1, 0.14, 0.18, 0, 0.22)
	})
	w.weapon(cast.Spear, func(p pen) {
		p.in(wood).rod(0.016, -0.6, 1.05)
		p.in(brass).rod(0.021, 1, 1.07)
		p.in(steel).blade(0.045, 1.07, 1.33)
	})
	shield := w.thing(cast.Shield, func(p pen) {
		p = p.roll(-90)
		p.in(wood).lathe(12, 0, 0, 0.29, 0)
		p.in(steel).lathe(12, 0.29, 0, 0.26, 0.025)
		p.in(crimson).lathe(12, 0.26, 0.025, 0, 0.06)
		p.in(brass).lathe(8, 0.08, 0.045, 0.05, 0.085, 0, 0.1)
	})
	place(shield, cast.Resting, vec{0, 0, 0.01}, quarterTurn(vec{0, 1, 0}))
}

// A launcher shoots towards y, which is along the arm that holds it.
func (w workshop) missileWeapons() {
	const cord = 0xE0D8C0
	// bend draws a pair of limbs along z, and their string.
	bend := func(p pen, halfSpan, sag float32) {
		for _, sign := range []float32{-1, 1} {
			at := func(t float32) vec { return vec{0, -sag * t * t, sign * halfSpan * t} }
			for i := range 4 {
				t := float32(i) / 4
				p.in(wood).Tube(5, at(t), at(t+0.25), 0.02-0.012*t, 0.017-0.012*t)
			}
			p.in(cord).Tube(3, at(1), vec{0, -sag, 0}, 0.004, 0.004)
		}
	}
	w.weapon(cast.Bow, func(p pen) {
		bend(p, 0.66, 0.2)
		p.in(crimson).rod(0.024, -0.07, 0.07)
	})
	crossbow := w.thing(cast.Crossbow, func(p pen) {
		p = p.pitch(-90)
		p.in(wood).Move(0, -0.05, 0.02).Box(0.045, 0.66, 0.055)
		bend(p.move(0, 0.24, 0.06).roll(90), 0.3, 0.12)
		p.in(iron).Move(0, 0.25, 0.015).Box(0.06, 0.05, 0.07)
	})
	place(crossbow, cast.Resting, vec{}, quarterTurn(vec{1, 0, 0}))
	w.arrow(cast.Arrow)
	w.arrow(sightArrow)
}

// sightArrow is the Setup that ACE sends along a line to test whether it is clear.
const sightArrow = 0x02000124

func (w workshop) arrow(id uint32) {
	const arrowM = 0.74
	arrow := w.weapon(id, func(p pen) {
		p.in(0xC0A070).rod(0.008, -0.02, arrowM-0.08)
		p.in(steel).blade(0.02, arrowM-0.09, arrowM)
		for vane := range 3 {
			p.in(crimson).turn(120*float32(vane)).TwoSided().Face(vec{}, vec{0, 0.035, -0.01}, vec{0, 0.03, 0.08}, vec{0, 0, 0.14})
		}
	})
	place(arrow, cast.InFlight, vec{0, -arrowM, 0}, mgl32.QuatIdent())
	arrow.Spheres = []dat.Sphere{{Radius: 0.05}}
}

func (w workshop) casters() {
	w.weapon(cast.Wand, func(p pen) {
		p.in(darkHide).lathe(6, 0, -0.09, 0.017, -0.07, 0.011, 0.3)
		p.in(gold).lathe(6, 0.011, 0.27, 0.028, 0.32, 0, 0.32)
		p.glowing(0xC070FF).move(0, 0, 0.29).crystal(0.035, 0.14)
	})
	// Nearly upright in a hanging hand, as one leans on it.
	const leanDegrees = 24
	staff := w.thing(cast.Staff, func(p pen) {
		p = p.move(0, 0.02, 0).pitch(-leanDegrees)
		p.in(wood).lathe(5, 0, -0.78, 0.016, -0.77, 0.024, 0.85, 0, 0.87)
		p.glowing(0x70D0FF).move(0, 0, 0.84).crystal(0.05, 0.21)
	})
	place(staff, cast.Resting, vec{0, 0, 0.04}, quarterTurn(vec{0, 1, 0}))
}
