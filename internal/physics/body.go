package physics

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/outdoors/land"
)

// Limits on a body's size, in metres. They bound the work of a step.
const (
	minRadius = 0.05
	maxRadius = 10
	maxExtent = 20 // of a step's height, or a sphere's distance from the body's origin
)

// footing is what a body is doing about gravity.
type footing uint8

const (
	unplaced footing = iota
	airborne
	standing
	wedged // held up by surfaces too steep to stand on
)

// Body is something that moves. It is a plain value: a copy moves on its own.
type Body struct {
	ID     uint32 // of the Thing that stands for it in the Space, if any
	Traits Traits
	// Barred reports whether the house with this id keeps the body out of the
	// cells that it guards. If it is nil, none does.
	Barred func(guard uint32) bool

	spheres          [2]dat.Sphere // the first bears the body; the second may have no radius
	sphereless       bool          // its Setup has none
	scale            float32
	stepUp, stepDown float32

	position land.Position
	velocity vec
	footing  footing
	floor    floor
	stall    stall
}

// NewBody returns a body of a Setup's shape, which may be nil. It does not move until it is placed.
func NewBody(setup *dat.Setup, scale float32) Body {
	b := Body{scale: saneScale(scale), sphereless: setup == nil || len(setup.Spheres) == 0}
	b.position.Rotation = mgl32.QuatIdent()
	b.spheres[0] = dat.Sphere{Center: vec{0, 0, 0.1}, Radius: 0.1} // the game's, for a thing with no spheres
	if setup == nil {
		return b
	}
	for i, s := range setup.Spheres[:min(len(setup.Spheres), len(b.spheres))] {
		b.spheres[i] = dat.Sphere{Center: shorten(s.Center.Mul(b.scale), maxExtent), Radius: clamp(s.Radius*b.scale, minRadius, maxRadius)}
	}
	b.stepUp = clamp(setup.StepUpHeight*b.scale, 0, maxExtent)
	b.stepDown = clamp(setup.StepDownHeight*b.scale, 0, maxExtent)
	return b
}

// Position returns where the body is. Outdoors it is normalised.
func (b *Body) Position() land.Position { return b.position }

// Grounded reports whether the body can walk and jump.
func (b *Body) Grounded() bool { return b.footing == standing || b.footing == wedged }

// Velocity returns the metres a second of a flight or a skid. Walking is no part of it.
func (b *Body) Velocity() mgl32.Vec3 { return b.velocity }

// SetVelocity throws the body, which leaves the ground if it is thrown upward.
func (b *Body) SetVelocity(v mgl32.Vec3) {
	b.velocity = shorten(v, maxSpeed)
	if b.Grounded() && b.velocity[2] > 0 {
		b.footing, b.stall = airborne, stall{}
	}
}

// Face turns the body on the spot, to degrees clockwise from north.
func (b *Body) Face(heading float32) { b.position.Rotation = unit(land.HeadingQuat(heading)) }
