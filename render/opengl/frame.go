package opengl

import (
	"image"
	"math"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model"
	"acdream/internal/outdoors/land"
	"acdream/internal/ui/canvas"
	"acdream/render/internal/gpu"
)

// frameBlock mirrors the Frame block of common.glsl.
type frameBlock struct {
	projection, skyProjection     mgl32.Mat4
	eye, originVertex             mgl32.Vec4
	sun, sunColor                 mgl32.Vec4
	terrainAmbient, objectAmbient mgl32.Vec4
	fogColor, fog                 mgl32.Vec4
	firstLevel                    mgl32.Vec4
	lightPlaces, lightColors      [gpu.MaxLights]mgl32.Vec4
	effectsBlock
}

// frameState lasts from Begin to End. What GL is given pointers to lives here,
// because a pointer to a local would be an allocation for each call.
type frameState struct {
	block         []frameBlock // of one, apart from any pointer, as cgo demands
	blockBuffer   uint32
	nextInstance  int
	nextStyleByte int // styles follow the instances in their buffer
	details       [model.DetailKinds]gpu.Detail
	effects       gpu.Effects
	filtering     features // of shaders that read the atlas
	pass          pass
	unflushed     int  // see keepBusy
	lost          bool // the driver had no room for the instances, so no step is drawn
	state         state
	hidden        []image.Rectangle // of the window, by the interface
	cover         []canvas.Vertex   // a little less than that
	partRows      []mgl32.Vec4
	partStarts    [][2]int32
	counts        []int32
	offsets       []uintptr
	baseVertices  []int32
}

// reset undoes whatever the last frame left set, even if a panic cut it short.
func (f *frameState) reset() {
	f.state, f.nextInstance, f.lost = state{}, 0, false
	gl.Disable(gl.SCISSOR_TEST)
	gl.Disable(gl.STENCIL_TEST)
	gl.Disable(gl.DEPTH_CLAMP)
	gl.DepthRange(0, 1)
	gl.ColorMask(true, true, true, true)
	gl.DepthMask(true)
	gl.StencilMask(0xFF)
	setPassState(worldPass)
}

func (d *device) Begin(list *gpu.List) {
	d.timer.begin()
	d.retarget(list.Target)
	d.frame.filtering = anisotropic.when(list.Target.Anisotropy > 1)
	if len(list.Steps) == 0 || gpu.EffectsOf(list).Waiting {
		d.reserveAtlas(d.atlas.written + 1)
	}
	if list.Inset != nil {
		d.drawInset(list.Inset)
	}
	d.start(list)
	if len(list.Steps) == 0 {
		gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
		gl.Clear(gl.COLOR_BUFFER_BIT)
		return
	}
	w, h := list.Target.Size()
	d.clearPasses(list)
	d.passes[worldPass] = surface{framebuffer: d.target.framebuffer(), width: w, height: h}
	d.clearWorld()
	d.findCover(list)
	d.cover()

	if len(list.Openings) > 0 {
		stream(d.arrays.openings, list.Openings)
	}
	d.sendInstances(list.Steps)
}

// start sends what all of a list's steps share.
func (d *device) start(list *gpu.List) {
	f := &d.frame
	f.reset()
	f.details = list.Details
	f.effects = *gpu.EffectsOf(list)
	// The UI's shader declares the block too, so even a frame of UI alone needs it.
	// OpenGL 3.3 lets a binding keep the size that its buffer had when it was made.
	f.block = append(f.block[:0], d.block(list))
	stream(f.blockBuffer, f.block)
	gl.BindBufferBase(gl.UNIFORM_BUFFER, 0, f.blockBuffer)
	gl.ClearColor(list.Clear[0], list.Clear[1], list.Clear[2], 1)
}

func (d *device) clearWorld() {
	d.enter(worldPass)
	gl.Clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT)
	gl.Enable(gl.DEPTH_TEST)
}

func (d *device) block(list *gpu.List) frameBlock {
	light := &list.Light
	b := frameBlock{
		projection:     list.Projection,
		skyProjection:  list.Projection,
		eye:            list.Eye.Vec4(0),
		originVertex:   mgl32.Vec4{float32(list.Block.X() * land.BlockCells), float32(list.Block.Y() * land.BlockCells)},
		sun:            light.Sun.Vec4(0),
		sunColor:       light.SunColor.Vec4(0),
		terrainAmbient: light.TerrainAmbient.Vec4(0),
		objectAmbient:  light.ObjectAmbient.Vec4(0),
		fogColor:       light.FogColor.Vec4(0),
		fog:            mgl32.Vec4{list.Fog.End, 1 / (list.Fog.End - list.Fog.Start), list.Fog.Haze},
		effectsBlock:   d.effectsBlock(list),
	}
	const floatBias = 127
	b.firstLevel[0] = float32(math.Log2(float64(max(1, d.textures[gpu.Atlas].size.Width)))) - floatBias/2.0
	for i := range list.Lights[:min(len(list.Lights), gpu.MaxLights)] {
		l := &list.Lights[i]
		b.lightPlaces[i] = l.Position.Sub(list.Eye).Vec4(l.Range())
		b.lightColors[i] = l.Color.Mul(l.Intensity).Vec4(0)
	}
	b.skyProjection.SetRow(2, mgl32.Vec4{})
	if !d.clipControl {
		for _, m := range []*mgl32.Mat4{&b.projection, &b.skyProjection} {
			m.SetRow(2, m.Row(2).Mul(2).Sub(m.Row(3)))
		}
	}
	return b
}

// sendInstances lays the steps' instances, and then their styles, end to end in a fresh buffer.
func (d *device) sendInstances(steps []gpu.Step) {
	var instances, styles int
	for i := range steps {
		instances += len(steps[i].Instances)
		styles += len(steps[i].Styles)
	}
	if instances == 0 {
		return
	}
	d.frame.nextStyleByte = instances * instanceBytes
	size := d.frame.nextStyleByte + styles*styleBytes
	gl.BindBuffer(gl.ARRAY_BUFFER, d.arrays.instances)
	gl.BufferData(gl.ARRAY_BUFFER, size, nil, gl.STREAM_DRAW)
	mapped := gl.MapBufferRange(gl.ARRAY_BUFFER, 0, size, gl.MAP_WRITE_BIT|gl.MAP_INVALIDATE_BUFFER_BIT)
	if d.frame.lost = mapped == nil; d.frame.lost {
		return
	}
	free := unsafe.Slice((*byte)(mapped), size)
	for i := range steps {
		free = free[copy(free, gpu.Bytes(steps[i].Instances)):]
	}
	for i := range steps {
		free = free[copy(free, gpu.Bytes(steps[i].Styles)):]
	}
	gl.UnmapBuffer(gl.ARRAY_BUFFER)
}

func (d *device) End(list *gpu.List) {
	gl.Disable(gl.SCISSOR_TEST)
	gl.Disable(gl.DEPTH_TEST)
	setPassState(worldPass)
	if len(list.Steps) > 0 {
		d.present()
	}
	if list.Inset != nil {
		d.showInset(list.InsetArea)
	}
	d.drawUI(list)
	d.timer.end()
}
