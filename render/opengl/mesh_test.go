//go:build linux

package opengl

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model"
	"acdream/internal/outdoors/sky"
	"acdream/render/internal/gpu"
)

type vec = mgl32.Vec3

const (
	pageSide   = 64
	pageLevels = 3
	// materialCount is as many as the store asks for.
	materialCount = 1 << 18
)

// swatch draws one surface a few millimetres wide so that it fills the picture,
// to read off how the shaders colour a vertex.
type swatch struct {
	*device
	t        *testing.T
	at       vec
	normal   vec
	uvSpan   float32
	material gpu.Material
	step     gpu.Step
	list     gpu.List
}

// newSwatch is white, in a dungeon's ambient light. Its image is all of the atlas's first page.
func newSwatch(t *testing.T) *swatch {
	s := &swatch{
		device: openDevice(t), t: t,
		material: gpu.Material{Rect: mgl32.Vec4{0, 0, 1, 1}, Color: mgl32.Vec4{1, 1, 1, 1}, MaxStep: 1.0 / pageSide},
		step:     gpu.Step{Op: gpu.Mesh, Spans: []gpu.Span{{Count: 6}}, Instances: make([]gpu.Instance, 1)},
		list: gpu.List{
			Target: gpu.Target{Width: 64, Height: 64, Scale: 1}, Fog: gpu.NoFog,
			Light: sky.Light{ObjectAmbient: vec{0.2, 0.2, 0.2}},
		},
	}
	for _, err := range []error{
		s.AllocBuffer(gpu.MeshVertices, 1<<10), s.AllocBuffer(gpu.MeshIndices, 1<<10),
		s.AllocBuffer(gpu.Materials, materialCount*int(unsafe.Sizeof(gpu.Material{}))),
		s.AllocTexture(gpu.Atlas, gpu.Extent{Width: pageSide, Height: pageSide, Layers: 2, Levels: pageLevels}),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	s.WriteBuffer(gpu.MeshIndices, 0, gpu.Bytes(gpu.QuadIndices(1)))
	s.paint(gpu.Area{Width: pageSide, Height: pageSide}, 255, 255)
	return s
}

func (s *swatch) paint(a gpu.Area, grey, alpha byte) {
	s.WriteTexture(gpu.Atlas, a, bytes.Repeat([]byte{grey, grey, grey, alpha}, a.Width*a.Height))
}

// color draws the steps and then the swatch, and returns the middle of the picture.
func (s *swatch) color(before ...gpu.Step) vec {
	const half = 0.002 // metres
	var corners []model.Vertex
	for _, c := range []mgl32.Vec2{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		v := model.Vertex{Position: c.Mul(half).Vec3(0), UV: c.Mul(s.uvSpan / 2).Add(mgl32.Vec2{0.25, 0.25})}
		for i, n := range s.normal {
			v.Normal[i] = int8(math.Round(float64(n) * math.MaxInt8))
		}
		corners = append(corners, v)
	}
	s.WriteBuffer(gpu.MeshVertices, 0, gpu.Bytes(corners))
	instance := &s.step.Instances[0]
	// With its neighbour before it, so that the write may cross from one row to the next.
	pair := []gpu.Material{{}, s.material}
	instance.Skin = max(instance.Skin, 1)
	s.WriteBuffer(gpu.Materials, int(instance.Skin-1)*int(unsafe.Sizeof(s.material)), gpu.Bytes(pair))
	instance.Rows, instance.Opacity = [3]mgl32.Vec4{{1, 0, 0, s.at[0]}, {0, 1, 0, s.at[1]}, {0, 0, 1, s.at[2]}}, 255

	s.list.Eye, s.list.Steps = s.at, slices.Concat(before, []gpu.Step{s.step})
	s.list.Projection = mgl32.Mat4FromRows(mgl32.Vec4{0: 1 / half}, mgl32.Vec4{1: 1 / half}, mgl32.Vec4{3: 0.5}, mgl32.Vec4{3: 1})
	s.Begin(&s.list)
	s.Draw(s.list.Steps)
	s.End(&s.list)
	if err := glError("drawing"); err != nil {
		s.t.Fatal(err)
	}
	c := s.Picture().RGBAAt(32, 32)
	return vec{float32(c.R), float32(c.G), float32(c.B)}.Mul(1.0 / 255)
}

func (s *swatch) wantRed(name string, want float32, before ...gpu.Step) {
	s.t.Helper()
	if got := s.color(before...)[0]; math.Abs(float64(got-want)) > 0.011 {
		s.t.Errorf("%s: red is %.3f, want %.2f", name, got, want)
	}
}

func TestPointLightsGiveTheGamesValues(t *testing.T) {
	s := newSwatch(t)
	viewer := model.PointLight{Position: vec{0, 0, 2}, Color: vec{1, 1, 1}, Intensity: 2.25, Falloff: 10}
	torch := model.PointLight{Color: vec{0xFA, 0xC8, 0}.Mul(1.0 / 255), Intensity: 100, Falloff: 5}
	faint := model.PointLight{Color: vec{1, 1, 1}, Intensity: 0.05, Falloff: 5}
	s.list.Lights = make([]model.PointLight, gpu.MaxLights)
	s.list.Lights[0], s.list.Lights[1], s.list.Lights[gpu.MaxLights-1] = viewer, faint, torch
	for _, c := range []struct {
		name       string
		lights     [gpu.MaxInstanceLights]uint8
		at, normal vec
		red        float32
	}{
		{"a creature 3 m from the player", [8]uint8{1}, vec{0, 3, 1.5}, vec{0, -1, 0}, 0.93},
		{"its back", [8]uint8{1}, vec{0, 3, 1.5}, vec{0, 1, 0}, 0.2},
		{"the wall at the corner of a 10 m room", [8]uint8{1}, vec{5, 5, 0}, vec{0, -1, 0}, 0.41},
		{"the floor there", [8]uint8{1}, vec{5, 5, 0}, vec{0, 0, 1}, 0.28},
		{"a face turned a little to a torch", [8]uint8{gpu.MaxLights}, vec{0, 5, 0}, vec{0.995, -0.1, 0}, 1},
		{"beyond the torch's range", [8]uint8{gpu.MaxLights}, vec{0, 7.6, 0}, vec{0, -1, 0}, 0.2},
		{"a zero normal", [8]uint8{1, gpu.MaxLights}, vec{0, 3, 0}, vec{}, 0.2},
		{"at the light itself", [8]uint8{gpu.MaxLights}, vec{}, vec{0, 0, 1}, 0.2},
		{"eight lights", [8]uint8{2, 2, 2, 2, 2, 2, 2, 2}, vec{0, 1, 0}, vec{0, -1, 0}, 0.6},
	} {
		s.at, s.normal, s.step.Styles = c.at, c.normal, []gpu.Style{{Lights: c.lights}}
		s.wantRed(c.name, c.red)
	}
}

func TestAStyleGlowsDimsAndScrolls(t *testing.T) {
	s := newSwatch(t)
	s.normal, s.list.Light.Sun, s.list.Light.SunColor = vec{0, 0, 1}, vec{0, 0, 0.4}, vec{1, 1, 1}
	s.step.Instances[0].Lamp.Sun = math.MaxInt8
	s.step.Styles = []gpu.Style{{Dim: 128, Luminosity: 102}}
	s.wantRed("half the sun, and a glow of 0.4", 0.8)
	s.material.Luminosity = 0.1
	s.wantRed("the same on a luminous surface", 0.5)

	s.material.Luminosity = 1
	s.paint(gpu.Area{X: pageSide / 2, Width: pageSide / 2, Height: pageSide}, 0, 255)
	s.material.MaxStep *= -1 // it clamps
	for scroll, red := range map[uint16]float32{0: 1, 1 << 15: 0, 15 << 12: 1} {
		s.step.Styles = []gpu.Style{{Scroll: [2]uint16{scroll}}}
		s.wantRed("scrolled", red)
	}
}

func TestASkySurfacesOwnLuminosityWins(t *testing.T) {
	s := newSwatch(t)
	s.step.Op, s.step.Blend, s.step.Luminosity = gpu.Sky, model.Alpha, 0.6
	s.wantRed("with none of its own", 0.8)
	s.material.Luminosity = 0.1
	s.wantRed("with its own", 0.3)
}

func TestOnlyWeatherCoversTheLandscape(t *testing.T) {
	s := newSwatch(t)
	wall := s.step
	s.step.Op, s.step.Blend, s.step.Luminosity = gpu.Sky, model.Alpha, 0.6
	s.wantRed("the sky behind a wall", 0.2, wall)
	s.step.InFront = true
	s.wantRed("rain", 0.8, wall)
}

func TestDetailMultipliesOpaqueSurfaces(t *testing.T) {
	s := newSwatch(t)
	s.material.Luminosity, s.step.Detail = 0.3, model.RoomDetail
	s.wantRed("with no texture for it", 0.5)
	s.paint(gpu.Area{Layer: 1, Width: pageSide, Height: pageSide}, 51, 102)
	s.list.Details[model.RoomDetail] = gpu.Detail{Image: gpu.Material{Rect: s.material.Rect, Page: 1, MaxStep: 1.0 / pageSide}, Tiling: 4}
	s.wantRed("a room", 0.5*(1+0.2*0.5-0.4))
	s.step.Detail = model.BuildingDetail
	s.wantRed("a building", 0.5)
}

// A GPU that goes by the major axis may pick half a level more than this one does.
func TestAFarImageLeavesHalfALevelToSpare(t *testing.T) {
	s := newSwatch(t)
	for level, grey := range [pageLevels]byte{0, 255, 0} { // the image ends at the second
		s.paint(gpu.Area{Level: level, Width: pageSide >> level, Height: pageSide >> level}, grey, 255)
	}
	s.material.Luminosity, s.material.MaxStep, s.uvSpan = 1, 0.95*2/pageSide, 100
	s.wantRed("taking the nearest level", 1)
	s.list.Target.Trilinear = true
	if level := s.color()[0]; level < 0.8 || level > 0.99 {
		t.Errorf("blending levels, it is at level %.2f", level)
	}
	s.list.Target.Anisotropy = 8
	if level := s.color()[0]; level < 0.25 || level > 0.5 {
		t.Errorf("with anisotropy, it is at level %.2f", level)
	}
}

func TestEveryMaterialIsWithinWhatOpenGLPromises(t *testing.T) {
	s := newSwatch(t)
	for i, skin := range []uint32{256, 65536, materialCount - 1} {
		s.step.Instances[0].Skin, s.material.Luminosity = skin, 0.2*float32(i+1)
		s.wantRed("a far material", 0.2+s.material.Luminosity)
	}
	const promised = 1024
	var buffer, width, height int32
	gl.ActiveTexture(gl.TEXTURE0 + uint32(gpu.TextureCount))
	gl.GetIntegerv(gl.TEXTURE_BINDING_BUFFER, &buffer)
	gl.GetTexLevelParameteriv(gl.TEXTURE_2D, 0, gl.TEXTURE_WIDTH, &width)
	gl.GetTexLevelParameteriv(gl.TEXTURE_2D, 0, gl.TEXTURE_HEIGHT, &height)
	if buffer != 0 || max(width, height) > promised {
		t.Errorf("they are in texture buffer %d, or a texture of %d×%d", buffer, width, height)
	}
}

func TestUploadsDrawNoWarningFromTheDriver(t *testing.T) {
	s := newSwatch(t)
	if !strings.Contains(gl.GoStr(gl.GetString(gl.VERSION)), "Mesa") {
		t.Skip("only Mesa is known to warn")
	}
	gl.Enable(gl.DEBUG_OUTPUT)
	gl.DebugMessageControl(gl.DONT_CARE, gl.DEBUG_TYPE_OTHER, gl.DONT_CARE, 0, nil, false) // such as the sizes of shaders
	for range 10 {
		s.color()
	}
	text := make([]byte, 4096)
	if gl.GetDebugMessageLog(1, int32(len(text)), nil, nil, nil, nil, nil, &text[0]) > 0 {
		t.Errorf("the driver says: %s", gl.GoStr(&text[0]))
	}
}
