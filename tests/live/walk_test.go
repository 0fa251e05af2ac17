package live

import (
	"context"
	"strings"
	"testing"
	"time"

	"acdream/internal/demo/places"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// goTo walks somewhere, however long that takes.
func (p *player) goTo(c play.GoTo) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), 15*time.Minute)
	defer cancel()
	if err := p.app.Player(0).Do(ctx, c); err != nil {
		p.t.Fatalf("%+v, at %v: %v", c, placeOf(p.position()), err)
	}
}

// deepest returns the middle of the floor of a dungeon's lowest room.
func (s *server) deepest(dungeon land.Block) (at play.Position) {
	for cell, err := range s.dats.EnvCells(dungeon.Cell(0)) {
		if err != nil {
			s.t.Fatal(err)
		}
		if origin := cell.Position.Origin; origin.Z() < at.Z {
			at = play.Position{Cell: cell.ID, X: origin.X(), Y: origin.Y(), Z: origin.Z()}
		}
	}
	return at
}

func TestWalkingThroughADoorAndToTheBottomOfTheDungeon(t *testing.T) {
	scenario(t, func(s *server) {
		ann := s.join("Ann")
		house := places.HoltburgHouses()[1].Origin
		ann.goTo(play.GoTo{Position: play.Position{Cell: places.HoltburgBlock.Cell(1), X: house.X(), Y: house.Y(), Z: house.Z()}, Within: 1.5})
		if at := placeOf(ann.position()); !at.Indoors() || len(sent[*msg.Use](ann)) != 1 {
			t.Errorf("ended at %v, after %d uses of a door", at, len(sent[*msg.Use](ann)))
		}
		bottom := s.deepest(places.DungeonBlock)
		if why := ann.refused(play.GoTo{Position: play.Position{Cell: places.HoltburgBlock.Cell(0x7000), X: 90, Y: 90}}); !strings.Contains(why, "no way") {
			t.Errorf("a room that does not exist: %q", why)
		}

		portal := ann.find("Dungeon Portal")
		ann.goTo(play.GoTo{GUID: portal.GUID, Within: 4})
		ann.travels(func() { ann.do(play.Use{GUID: portal.GUID}) })
		ann.goTo(play.GoTo{Position: bottom, Within: 3})
		if left := way(ann.position(), bottom).Len(); left > 5 {
			t.Errorf("ended %v m from the bottom, at %v", left, placeOf(ann.position()))
		}
	})
}
