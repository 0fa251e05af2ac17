package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
	"acdream/internal/interior"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/sky"
	"acdream/render/internal/gpu"
)

// frame is the scratch memory of the three stages: Cull, Degrade and List.
// Once it has grown, a frame allocates nothing.
type frame struct {
	View
	number      uint32
	frustum     geom.Frustum // everything, with culling off
	stats       Stats
	lastSeconds float64

	horizon  far.Horizon
	surveyed survey
	sight    interior.Sight

	// What Cull finds. An eye in a room sees the outdoors, if at all, through window.
	dry, wet     groundSpans
	near         []gpu.Span // the bases of both
	planet       planetFrame
	groups       []seenGroup
	outer, inner sighting
	doorways     []doorway
	window       interior.Window
	indoors      bool
	exits        [1]gpu.Span
	openings     []mgl32.Vec3

	// What Degrade makes of it.
	lights                 lights
	shadows                shadows
	lamps                  lamps
	batcher                batcher
	outerSteps, innerSteps meshSteps
	skyObjects             []sky.Object
	singles                []gpu.Instance // of the steps that are no batch
}

// sighting is the things found in one of a frame's two worlds: outer for all
// that is seen from outdoors or through a way out, inner for the rooms round an
// eye that is in one.
type sighting struct {
	runs     []run
	objects  []int32
	rooms    []seenRoom
	figures  []int32
	emitters []int32
	contacts []gpu.Instance
}

// run is a stretch of a sighting's objects that are of one landblock.
type run struct {
	block *block
	end   int
}

type seenRoom struct {
	block *block
	room  interior.Index
}

func (s *sighting) reset() {
	// Cleared, so that they do not keep landblocks alive.
	clear(s.runs)
	clear(s.rooms)
	s.runs, s.objects, s.rooms, s.figures = s.runs[:0], s.objects[:0], s.rooms[:0], s.figures[:0]
	s.emitters, s.contacts = s.emitters[:0], s.contacts[:0]
}

// Cull finds what can be seen. It is the first stage of a frame.
func (s *Scene) Cull(view *View) {
	f := &s.frame
	f.View, f.stats = *view, Stats{}
	f.number++
	f.dry.reset()
	f.wet.reset()
	f.near = f.near[:0]
	f.doorways, f.openings = f.doorways[:0], f.openings[:0]
	f.outer.reset()
	f.inner.reset()
	if s.orderFrom != view.Block {
		s.orderFrom = view.Block
		slices.SortFunc(s.order, s.nearerFirst)
	}

	elapsed := f.Seconds - f.lastSeconds
	f.lastSeconds = f.Seconds
	s.handOver(elapsed)
	if elapsed <= 0 || !f.Look.Enhanced { // a still picture has no time to morph in
		elapsed = far.MorphSeconds
	}
	s.morphTerrain(elapsed)
	s.lookRoundRoom()
	f.frustum = geom.NewFrustum(narrow(f.window).Mul4(f.Clip))
	if f.Off&Cull != 0 {
		f.frustum = geom.Frustum{}
	}
	if dereth := s.cullPlanet(); dereth && !f.window.Empty() {
		s.surveyHorizon()
		s.cullTerrain()
		s.cullOutdoors()
		s.lookIntoBuildings()
	}
	s.cullImpostors()
	s.cullFigures()
	s.cullEmitters()
}

// narrow returns the matrix that makes a window, and a little more, the whole screen.
func narrow(w interior.Window) mgl32.Mat4 {
	const margin = 0.02 // the scissor rounds outward
	return mgl32.Ortho2D(w.Left-margin, w.Right+margin, w.Bottom-margin, w.Top+margin)
}

