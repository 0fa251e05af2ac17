// Package enchantment is the feature that lists what is at work on the player's
// character: spells, cooldowns and vitae. What they do to its figures is the character's business.
package enchantment

import (
	"reflect"
	"slices"
	"time"

	"acdream/internal/asset/tables"
	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/internal/rules"
	"acdream/messages/play"
)

// Enchantments is the player's enchantments.
type Enchantments struct {
	env    feature.Env
	tables *tables.Tables

	registry   rules.Registry
	vitaePool  int64 // the experience earned towards the next step
	deathLevel int

	view    *play.Enchantments
	stale   bool
	ticking bool
}

// New returns the feature.
func New(env feature.Env) *Enchantments {
	return &Enchantments{env: env, tables: &tables.Tables{}, view: &play.Enchantments{}}
}

// Read implements feature.Reader.
func (e *Enchantments) Read(t *tables.Tables) {
	e.tables = t
	e.stale = true
}

// Handle implements feature.Feature.
func (e *Enchantments) Handle(m msg.Message) {
	ended, taken := e.registry.Apply(m, feature.Seconds(e.env))
	if taken {
		e.stale = true
		e.keepTicking()
	}
	expired := false
	switch m := m.(type) {
	case *msg.PlayerDescription:
		e.vitaePool = int64(m.Int(prop.VitaePool))
		e.deathLevel = int(m.Int(prop.DeathLevel))
	case *msg.OwnInt:
		e.setInt(prop.Int(m.Key), m.Value)
	case *msg.Enchanted:
		e.tellBegun(m.Enchantment)
	case *msg.EnchantedMany:
		e.tellBegun(m.Enchantments...)
	case *msg.EnchantmentEnded, *msg.EnchantmentsEnded:
		expired = true
	}
	for i := range ended {
		e.tellEnded(&ended[i], expired)
	}
}

func (e *Enchantments) setInt(key prop.Int, value int32) {
	switch key {
	case prop.VitaePool:
		e.vitaePool = int64(value)
	case prop.DeathLevel:
		e.deathLevel = int(value)
	default:
		return
	}
	e.stale = true
}

func (e *Enchantments) tellBegun(cast ...msg.Enchantment) {
	for i := range cast {
		if begun := &cast[i]; !rules.IsCooldown(begun) {
			e.env.Emit(play.Enchanted{Spell: uint32(begun.Spell), Name: e.name(begun)})
		}
	}
}

func (e *Enchantments) tellEnded(ended *msg.Enchantment, expired bool) {
	if rules.IsCooldown(ended) {
		return
	}
	name := e.name(ended)
	e.env.Emit(play.EnchantmentEnded{Spell: uint32(ended.Spell), Name: name, Expired: expired})
	text := name + " has expired."
	if rules.IsVitae(ended) {
		text = "You have worked off your vitae penalty."
	}
	if expired {
		e.env.Print(play.Line{Kind: play.ClientLine, Type: msg.ChatMagic, Text: text})
	}
}

// keepTicking has the view made again each second, while anything has an end.
func (e *Enchantments) keepTicking() {
	if e.ticking || !slices.ContainsFunc(e.registry, func(c msg.Enchantment) bool { return !rules.Endless(&c) }) {
		return
	}
	e.ticking = true
	e.env.After(time.Second, func() {
		e.ticking = false
		e.stale = true
		e.keepTicking()
	})
}

// Do implements feature.Feature.
func (*Enchantments) Do(play.Command, *feature.Request) bool { return false }

// View implements feature.Feature.
func (e *Enchantments) View(views *play.Views) {
	if e.stale {
		e.stale = false
		if next := e.build(views.Inventory); !reflect.DeepEqual(next, e.view) {
			e.view = next
		}
	}
	views.Enchantments = e.view
}

// Reset implements feature.Feature.
func (e *Enchantments) Reset(why feature.Reason) {
	e.ticking = false
	if why == feature.NewCharacter {
		e.registry = nil
		e.stale = true
	}
}
