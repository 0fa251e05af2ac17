package scene_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/geom"
	"acdream/internal/interior"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/ground"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream"
	"acdream/internal/stream/budget"
	"acdream/internal/stream/bundle"
	"acdream/internal/testworld"
	"acdream/internal/ui/camera"
	"acdream/render/internal/gpu"
	"acdream/render/internal/gpu/gputest"
	"acdream/render/internal/scene"
	"acdream/render/internal/store"
)

// rig is a scene fed by a real loader, on a device that can be read back.
type rig struct {
	*scene.Scene
	t      *testing.T
	world  *testworld.World
	device *gputest.Device
	source *bundle.Source
	list   gpu.List
}

func newRig(t *testing.T, w *testworld.World, blocks ...land.Block) *rig {
	t.Helper()
	r := &rig{t: t, world: w, device: gputest.New(t), source: bundle.NewSource(w.Open(t), 1<<20)}
	var err error
	if r.Scene, err = scene.New(r.device, budget.Default(), true); err != nil {
		t.Fatal(err)
	}
	r.upload(&bundle.Region{Desc: w.Region()})
	r.enter(blocks...)
	return r
}

// bare returns a world with nothing but the house and the dungeon.
func bare() *testworld.World {
	w := testworld.New()
	w.Fell()
	return w
}

func window(b land.Block) []land.Block { return slices.Collect(b.Window(1)) }

func unlimited() *store.Allowance {
	return &store.Allowance{Deadline: time.Now().Add(time.Hour), Bytes: math.MaxInt}
}

func (r *rig) load(job bundle.Job) bundle.Bundle {
	r.t.Helper()
	b, _, err := r.source.Load(r.t.Context(), job)
	if err != nil {
		r.t.Fatal(err)
	}
	return b
}

func (r *rig) model(look model.Look) *model.Model {
	r.t.Helper()
	return r.load(bundle.Job{Key: bundle.ModelKey(look), Look: look}).(*bundle.Model).Model
}

func uploadOf(b bundle.Bundle) stream.Upload {
	return stream.Upload{Ticket: stream.Ticket{Key: b.Key()}, Bundle: b}
}

func (r *rig) upload(b bundle.Bundle) {
	r.t.Helper()
	r.Apply(&stream.Delivery{Uploads: []stream.Upload{uploadOf(b)}}, nil)
	if receipts := r.Upload(unlimited(), nil); len(receipts) != 1 || receipts[0].Err != nil {
		r.t.Fatalf("uploading %v: %+v", b.Key(), receipts)
	}
}

// reloadRegion replaces the rig's bare Region with one that has its sky and textures.
func (r *rig) reloadRegion() {
	r.t.Helper()
	r.Apply(&stream.Delivery{Unloads: []bundle.Key{bundle.RegionKey}}, nil)
	r.upload(r.load(bundle.Job{Key: bundle.RegionKey}))
}

func (r *rig) enter(blocks ...land.Block) {
	r.t.Helper()
	for _, b := range blocks {
		r.upload(r.load(bundle.Job{Key: bundle.LandblockKey(b)}))
	}
}

func (r *rig) leave(blocks ...land.Block) {
	for _, b := range blocks {
		r.Apply(&stream.Delivery{Unloads: []bundle.Key{bundle.LandblockKey(b)}}, nil)
	}
}

// viewOf is a camera's view, with a degrade distance of 0 and a bias of 1.
func viewOf(c camera.Camera, off scene.Switches) *scene.View {
	projection := c.Projection(16.0 / 9)
	clip := projection.Mul4(mgl32.Translate3D(c.Origin.Mul(-1).Elem()))
	return &scene.View{
		View: far.View{Block: c.Block(), Eye: c.Origin, Frustum: geom.NewFrustum(clip)}, Projection: projection, Clip: clip,
		Cell: c.Cell, Width: 1280, Height: 720, DegradeEye: c.Origin, Bias: 1, Radius: 1, Rings: 1, Distance: 70_000, Off: off,
	}
}

// eyeAt is outdoors, at a point that may lie beyond the landblock it is measured from.
func eyeAt(b land.Block, eye mgl32.Vec3, heading, pitch float32) camera.Camera {
	p, _ := land.Position{Cell: b.Cell(1), Origin: eye}.Normalize()
	return camera.Camera{Cell: p.Cell, Origin: p.Origin, Heading: heading, Pitch: pitch}
}

