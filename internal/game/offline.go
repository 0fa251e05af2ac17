package game

import (
	"acdream/internal/game/feature"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

// The character that a player has with no server.
const (
	offlineGUID  = 0x50000001
	humanSetup   = 0x02000001
	humanMotions = 0x09000001
)

var offlineAbility = physics.Ability{Run: 200, Jump: 200}

// Place puts the offline player somewhere: on the ground there, unless it is to
// keep the height given. With a server it does nothing.
func (w *World) Place(at land.Position, keepHeight bool) {
	if w.config.Live {
		return
	}
	w.Handle(&msg.PlayerCreate{GUID: offlineGUID})
	w.figures.SeekGround = !keepHeight
	w.Handle(&msg.CreateObject{
		GUID: offlineGUID,
		Physics: msg.PhysicsDesc{
			Flags: msg.HasPosition, State: msg.Gravity | msg.EdgeSlide,
			Position: at, Setup: humanSetup, MotionTable: humanMotions,
		},
		Weenie: msg.WeenieDesc{Name: "You", ItemType: msg.ItemCreature, Traits: msg.Player | msg.IgnoresBarriers},
	})
}

// Fly removes the offline player. With a server it does nothing.
func (w *World) Fly() {
	if !w.config.Live {
		w.objects.Reset(0)
		w.reset(feature.LeftWorld)
	}
}
