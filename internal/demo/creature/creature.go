// Package creature models and animates what package cast names: the person, the beasts and a few things.
package creature

import (
	"slices"

	"acdream/dat"
	"acdream/internal/demo/effects"
	"acdream/internal/demo/kit"
)

// A studio is the catalog being filled.
type studio struct{ *kit.Catalog }

// Build adds the whole cast to a catalog.
func Build(c *kit.Catalog) {
	s := studio{c}
	s.person()
	s.golem()
	s.drudge()
	for _, b := range s.beasts() {
		s.beast(b)
	}
	s.portal()
	s.lifestone()
	s.lights()
}

// alias stores a record a second time, under the fixed id by which a server knows it.
func (s studio) alias(fixed, id uint32) {
	entries := s.Entries()
	s.Put(fixed, entries[slices.IndexFunc(entries, func(e kit.Entry) bool { return e.ID == id })].Record)
}

// body adds the Setup of a rig's parts, at rest in a pose.
func (s studio) body(id, motions uint32, parts []uint32, rest pose) *dat.Setup {
	stabs := make([]dat.Stab, len(parts))
	parents := []uint32{dat.NoParent}
	for i, part := range parts {
		stabs[i] = dat.Stab{ID: part, Frame: rest.frame(i)}
		if i > 0 {
			parents = append(parents, uint32(rest.rig[i].parent))
		}
	}
	setup := s.SetupAs(id, stabs...)
	setup.Flags |= dat.SetupHasParents
	setup.ParentIndex, setup.DefaultMotionTable = parents, motions
	setup.DefaultSoundTable, setup.DefaultScriptTable = effects.PersonSounds, effects.PersonEffects
	setup.StepUpHeight, setup.StepDownHeight = 0.6, 1.5
	return setup
}
