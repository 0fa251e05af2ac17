// Package magic is the feature that keeps the spellbook, the spell bars and the
// components, and casts spells.
package magic

import (
	"cmp"
	"maps"

	"acdream/dat"
	"acdream/internal/asset/tables"
	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/internal/rules"
	"acdream/messages/play"
)

// maxSpells is more than the game has.
const maxSpells = 1 << 14

// Magic is the player's spells.
type Magic struct {
	env     feature.Env
	objects *object.Store
	account func() string
	tables  *tables.Tables

	known      map[uint32]bool
	schools    [len(rules.Schools)]school
	free       bool // the server asks for no components
	filter     uint32
	bars       [play.SpellBars][]uint32
	bar        int
	wanted     map[uint32]uint32 // by class
	forgetting map[uint32]*feature.Request

	casting *cast
	next    *cast // waits for that one

	shown shown
}

// school is the character's standing in a school of magic.
type school struct {
	ranks     int // with the skill's bonus, for range
	augmented bool
}

// New returns the feature. Formulas depend on the account's name.
func New(env feature.Env, objects *object.Store, account func() string) *Magic {
	m := &Magic{env: env, objects: objects, account: account, tables: &tables.Tables{}}
	m.describe(&msg.PlayerDescription{})
	return m
}

// Read implements feature.Reader.
func (m *Magic) Read(t *tables.Tables) {
	m.tables = t
	m.shown.staleBook = true
}

// Handle implements feature.Feature.
func (m *Magic) Handle(message msg.Message) {
	m.followCast(message)
	switch message := message.(type) {
	case *msg.PlayerDescription:
		m.describe(message)
	case *msg.SpellLearnt:
		m.learn(uint32(message.Spell))
	case *msg.SpellForgotten:
		m.forgotten(uint32(message.Spell))
	case *msg.SkillUpdate:
		m.setSkill(prop.Skill(message.Key), message.Value)
	case *msg.OwnInt:
		m.setInt(prop.Int(message.Key), message.Value)
	case *msg.OwnBool:
		m.setBool(message.Key, message.Value)
	case *msg.ObjectBool:
		if message.GUID == m.objects.Self() {
			m.setBool(message.Key, message.Value)
		}
	}
}

func (m *Magic) describe(d *msg.PlayerDescription) {
	m.known = map[uint32]bool{}
	for id := range d.Spells {
		m.known[id] = true
	}
	for _, s := range rules.Schools {
		m.setSkill(s.Skill, d.Skills[uint32(s.Skill)])
		m.setInt(s.Augmentation, d.Int(s.Augmentation))
	}
	required, told := d.Bools[componentsRequired]
	m.free = told && !required
	// A new character's filter is 0.
	m.filter = cmp.Or(d.Options.SpellFilter, allSpells)
	m.bars = d.Options.SpellBars // never changed in place
	m.wanted = map[uint32]uint32{}
	maps.Copy(m.wanted, d.Options.Components)
	m.forgetting = map[uint32]*feature.Request{}
	m.shown.staleBook = true
}

func (m *Magic) setSkill(id prop.Skill, k msg.Skill) {
	ranks := int(k.Ranks) + int(k.Bonus)
	for i := dat.SchoolWar; i < len(m.schools); i++ {
		if rules.Schools[i].Skill == id && m.schools[i].ranks != ranks {
			m.schools[i].ranks = ranks
			m.shown.staleBook = true
		}
	}
}

func (m *Magic) setInt(key prop.Int, value int32) {
	for i := dat.SchoolWar; i < len(m.schools); i++ {
		if rules.Schools[i].Augmentation == key {
			m.schools[i].augmented = value > 0
			m.shown.staleBook = true
		}
	}
}

// componentsRequired is the boolean by which a server says that spells need none.
const componentsRequired = 68

func (m *Magic) setBool(key uint32, value bool) {
	if key == componentsRequired {
		m.free = !value
		m.shown.staleBook = true
	}
}

func (m *Magic) learn(id uint32) {
	if m.known[id] || len(m.known) >= maxSpells {
		return
	}
	m.known[id] = true
	m.shown.staleBook = true
	m.env.Emit(play.SpellLearnt{Spell: id, Name: feature.SpellName(m.tables, id)})
}

// Do implements feature.Feature.
func (m *Magic) Do(c play.Command, r *feature.Request) bool {
	switch c := c.(type) {
	case play.Cast:
		m.cast(c, r)
	case play.CastFromBar:
		m.castFromBar(c.Slot, r)
	case play.ForgetSpell:
		m.forget(c, r)
	case play.AddToSpellBar:
		r.End(m.addToBar(c))
	case play.RemoveFromSpellBar:
		r.End(m.removeFromBar(c.Spell, c.Bar))
	case play.ShowSpellBar:
		r.End(m.showBar(c.Bar))
	case play.FilterSpellbook:
		r.End(m.setFilter(c.Filter))
	case play.SetComponentLevel:
		r.End(m.setComponentLevel(c))
	default:
		return false
	}
	return true
}

// Verbs implements feature.Typist.
func (m *Magic) Verbs() []feature.Verb {
	cast := func(name string, r *feature.Request) { m.cast(play.Cast{Name: name}, r) }
	return []feature.Verb{{Names: []string{"cast"}, Args: "SPELL", Help: "cast a spell by its name", Run: cast}}
}

const unknownSpell play.Refusal = "You do not know that spell."

func (m *Magic) forget(c play.ForgetSpell, r *feature.Request) {
	switch {
	case !m.env.InWorld():
		r.End(play.NotInWorld)
	case !m.known[c.Spell]:
		r.End(unknownSpell)
	case m.forgetting[c.Spell].Open():
		r.Refuse("You are forgetting that spell already.")
	case !c.Sure:
		question := "Forget " + feature.SpellName(m.tables, c.Spell) + "? You would have to learn it again."
		feature.Confirm(m.env, r, question, func() { m.forget(play.ForgetSpell{Spell: c.Spell, Sure: true}, r) })
	default:
		// ACE would leave it on the bars. Neither send can fail in the world.
		for bar := range m.bars {
			_ = m.removeFromBar(c.Spell, bar)
		}
		m.forgetting[c.Spell] = r
		_ = m.env.Act(&msg.ForgetSpell{Spell: c.Spell})
	}
}

func (m *Magic) forgotten(id uint32) {
	r := m.forgetting[id]
	delete(m.forgetting, id)
	delete(m.known, id)
	m.shown.staleBook = true
	r.Done()
}

// Reset implements feature.Feature.
func (m *Magic) Reset(why feature.Reason) {
	m.casting = nil
	m.next = nil
	if why == feature.NewCharacter {
		m.bar = 0
		m.describe(&msg.PlayerDescription{})
	}
}
