// Package character is the feature that keeps the figures of the player's own
// character, spends its experience, and works out how it runs and jumps.
package character

import (
	"maps"
	"slices"

	"acdream/internal/asset/tables"
	"acdream/internal/game/feature"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/internal/rules"
	"acdream/messages/play"
)

// maxKeys is the most properties, skills or titles that are kept, which is more than the game has.
const maxKeys = 2048

// Character is the player's character.
type Character struct {
	env feature.Env

	described bool
	sheet     rules.Sheet
	total     int64 // experience
	unspent   int64
	luminance int64
	title     uint32
	titles    []uint32

	waiting []waiting

	ability  physics.Ability
	capacity int
	view     *play.Character
	stale    bool // more than what is left of the vitals may have changed since the view
}

// New returns the feature.
func New(env feature.Env) *Character {
	return &Character{env: env, sheet: rules.Sheet{Tables: &tables.Tables{}}, view: &play.Character{}}
}

// Ability returns what the character's skills and burden let it do.
func (c *Character) Ability() physics.Ability { return c.ability }

// Capacity returns the burden that the character bears with ease.
func (c *Character) Capacity() int { return c.capacity }

// Read implements feature.Reader.
func (c *Character) Read(t *tables.Tables) {
	c.sheet.Tables = t
	c.stale = true
	c.measure()
}

// Handle implements feature.Feature.
func (c *Character) Handle(m msg.Message) {
	if left, ok := m.(*msg.CurrentVital); ok {
		if i := (left.Key - 1) / 2; i < uint32(len(c.sheet.Vitals)) {
			c.sheet.Vitals[i].Current = left.Value
		}
		c.ability.Exhausted = c.exhausted()
		return
	}
	_, enchanted := c.sheet.Enchantments.Apply(m, feature.Seconds(c.env))
	if c.apply(m) || enchanted {
		c.stale = true
		c.measure()
		c.endAnswered()
	}
}

// apply reports whether a message was about the character's figures.
func (c *Character) apply(m msg.Message) bool {
	s := &c.sheet
	switch m := m.(type) {
	case *msg.PlayerDescription:
		c.describe(m)
	case *msg.AttributeUpdate:
		if i := m.Key - 1; i < uint32(len(s.Attributes)) {
			s.Attributes[i] = m.Value
		}
	case *msg.WholeVital:
		if i := (m.Key - 1) / 2; i < uint32(len(s.Vitals)) {
			s.Vitals[i] = m.Value
		}
	case *msg.SkillUpdate:
		keep(&s.Skills, m.Key, m.Value)
	case *msg.OwnInt:
		c.setInt(m)
	case *msg.OwnInt64:
		c.setInt64(m)
	case *msg.Titles:
		c.title = m.Current
		c.titles = slices.Clone(m.Titles[:min(len(m.Titles), maxKeys)])
	case *msg.NewTitle:
		c.addTitle(m)
	default:
		return false
	}
	return true
}

func (c *Character) describe(d *msg.PlayerDescription) {
	c.described = true
	c.sheet.Attributes = d.Attributes
	c.sheet.Vitals = d.Vitals
	c.sheet.Skills = maps.Clone(d.Skills)
	c.sheet.Ints = maps.Clone(d.Ints)
	c.total = d.Int64(prop.TotalExperience)
	c.unspent = d.Int64(prop.UnspentExperience)
	c.luminance = d.Int64(prop.Luminance)
}

func keep[V msg.Skill | int32](m *map[uint32]V, key uint32, value V) {
	if *m == nil {
		*m = map[uint32]V{}
	}
	if _, known := (*m)[key]; known || len(*m) < maxKeys {
		(*m)[key] = value
	}
}

func (c *Character) setInt(m *msg.OwnInt) {
	was := c.sheet.Int(prop.Level)
	keep(&c.sheet.Ints, m.Key, m.Value)
	if level := c.sheet.Int(prop.Level); level > was {
		c.env.Emit(play.LevelGained{Level: level})
	}
}

func (c *Character) setInt64(m *msg.OwnInt64) {
	switch prop.Int64(m.Key) {
	case prop.TotalExperience:
		c.total = m.Value
	case prop.UnspentExperience:
		c.unspent = m.Value
	case prop.Luminance:
		c.luminance = m.Value
	default:
	}
}

func (c *Character) addTitle(m *msg.NewTitle) {
	if !slices.Contains(c.titles, m.Title) && len(c.titles) < maxKeys {
		c.titles = append(c.titles, m.Title)
	}
	if m.Shown {
		c.title = m.Title
	}
}

func (c *Character) measure() {
	if !c.described {
		return
	}
	s := &c.sheet
	c.capacity = physics.Capacity(s.Attribute(prop.Strength).Buffed, max(s.Int(prop.AugmentedBurden), 0))
	c.ability = physics.Ability{
		Run:       s.Skill(prop.SkillRun).Buffed,
		Jump:      s.Skill(prop.SkillJump).Buffed,
		Load:      physics.Load(max(s.Int(prop.Burden), 0), c.capacity),
		Exhausted: c.exhausted(),
	}
}

func (c *Character) exhausted() bool { return c.sheet.Vitals[prop.MaxStamina/2].Current == 0 }

// Reset implements feature.Feature.
func (c *Character) Reset(why feature.Reason) {
	c.waiting = nil
	if why == feature.NewCharacter {
		read := c.sheet.Tables
		*c = *New(c.env)
		c.sheet.Tables = read
	}
}
