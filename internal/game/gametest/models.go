package gametest

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/anim"
	"acdream/internal/asset/model"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
)

// Where a Person holds things.
const (
	Hand       = 1
	HandHeight = 1.25
)

// Person returns a model of one part with a human's body and speeds.
func Person() *model.Model {
	part := dat.Frame{Origin: mgl32.Vec3{0, 0, 1}, Rotation: mgl32.QuatIdent()}
	grip := dat.Frame{Origin: mgl32.Vec3{0, 0, HandHeight - 1}, Rotation: mgl32.QuatIdent()}
	return &model.Model{
		Parts: []model.Part{{Shape: &model.Shape{}, Scale: mgl32.Vec3{1, 1, 1}}},
		Rest:  []dat.Frame{part},
		Setup: &dat.Setup{
			Spheres:      []dat.Sphere{{Center: mgl32.Vec3{0, 0, 0.475}, Radius: 0.48}, {Center: mgl32.Vec3{0, 0, 1.35}, Radius: 0.48}},
			StepUpHeight: 0.6, StepDownHeight: 1.5,
			HoldingLocations: dat.Map[uint32, dat.Location]{{Key: Hand, Value: dat.Location{Frame: grip}}},
		},
		Motions: motions(part),
	}
}

func motions(pose dat.Frame) *anim.Table {
	record := &dat.MotionTable{DefaultStyle: uint32(anim.NonCombat)}
	record.StyleDefaults = append(record.StyleDefaults, dat.Pair[uint32, uint32]{Key: record.DefaultStyle, Value: uint32(anim.Ready)})
	add := func(to *dat.Map[uint32, dat.MotionData], c anim.Command, data dat.MotionData) {
		*to = append(*to, dat.Pair[uint32, dat.MotionData]{Key: dat.MotionKey(record.DefaultStyle, uint32(c)), Value: data})
	}
	for c, speed := range map[anim.Command]float32{anim.Ready: 0, anim.Falling: 0, anim.Dead: 0, anim.WalkForward: 2.6, anim.RunForward: 4} {
		add(&record.Cycles, c, dat.MotionData{Anims: []dat.AnimData{{Framerate: 30}}, Velocity: mgl32.Vec3{0, speed, 0}})
	}
	add(&record.Modifiers, anim.TurnRight, dat.MotionData{Omega: mgl32.Vec3{0, 0, -1.5}})
	still := &dat.Animation{PartFrames: []dat.AnimFrame{{Frames: []dat.Frame{pose}}}}
	return anim.NewTable(record, func(uint32) *dat.Animation { return still })
}

// Pillar returns a model that is a solid cylinder, too tall to step onto.
func Pillar(radiusM float32) *model.Model {
	return &model.Model{Setup: &dat.Setup{CylSpheres: []dat.CylSphere{{Radius: radiusM, Height: 5}}}}
}

// Plain returns the landblocks round a centre, all level at a height.
func Plain(centre land.Block, heightM float32) physics.Scene {
	scene := physics.Scene{}
	for i := range 9 {
		if block, ok := land.BlockAt(centre.X()+i%3-1, centre.Y()+i/3-1); ok {
			terrain := land.NewTerrain(&dat.LandBlock{ID: block.Cell(dat.LandBlockSuffix)}, &[256]float32{heightM})
			scene[block] = physics.NewSet(terrain, nil, nil)
		}
	}
	return scene
}
