package object_test

import (
	"math"
	"testing"

	"acdream/internal/game"
	"acdream/internal/game/gametest"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
)

// ACE makes such a heading when it turns a player to another on the very same
// spot, and keeps it with the character.
func TestAPlaceWithNoHeadingIsStillAPlace(t *testing.T) {
	at := gametest.At(home, 100, 100)
	at.Rotation.W = float32(math.NaN())
	r := gametest.New(game.Config{Live: true})
	r.SetLink(login.Status{Phase: login.InWorld})
	r.Hear(gametest.Description(), &msg.PlayerCreate{GUID: me}, gametest.Creature(me, at))
	if got := r.Views().Objects.Player.Position; got.X != 100 || got.Heading != 0 {
		t.Fatalf("the player is at %+v", got)
	}
	at.Origin[0] = 110
	r.TeleportTo(at)
	if got := r.Views().Objects.Player.Position; got.X != 110 || got.Heading != 0 {
		t.Errorf("after a teleport the player is at %+v", got)
	}
}
