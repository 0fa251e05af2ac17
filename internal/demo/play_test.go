package demo

import (
	"slices"
	"testing"

	"acdream/dat"
	"acdream/internal/asset/anim"
	"acdream/internal/asset/model"
	"acdream/internal/demo/cast"
)

// A server looks each attack up in the combat table, and times its blows by the hooks of its animations.
func (w openedWorld) testAttacks(t *testing.T) {
	combat, err := w.CombatTable(cast.CombatTable)
	must(t, err)
	blows := map[uint32]int{}
	for _, a := range cast.Attacks() {
		for _, motion := range a.Motions {
			blows[motion] = a.Blows
		}
	}
	for motion := uint32(0x10000058); motion <= 0x1000006A; motion++ {
		if shoot := motion == 0x10000061; blows[motion] != 1 && !shoot {
			t.Errorf("attack %08X has %d blows", motion, blows[motion])
		}
	}
	for _, c := range bodies() {
		table, err := w.MotionTable(c.Motions)
		must(t, err)
		hooks := map[uint32]int{}
		for _, m := range combat.Maneuvers {
			links, _ := table.Links.Get(dat.MotionKey(m.Stance, uint32(anim.Ready)))
			attack, _ := links.Motions.Get(m.Motion)
			var got int
			for _, a := range attack.Anims {
				if _, counted := hooks[a.AnimID]; !counted {
					hooks[a.AnimID] = w.attackHooks(t, a.AnimID)
				}
				got += hooks[a.AnimID]
			}
			if got != blows[m.Motion] || got == 0 {
				t.Errorf("%s: %+v has %d attack hooks, want %d", c.Name, m, got, blows[m.Motion])
			}
		}
	}
}

func bodies() []cast.Creature {
	return append(cast.Creatures(), cast.Creature{Name: "person", Setup: cast.PersonSetup, Motions: cast.PersonMotions})
}

func (w openedWorld) attackHooks(t *testing.T, id uint32) (n int) {
	a, err := w.Animation(id)
	must(t, err)
	for _, frame := range a.PartFrames {
		for _, hook := range frame.Hooks {
			if hook.Type == dat.HookAttack {
				n++
			}
		}
	}
	return n
}

func (w openedWorld) testStances(t *testing.T) {
	for _, c := range bodies() {
		table, err := w.MotionTable(c.Motions)
		must(t, err)
		if len(table.StyleDefaults) != 14 {
			t.Errorf("%s has %d stances", c.Name, len(table.StyleDefaults))
		}
		m := w.model(t, model.Look{ID: c.Setup})
		for _, from := range table.StyleDefaults {
			links, _ := table.Links.Get(dat.MotionKey(from.Key, from.Value))
			for _, to := range table.StyleDefaults {
				if change, _ := links.Motions.Get(to.Key); len(change.Anims) == 0 && to != from {
					t.Errorf("%s cannot change from stance %08X to %08X", c.Name, from.Key, to.Key)
				}
			}
			player := anim.NewPlayer(m.Motions)
			player.Set(anim.State{Style: anim.Command(from.Key), Forward: anim.Drive{Command: cast.Dead & 0xFFFF, Speed: 1}})
			player.Step(5)
			for i, part := range player.Pose() {
				if z := part.Origin.Z(); !(z > -0.1 && z < 0.75) {
					t.Errorf("%s, dead in stance %08X, has part %d at a height of %v", c.Name, from.Key, i, z)
				}
			}
		}
	}
}

// Whatever a server may name must be there, or it ends.
func (w openedWorld) testSpells(t *testing.T) {
	spells, err := w.SpellTable(dat.SpellTableID)
	must(t, err)
	components, err := w.ComponentTable(dat.ComponentTableID)
	must(t, err)
	classes, err := w.IDMap(dat.ComponentClassesID)
	must(t, err)
	person, err := w.MotionTable(cast.PersonMotions)
	must(t, err)
	gestures, _ := person.Links.Get(dat.MotionKey(cast.Magic, uint32(anim.Ready)))
	kinds := map[uint32]uint32{}
	for _, c := range components.Components.Entries {
		kinds[c.Key] = c.Value.Type
		class, _ := classes.IDs.Get(c.Key)
		if _, ok := gestures.Motions.Get(c.Value.Gesture); class == 0 || !ok && c.Value.Gesture != 0 {
			t.Errorf("%s has class %d and gesture %08X", c.Value.Name, class, c.Value.Gesture)
		}
	}
	if len(spells.Spells.Entries) != 6340 {
		t.Errorf("%d spells", len(spells.Spells.Entries))
	}
	names, effects := map[string]bool{}, w.model(t, model.Look{ID: cast.PersonSetup}).Effects
	for i, entry := range spells.Spells.Entries {
		s := entry.Value
		if entry.Key != uint32(i)+1 || s.SpellID != entry.Key || names[s.Name] {
			t.Fatalf("entry %d is spell %d, %q, or has the name of another", i, s.SpellID, s.Name)
		}
		names[s.Name] = true
		if s.TargetEffect != 0 && effects.ScriptFor(s.TargetEffect, 1) == 0 {
			t.Fatalf("%s has effect %#x, which the person cannot show", s.Name, s.TargetEffect)
		}
		var got []uint32
		for _, component := range s.Formula() {
			if kinds[component] != dat.ComponentTaper {
				got = append(got, kinds[component])
			}
		}
		if !slices.Equal(got, []uint32{dat.ComponentScarab, dat.ComponentHerb, dat.ComponentPowder, dat.ComponentPotion, dat.ComponentTalisman}) {
			t.Fatalf("%s has the formula %v", s.Name, s.Formula())
		}
	}
}

func (w openedWorld) testAdvancement(t *testing.T) {
	skills, err := w.SkillTable(dat.SkillTableID)
	must(t, err)
	if len(skills.Skills.Entries) != 38 {
		t.Errorf("%d skills", len(skills.Skills.Entries))
	}
	xp, err := w.ExperienceTable(dat.ExperienceTableID)
	must(t, err)
	for last, totals := range map[int][]uint32{190: xp.Attributes, 196: xp.Vitals, 208: xp.Trained, 226: xp.Specialized} {
		if len(slices.Compact(totals)) != last+1 || !slices.IsSorted(totals) || totals[0] != 0 {
			t.Errorf("the totals up to rank %d are %v", last, totals)
		}
	}
	if len(xp.Levels) != 276 || !slices.IsSorted(xp.Levels) || xp.Levels[1] != 0 || xp.Levels[2] != 1000 {
		t.Errorf("the levels are %v", xp.Levels)
	}
	names, err := w.EnumNames(dat.TitleNamesID)
	must(t, err)
	texts, err := w.StringTable(dat.TitleTextsID)
	must(t, err)
	keys := map[uint32]bool{}
	for _, name := range names.Names {
		key := dat.Hash(name.Value)
		if text, _ := texts.Entries.Get(key); len(text.Strings) != 1 || keys[key] {
			t.Errorf("title %d has the texts %q, or another's key", name.Key, text.Strings)
		}
		keys[key] = true
	}
}
