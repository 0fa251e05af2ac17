package window

import (
	"image"
	"math"
	"slices"
)

// What it costs to lie over all of something, or to be a whole screen from home.
const (
	sparedCost = 1000
	panelCost  = 1.0
	frameCost  = 6
	idleCost   = 0.25 // the place of a panel that has nothing to show now
	playerCost = 0.5
	awayCost   = 0.2
)

// An obstacle is what a window that opens had better not cover.
type obstacle struct {
	image.Rectangle
	cost float32
}

// findRoom shifts a frame that is opening from its usual place, if that would
// cover the HUD or another frame. One that the player has placed stays there.
func (d *Desk) findRoom(w *entry) {
	w.shift = image.Point{}
	if d.mover.places[w.Name].Moved || w.Title == nil {
		return
	}
	usual := d.mover.area(w)
	room := d.frame.Canvas.SafeArea()
	gap := d.frame.Canvas.Px(2)
	obstacles := d.obstacles(w)
	lefts := []int{usual.Min.X, room.Min.X, room.Max.X - usual.Dx()}
	tops := []int{usual.Min.Y, room.Min.Y, room.Max.Y - usual.Dy()}
	for _, o := range obstacles {
		lefts = append(lefts, o.Max.X+gap, o.Min.X-gap-usual.Dx())
		tops = append(tops, o.Max.Y+gap, o.Min.Y-gap-usual.Dy())
	}
	least := covered(usual, obstacles)
	if least > 0 { // having to move, it keeps off the player too
		middle := room.Min.Add(room.Max).Div(2)
		obstacles = append(obstacles, obstacle{image.Rect(middle.X-room.Dy()/4, room.Dy()/4, middle.X+room.Dy()/8, room.Dy()*7/8), playerCost})
		least = covered(usual, obstacles)
	}
	for _, left := range lefts {
		for _, top := range tops {
			shift := image.Pt(left, top).Sub(usual.Min)
			if !usual.Add(shift).In(room.Union(usual)) {
				continue
			}
			away := float32(max(shift.X, -shift.X)+max(shift.Y, -shift.Y)) / float32(room.Dx()+room.Dy()+1)
			if cost := covered(usual.Add(shift), obstacles) + awayCost*away; cost < least {
				least = cost
				w.shift = shift
			}
		}
	}
}

func (d *Desk) obstacles(to *entry) (all []obstacle) {
	for _, w := range d.windows {
		switch {
		case w == to || w.area.Empty():
		case w.shown && slices.Contains(to.Spares, w.Name):
			all = append(all, obstacle{w.area, sparedCost})
		case w.Kind == Framed && w.shown && !w.opening:
			all = append(all, obstacle{w.area, frameCost})
		case w.Kind == Panel && w.shown:
			all = append(all, obstacle{w.area, panelCost})
		case w.Kind == Panel && d.frame.Playing && !d.mover.places[w.Name].Hidden:
			all = append(all, obstacle{w.area, idleCost})
		}
	}
	return all
}

// covered goes by the share of each obstacle, so that a small one counts as much as a
// large. Hiding a part of one is nearly as bad as hiding it all.
func covered(by image.Rectangle, obstacles []obstacle) (cost float32) {
	for _, o := range obstacles {
		both := by.Intersect(o.Rectangle)
		share := float64(both.Dx()*both.Dy()) / float64(max(1, o.Dx()*o.Dy()))
		cost += o.cost * float32(math.Sqrt(share))
	}
	return cost
}
