package interior

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/geom"
)

// Room is the two records that make a cell.
type Room struct {
	Record      *dat.EnvCell
	Environment *dat.Environment // the one that Record names
}

// Build joins the rooms and buildings of one landblock. It keeps the records,
// which must not change afterwards. A room with no structure is left out, with
// an error in faults; a portal that leads nowhere is passed over, as retail has some.
func Build(rooms []Room, buildings []dat.Building) (g *Graph, faults []error) {
	g = &Graph{Cells: make([]Cell, 0, len(rooms)), Bounds: geom.NoBox()}
	solids := map[*dat.CellStruct]dat.Map[uint16, dat.Polygon]{}
	for _, room := range rooms {
		structure := room.structure()
		if structure == nil {
			faults = append(faults, fmt.Errorf("cell %08X: environment %04X has no structure %d",
				room.Record.ID, room.Record.EnvironmentID, room.Record.CellStructure))
			continue
		}
		if _, known := solids[structure]; !known {
			solids[structure] = model.SolidPolygons(structure.PhysicsBSP, structure.PhysicsPolygons)
		}
		cell := newCell(room.Record, structure)
		cell.Solid = solids[structure]
		g.Cells, g.Bounds = append(g.Cells, cell), g.Bounds.Union(cell.Bounds)
	}
	slices.SortFunc(g.Cells, func(a, b Cell) int { return cmp.Compare(a.ID, b.ID) })
	for i := range g.Cells {
		g.link(Index(i))
	}
	for i := range g.Cells {
		g.linkBack(Index(i))
	}
	for i := range buildings {
		g.Buildings = append(g.Buildings, g.building(&buildings[i]))
	}
	return g, faults
}

func (r Room) structure() *dat.CellStruct {
	if r.Environment == nil {
		return nil
	}
	for i := range r.Environment.Cells {
		if pair := &r.Environment.Cells[i]; pair.Key == uint32(r.Record.CellStructure) {
			return &pair.Value
		}
	}
	return nil
}

func newCell(record *dat.EnvCell, structure *dat.CellStruct) Cell {
	rotation, origin := Matrix(record.Position.Rotation), record.Position.Origin
	c := Cell{
		ID: record.ID, Record: record, Structure: structure,
		Bounds:      BoundsOf(&structure.VertexArray).Transform(rotation, origin),
		SeenOutside: record.Flags&dat.EnvCellSeenOutside != 0,
	}
	for node := structure.CellBSP; node != nil && node.Tag != dat.TagLeaf; node = node.Pos {
		normal := rotation.Mul3x1(node.Plane.Normal)
		c.hull = append(c.hull, Plane{normal, node.Plane.D - normal.Dot(origin)})
	}
	return c
}

// Matrix returns a stored rotation, which may not be of unit length, as a matrix.
func Matrix(q mgl32.Quat) mgl32.Mat3 { return q.Normalize().Mat4().Mat3() }

// BoundsOf returns the box round some vertices.
func BoundsOf(vertices *dat.VertexArray) geom.Box {
	b := geom.NoBox()
	for i := range vertices.Vertices {
		b = b.Add(vertices.Vertices[i].Value.Origin)
	}
	return b
}

// named returns the cell of this landblock whose id ends in these 16 bits.
func (g *Graph) named(low uint16) (Index, bool) {
	if len(g.Cells) == 0 {
		return Outside, false
	}
	return g.Find(g.Cells[0].ID&^0xFFFF | uint32(low))
}

func (g *Graph) appendNamed(dst []Index, lows []uint16) []Index {
	dst = slices.Grow(dst, len(lows))
	for _, low := range lows {
		if cell, ok := g.named(low); ok {
			dst = append(dst, cell)
		}
	}
	return dst
}

// link resolves the cells that a cell names.
func (g *Graph) link(cell Index) {
	c := &g.Cells[cell]
	c.Visible = g.appendNamed(nil, c.Record.VisibleCells)
	c.Portals = make([]Portal, 0, len(c.Record.CellPortals))
	for _, stored := range c.Record.CellPortals {
		to, known := g.named(stored.OtherCellID)
		if to == cell || !known && stored.OtherCellID != dat.Outdoors {
			continue
		}
		if p, ok := c.portal(stored, to); ok {
			c.Portals = append(c.Portals, p)
		}
	}
}

func (c *Cell) portal(stored dat.CellPortal, to Index) (Portal, bool) {
	polygon, _ := c.Structure.Polygons.Get(stored.PolygonID)
	p := Portal{To: to, Polygon: make([]mgl32.Vec3, len(polygon.VertexIDs)), Bounds: geom.NoBox()}
	for i, id := range polygon.VertexIDs {
		vertex, ok := c.Structure.VertexArray.Vertices.Get(id)
		if !ok {
			return p, false
		}
		p.Polygon[i] = vertex.Origin
	}
	// The normal is worked out in the cell's own space, where the numbers are small.
	var normal mgl32.Vec3
	for i := 2; i < len(p.Polygon); i++ {
		normal = normal.Add(p.Polygon[i-1].Sub(p.Polygon[0]).Cross(p.Polygon[i].Sub(p.Polygon[0])))
	}
	if !(normal.Len() > 0) {
		return p, false
	}
	if stored.Flags&dat.PortalSide == 0 {
		normal = normal.Mul(-1)
	}
	rotation := Matrix(c.Record.Position.Rotation)
	for i, corner := range p.Polygon {
		p.Polygon[i] = rotation.Mul3x1(corner).Add(c.Record.Position.Origin)
		p.Bounds = p.Bounds.Add(p.Polygon[i])
	}
	normal = rotation.Mul3x1(normal.Normalize())
	p.Plane = Plane{normal, -normal.Dot(p.Polygon[0])}
	return p, true
}

// linkBack gives each of a cell's portals a way back, from outdoors or from a
// cell that lacks one, so that nothing can enter a room and not leave.
func (g *Graph) linkBack(cell Index) {
	for _, p := range g.Cells[cell].Portals {
		if p.To == Outside {
			g.Entrances = append(g.Entrances, p.reversed(cell))
			continue
		}
		far := &g.Cells[p.To]
		if !slices.ContainsFunc(far.Portals, func(back Portal) bool { return back.To == cell }) {
			far.Portals = append(far.Portals, p.reversed(cell))
		}
	}
}

// building goes by the entry cells alone, since the portal numbers stored with them can be wrong.
func (g *Graph) building(stored *dat.Building) Building {
	var b Building
	for _, p := range stored.Portals {
		if entry, ok := g.named(p.OtherCellID); ok {
			b.Cells = append(b.Cells, entry)
		}
	}
	for _, p := range g.Entrances {
		if slices.Contains(b.Cells, p.To) {
			b.Entrances = append(b.Entrances, p)
		}
	}
	for _, p := range stored.Portals {
		b.Cells = g.appendNamed(b.Cells, p.StabList)
	}
	slices.Sort(b.Cells)
	b.Cells = slices.Compact(b.Cells)
	return b
}
