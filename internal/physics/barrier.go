package physics

import (
	"acdream/dat"
	"acdream/internal/geom"
	"acdream/internal/interior"
	"acdream/internal/outdoors/land"
)

// Guarded returns s with a LandBlockInfo's restrictions, which give some land
// cells the id of the house that guards them.
func (s *Set) Guarded(restrictions dat.Map[uint32, uint32]) *Set {
	guarded := *s
	for _, r := range restrictions {
		if square := uint16(r.Key) - 1; int(square) < len(s.guards) {
			guarded.guards[square] = r.Value
		}
	}
	return &guarded
}

// A fence is a land cell that a body may not enter, at any height.
type fence struct {
	box  geom.Box
	give float32 // metres of overlap to put up with: see vicinity.forgive
}

// touch returns the overlap with a sphere. As the game's cells go by a sphere's
// box, a fence's corners are square.
func (f *fence) touch(center vec, radius float32) contact {
	best := contact{depth: maxMetres}
	offset, half := center.Sub(f.box.Center()), f.box.Half()
	for axis := range 2 {
		if depth := half[axis] + radius - geom.Abs(offset[axis]) - f.give; depth < best.depth {
			best = contact{depth: depth}
			best.normal[axis] = 1
			if offset[axis] < 0 {
				best.normal[axis] = -1
			}
		}
	}
	return best
}

// takeBarriers fences the land cells that a body is barred from, and walls up
// the portals to such rooms. The house that it is in already does not count, so
// that it can leave.
func (m *mover) takeBarriers() {
	barred := m.body.Barred
	if barred == nil {
		return
	}
	here := m.guardHere()
	bars := func(guard uint32) bool { return guard != 0 && guard != here && barred(guard) }
	for _, r := range m.rooms {
		m.wallUp(r.set, r.set.rooms.Cells[r.cell].Portals, bars)
	}
	for _, set := range m.outdoors {
		m.wallUp(set, set.rooms.Entrances, bars)
		offset := m.offset(set)
		for square := range squaresUnder(m.box.Shift(offset.Mul(-1))) {
			if bars(set.guards[square]) {
				low := offset.Add(vec{float32(square / land.BlockCells), float32(square % land.BlockCells), 0}.Mul(land.CellSize))
				m.fences = append(m.fences, fence{box: geom.Box{Min: low, Max: low.Add(vec{land.CellSize, land.CellSize, 0})}})
			}
		}
	}
}

// guardHere returns the guard of the cell that the body is in, or 0.
func (m *mover) guardHere() uint32 {
	if !m.room.outdoors() {
		return m.room.set.rooms.Cells[m.room.cell].Record.RestrictionObj
	}
	set, local := m.under(m.center)
	if set == nil {
		return 0
	}
	return set.guards[squareIndex(local[0])*land.BlockCells+squareIndex(local[1])]
}

func (v *vicinity) wallUp(set *Set, portals []interior.Portal, bars func(guard uint32) bool) {
	offset := v.offset(set)
	for i := range portals {
		p := &portals[i]
		if p.To == interior.Outside || !p.Bounds.Shift(offset).Overlaps(v.box) || !bars(set.rooms.Cells[p.To].Record.RestrictionObj) {
			continue
		}
		for n := 2; n < len(p.Polygon); n++ {
			a, b, c := p.Polygon[0], p.Polygon[n-1], p.Polygon[n]
			if b.Sub(a).Cross(c.Sub(a)).Dot(p.Plane.Normal) < 0 {
				b, c = c, b
			}
			v.triangles = appendTriangle(v.triangles, [3]vec{a, b, c}, offset, v.box)
		}
	}
}
