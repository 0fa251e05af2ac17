package death

import (
	"testing"

	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

func TestTheNoteTellsOfDeathAndTheWayToTheCorpse(t *testing.T) {
	here := &play.Objects{Player: play.Object{Position: play.Position{Cell: 0xA9B40001, X: 10, Y: 10}}}
	for want, death := range map[string]play.Death{
		"You have died":                   {Dead: true},
		"Player killer":                   {PK: play.PlayerKiller},
		"Your corpse: 192 m west":         {Corpse: play.Position{Cell: 0xA8B40001, X: 10, Y: 10}},
		"Your corpse: 14 m north-east":    {Corpse: play.Position{Cell: 0xA9B40001, X: 20, Y: 20}},
		"Your corpse: indoors, elsewhere": {Corpse: play.Position{Cell: 0x01900100}},
	} {
		if !windowtest.New(play.Views{Objects: here, Death: &death}, Window()).Shows(want) {
			t.Errorf("%+v does not read %q", death, want)
		}
	}
}