// eyeIn is at head height in a room.
func eyeIn(p land.Position, heading float32) camera.Camera {
	return camera.Camera{Cell: p.Cell, Origin: p.Origin.Add(mgl32.Vec3{0, 0, 1.6}), Heading: heading}
}

func (r *rig) frame(v *scene.View) scene.Stats {
	r.Cull(v)
	r.Degrade()
	return r.List(&r.list)
}

// piece is one span drawn once, as the GPU would read it. It has no trace of
// where in the GPU's memory anything lies.
type piece struct {
	op      gpu.Op
	rows    [3]mgl32.Vec4
	mesh    geom.Box // of its vertices, in its own space
	indices int32
	style   gpu.Style
	// onScreen tells that one of its vertices is.
	onScreen bool
}

func (p piece) origin() mgl32.Vec3 { return mgl32.Vec3{p.rows[0][3], p.rows[1][3], p.rows[2][3]} }

// draw returns a frame's terrain and meshes, in order.
func (r *rig) draw(v *scene.View) (pieces []piece) {
	r.frame(v)
	for _, step := range r.list.Steps {
		for _, span := range step.Spans {
			switch step.Op {
			case gpu.Terrain, gpu.Overlay, gpu.Far:
				pieces = append(pieces, r.read(v, step.Op, span, [3]mgl32.Vec4{{1}, {0, 1}, {0, 0, 1}}))
			case gpu.Mesh:
				for i, instance := range step.Instances {
					p := r.read(v, step.Op, span, instance.Rows)
					if len(step.Styles) > 0 {
						p.style = step.Styles[i]
					}
					pieces = append(pieces, p)
				}
			}
		}
	}
	return pieces
}

func (r *rig) read(v *scene.View, op gpu.Op, span gpu.Span, rows [3]mgl32.Vec4) piece {
	p := piece{op: op, rows: rows, mesh: geom.NoBox(), indices: span.Count}
	toClip := v.Clip.Mul4(mgl32.Mat4FromRows(rows[0], rows[1], rows[2], mgl32.Vec4{3: 1}))
	for i := range int(span.Count) {
		at := r.vertex(v.Block, op, span, i)
		c := toClip.Mul4x1(at.Vec4(1))
		p.mesh, p.onScreen = p.mesh.Add(at), p.onScreen || geom.Abs(c[0]) <= c[3] && geom.Abs(c[1]) <= c[3]
	}
	return p
}

func (r *rig) vertex(origin land.Block, op gpu.Op, span gpu.Span, i int) mgl32.Vec3 {
	if op == gpu.Mesh {
		index := gputest.Read[uint16](r.device, gpu.MeshIndices, int(span.First)+i)
		return gputest.Read[model.Vertex](r.device, gpu.MeshVertices, int(span.BaseVertex)+int(index)).Position
	}
	index := gputest.Read[uint16](r.device, gpu.GroundIndices, int(span.First)+i)
	g := gputest.Read[ground.Vertex](r.device, gpu.GroundVertices, int(span.BaseVertex)+int(index))
	return mgl32.Vec3{float32(g.X) * land.CellSize, float32(g.Y) * land.CellSize, g.Z}.Sub(origin.OffsetFrom(0))
}

// of returns the pieces that draw one of the world's boxes, which all differ in size.
func (r *rig) of(id uint32, pieces []piece) []piece {
	box := interior.BoundsOf(&r.world.Portal[id].(*dat.GfxObj).VertexArray)
	return slices.DeleteFunc(slices.Clone(pieces), func(p piece) bool { return p.mesh != box })
}

// rooms counts the pieces that are a room's walls.
func rooms(pieces []piece) (n int) {
	for _, p := range pieces {
		if p.mesh.Half() == (mgl32.Vec3{4, 4, 1.5}) {
			n++
		}
	}
	return n
}

func figure(m *model.Model, at land.Position) scene.Figure {
	return scene.Figure{Model: m, Pose: []dat.Frame{testworld.At(0, 0, 0)}, Position: at, Scale: 1, Opacity: 1}
}
