// Package tables loads the data files' tables of rules and words, which the
// game's features look things up in.
package tables

import (
	"errors"

	"acdream/dat"
)

// Tables never changes. A table that the files lack is empty.
type Tables struct {
	Spells     map[uint32]dat.Spell
	Components map[uint32]dat.Component
	// ComponentClasses gives the class of the item that is each component.
	ComponentClasses map[uint32]uint32
	Skills           map[uint32]dat.Skill
	Contracts        map[uint32]dat.Contract
	Materials        map[uint32]string
	Titles           map[uint32]string
	Experience       dat.ExperienceTable
	Vitals           dat.VitalTable
	Poses            dat.PoseTable
}

// Load returns all that can be read, and why any table that exists cannot.
func Load(dats *dat.Set) (*Tables, error) {
	var l loader
	t := &Tables{
		Spells:           index(read(&l, dats.SpellTable, dat.SpellTableID).Spells.Entries),
		Components:       index(read(&l, dats.ComponentTable, dat.ComponentTableID).Components.Entries),
		ComponentClasses: index(read(&l, dats.IDMap, dat.ComponentClassesID).IDs),
		Skills:           index(read(&l, dats.SkillTable, dat.SkillTableID).Skills.Entries),
		Contracts:        index(read(&l, dats.ContractTable, dat.ContractTableID).Contracts.Entries),
		Materials:        index(read(&l, dats.IDMap, dat.MaterialNamesID).Names),
		Titles:           titles(read(&l, dats.EnumNames, dat.TitleNamesID), read(&l, dats.StringTable, dat.TitleTextsID)),
		Experience:       read(&l, dats.ExperienceTable, dat.ExperienceTableID),
		Vitals:           read(&l, dats.VitalTable, dat.VitalTableID),
		Poses:            read(&l, dats.PoseTable, dat.PoseTableID),
	}
	return t, errors.Join(l.failures...)
}

type loader struct{ failures []error }

func read[T any](l *loader, record func(uint32) (*T, error), id uint32) (table T) {
	found, err := record(id)
	if err == nil {
		return *found
	}
	if !errors.Is(err, dat.ErrNotFound) {
		l.failures = append(l.failures, err)
	}
	return table
}

func index[V any](pairs dat.Map[uint32, V]) map[uint32]V {
	indexed := make(map[uint32]V, len(pairs))
	for _, p := range pairs {
		indexed[p.Key] = p.Value
	}
	return indexed
}

// titles finds each title's text under the hash of its name.
func titles(names dat.EnumNames, texts dat.StringTable) map[uint32]string {
	byHash := index(texts.Entries)
	titles := map[uint32]string{}
	for _, name := range names.Names {
		if text := byHash[dat.Hash(name.Value)].Strings; len(text) > 0 {
			titles[name.Key] = text[0]
		}
	}
	return titles
}
