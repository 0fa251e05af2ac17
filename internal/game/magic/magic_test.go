package magic_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"acdream/dat"
	"acdream/internal/asset/tables"
	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

// The spells.
const (
	heal = iota + 1
	bolt
	curse
	ring
	temper
	wandsOwn
)

const (
	drudge               = gametest.Other
	wand        msg.GUID = 0x80000010
	scarabClass          = 691
	herbClass            = 774
	lifeFocus            = 15270
)

func spellTables() *tables.Tables {
	spell := func(name string, school, flags, target uint32) dat.Spell {
		s := dat.Spell{Name: name, School: school, Flags: flags, TargetType: target}
		s.SetFormula([8]uint32{1, 7})
		return s
	}
	return &tables.Tables{
		Spells: map[uint32]dat.Spell{
			heal:     spell("Heal Self", dat.SchoolLife, dat.SpellSelf|dat.SpellBeneficial, prop.ItemCreature),
			bolt:     spell("Bolt", dat.SchoolWar, dat.SpellIsProjectile, prop.ItemCreature),
			curse:    spell("Curse", dat.SchoolLife, 0, prop.ItemCreature),
			ring:     spell("Ring", dat.SchoolWar, 0, 0),
			temper:   spell("Temper", dat.SchoolItem, dat.SpellBeneficial, prop.ItemArmor),
			wandsOwn: spell("Spark", dat.SchoolWar, 0, prop.ItemCreature),
		},
		Components:       map[uint32]dat.Component{1: {Name: "Lead Scarab"}, 7: {Name: "Hyssop", Type: dat.ComponentHerb, Text: "Avru"}, 188: {Name: "Taper"}},
		ComponentClasses: map[uint32]uint32{1: scarabClass, 7: herbClass, 188: 20631},
	}
}

var magicMode = &msg.OwnInt{OwnKey: msg.OwnKey{Key: uint32(prop.CombatMode)}, Value: prop.ModeMagic}

// peaceful returns a rig whose player holds a wand near a drudge, with no tables.
func peaceful() *gametest.Rig {
	r := gametest.Playing()
	d := gametest.Description()
	d.Spells = map[uint32]float32{heal: 2, bolt: 2, curse: 2, ring: 2, temper: 2}
	foe := gametest.Creature(drudge, gametest.At(gametest.Home, 100, 110))
	foe.Weenie.Traits = msg.Attackable
	r.Hear(d, foe,
		&msg.CreateObject{GUID: wand, Weenie: msg.WeenieDesc{Name: "Wand", ItemType: prop.ItemCaster, ValidSlots: prop.SlotCaster,
			Usability: prop.UseInWorld << prop.UseTargetShift, TargetType: prop.ItemCreature, Spell: wandsOwn}},
		&msg.Wielded{Equipment: msg.Equipment{GUID: wand, Slot: prop.SlotCaster}},
	)
	return r
}

func mage() *gametest.Rig {
	r := peaceful()
	r.SetTables(spellTables(), nil)
	r.Hear(magicMode)
	r.Wait(2 * time.Second)
	r.Sent = nil
	return r
}

func carry(r *gametest.Rig, guid msg.GUID, class, kind uint32) {
	r.Hear(
		&msg.CreateObject{GUID: guid, Weenie: msg.WeenieDesc{Name: "Thing", Class: class, Container: gametest.Me}},
		&msg.Contained{PutInContainer: msg.PutInContainer{GUID: guid, Container: gametest.Me}, Kind: kind},
	)
}

var words = &msg.Speech{Said: msg.Said{Text: "Avru", Sender: "Me", SenderGUID: gametest.Me}, Type: msg.ChatSpellWords}

func TestEachKindOfSpellHasItsAction(t *testing.T) {
	for _, c := range []struct {
		cast play.Cast
		want msg.Message
	}{
		{play.Cast{Name: " heal  self", Target: drudge}, &msg.CastAt{Target: gametest.Me, Spell: heal}},
		{play.Cast{Spell: bolt}, &msg.CastAt{Target: drudge, Spell: bolt}},
		{play.Cast{Spell: ring}, &msg.Cast{Spell: ring}},
		{play.Cast{Spell: temper, Target: wand}, &msg.CastAt{Target: wand, Spell: temper}},
		{play.Cast{Spell: temper}, &msg.CastAt{Target: gametest.Me, Spell: temper}},
		{play.Cast{Name: "Spark"}, &msg.UseOn{Source: wand, Target: drudge}},
		{play.Cast{FromCaster: true}, &msg.UseOn{Source: wand, Target: drudge}},
	} {
		r := mage()
		r.Try(c.cast)
		if diff := cmp.Diff(c.want, r.Sent[len(r.Sent)-1]); diff != "" {
			t.Errorf("%+v: %s", c.cast, diff)
		}
	}
}

