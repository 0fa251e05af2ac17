package sandbox

import (
	"slices"
	"testing"
	"time"

	"acdream/dat"
	"acdream/internal/asset/tables"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
)

const willSpell = 1445 // one that a new character knows

// mage returns a client in the magic stance, who knows a spell that lasts 20 s and always burns its components.
func mage(t *testing.T) *client {
	t.Helper()
	will := dat.Spell{
		Name: "Will", SpellID: willSpell, School: dat.SchoolCreature, Type: dat.SpellTypeEnchantment, Category: 11, Power: 1, Mana: 5,
		Flags: dat.SpellSelf | dat.SpellBeneficial, TargetType: prop.ItemCreature, Duration: 20, ComponentLoss: 1000,
	}
	will.SetFormula([8]uint32{1, 49})
	b := newBench(t)
	b.realm.tables = &tables.Tables{
		Spells:           map[uint32]dat.Spell{willSpell: will},
		Skills:           map[uint32]dat.Skill{uint32(prop.SkillCreatureMagic): {Formula: dat.Formula{Weight1: 1, Divisor: 1, Attribute1: 5}}},
		Components:       map[uint32]dat.Component{1: {Type: dat.ComponentScarab, BurnRate: 1}, 49: {Type: dat.ComponentTalisman, Gesture: 0x4000002D}},
		ComponentClasses: map[uint32]uint32{1: classLeadScarab, 188: classPrismaticTaper},
	}
	c := b.play("ann")
	p := b.realm.players[0]
	for _, held := range slices.Clone(p.contents.worn) {
		p.release(held)
	}
	c.act(&msg.Wield{Equipment: msg.Equipment{GUID: c.find("Training Wand").GUID, Slot: prop.SlotCaster}})
	c.act(&msg.SetCombatMode{Mode: prop.ModeMagic})
	b.wait(time.Second)
	c.heard = nil
	return c
}

func TestACastIsAnsweredInACEsOrderAndEndsASecondLater(t *testing.T) {
	c := mage(t)
	c.act(&msg.CastAt{Target: c.guid, Spell: willSpell})
	c.wait(time.Second)
	var order []string
	for _, m := range c.heard {
		switch m.(type) {
		case *msg.Speech, *msg.CurrentVital, *msg.Enchanted, *msg.UseDone:
			order = append(order, msg.Name(m))
		}
	}
	if !slices.Equal(order, []string{"Speech", "CurrentVital", "Enchanted"}) || len(all[*msg.SetStackSize](c)) != 1 {
		t.Fatalf("heard %v, and %d stacks shrank", order, len(all[*msg.SetStackSize](c)))
	}
	c.act(&msg.CastAt{Target: c.guid, Spell: willSpell})
	c.wait(time.Second)
	if done := all[*msg.UseDone](c); len(done) != 2 || done[0].Code != notice.Busy || done[1].Code != notice.None {
		t.Errorf("a cast in the recoil: %+v", done)
	}
}

func TestABuffExpiresAndTakesWhatItAdded(t *testing.T) {
	c := mage(t)
	p := c.realm.players[0]
	c.act(&msg.CastAt{Target: c.guid, Spell: willSpell})
	c.wait(19 * time.Second)
	if len(all[*msg.EnchantmentEnded](c)) > 0 || p.vital(prop.Mana) != 110 {
		t.Fatalf("while it lasts, mana is %d", p.vital(prop.Mana))
	}
	c.wait(7 * time.Second)
	if ended := last[*msg.EnchantmentEnded](c); ended.Layer != (msg.Layer{Spell: willSpell, Layer: 1}) || last[*msg.CurrentVital](c).Value != 100 {
		t.Errorf("%+v, and mana is %d", ended, p.vital(prop.Mana))
	}
}
