package enchantment_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"acdream/dat"
	"acdream/internal/asset/tables"
	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

func playing() *gametest.Rig {
	r := gametest.Playing()
	r.SetTables(&tables.Tables{Spells: map[uint32]dat.Spell{1: {Name: "Might I"}, 2: {Name: "Might II"}}}, nil)
	return r
}

func might(level uint16, start, duration float64) *msg.Enchanted {
	return &msg.Enchanted{Enchantment: msg.Enchantment{
		Layer: msg.Layer{Spell: level, Layer: level}, Category: 1, Power: uint32(level), StartSeconds: start, DurationSeconds: duration,
		Modifies: prop.ModAttribute | prop.ModOne | prop.ModAdds | prop.ModBeneficial, Key: uint32(prop.Strength), Value: 10 * float32(level),
	}}
}

func TestTimeRunsFromArrivalAndOnlyTheServerEndsASpell(t *testing.T) {
	r := playing()
	r.Hear(might(1, 0, -1), might(2, -50, 60))
	r.Wait(3500 * time.Millisecond)
	active := r.Views().Enchantments.Active
	if len(active) != 2 || !active[0].Endless || active[0].OutrankedBy != "Might II" {
		t.Fatalf("%+v", active)
	}
	if e := active[1]; e.SecondsLeft != 7 || e.Effect != "+20 Strength" || !slices.Equal(e.Outranks, []string{"Might I"}) {
		t.Errorf("%+v", e)
	}
	r.Wait(10 * time.Second)
	if e := r.Views().Enchantments.Active[1]; e.SecondsLeft != 0 || r.Views().Character.Attributes[0].Buffed != 120 {
		t.Errorf("overdue: %+v", e)
	}
	r.Hear(&msg.EnchantmentEnded{Layer: msg.Layer{Spell: 2, Layer: 2}}, &msg.Dispelled{Layer: msg.Layer{Spell: 1, Layer: 1}})
	if r.LastLine() != "Might II has expired." || len(r.Views().Enchantments.Active) > 0 {
		t.Errorf("%q, with %+v", r.LastLine(), r.Views().Enchantments)
	}
}

func TestACooldownIsNoSpell(t *testing.T) {
	r := playing()
	layer := msg.Layer{Spell: prop.CooldownSpell + 5, Layer: 1}
	r.Hear(&msg.Enchanted{Enchantment: msg.Enchantment{Layer: layer, DurationSeconds: 30}})
	if v := r.Views().Enchantments; v.Cooldown(5) != 30 || v.Cooldown(6) != 0 || len(v.Active) > 0 {
		t.Errorf("%+v", v)
	}
	before := r.LastLine()
	r.Hear(&msg.EnchantmentEnded{Layer: layer})
	if r.LastLine() != before || r.Views().Enchantments.Cooldown(5) != 0 {
		t.Errorf("%q, with %+v", r.LastLine(), r.Views().Enchantments)
	}
}

func TestVitaeSaysWhatItTakesToWorkOff(t *testing.T) {
	r := playing()
	r.Hear(
		&msg.OwnInt{OwnKey: msg.OwnKey{Key: uint32(prop.DeathLevel)}, Value: 4},
		&msg.OwnInt{OwnKey: msg.OwnKey{Key: uint32(prop.VitaePool)}, Value: 10},
		&msg.Enchanted{Enchantment: msg.Enchantment{Layer: msg.Layer{Spell: prop.VitaeSpell}, Value: 0.98}},
	)
	// The pools are 100 × 0.98⁵ and 100 × 0.99⁵.
	if v := r.Views().Enchantments; v.Vitae != 2 || v.VitaeExperience != 80 || v.VitaeTotal != 175 {
		t.Errorf("%+v", v)
	}
}

func TestAbsurdTimesStayInRange(t *testing.T) {
	r := playing()
	r.Hear(might(1, math.NaN(), 60), might(2, 0, math.Inf(1)))
	if active := r.Views().Enchantments.Active; active[0].SecondsLeft != 0 || active[1].SecondsLeft <= 0 || math.IsInf(active[1].Ends, 0) {
		t.Errorf("%+v", active)
	}
}
