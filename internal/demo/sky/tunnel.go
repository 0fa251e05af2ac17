package sky

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
)

// Portal space is built as the game's is: two halves of a hollow ring that turn
// about its middle, high above an eye which is inside its lowest part.
const (
	ringRadiusM = 51
	tubeRadiusM = 5.6
	spinFrames  = 120 // in half a turn
)

// addTunnel adds portal space, and the map that lists it.
func addTunnel(c *kit.Catalog) {
	streaks, wisps := paint.NewNoise(31, 128, 2, 9, 4), paint.NewNoise(32, 128, 3, 4, 4)
	wall := paint.New(128, 128, func(u, v float32) paint.Color {
		s := streaks.At(u, v+0.25*wisps.At(u, v))
		return paint.RGB(0x140838).Mix(paint.RGB(0x6A30D0), paint.Smooth(0.3, 0.62, s)).Mix(paint.RGB(0xD8D0FF), paint.Smooth(0.58, 0.82, s))
	})
	var half kit.Mesh
	addTube(half.Pen(c.Surface(kit.Finish{Texture: c.Texture(wall, dat.FormatA8R8G8B8), Luminosity: 1})))
	part := dat.Stab{ID: c.GfxObj(kit.Shape{Mesh: &half}), Frame: kit.Frame(0, 0, ringRadiusM, 0)}

	spin := c.Animation(spinFrames, func(frame int) (pose []dat.Frame) {
		for side := range 2 {
			turn := math.Pi * (float32(side) + float32(frame)/spinFrames)
			pose = append(pose, dat.Frame{Origin: part.Frame.Origin, Rotation: mgl32.QuatRotate(turn, mgl32.Vec3{-1, 0, 0})})
		}
		return pose
	})
	c.Put(cast.InterfaceMap, &dat.IDMap{IDs: dat.Map[uint32, uint32]{
		{Key: model.TunnelSetup, Value: c.Setup(part, part).ID}, {Key: model.TunnelAnimation, Value: spin.ID},
	}})
}

// addTube adds half of the ring, seen from inside. Its image winds round it.
func addTube(p kit.Pen) {
	const lengths, sides = 32, 14
	corner := func(length, side int) kit.Corner {
		along, round := float32(length)/lengths, float32(side)/sides
		turn := mgl32.Rotate3DX(math.Pi * along)
		outward := turn.Mul3x1(mgl32.Rotate3DY(2 * math.Pi * round).Mul3x1(mgl32.Vec3{0, 0, 1}))
		at := turn.Mul3x1(mgl32.Vec3{0, 0, -ringRadiusM}).Add(outward.Mul(tubeRadiusM))
		return kit.Corner{At: at, Normal: outward.Mul(-1), UV: mgl32.Vec2{5 * along, 2*round + 2*along}}
	}
	for length := range lengths {
		for side := range sides {
			p.Poly(corner(length, side), corner(length+1, side), corner(length+1, side+1), corner(length, side+1))
		}
	}
}
