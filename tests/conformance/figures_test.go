package conformance

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"acdream/dat"
	"acdream/internal/asset/tables"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/internal/rules"
)

// playTables returns the tables that ACE had when it worked out formulas.json.
func playTables(t *testing.T) *tables.Tables {
	t.Helper()
	portal, err := dat.NewFile("client_portal.dat", vectorBytes(t, "play/client_portal.dat"))
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := tables.Load(&dat.Set{Portal: portal})
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func formulaCases[T any](t *testing.T, list string) []T {
	t.Helper()
	var cases []T
	err := json.Unmarshal(vectorJSON[map[string]json.RawMessage](t, "play/formulas.json")[list], &cases)
	if err != nil || len(cases) == 0 {
		t.Fatalf("play/formulas.json has no %s: %v", list, err)
	}
	return cases
}

type characterCase struct {
	Attributes   [6][2]uint32
	Vitals       [3][2]uint32
	Skills       map[uint32][3]uint32
	Ints         map[uint32]int32
	Enchantments []struct {
		Spell, Layer, Category uint16
		Power, ModType, ModKey uint32
		Start, Duration        float64
		ModValue               float32
	}
	Expect struct {
		Attributes        [6][2]int
		Skills            map[prop.Skill][2]int
		Vitals            [3]int
		Capacity          int
		Load, SpeedFactor float64
	}
}

func (c *characterCase) sheet(read *tables.Tables) *rules.Sheet {
	s := &rules.Sheet{Tables: read, Ints: c.Ints, Skills: map[uint32]msg.Skill{}}
	for i, a := range c.Attributes {
		s.Attributes[i] = msg.Attribute{Ranks: a[0], Base: a[1]}
	}
	for i, v := range c.Vitals {
		s.Vitals[i].Attribute = msg.Attribute{Ranks: v[0], Base: v[1]}
	}
	for id, k := range c.Skills {
		s.Skills[id] = msg.Skill{Ranks: uint16(k[0]), State: k[1], Bonus: k[2]}
	}
	for _, e := range c.Enchantments {
		s.Enchantments.Add(0, msg.Enchantment{
			Layer: msg.Layer{Spell: e.Spell, Layer: e.Layer}, Category: e.Category, Power: e.Power,
			StartSeconds: e.Start, DurationSeconds: e.Duration, Modifies: e.ModType, Key: e.ModKey, Value: e.ModValue,
		})
	}
	return s
}

func TestBuffedFiguresEqualACEs(t *testing.T) {
	read := playTables(t)
	for n, c := range formulaCases[characterCase](t, "characters") {
		s := c.sheet(read)
		for i, want := range c.Expect.Attributes {
			if got := s.Attribute(prop.Attribute(i + 1)); [2]int{got.Base, got.Buffed} != want {
				t.Errorf("character %d: attribute %d is %v, want %v", n, i+1, got, want)
			}
		}
		for i, want := range c.Expect.Vitals {
			if got := s.MaxVital(prop.Vital(2*i + 1)).Buffed; got != want {
				t.Errorf("character %d: vital %d is %d, want %d", n, i, got, want)
			}
		}
		for id, want := range c.Expect.Skills {
			if got := s.Skill(id); [2]int{got.Base, got.Buffed} != want {
				t.Errorf("character %d: skill %d is %v, want %v", n, id, got, want)
			}
		}
		capacity := physics.Capacity(s.Attribute(prop.Strength).Buffed, s.Int(prop.AugmentedBurden))
		ability := physics.Ability{Load: physics.Load(s.Int(prop.Burden), capacity)}
		near := func(got float32, want float64) bool { return math.Abs(float64(got)-want) <= 1e-5*max(want, 1) }
		if capacity != c.Expect.Capacity || !near(ability.Load, c.Expect.Load) || !near(ability.LoadMod(), c.Expect.SpeedFactor) {
			t.Errorf("character %d: capacity %d, load %v, speed %v; want %+v", n, capacity, ability.Load, ability.LoadMod(), c.Expect)
		}
	}
}

func TestRanksAndTheirCostsEqualACEs(t *testing.T) {
	type rankCase struct {
		List   string
		Spent  uint32
		Expect struct {
			Rank   int
			ToEnd  int64
			ToNext *int64
		}
	}
	x := playTables(t).Experience
	lists := map[string]rules.Ranks{"attributes": x.Attributes, "vitals": x.Vitals, "trained": x.Trained, "specialized": x.Specialized}
	for _, c := range formulaCases[rankCase](t, "ranks") {
		list := lists[c.List]
		rank, toEnd, toNext := list.Rank(c.Spent), list.Cost(c.Spent, math.MaxInt32), list.Cost(c.Spent, 1)
		if rank != c.Expect.Rank || toEnd != c.Expect.ToEnd || c.Expect.ToNext != nil && toNext != *c.Expect.ToNext {
			t.Errorf("%+v: rank %d, %d to the end, %d to the next", c, rank, toEnd, toNext)
		}
	}
}

func TestFormulasEqualACEs(t *testing.T) {
	type spellCase struct {
		Spell   uint32
		Account string
		Expect  struct {
			Formula, WithFocus []uint32
			ScarabPower, Level int
			Words              string
		}
	}
	read := playTables(t)
	for _, c := range formulaCases[spellCase](t, "spells") {
		s := read.Spells[c.Spell]
		formula, withFocus := rules.AccountFormula(&s, c.Account), rules.FocusFormula(&s)
		scarab, words := rules.ScarabOf(s.Formula()), rules.Words(&s, read.Components)
		if !slices.Equal(formula, c.Expect.Formula) || !slices.Equal(withFocus, c.Expect.WithFocus) ||
			scarab != (rules.Scarab{Power: c.Expect.ScarabPower, Level: c.Expect.Level}) || words != c.Expect.Words {
			t.Errorf("%+v: got %v, %v, %+v and %q", c, formula, withFocus, scarab, words)
		}
	}
}

func TestVitaePoolsEqualACEs(t *testing.T) {
	type vitaeCase struct {
		Value  float32
		Level  int
		Expect struct{ Pool int64 }
	}
	for _, c := range formulaCases[vitaeCase](t, "vitae") {
		if got := rules.VitaePool(c.Value, c.Level); got != c.Expect.Pool {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}
