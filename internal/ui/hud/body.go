package hud

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/outdoors/land"
	"acdream/messages/play"
)

const personHeightM = 1.8

// A Body is an object as it is drawn in this frame. The views say what it is.
type Body struct {
	GUID   play.GUID
	Holder play.GUID // 0 unless it is in someone's hand
	Model  *model.Model
	Pose   []dat.Frame // one for each part
	Scale  float32
	At     land.Position
}

// body returns how an object is drawn, or nil.
func (s *Scene) body(guid play.GUID) *Body {
	if i, ok := slices.BinarySearchFunc(s.Bodies, guid, func(b Body, guid play.GUID) int { return cmp.Compare(b.GUID, guid) }); ok {
		return &s.Bodies[i]
	}
	return nil
}

// above returns the point at a share of a body's height, in the camera's landblock.
func (s *Scene) above(b *Body, share float32) mgl32.Vec3 {
	heightM := float32(personHeightM)
	if setup := b.Model.Setup; setup != nil && setup.Height > 0 {
		heightM = setup.Height
	}
	return b.At.OriginFrom(s.Camera.Block()).Add(mgl32.Vec3{0, 0, share * heightM * b.Scale})
}
