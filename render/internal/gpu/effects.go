package gpu

import "github.com/go-gl/mathgl/mgl32"

// The sizes of the pictures that a frame draws for its own use.
const (
	Cascades = 3
	// ShadowDepthM is how far from the eye, to or from the sun, shadows are told apart. It is
	// a little beyond their longest reach, so that 16 bits of depth resolve 2 cm.
	ShadowDepthM = 600
	// The lamp map is a square of ground round the eye.
	LampMapSize  = 256
	LampMapSideM = 384
)

// Effects is what the enhanced look adds to a List. With the zero Effects a
// Device draws the game's own picture.
type Effects struct {
	// Enhanced lets instances dissolve, and is set whenever anything else is.
	Enhanced bool
	// Each of these says that the texture of its name is filled, and is to be used.
	FarShade, FarWater, Canopy, Grain bool
	// Rings is how many landblocks round the camera's may be textured. Far terrain does not morph there.
	Rings int
	// Water makes water reflect the Mirror steps.
	Water bool
	// Seconds moves the waves. It wraps at 1,000.
	Seconds float32

	Shadows Shadows
	// Lamps says that there is a Lamp step, for a map with this south-west corner.
	Lamps      bool
	LampCorner mgl32.Vec2
	Impostors  Takeover

	// Planet is of either look.
	Planet Planet
	// Waiting says that the steps only pass the time while the world loads, so slow work may be done.
	Waiting bool
}

// EffectsOf returns a list's effects. They are no field, since a List is public and they are not.
func EffectsOf(list *List) *Effects { return &list.effects }

// Shadows says how the Cast steps are seen from the sun.
type Shadows struct {
	// Size is the side of each cascade in texels, or 0 for no shadows.
	Size int
	// Soft takes four samples for a pixel, and not one.
	Soft bool
	// Right and Up span the sun's view, and Toward points at it.
	Right, Up, Toward mgl32.Vec3
	Cascades          [Cascades]Cascade // smallest first
	// RangeM is how far from the eye the shadows have faded away.
	RangeM float32
}

// Cascade is a square of the sun's view, measured from the eye.
type Cascade struct {
	Center mgl32.Vec2
	HalfM  float32
}

// Takeover tells an impostor where degrade hides its model, and where it ends itself.
type Takeover struct {
	Eye                   mgl32.Vec3
	DegradeDistance, Bias float32
	RangeM                float32
}

// Dissolving is measured in shares of Whole, over the last FadeShare of a level's distance.
const (
	Whole     = 127
	FadeShare = 0.08
)

// Portrait is what the impostors of one model share. It takes the room of two Materials.
type Portrait struct {
	Rect              mgl32.Vec4
	Center            mgl32.Vec3
	HalfHeightM       float32
	Page, MaxStep     float32
	RadiusM, Bearings float32
	// Limits are where degrade hides the model at biases -1, 0 and 1, for a part of this scale.
	Limits    mgl32.Vec3
	PartScale float32
	_         [2]mgl32.Vec4
}

// Impostor is one placing of a Portrait, as the vertex shader reads it.
type Impostor struct {
	X, Y  float32 // metres from the map's corner
	Z     int16   // in 16ths of a metre
	Scale uint16  // in 4,096ths
	// Look is the index of its Portrait among the materials, times 256, plus its heading in 256ths of a turn.
	Look uint32
}
