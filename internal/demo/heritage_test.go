package demo

import (
	"testing"

	"acdream/internal/game/chargen"
	"acdream/internal/outdoors/land"
)

// Every option of every heritage and sex is valid, can be drawn, and makes a difference.
func (w openedWorld) testCharacters(t *testing.T) {
	tables, err := chargen.Load(w.Set)
	must(t, err)
	c := tables.Default()
	c.Name = "Ann"
	for i := range 2 * len(tables.Options(c, chargen.Heritage)) {
		c = tables.With(tables.With(c, chargen.Heritage, i/2), chargen.Sex, i)
		m := tables.Message(c)
		made, err := tables.Admit(&m)
		must(t, err)
		w.model(t, made.Look)
		w.checkStanding(t, made.Start)
		for f := chargen.Template; f < chargen.Features; f++ {
			looks, options := map[uint64]bool{}, tables.Options(c, f)
			for option := range options {
				varied := tables.With(c, f, option)
				must(t, tables.Validate(varied))
				look := tables.Look(varied)
				if looks[look.Key()] = true; i == 0 {
					w.model(t, look)
				}
			}
			if f >= chargen.HairStyle && len(looks) != len(options) {
				t.Errorf("%v has %d options and %d looks", f, len(options), len(looks))
			}
		}
	}
}

func (w openedWorld) checkStanding(t *testing.T, at land.Position) {
	t.Helper()
	if z, _ := w.terrain(t, at.Block()).Ground(at.Origin.X(), at.Origin.Y()); at.Origin.Z() < z || at.Origin.Z() > z+0.1 {
		t.Errorf("%v is off the ground, at %v", at, z)
	}
}