func TestACastTakesUpTheStanceFirstEvenWithNoTables(t *testing.T) {
	r := peaceful()
	result := r.Try(play.Cast{Spell: heal})
	if len(gametest.SentOf[*msg.SetCombatMode](r)) != 1 || len(gametest.SentOf[*msg.CastAt](r)) != 0 {
		t.Fatalf("sent %v", r.Sent)
	}
	r.Hear(magicMode)
	r.Wait(2 * time.Second)
	if sent := gametest.SentOf[*msg.CastAt](r); len(sent) != 1 || sent[0].Target != gametest.Me || r.Views().Magic.Casting != heal {
		t.Fatalf("sent %v", r.Sent)
	}
	r.Hear(&msg.UseDone{})
	if !result.Done() || r.Views().Magic.Casting != 0 || r.Views().Spellbook.Find(heal).Name != "Spell 1" {
		t.Errorf("%+v, with %+v", result, r.Views().Spellbook)
	}
}

func TestUsingAWandOnSomethingTakesUpTheStance(t *testing.T) {
	r := peaceful()
	r.Try(play.UseOn{GUID: wand, Target: drudge})
	if len(gametest.SentOf[*msg.SetCombatMode](r)) != 1 || len(gametest.SentOf[*msg.UseOn](r)) != 0 {
		t.Errorf("sent %v", r.Sent)
	}
}

func TestABoltSelectsItsTarget(t *testing.T) {
	r := mage()
	r.Try(play.Cast{Spell: bolt})
	if r.Views().Target.GUID != drudge {
		t.Errorf("%+v", r.Views().Target)
	}
}

func TestHowACastEnds(t *testing.T) {
	resists := &msg.SystemText{Text: "Drudge resists your spell", Type: msg.ChatMagic}
	for name, c := range map[string]struct {
		spell uint32
		heard []msg.Message
		want  string
	}{
		"cast":          {curse, []msg.Message{words, &msg.UseDone{}}, ""},
		"fizzled":       {curse, []msg.Message{words, &msg.Failure{Code: notice.Fizzled}, &msg.UseDone{}}, string(play.Fizzled)},
		"resisted":      {curse, []msg.Message{words, resists, &msg.UseDone{}}, string(play.Resisted)},
		"an older bolt": {bolt, []msg.Message{words, resists, &msg.UseDone{}}, ""},
		"wrong target":  {curse, []msg.Message{&msg.Notice{Text: "Not on that."}, &msg.UseDone{}}, "Not on that."},
		"passed over":   {curse, []msg.Message{&msg.UseDone{}}, "The server would not cast Curse."},
		"no components": {curse, []msg.Message{&msg.UseDone{Code: notice.NoComponents}}, "You lack components for Curse: Lead Scarab, Hyssop."},
	} {
		r := mage()
		result := r.Try(play.Cast{Spell: c.spell})
		r.Hear(c.heard...)
		got := ""
		if result.Err != nil {
			got = result.Err.Error()
		}
		if !result.Ended || got != c.want {
			t.Errorf("%s: %+v", name, result)
		}
	}
}

func TestAFizzleIsToldOnce(t *testing.T) {
	r := mage()
	r.Try(play.Cast{Spell: heal})
	r.Hear(words, &msg.Failure{Code: notice.Fizzled})
	told := len(r.Views().Chat.Lines)
	r.Wait(time.Second)
	r.Hear(&msg.UseDone{})
	if r.LastLine() != string(play.Fizzled) || len(r.Views().Chat.Lines) != told {
		t.Errorf("the chat has %v", r.Views().Chat.Lines)
	}
}

func TestTheLatestCastWaitsItsTurn(t *testing.T) {
	r := mage()
	first, second, third := r.Try(play.Cast{Spell: bolt}), r.Try(play.Cast{Spell: curse}), r.Try(play.Cast{Spell: heal})
	// A target that leaves the range in mid-cast brings two UseDones.
	r.Hear(words, &msg.UseDone{Code: notice.OutOfRange})
	r.Wait(time.Second)
	if first.Ended || !errors.Is(second.Err, play.Cancelled) || len(gametest.SentOf[*msg.CastAt](r)) != 1 {
		t.Fatalf("%+v and %+v, after %v", first, second, r.Sent)
	}
	r.Hear(&msg.UseDone{})
	r.Wait(100 * time.Millisecond)
	r.Hear(words, &msg.UseDone{})
	if sent := gametest.SentOf[*msg.CastAt](r); first.Err == nil || !third.Done() || len(sent) != 2 || sent[1].Spell != heal {
		t.Errorf("%+v and %+v, after %v", first, third, sent)
	}
}