// List lays the frame's steps out in order. It is the last stage.
func (s *Scene) List(list *gpu.List) Stats {
	f := &s.frame
	f.singles = f.singles[:0]
	steps := list.Steps[:0]
	if !f.window.Empty() {
		s.findSky()
		steps = s.appendPasses(steps)
		if f.indoors {
			steps = append(steps, gpu.Step{Op: gpu.Scissor, Window: f.pixels(f.window)})
		}
		steps = s.appendPlanet(steps)
		steps = s.appendOpaque(steps)
		// Drawn after what hides it, the sky costs only the pixels that show it.
		steps = s.appendSky(steps, false)
		// A crowd is many vertices and few pixels. A software renderer fills the ground and the sky meanwhile.
		steps = append(steps, f.outerSteps.small...)
		steps = appendQuads(steps, gpu.Contact, oneQuad[:], f.outer.contacts)
		steps = append(steps, f.outerSteps.translucent...)
		steps = s.appendSky(steps, true)
		steps = s.appendAir(steps)
	}
	if f.indoors {
		steps = append(steps, gpu.Step{Op: gpu.Seal, Spans: f.exits[:]})
		steps = f.innerSteps.appendOpaque(steps)
		steps = appendQuads(steps, gpu.Contact, oneQuad[:], f.inner.contacts)
		steps = append(steps, f.innerSteps.translucent...)
	}
	steps = s.warmPlanet(steps)
	if f.Off&Batching != 0 {
		steps = unbatch(steps)
	}
	list.Steps, list.Openings = steps, f.openings
	*gpu.EffectsOf(list) = s.effects()
	gpu.EffectsOf(list).Planet = f.planetEffects()
	list.Lights = f.lights.chosen
	clear(list.Details[:])
	if list.Target.Detail {
		list.Details = s.region.details
	}
	list.Block, list.Eye, list.Projection = f.Block, f.Eye, f.Projection
	f.count(steps)
	return f.stats
}

// appendOpaque adds the terrain and the large things on it. The ground is coloured
// after that if the device can, since buildings and trees hide much of it.
func (s *Scene) appendOpaque(steps []gpu.Step) []gpu.Step {
	f := &s.frame
	if !s.enhanced {
		return append(s.appendDoorways(f.appendTerrain(steps)), f.outerSteps.large...)
	}
	if len(f.doorways) > 0 {
		steps = appendGround(steps, gpu.GroundDepth, f.near)
		steps = s.appendDoorways(steps)
	}
	steps = append(steps, f.outerSteps.large...)
	steps = f.appendTerrain(steps)
	return s.appendImpostors(steps)
}

// Outdoors reports whether, in the last frame, the sky's light reached the camera.
func (s *Scene) Outdoors() bool {
	b, room := s.cameraRoom()
	return b == nil || b.source.Interior.Cells[room].SeenOutside
}

func appendGround(steps []gpu.Step, op gpu.Op, spans []gpu.Span) []gpu.Step {
	if len(spans) == 0 {
		return steps
	}
	return append(steps, gpu.Step{Op: op, Spans: spans})
}

// unbatch gives each instance and each piece of terrain a draw of its own.
func unbatch(steps []gpu.Step) []gpu.Step {
	var single []gpu.Step
	for _, whole := range steps {
		step := whole
		for i := range max(1, len(whole.Instances), len(whole.Spans)) {
			if len(whole.Instances) > 0 {
				step.Instances = whole.Instances[i : i+1]
			} else if len(whole.Spans) > 0 {
				step.Spans = whole.Spans[i : i+1]
			}
			if len(whole.Styles) > 0 {
				step.Styles = whole.Styles[i : i+1]
			}
			single = append(single, step)
		}
	}
	return single
}

func (f *frame) count(steps []gpu.Step) {
	for i := range steps {
		step, indices := &steps[i], 0
		for _, span := range step.Spans {
			indices += int(span.Count)
		}
		if indices > 0 {
			f.stats.Draws++
		}
		if step.Op != gpu.Specks {
			f.stats.Triangles += indices / 3 * max(1, len(step.Instances))
		}
		if step.Op <= gpu.Far || step.Op == gpu.Ground || step.Op == gpu.Ocean {
			f.stats.TerrainTriangles += indices / 3
		}
	}
}
