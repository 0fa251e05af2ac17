package house

import (
	"acdream/dat"
	"acdream/internal/demo/effects"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/places"
	"acdream/internal/demo/town/material"
)

// The commands that a door obeys.
const (
	nonCombat = 0x8000003D
	open      = 0x4000000B // On
	shut      = 0x4000000C // Off
)

// Door adds the door that a server hangs in a Home's doorway, with its motion table.
func Door(c *kit.Catalog, set *material.Set) {
	const thickM = 0.1
	var leaf, solid kit.Mesh
	solid.Pen(0).Move(DoorWidthM/2, thickM/2, 0).Box(DoorWidthM, thickM, DoorHeightM)
	p := leaf.Pen(set.Door[3]).Move(DoorWidthM/2, 0, 0)
	p.Card(DoorWidthM, DoorHeightM)
	p.Move(0, thickM, 0).Turn(180).Card(DoorWidthM, DoorHeightM)
	p.With(set.Beam).Move(DoorWidthM/2, thickM/2, 0).Turn(90).Card(thickM, DoorHeightM)

	hinge := func(degrees float32) []dat.Frame { return []dat.Frame{kit.Frame(-DoorWidthM/2, 0, 0, degrees)} }
	part := dat.Stab{ID: c.GfxObj(kit.Shape{Mesh: &leaf, Solid: &solid}), Frame: hinge(0)[0]}
	Hang(c, c.SetupAs(places.DoorSetup, part), places.DoorMotions, hinge)
}

// Hang gives a door its sounds, and a motion table with this id. Pose places its parts when it is so far open.
func Hang(c *kit.Catalog, door *dat.Setup, table uint32, pose func(degrees float32) []dat.Frame) {
	const frames, framesPerSecond, swingDegrees = 24, 30, 88
	swing := c.Animation(frames, func(frame int) []dat.Frame { return pose(swingDegrees * float32(frame) / (frames - 1)) })
	swing.PartFrames[1].Hooks = []dat.Hook{
		{Type: dat.HookEthereal, Direction: 1, Ethereal: 1},
		{Type: dat.HookEthereal, Direction: -1},
	}
	play := func(low, high int32, rate float32) dat.MotionData {
		return dat.MotionData{Anims: []dat.AnimData{{AnimID: swing.ID, LowFrame: low, HighFrame: high, Framerate: rate}}}
	}
	type motions = dat.Map[uint32, dat.MotionData]
	c.Put(table, &dat.MotionTable{
		ID: table, DefaultStyle: nonCombat,
		StyleDefaults: dat.Map[uint32, uint32]{{Key: nonCombat, Value: shut}},
		Cycles: motions{
			{Key: dat.MotionKey(nonCombat, open), Value: play(frames-1, frames-1, 0)},
			{Key: dat.MotionKey(nonCombat, shut), Value: play(0, 0, 0)},
		},
		Links: dat.Map[uint32, dat.Link]{
			{Key: dat.MotionKey(nonCombat, open), Value: dat.Link{Motions: motions{{Key: shut, Value: play(0, -1, -framesPerSecond)}}}},
			{Key: dat.MotionKey(nonCombat, shut), Value: dat.Link{Motions: motions{{Key: open, Value: play(0, -1, framesPerSecond)}}}},
		},
	})
	door.DefaultMotionTable, door.DefaultSoundTable = table, effects.DoorSounds
}
