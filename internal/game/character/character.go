// Package character is the feature that keeps the figures of the player's own
// character, and works out from them its vitals and how it runs and jumps.
package character

import (
	"acdream/internal/game/feature"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// Character is the player's character.
type Character struct {
	sheet    sheet
	view     *play.Character
	ability  physics.Ability
	capacity int
}

// New returns the feature.
func New() *Character { return &Character{view: &play.Character{}} }

// Ability returns what the character's skills and burden let it do.
func (c *Character) Ability() physics.Ability { return c.ability }

// Capacity returns the burden that the character bears with ease.
func (c *Character) Capacity() int { return c.capacity }

// Handle implements feature.Feature.
func (c *Character) Handle(m msg.Message) {
	if !c.sheet.Apply(m) {
		return
	}
	c.ability = c.sheet.Ability()
	c.capacity = c.sheet.capacity()
	if vitals := c.sheet.Vitals(); vitals != c.view.Vitals {
		c.view = &play.Character{Vitals: vitals}
	}
}

// Do implements feature.Feature.
func (*Character) Do(play.Command, *feature.Request) bool { return false }

// View implements feature.Feature.
func (c *Character) View(views *play.Views) { views.Character = c.view }

// Reset implements feature.Feature.
func (c *Character) Reset(why feature.Reason) {
	if why == feature.NewCharacter {
		*c = *New()
	}
}