func TestAnUnansweredCastDoesNotBlockTheNext(t *testing.T) {
	r := mage()
	lost := r.Try(play.Cast{Spell: heal})
	r.Wait(21 * time.Second)
	r.Try(play.Cast{Spell: heal})
	if !errors.Is(lost.Err, play.NoAnswer) || len(gametest.SentOf[*msg.CastAt](r)) != 2 {
		t.Errorf("%+v, after %v", lost, r.Sent)
	}
}

func TestReadinessFollowsComponentsAndFoci(t *testing.T) {
	r := mage()
	ready := func() (ids []uint32) {
		for _, s := range r.Views().Spellbook.Spells {
			if s.Ready {
				ids = append(ids, s.ID)
			}
		}
		return ids
	}
	carry(r, 0x80000020, scarabClass, prop.KindItem)
	book := r.Views().Spellbook
	carry(r, 0x80000021, 20631, prop.KindItem)
	if r.Views().Spellbook != book || len(ready()) > 0 {
		t.Errorf("a taper changed the book: %v", ready())
	}
	carry(r, 0x80000022, lifeFocus, prop.KindFocus)
	if v := r.Views(); !slices.Equal(ready(), []uint32{heal, curse}) || !slices.Equal(v.Spellbook.Find(heal).Formula, []uint32{1, 188}) {
		t.Errorf("with %v: %v", v.Magic.Foci, ready())
	}
	r.Hear(&msg.OwnBool{OwnKey: msg.OwnKey{Key: 68}})
	if len(ready()) != 5 {
		t.Errorf("on a server that asks for no components: %v", ready())
	}
}

func TestForgettingAsksFirstAndClearsTheBars(t *testing.T) {
	r := mage()
	r.Try(play.AddToSpellBar{Spell: bolt, Bar: 2})
	before := r.Views().Magic
	r.Sent = nil
	result := r.Try(play.ForgetSpell{Spell: bolt})
	if !strings.HasPrefix(r.Views().Prompts.First().Text, "Forget Bolt?") || len(r.Sent) > 0 {
		t.Fatalf("asked %+v, and sent %v", r.Views().Prompts, r.Sent)
	}
	r.Try(play.Answer{Yes: true})
	r.Hear(&msg.SpellForgotten{Layer: msg.Layer{Spell: bolt}})
	if diff := cmp.Diff([]msg.Message{&msg.RemoveFromSpellBar{Spell: bolt, Bar: 2}, &msg.ForgetSpell{Spell: bolt}}, r.Sent); diff != "" {
		t.Error(diff)
	}
	if !result.Done() || r.Views().Spellbook.Find(bolt) != nil || !slices.Equal(before.Bars[2].Spells, []uint32{bolt}) {
		t.Errorf("%+v, and the earlier view has %v", result, before.Bars)
	}
}

func TestBadCommandsAreRefusedInWords(t *testing.T) {
	r := mage()
	for want, c := range map[string]play.Command{
		"do not know":       play.Cast{Name: "Heal"},
		"no such thing":     play.Cast{Spell: temper, Target: 0x80000099},
		"is empty":          play.CastFromBar{Slot: -1},
		"bars are 0 to 7":   play.AddToSpellBar{Spell: heal, Bar: 8},
		"counted from 0":    play.AddToSpellBar{Spell: heal, Slot: -1},
		"The spell bars":    play.ShowSpellBar{Bar: -1},
		"The schools are":   play.FilterSpellbook{Filter: play.SpellFilter{HiddenSchools: []play.School{"fire"}}},
		"are 1 to 8":        play.FilterSpellbook{Filter: play.SpellFilter{HiddenLevels: []int{0}}},
		"from 0 to 5000":    play.SetComponentLevel{Class: herbClass, Amount: 5001},
		"no such component": play.SetComponentLevel{Class: 1},
	} {
		if err := r.Try(c).Err; err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v", c, err)
		}
	}
	if len(r.Sent) > 0 {
		t.Errorf("sent %v", r.Sent)
	}
}

// ACE describes a new character with a filter of 0.
func TestAFilterThatWasNeverSetHidesNothing(t *testing.T) {
	r := mage()
	d := gametest.Description()
	d.Options.Flags = msg.HasSpellFilter
	r.Hear(d)
	if f := r.Views().Spellbook.Filter; len(f.HiddenSchools)+len(f.HiddenLevels) > 0 {
		t.Errorf("%+v", f)
	}
}
