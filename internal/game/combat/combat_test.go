package combat_test

import (
	"errors"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"acdream/internal/asset/anim"
	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

const (
	near = gametest.Other
	far  = gametest.Third
)

func monster(guid msg.GUID, north float32) *msg.CreateObject {
	m := gametest.Creature(guid, gametest.At(gametest.Home, 100, 100+north))
	m.Weenie.Name = "Drudge"
	m.Weenie.Traits = msg.Attackable
	return m
}

func mode(number int32) *msg.OwnInt {
	return &msg.OwnInt{OwnKey: msg.OwnKey{Key: uint32(prop.CombatMode)}, Value: number}
}

func field() *gametest.Rig {
	r := gametest.Playing()
	r.Hear(monster(near, 3), monster(far, 9))
	return r
}

// fighting returns a rig whose attack on the nearer monster has been sent.
func fighting() (*gametest.Rig, *gametest.Result) {
	r := field()
	r.Hear(mode(prop.ModeMelee))
	result := r.Try(play.Attack{})
	r.Wait(time.Second)
	r.Sent = nil
	return r, result
}

func wield(r *gametest.Rig, guid msg.GUID, itemType, slot uint32, ammoType uint16) {
	r.Hear(
		&msg.CreateObject{GUID: guid, Weenie: msg.WeenieDesc{Name: "Arm", ItemType: itemType, ValidSlots: slot, AmmoType: ammoType}},
		&msg.Wielded{Equipment: msg.Equipment{GUID: guid, Slot: slot}},
	)
}

func sentNames(r *gametest.Rig) (names []string) {
	for _, m := range r.Sent {
		names = append(names, msg.Name(m))
	}
	return names
}

var seriesOver = &msg.AttackDone{Code: notice.Cancelled}

func TestAnAttackTakesUpTheStanceAndFillsTheBarFirst(t *testing.T) {
	r := field()
	result := r.Try(play.Attack{Height: play.LowAttack, Power: 0.75})
	r.Wait(2 * time.Second)
	if want := []string{"QueryHealth", "SetCombatMode"}; !cmp.Equal(sentNames(r), want) {
		t.Fatalf("before the stance it sent %q", sentNames(r))
	}
	r.Hear(mode(prop.ModeMelee))
	r.Wait(700 * time.Millisecond)
	if v := r.Views().Combat; v.Stage != play.Filling || len(gametest.SentOf[*msg.MeleeAttack](r)) > 0 {
		t.Fatalf("before the bar has filled: %+v, %q", v, sentNames(r))
	}
	r.Wait(100 * time.Millisecond)
	want := []*msg.MeleeAttack{{Attack: msg.Attack{Target: near, Height: prop.HeightLow, Power: 0.75}}}
	if got := gametest.SentOf[*msg.MeleeAttack](r); !cmp.Equal(got, want) {
		t.Fatalf("it sent %+v", got)
	}
	for range 30 { // far longer than a request waits
		r.Hear(&msg.AttackDone{}, &msg.AttackBegins{})
		r.Wait(time.Second)
	}
	if v := r.Views().Combat; result.Ended || v.Fills != 31 || v.Stage != play.Striking || len(gametest.SentOf[*msg.MeleeAttack](r)) != 1 {
		t.Errorf("after 30 repeats: %+v, %+v", result, v)
	}
	r.Hear(seriesOver)
	if !result.Done() || r.LastLine() != "" || r.Views().Combat.Stage != play.NotAttacking {
		t.Errorf("at the end: %+v, and the chat has %q", result, r.LastLine())
	}
}

func TestTwoWeaponsFillTheBarSooner(t *testing.T) {
	r := field()
	wield(r, 0x80000010, prop.ItemMeleeWeapon, prop.SlotShield, 0)
	r.Hear(mode(prop.ModeMelee))
	r.Try(play.Attack{Power: 1})
	r.Wait(850 * time.Millisecond)
	if len(gametest.SentOf[*msg.MeleeAttack](r)) != 1 || r.Views().Combat.FillSeconds != 0.8 {
		t.Errorf("sent %q with %+v", sentNames(r), r.Views().Combat)
	}
}

func TestAMovementKeyCancelsBeforeItIsReported(t *testing.T) {
	r, result := fighting()
	r.Hear(&msg.Movement{GUID: gametest.Me, Stamp: 1, Data: msg.MoveData{Options: 1, Target: near}})
	r.Try(play.Move{Forward: -1})
	if !errors.Is(result.Err, play.Cancelled) || !cmp.Equal(sentNames(r), []string{"CancelAttack", "MoveToState"}) {
		t.Errorf("%+v after sending %q", result, sentNames(r))
	}
}

func TestSwitchingTargetsWaitsForTheSeriesToEnd(t *testing.T) {
	for name, end := range map[string]func(*gametest.Rig){
		"answered": func(r *gametest.Rig) { r.Hear(seriesOver, seriesOver) }, // ACE may end it twice
		"silent":   func(r *gametest.Rig) { r.Wait(3 * time.Second) },
	} {
		r, first := fighting()
		second := r.Try(play.Attack{GUID: far})
		r.Wait(2 * time.Second)
		if !errors.Is(first.Err, play.Cancelled) || !cmp.Equal(sentNames(r), []string{"QueryHealth", "CancelAttack"}) {
			t.Fatalf("%s: %+v after sending %q", name, first, sentNames(r))
		}
		end(r)
		r.Wait(time.Second)
		if got := gametest.SentOf[*msg.MeleeAttack](r); len(got) != 1 || got[0].Target != far || second.Ended {
			t.Errorf("%s: it sent %+v, and %+v", name, got, second)
		}
	}
}

func TestHeightAndPowerChangeWithinASeries(t *testing.T) {
	r, _ := fighting()
	again := r.Try(play.Attack{Height: play.HighAttack})
	r.Try(play.SetPower{Power: 0})
	want := []msg.Message{
		&msg.MeleeAttack{Attack: msg.Attack{Target: near, Height: prop.HeightHigh, Power: 0.5}},
		&msg.MeleeAttack{Attack: msg.Attack{Target: near, Height: prop.HeightHigh}},
	}
	r.Hear(seriesOver)
	if !cmp.Equal(r.Sent, want) || !again.Done() {
		t.Errorf("it sent %q, and %+v", sentNames(r), again)
	}
}

func TestASeriesThatNobodyWantsIsCancelled(t *testing.T) {
	r, _ := fighting()
	r.Hear(seriesOver, &msg.AttackDone{})
	if !cmp.Equal(sentNames(r), []string{"CancelAttack"}) {
		t.Errorf("it sent %q", sentNames(r))
	}
}

func TestNoAttackIsSentInTheWrongMode(t *testing.T) {
	r := field()
	r.Hear(mode(prop.ModeMelee))
	result := r.Try(play.Attack{})
	r.Hear(mode(prop.ModePeace))
	r.Wait(time.Second)
	if len(gametest.SentOf[*msg.MeleeAttack](r)) > 0 || !errors.Is(result.Err, play.Cancelled) {
		t.Errorf("it sent %q, and %+v", sentNames(r), result)
	}
}

func TestTheModeFitsTheMainHand(t *testing.T) {
	r := field()
	wield(r, 0x80000010, prop.ItemMissileWeapon, prop.SlotMissileWeapon, 1)
	for _, c := range []play.Command{play.ToggleCombat{}, play.SetCombatMode{Mode: play.MagicMode}, play.SetCombatMode{Mode: "angry"}} {
		if result := r.Try(c); result.Err == nil || len(r.Sent) > 0 {
			t.Fatalf("with an empty bow, %#v: %+v, %q", c, result, sentNames(r))
		}
	}
	wield(r, 0x80000011, prop.ItemMissileWeapon, prop.SlotAmmunition, 1)
	on, off := r.Try(play.ToggleCombat{}), r.Try(play.ToggleCombat{})
	r.Hear(mode(prop.ModeMissile))
	want := []msg.Message{&msg.SetCombatMode{Mode: prop.ModeMissile}, &msg.SetCombatMode{Mode: prop.ModePeace}}
	if !cmp.Equal(r.Sent, want) || !errors.Is(on.Err, play.Cancelled) || off.Ended {
		t.Fatalf("it sent %+v: %+v, %+v", r.Sent, on, off)
	}
	r.Hear(mode(prop.ModePeace))
	if !off.Done() {
		t.Errorf("peace: %+v", off)
	}
	refused := r.Try(play.SetCombatMode{})
	r.Hear(mode(prop.ModePeace))
	if refused.Err == nil {
		t.Errorf("a stance that ended in peace: %+v", refused)
	}
}

func TestTheStanceIsInEveryMove(t *testing.T) {
	r := field()
	const stance = prop.StanceBow // which the rig's motion table lacks
	r.Hear(&msg.Movement{GUID: gametest.Me, Stamp: 1, Data: msg.MoveData{Stance: stance, State: msg.MotionState{Stance: stance}}})
	for _, keys := range []play.Move{{Forward: 1}, {Turn: 1}, {}} {
		r.Try(keys)
		r.Wait(time.Second)
	}
	moves := gametest.SentOf[*msg.MoveToState](r)
	for _, m := range moves {
		if m.Motion.Stance != prop.StanceBase+stance || len(moves) != 3 {
			t.Errorf("of %d moves, one has stance %#x", len(moves), m.Motion.Stance)
		}
	}
}

func TestBadAttacksAreRefusedInWords(t *testing.T) {
	const townsman = 0x80000003
	r := field()
	r.Hear(gametest.Creature(townsman, gametest.At(gametest.Home, 101, 100)))
	r.Hear(&msg.Movement{GUID: near, Stamp: 1, Data: msg.MoveData{State: msg.MotionState{Forward: uint16(anim.Dead & 0xFFFF)}}})
	for want, c := range map[string]play.Attack{
		"cannot attack Someone": {GUID: townsman}, "dead already": {GUID: near}, "no such thing": {GUID: 99},
		"from 0 to 1": {Power: float32(math.NaN())}, "high, middle and low": {Height: "up"},
	} {
		if result := r.Try(c); result.Err == nil || !strings.Contains(result.Err.Error(), want) || len(r.Sent) > 0 {
			t.Errorf("%+v: %v, want %q", c, result.Err, want)
		}
	}
	r.Try(play.Attack{})
	if r.Views().Target.GUID != far {
		t.Errorf("it chose %+v over the living monster", r.Views().Target)
	}
}

func TestEachBlowIsTold(t *testing.T) {
	r, _ := fighting()
	r.Hear(&msg.OwnGUID{OwnKey: msg.OwnKey{Key: uint32(prop.LastAttacker)}, Value: far})
	hit := func(damageType, damage uint32) msg.Hit {
		return msg.Hit{Name: "Drudge", DamageType: damageType, Damage: damage, Fraction: float64(damage) / 100}
	}
	for _, c := range []struct {
		report msg.Message
		other  msg.GUID
		words  string
	}{
		{&msg.YouHit{Hit: hit(prop.DamageSlash, 5)}, near, "You grazed Drudge for 5."},
		{&msg.YouHit{Hit: hit(prop.DamageSlash, 60), Critical: true}, near, "You cleaved Drudge for 60. A critical hit!"},
		{&msg.YouHit{Hit: hit(0, 30), Conditions: prop.HitSneak}, near, "You struck Drudge for 30. A sneak attack!"},
		{&msg.YouWereHit{Hit: hit(prop.DamageFire, 11), Part: prop.PartUpperArm}, far, "Drudge seared your upper arm for 11."},
		{&msg.YouWereHit{Hit: hit(prop.DamageFire, 0), Part: 99}, far, "Drudge struck your body, but did no harm."},
		{&msg.TheyEvaded{Name: "Drudge"}, near, "You missed Drudge."},
		{&msg.YouEvaded{Name: "%s\x1b"}, 0, "You dodged %s."},
	} {
		r.Hear(c.report)
		blows := r.Views().Combat.Blows
		if last := blows[len(blows)-1]; r.LastLine() != c.words || last.Other != c.other {
			t.Errorf("%+v is told as %q and %+v", c.report, r.LastLine(), last)
		}
	}
	for range 100 {
		r.Hear(&msg.TheyEvaded{})
	}
	if blows := r.Views().Combat.Blows; len(blows) != 16 || blows[15].Number != 107 {
		t.Errorf("the view keeps %d blows", len(blows))
	}
}

func TestABoltsDamageIsReadFromTheServersSentence(t *testing.T) {
	r := field()
	r.Try(play.Select{GUID: far})
	for _, m := range []*msg.SystemText{
		{Type: msg.ChatMagic, Text: "Critical hit! Sneak Attack! You scorch Drudge for 31 points with Flame Bolt I."},
		{Type: msg.ChatMagic, Text: "Drudge numbs you for 7 points with Frost Bolt II."},
		{Type: msg.ChatMagic, Text: "You cast Heal Self I and restore 9 points of your health."},
		{Type: msg.ChatBroadcast, Text: "You scorch Drudge for 99 points with words."},
	} {
		r.Hear(m)
	}
	want := []play.Blow{
		{Number: 1, Spell: true, Other: far, Name: "Drudge", Damage: 31, Critical: true},
		{Number: 2, Spell: true, Other: near, Name: "Drudge", Damage: 7, Taken: true},
	}
	if diff := cmp.Diff(want, r.Views().Combat.Blows); diff != "" || len(r.Views().Chat.Lines) != 4 {
		t.Errorf("with %d lines: %s", len(r.Views().Chat.Lines), diff)
	}
}
