package opengl

import (
	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model"
	"acdream/render/internal/gpu"
)

// effectsBlock mirrors the end of the Frame block of common.glsl.
type effectsBlock struct {
	maps, screen    mgl32.Vec4
	sunAxes         [3]mgl32.Vec4
	cascades        [gpu.Cascades]mgl32.Vec4
	shadows         mgl32.Vec4
	lampArea        mgl32.Vec4
	degradeEye, end mgl32.Vec4
}

func (d *device) effectsBlock(list *gpu.List) effectsBlock {
	e := gpu.EffectsOf(list)
	s, takeover := &e.Shadows, &e.Impostors
	w, h := list.Target.Size()
	b := effectsBlock{
		maps:       mgl32.Vec4{oneIf(e.FarShade), oneIf(e.Canopy), oneIf(e.FarWater), float32(e.Rings)},
		screen:     mgl32.Vec4{1 / float32(w), 1 / float32(h), e.Seconds},
		sunAxes:    [3]mgl32.Vec4{s.Right.Vec4(0), s.Up.Vec4(0), s.Toward.Vec4(0)},
		lampArea:   e.LampCorner.Sub(list.Eye.Vec2()).Vec4(1.0/gpu.LampMapSideM, 0),
		degradeEye: takeover.Eye.Sub(list.Eye).Vec4(takeover.DegradeDistance),
		end:        mgl32.Vec4{max(takeover.RangeM, 1), takeover.Bias},
	}
	if s.Size > 0 {
		b.shadows = mgl32.Vec4{1 / float32(s.Size), 0.5 / gpu.ShadowDepthM, s.RangeM, oneIf(!d.clipControl)}
		for i, c := range s.Cascades {
			b.cascades[i] = c.Center.Vec4(1/c.HalfM, 2*c.HalfM/float32(s.Size))
		}
	}
	return b
}

func oneIf(on bool) float32 {
	if on {
		return 1
	}
	return 0
}

// lighting returns the features of a surface that the sun and the lamps may reach.
func (f *frameState) lighting() features {
	e := &f.effects
	return enhanced.when(e.Enhanced) | shadowed.when(e.Shadows.Size > 0) | softened.when(e.Shadows.Soft) | lamplit.when(e.Lamps)
}

// ground returns the features of a step of terrain.
func (f *frameState) ground(s *gpu.Step) features {
	e := &f.effects
	if s.Op == gpu.Far { // it begins beyond the shadows and the lamps
		return enhanced.when(e.Enhanced) | grained.when(e.Grain) | wet.when(s.Wet)
	}
	return f.lighting() | grained.when(e.Grain) | wet.when(s.Wet)
}

func (d *device) cast(s *gpu.Step) {
	p := d.programs.get("cast", cutout.when(s.Blend == model.Cutout))
	d.use(state{program: p, array: d.arrays.mesh, depthTest: gl.GREATER, twoSided: s.TwoSided})
	d.drawInstances(s)
}

// drawQuads draws a step whose shader makes the corners of each instance.
func (d *device) drawQuads(s *gpu.Step, shader string) {
	d.use(state{program: d.programs.get(shader, 0), array: d.arrays.quads, depthTest: gl.GEQUAL, blend: true, twoSided: true})
	pointAtInstance(d.frame.nextInstance)
	d.frame.nextInstance += len(s.Instances)
	gl.DrawArraysInstanced(gl.TRIANGLES, 0, s.Spans[0].Count, int32(len(s.Instances)))
}

func (d *device) drawImpostors(s *gpu.Step) {
	p := d.programs.get("impostor", enhanced)
	d.use(state{program: p, array: d.arrays.impostors, depthTest: gl.GREATER, twoSided: true})
	gl.Uniform4f(p.style, float32(s.Dissolve), 0, 0, 0)
	d.drawSpans(s)
}

func (d *device) drawSpecks(s *gpu.Step) {
	p := d.programs.get("impostor", enhanced|speck)
	d.use(state{program: p, array: d.arrays.impostors, depthTest: gl.GREATER, twoSided: true})
	gl.Uniform4f(p.style, float32(s.Dissolve), 0, 0, 0)
	f := &d.frame
	f.counts, f.baseVertices = f.counts[:0], f.baseVertices[:0]
	for _, span := range s.Spans {
		f.counts = append(f.counts, span.Count)
		f.baseVertices = append(f.baseVertices, span.First)
	}
	gl.MultiDrawArrays(gl.POINTS, &f.baseVertices[0], &f.counts[0], int32(len(s.Spans)))
}
