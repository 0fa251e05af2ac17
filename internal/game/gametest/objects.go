package gametest

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/anim"
	"acdream/internal/game/object"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
)

// The landblocks of a Rig. All are level but BrokenBlock, which cannot be loaded.
const (
	Home        land.Block = 0xA9B4
	FarAway     land.Block = 0x2681
	BrokenBlock land.Block = 0x1010
)

// The player's guid, and two for other objects.
const (
	Me    msg.GUID = 0x50000001
	Other msg.GUID = 0x80000001
	Third msg.GUID = 0x80000002
)

// The setups that a Rig is asked for.
const (
	PersonSetup = 0x02000001
	PostSetup   = 0x02000002
	BrokenSetup = 0x02000003
)

// At returns a position on the ground, facing north.
func At(block land.Block, x, y float32) land.Position {
	return land.Position{Cell: block.OutdoorCell(x, y), Origin: mgl32.Vec3{x, y, 0.005}, Rotation: mgl32.QuatIdent()}
}

// Near reports whether two positions are within so many metres.
func Near(a, b land.Position, metres float32) bool { return object.Way(a, b).Len() <= metres }

// Creature describes a person called Someone.
func Creature(guid msg.GUID, p land.Position) *msg.CreateObject {
	return &msg.CreateObject{
		GUID:    guid,
		Physics: msg.PhysicsDesc{Flags: msg.HasPosition, State: msg.Gravity, Setup: PersonSetup, Position: p},
		Weenie:  msg.WeenieDesc{Name: "Someone", ItemType: msg.ItemCreature},
	}
}

// Post describes a solid thing with a radius of 1 m.
func Post(guid msg.GUID, p land.Position) *msg.CreateObject {
	return &msg.CreateObject{GUID: guid, Physics: msg.PhysicsDesc{Flags: msg.HasPosition, Setup: PostSetup, Position: p}}
}

// Description describes a character with 100 in each attribute.
func Description() *msg.PlayerDescription {
	d := &msg.PlayerDescription{Vitals: [3]msg.Vital{1: {Current: 100}}}
	for i := range d.Attributes {
		d.Attributes[i].Base = 100
	}
	return d
}

// Running returns the movement of a creature that runs straight ahead.
func Running(speed float32) msg.MoveData {
	return msg.MoveData{State: msg.MotionState{Forward: uint16(anim.RunForward & 0xFFFF), ForwardSpeed: speed}}
}
