package worldmap

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
	"acdream/internal/interior"
	"acdream/internal/ui/canvas"
)

const (
	// levelM is how far above or below the player a room may be, and be on the same level.
	levelM = 2
	// headroomM is how high a wall may start, and not be the top of a doorway.
	headroomM = 1.5
	// maxQuads leaves the rest of the interface its share of a frame.
	maxQuads = canvas.MaxQuads / 4
)

var (
	floorColor      = canvas.Color{128, 102, 66, 255}
	glimpsedColor   = canvas.Color{66, 54, 38, 255}
	otherLevelColor = canvas.Color{34, 36, 42, 255}
	wallColor       = canvas.Color{238, 218, 172, 255}
)

// automap draws the rooms of a dungeon that the player has been in, and those next to them.
type automap struct {
	graph    *interior.Graph
	explored int // how many rooms the plans were made for
	plans    []plan
	planOf   map[interior.Index]int
	corners  []mgl32.Vec2
}

// A plan is a room from above, in metres.
type plan struct {
	bounds  geom.Box
	floors  [][]mgl32.Vec2
	walls   [][2]mgl32.Vec2
	entered bool
}

func (a *automap) draw(c *canvas.Canvas, s *sheet, graph *interior.Graph, explored []uint32, heightM float32) {
	if !c.Shows(s.area) {
		return
	}
	a.survey(graph, explored)
	limit := len(c.Vertices()) + 4*maxQuads
	each := func(onLevel bool, draw func(p *plan)) {
		for i := range a.plans {
			p := &a.plans[i]
			low, high := p.bounds.Min, p.bounds.Max
			if (heightM > low[2]-levelM && heightM < high[2]-headroomM/2) != onLevel || len(c.Vertices()) > limit {
				continue
			}
			if c.Shows(image.Rectangle{point(s.pixel(low.Vec2())), point(s.pixel(high.Vec2()))}.Canon().Inset(-1)) {
				draw(p)
			}
		}
	}
	each(false, func(p *plan) { a.drawFloors(c, s, p, otherLevelColor) })
	each(true, func(p *plan) {
		if p.entered {
			a.drawFloors(c, s, p, floorColor)
		} else {
			a.drawFloors(c, s, p, glimpsedColor)
		}
	})
	each(true, func(p *plan) {
		for _, wall := range p.walls {
			c.Stroke(s.pixel(wall[0]), s.pixel(wall[1]), float32(c.Px(1)), wallColor)
		}
	})
}

func (a *automap) drawFloors(c *canvas.Canvas, s *sheet, p *plan, color canvas.Color) {
	for _, floor := range p.floors {
		a.corners = a.corners[:0]
		for _, corner := range floor {
			a.corners = append(a.corners, s.pixel(corner))
		}
		c.Polygon(a.corners, color)
	}
}

// survey makes the plans that are new.
func (a *automap) survey(graph *interior.Graph, explored []uint32) {
	if graph != a.graph || len(explored) < a.explored {
		*a = automap{graph: graph, planOf: map[interior.Index]int{}}
	}
	if len(explored) == a.explored {
		return
	}
	a.explored = len(explored)
	for _, id := range explored {
		room, ok := graph.Find(id)
		if !ok {
			continue
		}
		a.plan(room).entered = true
		for _, portal := range graph.Cells[room].Portals {
			if portal.To != interior.Outside {
				a.plan(portal.To)
			}
		}
	}
}

func (a *automap) plan(room interior.Index) *plan {
	i, known := a.planOf[room]
	if !known {
		i = len(a.plans)
		a.planOf[room] = i
		a.plans = append(a.plans, newPlan(&a.graph.Cells[room]))
	}
	return &a.plans[i]
}

func newPlan(cell *interior.Cell) plan {
	const floorSlope, wallSlope = 0.5, 0.3 // the upward part of a normal
	p, frame := plan{bounds: cell.Bounds}, cell.Record.Position
	for _, solid := range cell.Solid {
		var corners []mgl32.Vec3
		for _, id := range solid.Value.VertexIDs {
			if v, ok := cell.Structure.VertexArray.Vertices.Get(id); ok {
				corners = append(corners, frame.Origin.Add(frame.Rotation.Normalize().Rotate(v.Origin)))
			}
		}
		var normal mgl32.Vec3
		var flat []mgl32.Vec2
		lowest := cell.Bounds.Max[2]
		for i, corner := range corners {
			normal = normal.Add(corner.Sub(corners[0]).Cross(corners[(i+1)%len(corners)].Sub(corners[0])))
			flat = append(flat, corner.Vec2())
			lowest = min(lowest, corner[2])
		}
		switch up := normal[2] / normal.Len(); {
		case up > floorSlope:
			p.floors = append(p.floors, flat)
		case geom.Abs(up) < wallSlope && lowest < cell.Bounds.Min[2]+headroomM:
			one := furthest(flat, flat[0])
			p.walls = append(p.walls, [2]mgl32.Vec2{one, furthest(flat, one)})
		}
	}
	return p
}

func furthest(points []mgl32.Vec2, from mgl32.Vec2) mgl32.Vec2 {
	best := from
	for _, p := range points {
		if p.Sub(from).Len() > best.Sub(from).Len() {
			best = p
		}
	}
	return best
}
