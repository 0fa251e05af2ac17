// Package room turns a plan of boxes that touch into EnvCells, with their
// portals, visibility lists and shapes.
package room

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/outdoors/land"
)

// Axes of a plan.
const (
	X = iota
	Y
	z
)

// A Slope tilts a room's floor and ceiling into a ramp or a flight of stairs.
// Such a room is open across both its ends and nowhere else.
type Slope struct {
	Axis  int
	RiseM float32 // from the Min end to the Max end
	Steps int     // 0 for a ramp; stairs must rise
}

// Surfaces holds the Surface ids that a room is dressed in.
type Surfaces struct{ Wall, Floor, Ceiling uint32 }

// A Room is one cell: a box, in the plan's space.
type Room struct {
	Min, Max mgl32.Vec3
	Slope    Slope
	Surfaces Surfaces
	Things   []dat.Stab // in the plan's space
	Visible  []int      // the other rooms that can be seen from it
	Doors    []Door
}

// Outdoors is where a Door out of the building leads.
const Outdoors = -1

// A Door is an opening in a wall of a room.
type Door struct {
	Opening
	To   int // a room, or Outdoors
	back int // the door of that room that leads here
}

// An Opening is an upright rectangle. Min and Max are equal along Axis.
type Opening struct {
	Axis     int
	High     bool // it is in the room's Max wall
	Min, Max mgl32.Vec3
}

// Floor returns the middle of the room's floor, ignoring any slope.
func (r *Room) Floor() mgl32.Vec3 { return r.Min.Add(r.Max).Mul(0.5).Vec2().Vec3(r.Min[z]) }

// Furnish puts a model in the room, at a place measured from the middle of its floor.
func (r *Room) Furnish(model uint32, at dat.Frame) {
	at.Origin = at.Origin.Add(r.Floor())
	r.Things = append(r.Things, dat.Stab{ID: model, Frame: at})
}

// wall returns the whole of one wall.
func (r *Room) wall(axis int, high bool) Opening {
	o := Opening{Axis: axis, High: high, Min: r.Min, Max: r.Max}
	if high {
		o.Min[axis] = o.Max[axis]
		o.Min[z] += r.Slope.RiseM
		o.Max[z] += r.Slope.RiseM
	} else {
		o.Max[axis] = o.Min[axis]
	}
	return o
}

// A Plan is a building's rooms or a dungeon's, in the order of their cell ids.
type Plan []Room

// Add appends a room and returns its place in the plan.
func (p *Plan) Add(r Room) int {
	*p = append(*p, r)
	return len(*p) - 1
}

// Join opens each room to the next, over all the wall that they share.
func (p Plan) Join(rooms ...int) {
	for i := 1; i < len(rooms); i++ {
		a, b := &p[rooms[i-1]], &p[rooms[i]]
		there := sharedWall(a, b)
		back := there
		back.High = !there.High
		a.Doors = append(a.Doors, Door{there, rooms[i], len(b.Doors)})
		b.Doors = append(b.Doors, Door{back, rooms[i-1], len(a.Doors) - 1})
	}
}

func sharedWall(a, b *Room) Opening {
	for axis := range z {
		for _, high := range []bool{false, true} {
			o, other := a.wall(axis, high), b.wall(axis, !high)
			if o.Min[axis] != other.Min[axis] {
				continue
			}
			for i := range o.Min {
				o.Min[i], o.Max[i] = max(o.Min[i], other.Min[i]), min(o.Max[i], other.Max[i])
			}
			return o
		}
	}
	panic(fmt.Sprintf("room: the rooms at %v and %v do not touch", a.Min, b.Min))
}

// Exit opens the whole of a room's -y wall to the outdoors. It is the building's only portal.
func (p Plan) Exit(room int) {
	p[room].Doors = append(p[room].Doors, Door{Opening: p[room].wall(Y, false), To: Outdoors})
}

// SeeAll lets every room see every other, as the rooms of retail's houses do.
func (p Plan) SeeAll() {
	for i := range p {
		for other := range p {
			if other != i {
				p[i].Visible = append(p[i].Visible, other)
			}
		}
	}
}

// A Site says where a plan is built.
type Site struct {
	Block land.Block
	Frame dat.Frame
	First uint16 // the low half of the first cell's id
}

// Cell returns the low half of the id of a room, or of the Outdoors.
func (s Site) Cell(room int) uint16 {
	if room == Outdoors {
		return dat.Outdoors
	}
	return s.First + uint16(room)
}

// ExitFlags are those of the portals of retail's houses that lead outdoors, and face that way.
const ExitFlags = dat.PortalExactMatch | 4

// Build adds the plan's EnvCells to the catalog. It returns the portals of the
// building that holds them, which a dungeon has none of.
func (l *Library) Build(p Plan, site Site) []dat.BuildingPortal {
	portals := p.entrances(site)
	for i := range p {
		r := &p[i]
		shape := l.shape(r)
		cell := &dat.EnvCell{
			ID:            site.Block.Cell(site.Cell(i)),
			Surfaces:      []uint16{wallSlot: uint16(r.Surfaces.Wall), floorSlot: uint16(r.Surfaces.Floor), ceilingSlot: uint16(r.Surfaces.Ceiling), openingSlot: uint16(l.opening)},
			EnvironmentID: shape.environment, CellStructure: shape.structure,
			Position: kit.Within(site.Frame, dat.Frame{Origin: r.Floor(), Rotation: mgl32.QuatIdent()}),
		}
		for d, door := range r.Doors {
			portal := dat.CellPortal{Flags: dat.PortalExactMatch | dat.PortalSide, PolygonID: uint16(d), OtherCellID: site.Cell(door.To), OtherPortalID: uint16(door.back)}
			if door.To == Outdoors {
				portal.Flags = ExitFlags
			}
			cell.CellPortals = append(cell.CellPortals, portal)
		}
		for _, other := range r.Visible {
			cell.VisibleCells = append(cell.VisibleCells, site.Cell(other))
		}
		for _, thing := range r.Things {
			cell.Flags |= dat.EnvCellHasStatics
			cell.StaticObjects = append(cell.StaticObjects, dat.Stab{ID: thing.ID, Frame: kit.Within(site.Frame, thing.Frame)})
		}
		if len(portals) > 0 {
			cell.Flags |= dat.EnvCellSeenOutside
		}
		l.catalog.PutIn(dat.Cell, cell.ID, cell)
	}
	return portals
}

func (p Plan) entrances(site Site) []dat.BuildingPortal {
	for i, r := range p {
		door := slices.IndexFunc(r.Doors, func(d Door) bool { return d.To == Outdoors })
		if door < 0 {
			continue
		}
		portal := dat.BuildingPortal{Flags: dat.PortalExactMatch | dat.PortalSide, OtherCellID: site.Cell(i), OtherPortalID: uint16(door)}
		for seen := range p {
			portal.StabList = append(portal.StabList, site.Cell(seen))
		}
		return []dat.BuildingPortal{portal}
	}
	return nil
}
