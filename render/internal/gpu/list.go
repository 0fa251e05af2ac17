package gpu

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model"
	"acdream/internal/outdoors/land"
	"acdream/internal/outdoors/sky"
	"acdream/internal/stream/bundle"
	"acdream/internal/ui/canvas"
)

// List is one frame. Its slices are reused for the next.
type List struct {
	Target Target
	// Points are measured from the corner of Block.
	Block land.Block
	Eye   mgl32.Vec3
	// Projection takes a point less Eye to clip space, where z/w falls from 1 at
	// the near plane to 0 at infinity.
	Projection mgl32.Mat4
	Light      sky.Light
	// Lights are the point lights that Styles name. There are at most MaxLights.
	Lights []model.PointLight
	// Details are the textures that steps name.
	Details [model.DetailKinds]Detail
	Fog     Fog
	Clear   mgl32.Vec3
	// Steps is in drawing order. With none, the frame is only its UI.
	Steps []Step
	// Openings holds the triangles of the Mark and Seal steps.
	Openings []mgl32.Vec3
	UI       []canvas.Vertex
	// Inset, if set, is a small picture of its own. It is drawn over InsetArea after so many of the UI's vertices.
	Inset      *List
	InsetArea  image.Rectangle
	InsetAfter int

	effects Effects
}

// Target is the picture's size and how finely it is made.
type Target struct {
	Width, Height int
	Scale         float32 // of the world's picture; the UI is always full size
	Samples       int     // for MSAA
	Anisotropy    int
	Trilinear     bool
	Detail        bool // buildings and rooms get their detail textures
}

// Fog leaves clamp((End-d)/(End-Start)) of a colour at distance d.
type Fog struct {
	Start, End float32
	// Haze bends that line, v, to v/(1 + Haze·(1-v)), which falls sooner.
	Haze float32
}

// Op is what a step does.
type Op uint8

// The operations.
const (
	// Terrain draws Spans of cells with their base textures.
	Terrain Op = iota
	// Overlay blends Spans of cells over that, through their masks.
	Overlay
	// Far draws Spans of tiles from the map's colours and slopes.
	Far
	// Mesh draws Spans[0] once for each instance.
	Mesh
	// Sky is Mesh at infinity, with no fog.
	Sky
	// Mark tags the pixels where Spans[0] of the openings is in front.
	Mark
	// Clear forgets the depth of the pixels with that tag that a Mesh covers,
	// so that a cellar shows through the ground above it.
	Clear
	// Scissor confines the steps that follow to Window.
	Scissor
	// Seal ends the scissor, forgets all depth, and then keeps everything that
	// is behind Spans[0] of the openings from being drawn.
	Seal

	// The rest are the enhanced look's. The first three come before all others.

	// Cast draws Spans[0] into the sun's view, for each instance in its Cascade.
	Cast
	// Lamp adds lights to the lamp map. An instance's rows are its place and range, and its colour.
	Lamp
	// Mirror is Sky upside down, for water to reflect.
	Mirror
	// Shore blends foam and wet sand along the edges of the masks of Spans of cells.
	Shore
	// Billboards draws Spans of quads, whose vertices count four to an Impostor.
	Billboards
	// Contact darkens a soft disc in the xy plane of each instance.
	Contact
	// GroundDepth draws only the depth of Spans of cells, for doorways to cut before Terrain colours it.
	// It is in both looks, for an Enhanced device.
	GroundDepth
	// Specks draws Spans of Impostors as a point each, which is cheaper for those that are small on the screen.
	Specks
	// Parts draws each of its Spans once, opaque and sunlit, with the instance of the same index. There
	// are at most MaxParts, each of a later mesh than the last. It is in both looks, for an Enhanced device.
	Parts

	// These are the planet's.

	// Ground and Ocean draw Spans of its tiles. A blended Ocean lies over Ground.
	Ground
	Ocean
	// Air fills the sky with the atmosphere and the stars, and Clouds covers all with those below the eye.
	Air
	Clouds
)

// MaxTag is the largest Tag of a step.
const MaxTag = 127

// MaxParts is a power of two, for the shader's search.
const MaxParts = 32

// Step is one draw call and its state.
type Step struct {
	Op       Op
	Blend    model.Blend
	TwoSided bool
	Tag      uint8
	Detail   model.Detail
	InFront  bool // for Sky: it covers all that has been drawn
	Close    bool // for Ground and Ocean: textures show
	Wet      bool // for terrain: its water reflects
	// Dissolve, for Billboards, is that of the models which they stand for.
	Dissolve  int8
	Spans     []Span
	Instances []Instance
	// Styles is empty, or has one for each instance, and then stands in for
	// Toward and Color of its Lamp.
	Styles []Style
	Window image.Rectangle // in the world's picture, from its bottom left
	// For Sky: how far the texture has scrolled, and the luminosity of
	// surfaces that have none of their own, unless it is negative.
	Scroll     mgl32.Vec2
	Luminosity float32
}

// Span is a range of indices, each of which is added to BaseVertex.
type Span struct{ First, Count, BaseVertex int32 }

// Instance is one placing of a mesh, as the vertex shader reads it.
type Instance struct {
	Rows [3]mgl32.Vec4 // an affine matrix
	Skin uint32        // the index of its first Material
	Lamp bundle.Lamp
	// Opacity multiplies the material's, from 0 to 255.
	Opacity uint8
	// Dissolve leaves out that share of Whole of its pixels. If it is negative,
	// only those pixels are drawn, so that two levels fill each other's gaps.
	Dissolve int8
	Cascade  int8
	// LiftM is how far sunward it looks for shadows, so that a card misses its own.
	LiftM int8
	_     int8
}

// Material is one surface, as the vertex shader reads it.
type Material struct {
	Rect  mgl32.Vec4 // the image in its page of the atlas: u, v, width, height
	Color mgl32.Vec4 // red, green, blue, opacity
	Page  float32
	// MaxStep is the width, in u, of a texel of the smallest level that the
	// image has. It is negative if the image clamps.
	MaxStep    float32
	Cutoff     float32
	Luminosity float32
}

// Size returns the size of the world's picture.
func (t Target) Size() (width, height int) {
	return max(1, int(float32(t.Width)*t.Scale+0.5)), max(1, int(float32(t.Height)*t.Scale+0.5))
}

// NoFog leaves every colour whole.
var NoFog = Fog{Start: 1e7, End: 2e7}
