package physics

import (
	"math"
	"slices"

	"acdream/internal/geom"
	"acdream/internal/interior"
	"acdream/internal/outdoors/land"
)

// overhang is how far, in metres, an object or a building is found outside its own landblock.
const overhang = land.BlockSize / 2

// maxMet is the most Things that a body meets in one step. It passes through any
// more, or a heap of thousands would cost each of them thousands.
const maxMet = 32

// room is a cell of a loaded landblock. The zero room is the outdoors.
type room struct {
	set  *Set
	cell interior.Index
}

func (r room) outdoors() bool { return r.set == nil }

// vicinity is a copy of everything solid within a box, measured from one
// landblock's corner. Its slices are reused from one box to the next.
type vicinity struct {
	origin    land.Block
	box       geom.Box
	triangles []triangle
	rounds    []round
	fences    []fence
	exits     []exit
	rooms     []room
	outdoors  []*Set // the landblocks nearby, if the box reaches outdoors
	home      *Set   // the landblock of the room that the box was spread from

	taken []*solid
	cells []interior.Index
}

// gather fills v with what a box reaches from a room. Rooms count only where
// portals lead to them, so the ground does not cross a cellar, nor one room of
// a dungeon another that lies in the same place.
func (v *vicinity) gather(scene Scene, origin land.Block, from room, box geom.Box) {
	v.origin, v.box, v.home = origin, box, from.set
	v.triangles, v.rounds, v.fences = v.triangles[:0], v.rounds[:0], v.fences[:0]
	v.exits, v.rooms, v.outdoors, v.taken = v.exits[:0], v.rooms[:0], v.outdoors[:0], v.taken[:0]
	if !from.outdoors() {
		v.takeRooms(from.set, from.cell)
		if len(v.exits) == 0 {
			return
		}
	}
	wide := box.Grow(overhang)
	for x := blocksIn(wide.Min[0]); x <= blocksIn(wide.Max[0]); x++ {
		for y := blocksIn(wide.Min[1]); y <= blocksIn(wide.Max[1]); y++ {
			block, onMap := land.BlockAt(origin.X()+x, origin.Y()+y)
			if set := scene[block]; onMap && set != nil {
				v.takeOutdoors(set, set != from.set)
			}
		}
	}
}

func blocksIn(metres float32) int { return int(math.Floor(float64(metres) / land.BlockSize)) }

func (v *vicinity) offset(set *Set) vec { return set.block.OffsetFrom(v.origin) }

// takeRooms takes the rooms that the box reaches from a cell.
func (v *vicinity) takeRooms(set *Set, from interior.Index) {
	offset := v.offset(set)
	v.cells = set.rooms.AppendReach(v.cells[:0], from, v.box.Shift(offset.Mul(-1)))
	for _, cell := range v.cells {
		if cell != interior.Outside {
			v.rooms = append(v.rooms, room{set, cell})
			v.takeExits(&set.rooms.Cells[cell], offset)
			walls := cellMesh(&set.rooms.Cells[cell])
			v.triangles = walls.appendTriangles(v.triangles, offset, v.box)
			v.takeListed(set, set.byRoom[cell])
		}
	}
}

func (v *vicinity) takeOutdoors(set *Set, withRooms bool) {
	v.outdoors = append(v.outdoors, set)
	if withRooms {
		v.takeRooms(set, interior.Outside)
	}
	triangles, rounds := len(v.triangles), len(v.rounds)
	for square := range squaresUnder(v.box.Shift(v.offset(set).Mul(-1))) {
		v.takeListed(set, set.bySquare[square])
	}
	for i := triangles; i < len(v.triangles); i++ {
		v.triangles[i].outdoor = true
	}
	for i := rounds; i < len(v.rounds); i++ {
		v.rounds[i].outdoor = true
	}
}

func (v *vicinity) takeListed(set *Set, list []int32) {
	offset := v.offset(set)
	box := v.box.Shift(offset.Mul(-1))
	for _, n := range list {
		if s := &set.solids[n]; s.bounds.Overlaps(box) && !slices.Contains(v.taken, s) {
			v.taken = append(v.taken, s)
			v.take(s, offset)
		}
	}
}

func (v *vicinity) take(s *solid, offset vec) {
	if s.mesh.vertices != nil {
		v.triangles = s.mesh.appendTriangles(v.triangles, offset, v.box)
		return
	}
	r := s.round
	r.base = r.base.Add(offset)
	v.rounds = append(v.rounds, r)
}

// takeOccupants adds the Things that a body meets. Only those of the landblocks
// gathered count, since dungeons lie on top of their neighbours.
func (v *vicinity) takeOccupants(occupants []occupant, b *Body) {
	met := 0
	takeIn := func(set *Set) {
		offset := v.offset(set)
		box := v.box.Shift(offset.Mul(-1))
		for i := 0; i < len(occupants) && met < maxMet; i++ {
			o := &occupants[i]
			if o.block != set.block || !o.bounds.Overlaps(box) || o.id == b.ID || !o.traits.meets(b.Traits) {
				continue
			}
			met++
			for n := range o.solids {
				v.take(&o.solids[n], offset)
			}
		}
	}
	for _, set := range v.outdoors {
		takeIn(set)
	}
	if v.home != nil && !slices.Contains(v.outdoors, v.home) {
		takeIn(v.home)
	}
}

// track returns the room of a point that has gone from a to b, or false if it is in none.
func (v *vicinity) track(from room, a, b vec) (room, bool) {
	if !from.outdoors() {
		return v.trackIn(from.set, from.cell, a, b)
	}
	for _, set := range v.outdoors {
		if to, ok := v.trackIn(set, interior.Outside, a, b); !to.outdoors() {
			return to, ok
		}
	}
	return room{}, true
}

func (v *vicinity) trackIn(set *Set, from interior.Index, a, b vec) (room, bool) {
	offset := v.offset(set)
	cell, ok := set.rooms.Track(from, a.Sub(offset), b.Sub(offset))
	if cell == interior.Outside {
		return room{}, true
	}
	return room{set, cell}, ok
}

// under returns the landblock under a point, and the point in its terms. The
// Set is nil if it has not loaded.
func (v *vicinity) under(p vec) (*Set, vec) {
	for _, set := range v.outdoors {
		if local := p.Sub(v.offset(set)); blocksIn(local[0]) == 0 && blocksIn(local[1]) == 0 {
			return set, local
		}
	}
	return nil, vec{}
}

// position returns a point in a room as the game names it, or false off the map.
func (v *vicinity) position(in room, p vec) (land.Position, bool) {
	if in.outdoors() {
		return land.Position{Cell: v.origin.Cell(1), Origin: p}.Normalize()
	}
	return land.Position{Cell: in.set.rooms.Cells[in.cell].ID, Origin: p.Sub(v.offset(in.set))}, true
}

// roomOf returns the room that a position names, or false if that has not loaded or does not exist.
func (s Scene) roomOf(p land.Position) (room, bool) {
	set := s[p.Block()]
	if set == nil || !p.Indoors() {
		return room{}, set != nil
	}
	cell, ok := set.rooms.Find(p.Cell)
	return room{set, cell}, ok
}
