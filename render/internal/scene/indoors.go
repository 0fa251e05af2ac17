package scene

import (
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
	"acdream/internal/interior"
	"acdream/render/internal/gpu"
)

// doorway is one building's ways in, and the rooms that show through them.
type doorway struct {
	openings [1]gpu.Span
	from, to int // in the outer sighting's rooms
}

// cameraRoom returns a nil block if the camera is in no room that is loaded.
func (s *Scene) cameraRoom() (*block, interior.Index) {
	if b := s.blocks[s.frame.Block]; b != nil {
		if room, ok := b.source.Interior.Find(s.frame.Cell); ok {
			return b, room
		}
	}
	return nil, interior.Outside
}

// lookRoundRoom finds the rooms that an eye in one can see, and its ways out.
func (s *Scene) lookRoundRoom() {
	f := &s.frame
	b, room := s.cameraRoom()
	f.indoors, f.window = b != nil, interior.FullScreen()
	if b == nil {
		return
	}
	g := b.source.Interior
	f.sight.FromCell(g, room, &interior.Camera{Eye: f.Eye, ViewProjection: f.Clip})
	f.window, f.exits[0] = f.sight.Outdoors, f.addOpenings(mgl32.Vec3{})
	frustum := f.Frustum
	if f.Off&Cull != 0 {
		frustum = geom.Frustum{}
		f.sight.Cells = append(f.sight.Cells, g.Cells[room].Visible...)
		slices.Sort(f.sight.Cells)
	}
	f.addRooms(&f.inner, b, &frustum)
}

// lookIntoBuildings finds the rooms that show through doorways.
func (s *Scene) lookIntoBuildings() {
	f := &s.frame
	for _, b := range s.order {
		if b.id.Ring(f.Block) > 1 {
			break
		}
		g := b.source.Interior
		if len(g.Entrances) == 0 {
			continue
		}
		offset := b.source.Block.OffsetFrom(f.Block)
		camera := interior.Camera{Eye: f.Eye.Sub(offset), ViewProjection: f.Clip.Mul4(mgl32.Translate3D(offset.Elem()))}
		frustum := f.frustum.Within(offset)
		for i := range g.Buildings {
			if !f.showsDoorways(b, i, offset) {
				continue
			}
			f.sight.FromOutside(g, &g.Buildings[i], &camera, f.window)
			d := doorway{from: len(f.outer.rooms)}
			f.addRooms(&f.outer, b, &frustum)
			if d.to = len(f.outer.rooms); d.to > d.from {
				d.openings[0] = f.addOpenings(offset)
				f.doorways = append(f.doorways, d)
			}
		}
	}
}

// showsDoorways reports whether a building is drawn in full detail. Its lesser
// levels have no doorways, and may not hide its rooms.
func (f *frame) showsDoorways(b *block, building int, offset mgl32.Vec3) bool {
	shell := b.source.Buildings[building]
	if shell < 0 || b.source.Objects[shell].Count == 0 {
		return true
	}
	o := &b.source.Objects[shell]
	part, eye := &b.source.Parts[o.First], f.DegradeEye.Sub(offset)
	distance, byPart := f.distanceTo(&o.Origin, &eye)
	if byPart {
		distance = part.SortCenter.Sub(eye).Len()
	}
	return f.levelOf(b.shapes[part.Shape], distance, part.Scale[2]) == 0
}

// addRooms adds the rooms in the last sight, with their objects, each once.
// Those that reach outdoors are in the outer sighting already, by their groups.
func (f *frame) addRooms(into *sighting, b *block, frustum *geom.Frustum) {
	from := len(into.objects)
	for _, room := range f.sight.Cells {
		if b.seen[room] == f.number {
			continue
		}
		b.seen[room] = f.number
		into.rooms = append(into.rooms, seenRoom{b, room})
		for _, i := range b.source.Rooms[room].Objects {
			if o := &b.source.Objects[i]; (into == &f.inner || !o.Grouped) && frustum.Sees(&o.Center, o.Radius) {
				into.objects = append(into.objects, i)
			}
		}
	}
	added := into.objects[from:]
	slices.Sort(added)
	into.objects = into.objects[:from+len(slices.Compact(added))]
	into.runs = append(into.runs, run{b, len(into.objects)})
}

// addOpenings adds the triangles of the last sight's openings.
func (f *frame) addOpenings(offset mgl32.Vec3) gpu.Span {
	first := len(f.openings)
	for _, portal := range f.sight.Openings {
		p := portal.Polygon
		for i := 2; i < len(p); i++ {
			f.openings = append(f.openings, p[0].Add(offset), p[i-1].Add(offset), p[i].Add(offset))
		}
	}
	return gpu.Span{First: int32(first), Count: int32(len(f.openings) - first)}
}

// appendDoorways cuts away the terrain that crosses a building's floors and
// cellar. Terrain has no holes, so without this the ground would fill them.
func (s *Scene) appendDoorways(steps []gpu.Step) []gpu.Step {
	f := &s.frame
	for i := range f.doorways {
		d, tag := &f.doorways[i], uint8(1+i%gpu.MaxTag)
		steps = append(steps, gpu.Step{Op: gpu.Mark, Tag: tag, Spans: d.openings[:]})
		for _, seen := range f.outer.rooms[d.from:d.to] {
			b := seen.block
			walls := b.source.Rooms[seen.room].Walls
			if walls < 0 || !meetsGround(b, seen.room) {
				continue
			}
			part := &b.source.Parts[walls]
			instances := f.single(instanceOf(&part.Placed, b.source.Block.OffsetFrom(f.Block)))
			runs := b.shapes[part.Shape].Levels[0].Mesh.Runs
			for r := range runs {
				if runs[r].Blend <= lastOpaque {
					steps = append(steps, gpu.Step{Op: gpu.Clear, Tag: tag, TwoSided: runs[r].TwoSided, Spans: runs[r].Span[:], Instances: instances})
				}
			}
		}
	}
	return steps
}

// meetsGround reports whether any of a room may be at or below the terrain.
func meetsGround(b *block, room interior.Index) bool {
	const near = 0.1 // metres: a floor this near would fight with it
	return b.source.Interior.Cells[room].Bounds.Min[2] < b.source.Ground.Bounds.Max[2]+near
}

// single keeps an instance for a step that is no batch.
func (f *frame) single(i gpu.Instance) []gpu.Instance {
	f.singles = append(f.singles, i)
	return f.singles[len(f.singles)-1:]
}

// pixels returns the pixels that a window touches.
func (f *frame) pixels(w interior.Window) image.Rectangle {
	at := func(x float32, size int) float64 { return float64(x+1) / 2 * float64(size) }
	return image.Rect(int(at(w.Left, f.Width)), int(at(w.Bottom, f.Height)),
		int(math.Ceil(at(w.Right, f.Width))), int(math.Ceil(at(w.Top, f.Height))))
}
