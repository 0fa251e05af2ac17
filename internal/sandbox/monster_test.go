package sandbox

import (
	"slices"
	"testing"
	"time"

	"acdream/internal/demo/places"
	"acdream/internal/protocol/msg"
)

// lair returns a player in a world whose only monster has a class, and stands 30 m to the north.
func lair(t *testing.T, class uint32) (*client, *monster) {
	t.Helper()
	b := newBench(t)
	r := b.realm
	for _, m := range slices.Clone(the[*monsters](r).all) {
		r.remove(m.object)
	}
	r.spawn(&Lair{Class: class, Centre: shifted(b.scene.Start, 0, 30, 0)})
	ann := b.play("ann")
	return ann, the[*monsters](r).all[0]
}

func TestAMonsterNoticesChasesSticksAndGoesHome(t *testing.T) {
	ann, m := lair(t, classDrudge)
	home := m.position()
	ann.wait(5 * time.Second)
	if m.hunt != nil {
		t.Fatal("it noticed from 30 m")
	}
	ann.stepTo(shifted(home, 0, -9, 0))
	ann.wait(15 * time.Second)
	var chases, sticks int
	for _, move := range all[*msg.Movement](ann) {
		switch {
		case move.GUID != m.GUID || move.Data.Target != ann.guid:
		case move.Data.Type == msg.MoveToObject:
			chases++
		default:
			sticks++
		}
	}
	blows := len(all[*msg.YouWereHit](ann)) + len(all[*msg.YouEvaded](ann))
	if chases != 1 || sticks < 4 || blows < sticks-1 || last[*msg.OwnGUID](ann).Value != m.GUID {
		t.Errorf("%d chases, %d swings and %d blows", chases, sticks, blows)
	}
	ann.stepTo(shifted(home, 0, -55, 0))
	ann.wait(40 * time.Second)
	if m.hunt != nil || distanceM(home, m.position()) > 0.1 {
		t.Errorf("after the player fled it is at %v", m.position())
	}
}

func TestAMonsterLeavesLootAndComesBack(t *testing.T) {
	ann, m := lair(t, classDrudge)
	r := ann.realm
	if !r.hurt(r.players[0].object, m.object, 1000) || r.hurt(r.players[0].object, m.object, 1) {
		t.Fatal("it did not die once")
	}
	ann.wait(returnTime - time.Second)
	corpse := r.players[0].find(ann.find("Corpse of Drudge Skulker").GUID)
	if len(corpse.contents.all()) != 2 || len(the[*monsters](r).all) != 0 || len(all[*msg.YouKilled](ann)) != 1 {
		t.Fatalf("its corpse holds %d things", len(corpse.contents.all()))
	}
	ann.wait(2 * time.Second)
	if len(the[*monsters](r).all) != 1 {
		t.Error("it has not come back")
	}
}

func TestABoltMissesWhoeverStepsAside(t *testing.T) {
	for _, asideM := range []float32{0, 3} {
		ann, m := lair(t, classMystic)
		at := shifted(m.position(), 0, -13, 0)
		ann.stepTo(at)
		for range 100 {
			ann.wait(100 * time.Millisecond)
			if last[*msg.CreateObject](ann).Physics.State&msg.Missile != 0 {
				break
			}
		}
		ann.stepTo(shifted(at, asideM, 0, 0))
		ann.wait(time.Second)
		if now, most := m.realm.health(m.realm.players[0].object); (now < most) != (asideM == 0) {
			t.Errorf("%v m aside, the player has %d of %d", asideM, now, most)
		}
	}
}

func TestNewCharactersArriveByTheGuideAndApart(t *testing.T) {
	b := newBench(t)
	r := b.realm
	for _, name := range []string{"ann", "bob", "cat", "dan", "eve", "fay"} {
		c := b.lobby(name)
		r.character(name).position = places.FortFacingTown()
		c.send(&msg.EnterWorld{GUID: r.character(name).GUID, Account: name})
	}
	for _, p := range r.players {
		for _, o := range r.objects {
			if o != p.object && distanceM(o.position(), p.position()) < 1 {
				t.Errorf("%s stands in %s", p.Weenie.Name, o.Weenie.Name)
			}
		}
		if metres := distanceM(p.position(), b.scene.QuestGiver); metres > 10 || len(r.players) != 6 {
			t.Errorf("%s, one of %d, is %v m from the guide", p.Weenie.Name, len(r.players), metres)
		}
	}
}
