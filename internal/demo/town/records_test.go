package town_test

import (
	"iter"
	"math"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/bsp"
	"acdream/internal/demo/places"
	"acdream/internal/demo/town"
	"acdream/internal/outdoors/land"
)

// records is all that the tests may know of the towns.
type records struct {
	portal map[uint32]dat.Record
	cells  map[uint32]*dat.EnvCell
	infos  map[land.Block]*dat.LandBlockInfo
}

// built has a settlement on the landblock of each of the game's outdoor towns.
var built = sync.OnceValue(func() records {
	catalog := kit.NewCatalog(kit.Town)
	var trunk kit.Mesh
	trunk.Pen(catalog.Surface(kit.Finish{})).Box(1, 1, 5)
	trees := []uint32{catalog.GfxObj(kit.Shape{Mesh: &trunk, Solid: &trunk})}
	builder := town.New(catalog, 1)
	for _, arrival := range arrivals() {
		site := town.Site{Block: arrival.Block()}
		switch site.Block {
		case places.HoltburgBlock:
			site.Kind, site.GroundM = town.Capital, places.HoltburgGroundM
		case places.FortBlock:
			site.Kind = town.Fortress
		}
		builder.Settle(site, trees)
	}
	r := records{map[uint32]dat.Record{}, map[uint32]*dat.EnvCell{}, map[land.Block]*dat.LandBlockInfo{}}
	for _, e := range catalog.Entries() {
		switch record := e.Record.(type) {
		case *dat.EnvCell:
			r.cells[e.ID] = record
		case *dat.LandBlockInfo:
			r.infos[land.Block(e.ID>>16)] = record
		default:
			r.portal[e.ID] = record
		}
	}
	return r
})

func arrivals() []land.Position {
	var all []land.Position
	for _, t := range land.Towns() {
		if !t.Position.Indoors() {
			all = append(all, t.Position)
		}
	}
	return all
}

func lookUp[T dat.Record](r records, id uint32) T {
	record, _ := r.portal[id].(T)
	return record
}

// cellsOf yields a landblock's cells in the order of their ids.
func (r records) cellsOf(block land.Block) iter.Seq[*dat.EnvCell] {
	return func(yield func(*dat.EnvCell) bool) {
		for id := block.Cell(dat.FirstEnvCell); r.cells[id] != nil; id++ {
			if !yield(r.cells[id]) {
				return
			}
		}
	}
}

func (r records) neighbour(c *dat.EnvCell, low uint16) *dat.EnvCell {
	return r.cells[c.ID&^0xFFFF|uint32(low)]
}

func (r records) structure(c *dat.EnvCell) *dat.CellStruct {
	return &lookUp[*dat.Environment](r, dat.EnvironmentBase+uint32(c.EnvironmentID)).Cells[c.CellStructure].Value
}

// holds reports whether a point of the landblock is in a cell, give or take a millimetre.
func (r records) holds(c *dat.EnvCell, at mgl32.Vec3) bool {
	local := c.Position.Rotation.Conjugate().Rotate(at.Sub(c.Position.Origin))
	for node := r.structure(c).CellBSP; node.Tag != dat.TagLeaf; node = node.Pos {
		if height(node.Plane, local) < -0.001 {
			return false
		}
	}
	return true
}

func height(plane dat.Plane, at mgl32.Vec3) float32 { return plane.Normal.Dot(at) + plane.D }

func placed(p dat.Polygon, vertices dat.VertexArray, frame dat.Frame) bsp.Polygon {
	var points bsp.Polygon
	for _, id := range p.VertexIDs {
		points = append(points, frame.Origin.Add(frame.Rotation.Rotate(vertices.Vertices[id].Value.Origin)))
	}
	return points
}

func (r records) opening(c *dat.EnvCell, portal dat.CellPortal) bsp.Polygon {
	s := r.structure(c)
	return placed(s.Polygons[portal.PolygonID].Value, s.VertexArray, c.Position)
}

