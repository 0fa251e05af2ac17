package conformance

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"acdream/internal/game"
	"acdream/internal/game/gametest"
	"acdream/internal/game/object"
	"acdream/internal/protocol/capture"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// spectate plays what ACE sent in a capture to a game, at its own pace, up to the
// log-off. It calls each after every message, the client's too.
func spectate(t *testing.T, name string, each func(*gametest.Rig, msg.Message)) *gametest.Rig {
	t.Helper()
	r := gametest.New(game.Config{Live: true, Viewer: true, Dats: true})
	r.SetLink(login.Status{Phase: login.InWorld})
	const groundM = 94 // of the captures; a rig's is at 0
	var forced msg.Stamp
	start, over := r.Now, false
	_, err := capture.Replay(bytes.NewReader(vectorBytes(t, "ace/"+name+".jsonl")), func(d capture.Decoded) {
		m := msg.Body(d.Body)
		if _, leaves := m.(*msg.LogOff); leaves || over {
			over = true
			return
		}
		r.Wait(start.Add(time.Duration(d.Seconds * float64(time.Second))).Sub(r.Now))
		switch m := m.(type) {
		case *msg.CreateObject:
			m.Physics.Setup = gametest.PersonSetup // the only body that a rig has
			m.Physics.Position.Origin[2] -= groundM
		case *msg.UpdatePosition:
			m.Position.Origin[2] -= groundM
			if m.GUID == r.Objects().Self() { // the player goes where the captured client went
				forced++
				m.ForcePosition = forced
			}
		case *msg.OwnPosition:
			m.Value.Origin[2] -= groundM
		case *msg.LoginComplete:
			r.Confirm()
		}
		if d.Direction == "s2c" {
			r.Hear(m)
		}
		each(r, m)
	})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// A fightTally counts a rig's events of combat.
type fightTally struct{ Hits, Damage, Misses, HitsTaken, Dodges, Kills, Deaths, Revivals, Unplaced int }

func tallyFight(r *gametest.Rig) (f fightTally) {
	count := func(b play.Blow, given, taken *int) {
		if b.Taken {
			*taken++
		} else {
			*given++
			f.Damage += b.Damage
		}
		if b.Other == 0 {
			f.Unplaced++
		}
	}
	for _, e := range r.Events {
		switch e := e.Play.(type) {
		case play.Hit:
			count(e.Blow, &f.Hits, &f.HitsTaken)
		case play.Missed:
			count(e.Blow, &f.Misses, &f.Dodges)
		case play.Killed:
			f.Kills++
		case play.Died:
			f.Deaths++
		case play.Revived:
			f.Revivals++
		}
	}
	return f
}

func TestAMonsterThatChasesAndSticksOnACE(t *testing.T) {
	const mosswart = 0x8000004F
	r := spectate(t, "04-monster-chase-sticky", func(r *gametest.Rig, m msg.Message) {
		// The player walks away, and ACE sends no position of a monster that sticks.
		if _, hit := m.(*msg.YouWereHit); hit {
			if metres := r.Views().Objects.Find(mosswart).Distance; metres > 3 {
				t.Errorf("it hit from %v m", metres)
			}
		}
	})
	if got, want := tallyFight(r), (fightTally{HitsTaken: 27, Dodges: 14}); got != want || r.Views().Target.LastAttacker != mosswart {
		t.Errorf("%+v, want %+v; %+v", got, want, r.Views().Target)
	}
}

func TestAHuntWithABowOnACE(t *testing.T) {
	var health []float32
	var modes []play.CombatMode
	var missedByM []float32
	var target msg.GUID
	flying := map[msg.GUID]*object.Object{}
	r := spectate(t, "13-missile", func(r *gametest.Rig, m msg.Message) {
		switch m := m.(type) {
		case *msg.QueryHealth:
			target = m.GUID
			r.Try(play.Select{GUID: m.GUID})
		case *msg.CreateObject:
			if m.Physics.State&msg.Missile != 0 {
				flying[m.GUID] = r.Objects().Get(m.GUID)
			}
		case *msg.DeleteObject:
			if arrow := flying[m.GUID]; arrow != nil {
				missedByM = append(missedByM, object.Way(arrow.At, r.Objects().Get(target).At).Vec2().Len())
			}
		}
		v := r.Views()
		if v.Target.HasHealth {
			health = append(health, v.Target.Health*42)
		}
		modes = append(modes, v.Combat.Mode)
	})
	if got, want := tallyFight(r), (fightTally{Hits: 5, Damage: 38, Misses: 4, HitsTaken: 1, Dodges: 11, Kills: 1}); got != want {
		t.Errorf("%+v, want %+v", got, want)
	}
	if want := []play.CombatMode{play.PeaceMode, play.MissileMode, play.PeaceMode}; !cmp.Equal(slices.Compact(modes), want) {
		t.Errorf("the modes were %q", slices.Compact(modes))
	}
	if want := []float32{42, 34, 26, 19, 11, 4, 0}; !cmp.Equal(slices.Compact(health), want, cmpopts.EquateApprox(0, 0.01)) {
		t.Errorf("the drudge's health went %v", slices.Compact(health))
	}
	// The first arrow flew 13 m to a drudge that stood still.
	if len(missedByM) == 0 || missedByM[0] > 1.5 {
		t.Errorf("the arrows ended %v m from the drudge", missedByM)
	}
	for _, line := range r.Views().Chat.Lines {
		if line.Urgent {
			t.Errorf("the player was shown %q", line.Text)
		}
	}
}

func TestADeathOnACE(t *testing.T) {
	r := spectate(t, "18-death-by-monster", func(*gametest.Rig, msg.Message) {})
	want := &play.Death{
		Deaths: 1, PK: play.NonPK, CorpseGUID: 0x80000065,
		Corpse: play.Position{Cell: 0xA9B4001B, X: 88, Y: 60},
	}
	v := r.Views()
	if diff := cmp.Diff(want, v.Death, cmpopts.EquateApprox(0, 0.02)); diff != "" || v.Combat.Mode != play.PeaceMode {
		t.Errorf("in %s mode: %s", v.Combat.Mode, diff)
	}
	if got, want := tallyFight(r), (fightTally{Deaths: 1, Revivals: 1}); got != want {
		t.Errorf("%+v, want %+v", got, want)
	}
}

func TestTheCombatModeIsACEsThroughoutAPlay(t *testing.T) {
	type line struct {
		Dir, Hex, After string
		Expect          *struct{ CombatMode int }
	}
	modes := map[int]play.CombatMode{1: play.PeaceMode, 2: play.MeleeMode, 4: play.MissileMode, 8: play.MagicMode}
	r := gametest.New(game.Config{Live: true})
	r.SetLink(login.Status{Phase: login.InWorld})
	checked := 0
	for _, l := range vectorLines[line](t, "play/ace-play.jsonl") {
		if l.Expect != nil {
			checked++
			if got := r.Views().Combat.Mode; got != modes[l.Expect.CombatMode] {
				t.Errorf("after %s the mode is %s, and ACE has %d", l.After, got, l.Expect.CombatMode)
			}
		}
		if l.Dir != "s2c" {
			continue
		}
		r.Hear(decodeHex(t, l.Dir, l.Hex))
	}
	if f := tallyFight(r); checked != 40 || f.Deaths != 1 {
		t.Errorf("%d points were checked, with %+v", checked, f)
	}
}
