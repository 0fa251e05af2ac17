// Package interiortest makes the records of box-shaped rooms for tests.
package interiortest

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/geom"
	"acdream/internal/interior"
	"acdream/internal/outdoors/land"
)

// Plan is some rooms, laid out in one space that Frame places in a landblock.
type Plan struct {
	Block land.Block
	Frame dat.Frame
	rooms []room
}

type room struct {
	box      geom.Box
	openings [6]*opening // by face: -x, +x, -y, +y, -z, +z
}

type opening struct {
	hole geom.Box
	to   interior.Index
}

// Add adds a room, and returns the index that it will have in a graph.
func (p *Plan) Add(low, high mgl32.Vec3) interior.Index {
	p.rooms = append(p.rooms, room{box: geom.Box{Min: low, Max: high}})
	return interior.Index(len(p.rooms) - 1)
}

// Join cuts a flat hole in the face that a room shares with another, or with the
// outdoors. A face has at most one.
func (p *Plan) Join(a, b interior.Index, low, high mgl32.Vec3) {
	hole := geom.Box{Min: low, Max: high}
	p.rooms[a].cut(hole, b)
	if b != interior.Outside {
		p.rooms[b].cut(hole, a)
	}
}

func (r *room) cut(hole geom.Box, to interior.Index) {
	for face := range r.openings {
		if axis := face / 2; hole.Min[axis] == hole.Max[axis] && hole.Min[axis] == r.face(face).Min[axis] {
			r.openings[face] = &opening{hole, to}
		}
	}
}

func (r *room) face(face int) geom.Box {
	b, axis := r.box, face/2
	if face%2 == 0 {
		b.Max[axis] = b.Min[axis]
	} else {
		b.Min[axis] = b.Max[axis]
	}
	return b
}

// Rooms returns the records. Each room's visibility list names those within so many portals of it.
func (p *Plan) Rooms(depth int) []interior.Room {
	rooms := make([]interior.Room, len(p.rooms))
	for i := range p.rooms {
		record := &dat.EnvCell{ID: p.Block.Cell(low(interior.Index(i))), Position: p.Frame}
		record.VisibleCells = p.within(interior.Index(i), depth)
		env := &dat.Environment{Cells: dat.Map[uint32, dat.CellStruct]{{Value: p.rooms[i].structure(record)}}}
		rooms[i] = interior.Room{Record: record, Environment: env}
	}
	return rooms
}

func low(cell interior.Index) uint16 {
	if cell == interior.Outside {
		return 0xFFFF
	}
	return uint16(0x100 + cell)
}

func (p *Plan) within(from interior.Index, depth int) (lows []uint16) {
	steps := map[interior.Index]int{from: 0, interior.Outside: 0}
	for queue := []interior.Index{from}; len(queue) > 0 && steps[queue[0]] < depth; queue = queue[1:] {
		for _, o := range p.rooms[queue[0]].openings {
			if o == nil {
				continue
			}
			if _, seen := steps[o.to]; !seen {
				steps[o.to] = steps[queue[0]] + 1
				queue, lows = append(queue, o.to), append(lows, low(o.to))
			}
		}
	}
	return lows
}

// structure builds the room's geometry, and adds its portals to the record.
func (r *room) structure(record *dat.EnvCell) dat.CellStruct {
	s := dat.CellStruct{CellBSP: &dat.BSPNode{Tag: dat.TagLeaf}}
	for face, o := range r.openings {
		wall, axis, inward := r.face(face), face/2, float32(1-2*(face%2))
		plane := dat.Plane{D: -inward * wall.Min[axis]}
		plane.Normal[axis] = inward
		s.CellBSP = &dat.BSPNode{Tag: dat.TagPos, Plane: plane, Pos: s.CellBSP}
		if o == nil {
			AddQuad(&s.VertexArray, &s.PhysicsPolygons, wall, face)
			continue
		}
		for _, across := range []int{(axis + 1) % 3, (axis + 2) % 3} {
			before, after := wall, wall
			before.Max[across], after.Min[across] = o.hole.Min[across], o.hole.Max[across]
			AddQuad(&s.VertexArray, &s.PhysicsPolygons, before, face)
			AddQuad(&s.VertexArray, &s.PhysicsPolygons, after, face)
			wall.Min[across], wall.Max[across] = o.hole.Min[across], o.hole.Max[across]
		}
		// As in retail, some portals face the room and some face away.
		portal := dat.CellPortal{PolygonID: uint16(len(s.Polygons)), OtherCellID: low(o.to)}
		if inward > 0 {
			portal.Flags = dat.PortalSide
		}
		AddQuad(&s.VertexArray, &s.Polygons, o.hole, 2*axis)
		record.CellPortals = append(record.CellPortals, portal)
	}
	return s
}

// AddQuad adds a flat box as a polygon. For facing 0 to 5 its front is towards +x, -x, +y, -y, +z or -z.
func AddQuad(vertices *dat.VertexArray, polygons *dat.Map[uint16, dat.Polygon], flat geom.Box, facing int) {
	u, v := (facing/2+1)%3, (facing/2+2)%3
	if facing%2 == 1 {
		u, v = v, u
	}
	second, fourth := flat.Min, flat.Min
	second[u], fourth[v] = flat.Max[u], flat.Max[v]
	AddPolygon(vertices, polygons, flat.Min, second, flat.Max, fourth)
}

// AddPolygon adds a polygon whose corners run counter-clockwise seen from its front.
func AddPolygon(vertices *dat.VertexArray, polygons *dat.Map[uint16, dat.Polygon], corners ...mgl32.Vec3) {
	var polygon dat.Polygon
	for _, corner := range corners {
		id := uint16(len(vertices.Vertices))
		vertices.Vertices = append(vertices.Vertices, dat.Pair[uint16, dat.Vertex]{Key: id, Value: dat.Vertex{Origin: corner}})
		polygon.VertexIDs = append(polygon.VertexIDs, id)
	}
	*polygons = append(*polygons, dat.Pair[uint16, dat.Polygon]{Key: uint16(len(*polygons)), Value: polygon})
}