func middle(p bsp.Polygon) mgl32.Vec3 {
	var sum mgl32.Vec3
	for _, at := range p {
		sum = sum.Add(at)
	}
	return sum.Mul(1 / float32(len(p)))
}

func coincide(a, b bsp.Polygon) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(p mgl32.Vec3) bool {
		return !slices.ContainsFunc(b, func(q mgl32.Vec3) bool { return p.Sub(q).Len() < 0.001 })
	})
}

// solids returns what a body collides with in a placed model, with cylinders as prisms.
func (r records) solids(id uint32, frame dat.Frame) []bsp.Polygon {
	var all []bsp.Polygon
	if g := lookUp[*dat.GfxObj](r, id); g != nil {
		for _, p := range g.PhysicsPolygons {
			all = append(all, placed(p.Value, g.VertexArray, frame))
		}
		return all
	}
	setup := lookUp[*dat.Setup](r, id)
	for i, part := range setup.Parts {
		all = append(all, r.solids(part, kit.Within(frame, setup.PlacementFrames[0].Value.Frames[i]))...)
	}
	var m kit.Mesh
	for _, c := range setup.CylSpheres {
		m.Pen(0).Move(kit.Within(frame, dat.Frame{Origin: c.Origin}).Origin.Elem()).Prism(kit.Circle(8, c.Radius), 0, c.Height)
	}
	for _, p := range m.Polygons {
		var outline bsp.Polygon
		for _, c := range p.Corners {
			outline = append(outline, c.At)
		}
		all = append(all, outline)
	}
	return all
}

// outdoorSolids returns the solids of a landblock's statics and buildings that stand within 30 m of a point.
func (r records) outdoorSolids(block land.Block, near mgl32.Vec3) []bsp.Polygon {
	things := slices.Clone(r.infos[block].Objects)
	for _, b := range r.infos[block].Buildings {
		things = append(things, dat.Stab{ID: b.ModelID, Frame: b.Frame})
	}
	var all []bsp.Polygon
	for _, thing := range things {
		if thing.Frame.Origin.Sub(near).Vec2().Len() < 30 {
			all = append(all, r.solids(thing.ID, thing.Frame)...)
		}
	}
	return all
}

func (r records) cellSolids(c *dat.EnvCell) []bsp.Polygon {
	var all []bsp.Polygon
	s := r.structure(c)
	for _, p := range s.PhysicsPolygons {
		all = append(all, placed(p.Value, s.VertexArray, c.Position))
	}
	for _, thing := range c.StaticObjects {
		all = append(all, r.solids(thing.ID, thing.Frame)...)
	}
	return all
}

// cast returns how far a ray goes before it meets either side of a polygon.
func cast(polygons []bsp.Polygon, from, direction mgl32.Vec3) float32 {
	nearest := float32(math.MaxFloat32)
	for _, p := range polygons {
		plane := p.Plane()
		d := -height(plane, from) / plane.Normal.Dot(direction)
		if !(d >= 0 && d < nearest) {
			continue
		}
		hit, inside := from.Add(direction.Mul(d)), true
		for i, a := range p {
			inside = inside && p[(i+1)%len(p)].Sub(a).Cross(hit.Sub(a)).Dot(plane.Normal) > -1e-4
		}
		if inside {
			nearest = d
		}
	}
	return nearest
}

// The human body.
const bodyRadiusM, bodyHeightM, stepUpM = 0.48, 1.835, 0.6

// cramped reports whether a body that stands at a point would touch something above its knees.
func cramped(solids []bsp.Polygon, feet mgl32.Vec3) bool {
	up := mgl32.Vec3{0, 0, 1}
	for _, out := range kit.Circle(8, 1) {
		for _, z := range []float32{stepUpM, 1.35} {
			if cast(solids, feet.Add(up.Mul(z)), out.Vec3(0)) < bodyRadiusM {
				return true
			}
		}
	}
	return cast(solids, feet.Add(up.Mul(stepUpM)), up) < bodyHeightM-stepUpM
}
