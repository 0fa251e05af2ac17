package opengl

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"acdream/internal/asset/model"
	"acdream/render/internal/gpu"
)

const indexBytes = 2

// state is the GL state that differs between steps.
type state struct {
	program   *program
	array     uint32
	depthTest uint32
	blend     bool // and so leave depth alone
	keepDepth bool
	twoSided  bool
	noColor   bool
	surface   model.Blend
	detail    model.Detail
}

func (d *device) use(s state) {
	if s == d.frame.state {
		return
	}
	d.frame.state = s
	gl.UseProgram(s.program.id)
	gl.BindVertexArray(s.array)
	gl.DepthFunc(s.depthTest)
	gl.DepthMask(!s.blend && !s.keepDepth)
	gl.ColorMask(!s.noColor, !s.noColor, !s.noColor, !s.noColor)
	enable(gl.BLEND, s.blend)
	enable(gl.CULL_FACE, !s.twoSided)
}

func enable(capability uint32, on bool) {
	if on {
		gl.Enable(capability)
	} else {
		gl.Disable(capability)
	}
}

func (d *device) Draw(steps []gpu.Step) {
	if d.frame.lost {
		return
	}
	for i := range steps {
		s := &steps[i]
		if p := passOf(s.Op); p != d.frame.pass {
			d.enter(p)
		}
		switch s.Op {
		case gpu.GroundDepth:
			d.drawGround(s, state{program: d.programs.get("depth", onGround), depthTest: gl.GREATER, noColor: true})
		case gpu.Terrain:
			d.drawUncut(s, state{program: d.programs.get("terrain", d.frame.ground(s)), depthTest: gl.GEQUAL})
		case gpu.Overlay:
			d.drawUncut(s, state{program: d.programs.get("terrain", d.frame.ground(s)|overlay), depthTest: gl.EQUAL, blend: true})
		case gpu.Ground, gpu.Ocean, gpu.Air, gpu.Clouds:
			d.drawPlanet(s)
		case gpu.Far:
			if s.Blend == model.Alpha {
				d.drawApron(s)
				continue
			}
			d.drawGround(s, state{program: d.programs.get("far", d.frame.ground(s)), depthTest: gl.GREATER})
		case gpu.Shore:
			d.drawUncut(s, state{program: d.programs.get("shore", enhanced), depthTest: gl.EQUAL, blend: true})
		case gpu.Mesh, gpu.Sky, gpu.Mirror:
			d.drawMesh(s)
		case gpu.Parts:
			d.drawParts(s)
		case gpu.Cast:
			d.cast(s)
		case gpu.Lamp:
			d.drawQuads(s, "lamp")
		case gpu.Contact:
			d.drawQuads(s, "contact")
		case gpu.Billboards:
			d.drawImpostors(s)
		case gpu.Specks:
			d.drawSpecks(s)
		case gpu.Mark:
			d.mark(s)
		case gpu.Clear:
			d.clear(s)
		case gpu.Scissor:
			gl.Enable(gl.SCISSOR_TEST)
			gl.Scissor(int32(s.Window.Min.X), int32(s.Window.Min.Y), int32(s.Window.Dx()), int32(s.Window.Dy()))
		case gpu.Seal:
			d.seal(s)
		}
		d.keepBusy(s)
	}
}

// keepBusy has a software renderer's threads fill the pixels of the steps so far, while ours shades the next vertices.
func (d *device) keepBusy(s *gpu.Step) {
	const drawCost, batchCost = 40, 1500 // in triangles
	if !d.info.Software {
		return
	}
	d.frame.unflushed += drawCost
	for _, span := range s.Spans {
		d.frame.unflushed += int(span.Count) / 3 * max(1, len(s.Instances))
	}
	if d.frame.unflushed >= batchCost {
		d.frame.unflushed = 0
		gl.Flush()
	}
}

func (d *device) drawGround(s *gpu.Step, st state) {
	st.array = d.arrays.ground
	d.use(st)
	d.drawSpans(s)
}

func (d *device) drawSpans(s *gpu.Step) { d.drawSpansFrom(s, 0) }

