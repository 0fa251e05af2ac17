package death_test

import (
	"strings"
	"testing"
	"time"

	"acdream/internal/game/gametest"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

func own(key prop.Int, value int32) *msg.OwnInt {
	return &msg.OwnInt{OwnKey: msg.OwnKey{Key: uint32(key)}, Value: value}
}

func corpse(guid msg.GUID, of string, at land.Position) *msg.CreateObject {
	c := gametest.Post(guid, at)
	c.Weenie = msg.WeenieDesc{Name: "Corpse of " + of, Traits: msg.Corpse}
	return c
}

var (
	fell   = gametest.At(gametest.Home, 100, 100)
	health = &msg.CurrentVital{OwnKey: msg.OwnKey{Key: uint32(prop.Health)}, Value: 10}
)

func TestOnlyTheOwnCorpseIsFollowed(t *testing.T) {
	r := gametest.Playing()
	r.Hear(&msg.YouDied{Text: "Ouch."}, own(prop.Deaths, 1), corpse(gametest.Other, "Someone", fell), corpse(gametest.Third, "Drudge", fell))
	if d := r.Views().Death; !d.Dead || d.Deaths != 1 || d.CorpseGUID != gametest.Other {
		t.Fatalf("after dying: %+v", d)
	}
	r.TeleportTo(gametest.At(gametest.FarAway, 50, 50))
	r.Confirm()
	r.Hear(health)
	r.Wait(time.Minute)
	r.Try(play.Type{Line: "/corpse"})
	if d := r.Views().Death; d.Dead || d.CorpseGUID != 0 || d.Corpse.Cell != fell.Cell || !strings.Contains(r.LastLine(), fell.Map()) {
		t.Fatalf("far away: %+v, %q", d, r.LastLine())
	}
	// It has rotted meanwhile, of which the server says nothing.
	r.TeleportTo(fell)
	r.Confirm()
	r.Wait(15 * time.Second)
	if d := r.Views().Death; d.Corpse.Cell != 0 {
		t.Errorf("where it was: %+v", d)
	}
}

func TestALoginTellsOfTheLastDeathOutdoors(t *testing.T) {
	r := gametest.Playing()
	d := gametest.Description()
	d.Ints = map[uint32]int32{uint32(prop.Deaths): 3, uint32(prop.PKStatus): 4}
	d.Positions = map[uint32]land.Position{uint32(prop.LastOutdoorDeath): gametest.At(gametest.FarAway, 5, 6)}
	r.Hear(d)
	if v := r.Views().Death; v.Dead || v.Deaths != 3 || v.PK != play.PlayerKiller || v.Corpse.Y != 6 {
		t.Errorf("%+v", v)
	}
	r.Hear(&msg.ObjectInt{ObjectKey: msg.ObjectKey{GUID: gametest.Me, Key: uint32(prop.PKStatus)}, Value: 0x40})
	r.Hear(&msg.ObjectInt{ObjectKey: msg.ObjectKey{GUID: gametest.Other, Key: uint32(prop.PKStatus)}, Value: 2})
	if v := r.Views().Death; v.PK != play.PKLite {
		t.Errorf("%+v", v)
	}
}

func TestDyingAsksFirst(t *testing.T) {
	r := gametest.Playing()
	for deaths, yes := range []bool{false, true} {
		result := r.Try(play.Type{Line: "/die"})
		r.Try(play.Answer{Yes: yes})
		if got := len(gametest.SentOf[*msg.Die](r)); got != deaths || result.Done() != yes {
			t.Errorf("answered %v, it sent %d: %+v", yes, got, result)
		}
	}
}

func TestACorpseThatIsDeletedAfarIsForgotten(t *testing.T) {
	r := gametest.Playing()
	r.Hear(own(prop.Deaths, 1), corpse(gametest.Other, "Someone", fell), health)
	r.TeleportTo(gametest.At(gametest.Home, 100, 150))
	r.Confirm()
	r.Hear(&msg.DeleteObject{GUID: gametest.Other})
	if r.Views().Death.Corpse.Cell != 0 {
		t.Errorf("%+v", r.Views().Death)
	}
}
