package game

import (
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

// The character that a player has with no server.
const (
	offlineGUID              = 0x50000001
	humanSetup, humanMotions = 0x02000001, 0x09000001
	offlineRun, offlineJump  = 200, 200
)

// Place puts the offline player somewhere: on the ground there, unless it is to
// keep the height given. With a server it does nothing.
func (w *World) Place(at land.Position, keepHeight bool) {
	if w.config.Live {
		return
	}
	w.enter(offlineGUID)
	w.pilot.ability, w.pilot.seeksGround = physics.Ability{Run: offlineRun, Jump: offlineJump}, !keepHeight
	w.create(&msg.CreateObject{
		GUID: offlineGUID,
		Physics: msg.PhysicsDesc{
			Flags: msg.HasPosition, State: msg.Gravity | msg.EdgeSlide,
			Position: at, Setup: humanSetup, MotionTable: humanMotions,
		},
		Weenie: msg.WeenieDesc{Name: "You", ItemType: msg.ItemCreature, Traits: msg.Player},
	})
}

// Fly removes the offline player. With a server it does nothing.
func (w *World) Fly() {
	if !w.config.Live {
		w.forgetAll()
		w.self, w.journey.stage = 0, settled
	}
}
