package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

// PointLight is a torch, a lamp, or the glow of a portal or a spell.
type PointLight struct {
	Position  mgl32.Vec3
	Color     mgl32.Vec3 // 0 to 1
	Intensity float32
	Falloff   float32 // metres
}

// NewPointLight returns a Setup's light at a position. One whose numbers make no
// sense gives no light.
func NewPointLight(l *dat.Light, at mgl32.Vec3) PointLight {
	if !(finite(at) && l.Intensity >= 0 && l.Intensity < maxCoordinate && l.Falloff > 0 && l.Falloff < maxCoordinate) {
		return PointLight{}
	}
	color := mgl32.Vec3{float32(uint8(l.Color >> 16)), float32(uint8(l.Color >> 8)), float32(uint8(l.Color))}
	return PointLight{Position: at, Color: color.Mul(1.0 / 255), Intensity: l.Intensity, Falloff: l.Falloff}
}

// Range is how far the light carries on objects, and on walls if it moves.
func (l *PointLight) Range() float32 { return 1.5 * l.Falloff }

// BakedRange is how far a static light carries on walls.
func (l *PointLight) BakedRange() float32 { return 1.3 * l.Falloff }
