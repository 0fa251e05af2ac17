package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/anim"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
)

const chestWidthM, chestDepthM, chestHeightM = 1.0, 0.6, 0.45

// chest faces y, and is hinged at the back.
func (w workshop) chest() {
	const frames, openDegrees = 18, 105
	body := w.part(func(p pen) {
		outline := kit.Rect(chestWidthM, chestDepthM)
		p.in(wood).TwoSided().Walls(outline, 0, chestHeightM)
		p.in(0x281C14).Floor(outline, chestHeightM/2)
		p.in(iron).Walls(kit.Rect(chestWidthM+0.02, chestDepthM+0.02), 0, 0.06)
		for _, x := range []float32{-0.33, 0.33} {
			for _, y := range []float32{-chestDepthM / 2, chestDepthM / 2} {
				p.in(iron).Move(x, y, 0).Box(0.08, 0.02, chestHeightM)
			}
		}
		p.in(brass).Move(0, chestDepthM/2, chestHeightM-0.15).Box(0.12, 0.03, 0.14)
	})
	lid := w.part(func(p pen) {
		arch := []mgl32.Vec2{{0, 0}, {0, chestDepthM}, {-0.13, 0.5}, {-0.19, chestDepthM / 2}, {-0.13, 0.1}}
		p = p.roll(90)
		p.in(0x84592F).Prism(arch, -chestWidthM/2, chestWidthM/2)
		for _, x := range []float32{-0.33, 0.33} {
			p.in(iron).move(0, -0.01, 0).scale(1.07, 1.035, 1).Prism(arch, x-0.04, x+0.04)
		}
	})
	pose := func(frame int) []dat.Frame {
		degrees := openDegrees * paint.Smooth(0, frames-1, float32(frame))
		return []dat.Frame{
			kit.Frame(0, 0, 0, 0),
			{Origin: vec{0, -chestDepthM / 2, chestHeightM}, Rotation: mgl32.QuatRotate(mgl32.DegToRad(degrees), vec{1, 0, 0})},
		}
	}
	setup := w.SetupAs(cast.Chest, dat.Stab{ID: body, Frame: pose(0)[0]}, dat.Stab{ID: lid, Frame: pose(0)[1]})
	setup.CylSpheres = []dat.CylSphere{{Radius: 0.45, Height: 0.64}}
	setup.DefaultMotionTable = cast.ChestMotions
	w.Put(cast.ChestMotions, opening(w.Animation(frames, pose)))
}

// opening returns the motions of something that is shut in an animation's first frame, and open in its last.
func opening(a *dat.Animation) *dat.MotionTable {
	const rate, on, off = 30, uint32(anim.On), uint32(anim.Off)
	type motions = dat.Map[uint32, dat.MotionData]
	play := func(low, high int32, rate float32) dat.MotionData {
		return dat.MotionData{Anims: []dat.AnimData{{AnimID: a.ID, LowFrame: low, HighFrame: high, Framerate: rate}}}
	}
	last := int32(len(a.PartFrames)) - 1
	return &dat.MotionTable{
		DefaultStyle: cast.Peace, StyleDefaults: dat.Map[uint32, uint32]{{Key: cast.Peace, Value: off}},
		Cycles: motions{
			{Key: dat.MotionKey(cast.Peace, on), Value: play(last, last, 0)},
			{Key: dat.MotionKey(cast.Peace, off), Value: play(0, 0, 0)},
		},
		Links: dat.Map[uint32, dat.Link]{
			{Key: dat.MotionKey(cast.Peace, on), Value: dat.Link{Motions: motions{{Key: off, Value: play(0, -1, -rate)}}}},
			{Key: dat.MotionKey(cast.Peace, off), Value: dat.Link{Motions: motions{{Key: on, Value: play(0, -1, rate)}}}},
		},
	}
}

func (w workshop) markers() {
	sign := w.thing(cast.Sign, func(p pen) {
		p.in(wood).Box(0.1, 0.1, 1.85)
		p.in(0xB08C58).Move(0, 0.07, 1.2).Box(0.9, 0.04, 0.52)
		for line, width := range []float32{0.4, 0.68, 0.56} {
			p.in(darkHide).Move(0, 0.09, 1.3+0.13*float32(line)).Box(width, 0.01, 0.04)
		}
	})
	sign.Spheres, sign.CylSpheres = nil, []dat.CylSphere{{Radius: 0.1, Height: 1.85}}
	w.thing(cast.Grave, grave)

	// ACE gives these to the corpse of a creature that leaves no body.
	const treasureCorpse, treasureMotions = 0x02000EC4, 0x0900019B
	w.thing(treasureCorpse, grave)
	lying := w.Animation(1, func(int) []dat.Frame { return []dat.Frame{kit.Frame(0, 0, 0, 0)} })
	w.Put(treasureMotions, &dat.MotionTable{
		DefaultStyle: cast.Peace, StyleDefaults: dat.Map[uint32, uint32]{{Key: cast.Peace, Value: cast.Dead}},
		Cycles: dat.Map[uint32, dat.MotionData]{
			{Key: dat.MotionKey(cast.Peace, cast.Dead), Value: dat.MotionData{Anims: []dat.AnimData{{AnimID: lying.ID}}}},
		},
	})
}

func grave(p pen) {
	p.in(0x58442C).scale(1, 2, 1).lathe(8, 0.4, 0, 0.28, 0.14, 0, 0.2)
	p.in(0x908C88).Move(0, -0.8, 0).Box(0.45, 0.1, 0.6)
}
