package conformance

import (
	"strconv"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/interior"
	"acdream/internal/interior/interiortest"
)

type retailCell struct {
	Cell     string
	Origin   mgl32.Vec3
	Yaw      float32 `json:"yaw_deg"`
	Polygons []struct {
		ID       uint16
		Plane    mgl32.Vec4
		Vertices []mgl32.Vec3
	}
	Portals []struct {
		OtherCell      uint16 `json:"other_cell"`
		Polygon, Flags uint16
	}
}

// rooms returns the cell's records, then empty rooms for its portals to lead to.
func (c *retailCell) rooms(t *testing.T) []interior.Room {
	t.Helper()
	id, err := strconv.ParseUint(c.Cell, 0, 32)
	if err != nil {
		t.Fatal(err)
	}
	var structure dat.CellStruct
	for i, polygon := range c.Polygons {
		interiortest.AddPolygon(&structure.VertexArray, &structure.Polygons, polygon.Vertices...)
		structure.Polygons[i].Key = polygon.ID
	}
	env := &dat.Environment{Cells: dat.Map[uint32, dat.CellStruct]{{Value: structure}, {Key: 1}}}
	frame := dat.Frame{Origin: c.Origin, Rotation: mgl32.QuatRotate(mgl32.DegToRad(c.Yaw), mgl32.Vec3{0, 0, 1})}
	record := &dat.EnvCell{ID: uint32(id), Position: frame}
	rooms := []interior.Room{{Record: record, Environment: env}}
	for _, p := range c.Portals {
		record.CellPortals = append(record.CellPortals, dat.CellPortal{Flags: p.Flags, PolygonID: p.Polygon, OtherCellID: p.OtherCell})
		if p.OtherCell != 0xFFFF {
			neighbour := &dat.EnvCell{ID: record.ID&^0xFFFF | uint32(p.OtherCell), CellStructure: 1}
			rooms = append(rooms, interior.Room{Record: neighbour, Environment: env})
		}
	}
	return rooms
}

func TestRetailRoomsAreOnTheNearSideOfTheirPortals(t *testing.T) {
	cells := vectorJSON[[]retailCell](t, "retail/holtburg-cells.json")
	if len(cells) == 0 {
		t.Fatal("no cases")
	}
	for _, c := range cells {
		rooms := c.rooms(t)
		g, faults := interior.Build(rooms, nil)
		cell, ok := g.Find(rooms[0].Record.ID)
		if faults != nil || !ok || len(g.Cells[cell].Portals) != len(c.Portals) {
			t.Fatalf("%s did not build with all its portals: %v", c.Cell, faults)
		}
		middle, rotation := g.Cells[cell].Bounds.Center(), rooms[0].Record.Position.Rotation
		for i, portal := range g.Cells[cell].Portals {
			if d := portal.Plane.Distance(middle); d <= 0 {
				t.Errorf("%s: the room's middle is %g m behind portal %d", c.Cell, -d, i)
			}
			for _, polygon := range c.Polygons {
				stored := rotation.Rotate(polygon.Plane.Vec3())
				if polygon.ID == c.Portals[i].Polygon && stored.Cross(portal.Plane.Normal).Len() > 1e-4 {
					t.Errorf("%s: portal %d has normal %v, want ±%v", c.Cell, i, portal.Plane.Normal, stored)
				}
			}
			beyond := portal.Bounds.Center().Sub(portal.Plane.Normal.Mul(0.1))
			if out, back := g.Follow(cell, middle, beyond), g.Follow(portal.To, beyond, middle); out != portal.To || back != cell {
				t.Errorf("%s: portal %d leads to %d and back to %d, want %d and %d", c.Cell, i, out, back, portal.To, cell)
			}
		}
	}
}
