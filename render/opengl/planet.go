package opengl

import (
	"fmt"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/planet"
	"acdream/render/internal/gpu"
)

// planetUniforms mirrors the array of planet.glsl.
type planetUniforms struct {
	eye, rest, toSun, east, north mgl32.Vec4
	tones                         [planet.Tones][3]mgl32.Vec4
}

// planetDefines are the numbers that the planet's shaders share with Go.
var planetDefines = fmt.Sprintf(`#define RADIUS %d.0
#define AIR_METRES %d.0
#define CLOUD_METRES %d.0
#define UNITS %d.0
#define PATCH_TEXELS %d
#define SLOTS_WIDE %d
#define ATLAS_SIZE %d.0
#define QUADS %d
#define TONES %d
#define LOWEST_SUN %g
#define HIGHEST_SUN %g
`, planet.Radius, planet.AirMetres, planet.CloudMetres, planet.UnitsPerMetre, planet.PatchTexels, gpu.PlanetSlotsWide,
	gpu.PlanetAtlasSize, far.TileQuads, planet.Tones, planet.LowestSun, planet.HighestSun)

// planetState is the planet's part of the device.
type planetState struct {
	array    uint32
	uniforms []planetUniforms // of one, apart from any pointer, as cgo demands
}

func (p *planetState) init(d *device) {
	var v planet.Vertex
	p.array = newArray(d.buffers[gpu.PlanetVertices].id, d.buffers[gpu.GroundIndices].id, 2)
	gl.VertexAttribIPointerWithOffset(0, 3, gl.INT, planet.VertexBytes, unsafe.Offsetof(v.Place))
	gl.VertexAttribPointerWithOffset(1, 2, gl.UNSIGNED_SHORT, false, planet.VertexBytes, unsafe.Offsetof(v.U))
	p.uniforms = make([]planetUniforms, 1)
}

func (d *device) drawPlanet(s *gpu.Step) {
	st := state{array: d.planet.array, depthTest: gl.GREATER}
	variant := onPlanet
	if s.Op == gpu.Ground || s.Op == gpu.Ocean {
		if s.Blend == model.Alpha {
			st.depthTest, st.blend = gl.GEQUAL, true
		}
		st.program = d.programs.get("planet", variant|wet.when(s.Op == gpu.Ocean)|detailed.when(s.Close))
		d.usePlanet(st)
		d.drawSpans(s)
		return
	}
	// The air shows only where nothing has been drawn, and the clouds lie over everything.
	st = state{array: d.arrays.impostors, depthTest: gl.GEQUAL, blend: true, twoSided: true}
	if s.Op == gpu.Clouds {
		variant |= overlay
		st.depthTest = gl.ALWAYS
	}
	st.program = d.programs.get("air", variant)
	d.usePlanet(st)
	gl.DrawArrays(gl.TRIANGLES, 0, s.Spans[0].Count)
}

func (d *device) usePlanet(st state) {
	d.use(st)
	p := &d.frame.effects.Planet
	// The shader takes the anchor from each vertex in whole numbers. On the sea, it is never so far from one as to overflow.
	anchor := planet.Fix(p.Eye.Mul(min(1, (planet.Radius+2*planet.CloudMetres)/p.Eye.Len())))
	rest := p.Eye
	for i, units := range anchor {
		rest[i] -= float64(units) / planet.UnitsPerMetre
	}
	frame, u := planet.Frame(p.Eye), &d.planet.uniforms[0]
	u.eye = planet.Narrow(p.Eye).Vec4(float32(p.Eye.Len() - planet.Radius))
	u.rest = planet.Narrow(rest).Vec4(p.Density)
	u.toSun = p.ToSun.Vec4(p.Space)
	u.east = planet.Narrow(frame.Col(0)).Vec4(p.Seconds)
	u.north = planet.Narrow(frame.Col(1)).Vec4(0)
	for i, tone := range p.Tones {
		u.tones[i] = [3]mgl32.Vec4{tone.Ambient.Vec4(0), tone.Sun.Vec4(0), tone.Haze.Vec4(0)}
	}
	gl.Uniform3i(st.program.anchor, anchor[0], anchor[1], anchor[2])
	gl.Uniform4fv(st.program.planet, int32(unsafe.Sizeof(*u)/unsafe.Sizeof(u.eye)), &u.eye[0])
}

// drawApron draws the sea round the map over the planet's own, whose coarse mesh may lie above or below it.
func (d *device) drawApron(s *gpu.Step) {
	p := d.programs.get("far", d.frame.ground(s)|blended)
	d.use(state{program: p, array: d.arrays.ground, depthTest: gl.ALWAYS, blend: true})
	gl.Uniform4f(p.style, d.frame.effects.Planet.Feather, 0, 0, 0)
	d.drawSpans(s)
}
