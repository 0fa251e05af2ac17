package town

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/outdoors/land"
)

// A claim is a disc of ground that is taken.
type claim struct {
	centre  mgl32.Vec2
	radiusM float32
}

// A parish is a village being laid out.
type parish struct {
	*layout
	claims []claim
}

// village lines the four arms of the crossroads with houses, and leaves a green at their meeting.
func (l *layout) village() {
	const arrivalM = 4
	p := &parish{layout: l}
	var arrivals []dat.Frame
	for _, t := range land.Towns() {
		if at := t.Position; at.Block() == l.Block {
			arrivals = append(arrivals, spot(at.Origin.X(), at.Origin.Y(), -at.Heading()))
			p.claims = append(p.claims, claim{at.Origin.Vec2(), arrivalM})
		}
	}
	reachM, homes := float32(66), 2
	if l.Kind == Hamlet {
		reachM, homes = 36, 1
	}
	first := 90 * float32(l.random.IntN(4))
	p.green(spot(middleM, middleM, first))
	for arm := range 4 {
		road := spot(middleM, middleM, first+90*float32(arm))
		for side := range 2 {
			for alongM := l.between(22, 25); alongM < reachM; alongM += l.between(17, 21) {
				at := beside(road, alongM, l.between(13, 14.5)*float32(1-2*side), 180*float32(side)+l.between(-6, 6))
				if p.homestead(at, homes > 0) {
					homes--
				}
			}
		}
	}
	p.try(l.Windmill, beside(spot(middleM, middleM, first), 50, -50, west), 10)
	for _, at := range arrivals {
		p.wayside(at)
	}
	for range 16 {
		p.try(l.oneOf(l.trees), spot(l.between(8, 184), l.between(8, 184), l.between(0, 360)), 3)
	}
}

// claim takes a disc of ground if it is free, off the roads and within the level landblock.
func (p *parish) claim(at dat.Frame, radiusM float32) bool {
	centre := at.Origin.Vec2()
	x, y := mgl32.Abs(centre[0]-middleM), mgl32.Abs(centre[1]-middleM)
	taken := slices.ContainsFunc(p.claims, func(c claim) bool { return c.centre.Sub(centre).Len() < c.radiusM+radiusM })
	if taken || min(x, y) < roadM+radiusM || max(x, y) > middleM-radiusM {
		return false
	}
	p.claims = append(p.claims, claim{centre, radiusM})
	return true
}

func (p *parish) try(model uint32, at dat.Frame, radiusM float32) {
	if p.claim(at, radiusM) {
		p.put(model, at)
	}
}

// green furnishes the four corners of the crossroads.
func (p *parish) green(cross dat.Frame) {
	p.try(p.Well, beside(cross, 9, 9, 0), 1.5)
	p.try(p.oneOf(p.Stalls), beside(cross, -10, 9, 20), 2.3)
	p.try(p.oneOf(p.trees), beside(cross, 11, -11, 0), 1.5)
	if p.Kind == Village {
		p.try(p.Belfry, beside(cross, -11, -11, north), 5)
	}
	p.try(p.Lamp, beside(cross, 5.8, -5.8, 0), 0.3)
	p.try(p.oneOf(p.Banners), beside(cross, -5.8, 5.8, 45), 0.3)
}

// wayside sets a farm and a travellers' camp before an arrival point, which is often far from the crossroads.
func (p *parish) wayside(arrival dat.Frame) {
	p.homestead(beside(arrival, -13, 25, 35), false)
	p.try(p.Lamp, beside(arrival, -3, 7, 0), 0.3)
	p.try(p.oneOf(p.Banners), beside(arrival, 4.5, 13, 0), 0.3)
	p.try(p.oneOf(p.Tents), beside(arrival, 11, 18, -30), 3)
	p.try(p.oneOf(p.Carts), beside(arrival, 7.5, 10.5, 130), 2.8)
	p.try(p.Garden, beside(arrival, -9, 12.5, 35), 4.3)
	p.try(p.Haystack, beside(arrival, 8, 30, 0), 1.8)
}

// homestead builds a house with its yard, if there is room, and reports whether it did.
func (p *parish) homestead(at dat.Frame, enterable bool) bool {
	h := home{design: p.houses[p.random.IntN(len(p.houses))]}
	if enterable {
		h = p.homes[p.random.IntN(len(p.homes))]
	}
	width, depth := h.Size()
	if !p.claim(at, mgl32.Vec2{width, depth}.Len()/2+0.4) {
		return false
	}
	p.build(h.id, h.rooms, at)
	p.frontage(h.design, at, p.random.IntN(100))
	p.try(p.yardThing(), beside(at, p.between(-2, 2), 13, 0), 4.3)
	return true
}
