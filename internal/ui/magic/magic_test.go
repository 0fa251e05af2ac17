package magic

import (
	"fmt"
	"image"
	"testing"

	"github.com/google/go-cmp/cmp"

	"acdream/internal/ui/input"
	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

// desk shows a book of 2,000 spells, of which the odd ones are of war, and a bar of three.
func desk(mode play.CombatMode) *windowtest.Rig {
	book := &play.Spellbook{}
	for id := uint32(1); id <= 2000; id++ {
		book.Spells = append(book.Spells, play.Spell{
			ID: id, Name: fmt.Sprintf("Charm %04d", id), School: [...]play.School{play.LifeMagic, play.WarMagic}[id%2], Level: 1,
			Icon: play.Icon{Style: play.SpellIcon, Image: id}, Formula: []uint32{1}, Ready: id != 2,
		})
	}
	book.Spells[1500].Description = "Raises your Strength."
	magic := &play.Magic{Bars: make([]play.SpellBar, play.SpellBars), Caster: 1, Components: []play.Component{{ID: 1, Class: 691, Name: "Lead Scarab"}}}
	magic.Bars[0].Spells = []uint32{700, 800, 900}
	r := windowtest.New(play.Views{Spellbook: book, Magic: magic, Combat: &play.Combat{Mode: mode}}, Bar(), Book())
	r.Key("F5")
	return r
}

func expect(t *testing.T, r *windowtest.Rig, want ...play.Command) {
	t.Helper()
	if diff := cmp.Diff(want, r.Commands()); diff != "" {
		t.Error(diff)
	}
}

// slot is the middle of one of the bar's slots, under its caption.
func slot(r *windowtest.Rig, n int) image.Point {
	return r.Find("Charm 0700").Min.Add(image.Pt(18+36*n, 32))
}

func TestSearchAndFilter(t *testing.T) {
	r := desk(play.PeaceMode)
	r.ClickOn("War")
	filter := play.SpellFilter{HiddenSchools: []play.School{play.WarMagic}}
	expect(t, r, play.FilterSpellbook{Filter: filter})
	r.ClickOn("Search")
	r.Type(" STRENGTH charm")
	if !r.Shows("1 of 2000") || !r.Shows("Charm 1501") {
		t.Error("the search did not find the one spell")
	}
	r.Views.Spellbook = &play.Spellbook{Spells: r.Views.Spellbook.Spells, Filter: filter}
	r.Frame()
	if !r.Shows("0 of 2000") {
		t.Error("the filter left a war spell")
	}
}

func TestSpellsAreDraggedOntoTheBarAndOffIt(t *testing.T) {
	r := desk(play.PeaceMode)
	r.Drag(r.Find("Charm 0003").Min, slot(r, 1))
	r.Drag(slot(r, 2), image.Pt(500, 200))
	r.DoubleClick(slot(r, 0))
	expect(t, r, play.AddToSpellBar{Spell: 3, Slot: 1}, play.RemoveFromSpellBar{Spell: 900}, play.CastFromBar{})
}

func TestTheKeysAreTheBarsOnlyInMagicMode(t *testing.T) {
	keys := []input.Key{"2", "PageDown", "End", "Insert"}
	r := desk(play.MagicMode)
	for _, key := range keys {
		r.Key(key)
	}
	expect(t, r, play.CastFromBar{Slot: 1}, play.CastFromBar{Slot: 2}, play.ShowSpellBar{Bar: 7})
	r = desk(play.PeaceMode)
	for _, key := range keys {
		r.Key(key)
	}
	expect(t, r)
}

func TestAPageForgetsAndComponentsHaveLevels(t *testing.T) {
	r := desk(play.PeaceMode)
	r.ClickOn("Charm 0002")
	r.ClickOn("Forget")
	r.ClickOn("Components")
	r.ClickOn("Lead Scarab")
	r.Click(r.Find("Set").Min.Sub(image.Pt(50, 0)))
	r.Type("40")
	r.ClickOn("Set")
	expect(t, r, play.ForgetSpell{Spell: 2}, play.SetComponentLevel{Class: 691, Amount: 40})
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	r := desk(play.MagicMode)
	for _, text := range []string{"Charm 0002", "Components", "Lead Scarab"} {
		clicked := r.ClickOn(text)
		r.Frame()
		if allocations := testing.AllocsPerRun(5, r.Frame); allocations != 0 || !clicked {
			t.Errorf("after a click on %s (%v), a frame allocates %v times", text, clicked, allocations)
		}
	}
}

func TestChoosingASpellHidesNoRow(t *testing.T) {
	r := desk(play.PeaceMode)
	last := 1
	for r.Shows(fmt.Sprintf("Charm %04d", last+1)) {
		last++
	}
	r.ClickOn("Charm 0001")
	r.Frame()
	if !r.Shows(fmt.Sprintf("Charm %04d", last)) {
		t.Errorf("row %d has gone, so a double click on it would miss", last)
	}
}
