package examine_test

import (
	"encoding/json"
	"math"
	"slices"
	"testing"
	"time"

	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

func sword() msg.WeenieDesc {
	return msg.WeenieDesc{Name: "Sword", Class: 350, ItemType: prop.ItemMeleeWeapon, ValidSlots: prop.SlotMeleeWeapon, Traits: msg.Inscribable}
}

func TestAWeaponIsMarkedAndComparedWithTheOneInHand(t *testing.T) {
	r := gametest.Playing()
	r.Carry(other, sword())
	r.Carry(third, sword())
	r.Hear(&msg.Wielded{Equipment: msg.Equipment{GUID: third, Slot: prop.SlotMeleeWeapon}})
	r.Try(play.Examine{GUID: other})
	r.Hear(&msg.Appraisal{
		GUID: other, Success: true, Flags: msg.AppraisedWeapon, WeaponHighlight: msg.Highlight{Changed: 0xC, Better: 0x8},
		Weapon:     msg.WeaponProfile{DamageType: 3, Speed: 60, Skill: 44, Damage: 30, Variance: 0.45, Modifier: 1, Offense: 1.12},
		Properties: msg.Properties{Ints: map[uint32]int32{131: 61, 158: 2, 159: 44, 160: 250, 270: 12, 272: 3}},
	}, &msg.Appraisal{GUID: third, Success: true, Flags: msg.AppraisedWeapon, Weapon: msg.WeaponProfile{Speed: 20, Damage: 10, Offense: 1.12}})
	want := []play.Fact{
		{Label: "Material", Value: "Iron"},
		{Section: "Weapon", Label: "Skill", Value: "Heavy Weapons"},
		{Section: "Weapon", Label: "Damage", Value: "16.5 to 30", Mark: play.Better, Worn: "10 to 10", Against: play.Better},
		{Section: "Weapon", Label: "Damage type", Value: "Slashing/Piercing"},
		{Section: "Weapon", Label: "Speed", Value: "Slow (60)", Mark: play.Worse, Worn: "Fast (20)", Against: play.Worse},
		{Section: "Weapon", Label: "Attack", Value: "+12%"},
		{Section: "To wield", Label: "Base Heavy Weapons", Value: "250"},
		{Section: "To wield", Label: "Heritage", Value: "Sho"},
	}
	if got := r.Views().Examine; !slices.Equal(got.Facts, want) || got.Name != "Iron Sword" || got.ComparedWith != "Sword" {
		t.Errorf("it reads %+v", got)
	}
	r.Hear(&msg.Contained{PutInContainer: msg.PutInContainer{GUID: other, Container: 0x70000001}})
	if v := r.Views(); v.Examine.GUID != 0 || len(v.Appraisals.Latest) != 1 {
		t.Errorf("once it is sold, there are still %+v and %+v", v.Examine, v.Appraisals)
	}
}

func TestAProgramAppraisesManyThingsWithoutThePanel(t *testing.T) {
	r := gametest.Playing()
	r.Carry(other, sword())
	r.Carry(third, sword())
	first, second := r.Try(play.Appraise{GUID: other}), r.Try(play.Appraise{GUID: third})
	nan := math.NaN()
	r.Hear(&msg.Appraisal{
		GUID: third, Flags: msg.AppraisedWeapon | msg.AppraisedArmor, Spells: []uint32{5, 0x80000006},
		Weapon: msg.WeaponProfile{Damage: 5, Variance: nan, Offense: math.Inf(1)}, Armor: [8]float32{float32(nan)},
		Properties: msg.Properties{Ints: map[uint32]int32{28: 1, 5: 2}, Floats: map[uint32]float64{5: -1e-300, 29: nan}},
	}, &msg.Appraisal{GUID: other})
	a := r.Views().Appraisals.Find(third)
	if !first.Done() || !second.Done() || r.Views().Examine.GUID != 0 || a.Ints[0] != (play.IntProperty{Key: 5, Value: 2}) || a.Spells[0] != 5 || a.Enchantments[0] != 6 {
		t.Errorf("they ended as %v and %v, with %+v", first, second, a)
	}
	if _, err := json.Marshal(a); err != nil {
		t.Error(err)
	}
}

func TestAnInscriptionIsDoneOnlyIfItIsThenRead(t *testing.T) {
	inscribed := func(text string) *msg.Appraisal {
		return &msg.Appraisal{GUID: other, Properties: msg.Properties{Strings: map[uint32]string{uint32(prop.Inscription): text}}}
	}
	r := gametest.Playing()
	r.Carry(other, sword())
	crossed := r.Try(play.Inscribe{GUID: other, Text: "Mine \n"})
	r.Hear(inscribed(""), inscribed("Mine"))
	ignored := r.Try(play.Inscribe{GUID: other, Text: "Yours"})
	r.Hear(inscribed("Mine"))
	r.Wait(2 * time.Second)
	if !crossed.Done() || ignored.Err == nil {
		t.Errorf("they ended as %v and %v", crossed, ignored)
	}
}