func (d *device) drawSpansFrom(s *gpu.Step, firstByte int) {
	f := &d.frame
	f.counts, f.offsets, f.baseVertices = f.counts[:0], f.offsets[:0], f.baseVertices[:0]
	for _, span := range s.Spans {
		f.counts = append(f.counts, span.Count)
		f.offsets = append(f.offsets, uintptr(firstByte+int(span.First)*indexBytes))
		f.baseVertices = append(f.baseVertices, span.BaseVertex)
	}
	gl.MultiDrawElementsBaseVertex(gl.TRIANGLES, &f.counts[0], gl.UNSIGNED_SHORT,
		(*unsafe.Pointer)(pointer(f.offsets)), int32(len(s.Spans)), &f.baseVertices[0])
}

func (d *device) drawMesh(s *gpu.Step) {
	st := state{array: d.arrays.mesh, depthTest: gl.GREATER, twoSided: s.TwoSided, surface: s.Blend}
	variant := d.frame.filtering
	switch {
	case s.Op != gpu.Mesh:
		variant |= blended | onSky
		st.depthTest, st.blend = gl.GEQUAL, true
		if s.InFront {
			st.depthTest = gl.ALWAYS
		}
	case s.Blend > model.Cutout:
		variant |= cutout | blended
		st.depthTest, st.blend = gl.GEQUAL, true
	case d.frame.effects.Enhanced && len(s.Styles) == 0:
		variant |= cutout.when(s.Blend == model.Cutout || dissolves(s.Instances)) | d.frame.lighting()
	case s.Blend == model.Cutout:
		variant |= cutout
	}
	if len(s.Styles) > 0 {
		variant |= styled
		st.array = d.arrays.styled
	}
	if !st.blend && d.frame.details[s.Detail].Tiling > 0 {
		variant |= detailed
		st.detail = s.Detail
	}
	st.program = d.programs.get("mesh", variant)
	if st != d.frame.state || s.Op != gpu.Mesh {
		d.use(st)
		d.style(s, st.program)
	}
	d.drawInstances(s)
}

func dissolves(instances []gpu.Instance) bool {
	for i := range instances {
		if instances[i].Dissolve != 0 {
			return true
		}
	}
	return false
}

// style sets the uniforms that tell surfaces, and the sky, apart.
func (d *device) style(s *gpu.Step, p *program) {
	scales, hides, fogged := float32(1), float32(1), float32(1)
	switch s.Blend {
	case model.Add:
		scales, hides, fogged = 0, 0, 0
	case model.AlphaAdd:
		hides, fogged = 0, 0
	}
	if s.Op != gpu.Mesh {
		gl.Uniform4f(p.style, s.Scroll[0], s.Scroll[1], max(s.Luminosity, 0), 1-2*oneIf(s.Op == gpu.Mirror))
		gl.Uniform3f(p.blend, scales, hides, 0)
		d.frame.state.program = nil // the next mesh must set its own
		return
	}
	gl.Uniform3f(p.blend, scales, hides, fogged)
	if p.detailRect >= 0 {
		detail := &d.frame.details[s.Detail]
		image := &detail.Image
		gl.Uniform4f(p.detailRect, image.Rect[0], image.Rect[1], image.Rect[2], image.Rect[3])
		gl.Uniform3f(p.detailImage, image.Page, image.MaxStep, detail.Tiling)
	}
}

func (d *device) drawInstances(s *gpu.Step) {
	pointAtInstance(d.frame.nextInstance)
	d.frame.nextInstance += len(s.Instances)
	if len(s.Styles) > 0 {
		pointAtStyle(d.frame.nextStyleByte)
		d.frame.nextStyleByte += len(s.Styles) * styleBytes
	}
	span := s.Spans[0]
	first := gl.PtrOffset(origin(gpu.MeshIndices) + int(span.First)*indexBytes) //nolint:staticcheck // go-gl has no WithOffset form of this call
	gl.DrawElementsInstancedBaseVertex(gl.TRIANGLES, span.Count, gl.UNSIGNED_SHORT, first, int32(len(s.Instances)), span.BaseVertex)
}
