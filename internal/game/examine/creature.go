package examine

import (
	"fmt"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/names"
	"acdream/internal/protocol/prop"
	"acdream/internal/protocol/safetext"
)

// Bits of a creature's marks, after one for each attribute.
const markHealth, markStamina, markMana = 0x40, 0x80, 0x100

var ratings = [...]struct {
	key   prop.Int
	label string
}{
	{prop.DamageRating, "Damage"},
	{prop.DamageResistRating, "Damage resistance"},
	{prop.CriticalRating, "Critical"},
	{prop.CriticalDamageRating, "Critical damage"},
	{prop.CriticalResistRating, "Critical resistance"},
	{prop.CriticalDamageResistRating, "Critical damage resistance"},
}

// creature adds what monsters, townsfolk and players have.
func (r *report) creature() {
	if title := safetext.Name(r.tables.Titles[uint32(r.Int(prop.Title))]); title != "" && r.Int(prop.Title) > 0 {
		r.add("Title", title)
	} else {
		r.text("Title", prop.Profession)
	}
	r.number("Level", prop.Level)
	if r.Int(prop.Heritage) > 0 {
		r.named("Heritage", prop.Heritage, names.Heritage)
	} else {
		r.named("Kind", prop.CreatureType, names.CreatureType)
	}
	r.named("Sex", prop.Gender, names.Gender)
	if r.about.traits&msg.Player != 0 {
		r.add("Status", r.killerStatus())
	}
	if r.Creature.MaxHealth > 0 {
		r.figures(&r.Creature)
	}
	r.section = "Ratings"
	for _, rating := range ratings {
		if n := r.Int(rating.key); n != 0 {
			r.add(rating.label, fmt.Sprintf("%+d", n))
		}
	}
	r.bodyArmour()
	r.life()
}

func (r *report) killerStatus() string {
	const killer, lite = 0x4, 0x40
	switch status := r.Int(prop.PKStatus); {
	case status&killer != 0, r.about.traits&msg.PlayerKiller != 0:
		return "Player killer"
	case status&lite != 0, r.about.traits&msg.PKLite != 0:
		return "Player killer lite"
	}
	return "Not a player killer"
}

func (r *report) figures(c *msg.CreatureProfile) {
	vital := func(label string, left, most uint32, mark uint16) {
		r.add(label, names.Number(left)+" / "+names.Number(most)).mark(c.Highlight, mark)
	}
	vital("Health", c.Health, c.MaxHealth, markHealth)
	if c.Flags&msg.HasFigures == 0 {
		return
	}
	vital("Stamina", c.Figures[stamina], c.Figures[maxStamina], markStamina)
	vital("Mana", c.Figures[mana], c.Figures[maxMana], markMana)
	r.section = "Attributes"
	for _, a := range [...]prop.Attribute{prop.Strength, prop.Endurance, prop.Coordination, prop.Quickness, prop.Focus, prop.Self} {
		r.add(names.Attribute(uint32(a)), names.Number(c.Figures[a-1])).mark(c.Highlight, 1<<(a-1))
	}
}

func (r *report) bodyArmour() {
	r.section = "Armour"
	if r.ArmorLevels == [len(r.ArmorLevels)]uint32{} {
		return
	}
	for part, level := range r.ArmorLevels {
		value := names.Number(int32(level))
		if int32(level) >= unenchantable {
			value = names.Number(level-unenchantable) + ", unenchantable"
		}
		r.add(names.BodyPart(uint32(part)), value)
	}
}

// life adds what a player lets others know.
func (r *report) life() {
	r.section = "Life"
	r.text("Fellowship", prop.FellowshipName)
	r.text("Allegiance", prop.AllegianceName)
	r.text("Monarch", prop.MonarchName)
	r.text("Patron", prop.PatronName)
	r.number("Rank", prop.Rank)
	r.number("Followers", prop.Followers)
	r.text("Arrived in Dereth", prop.Birth)
	if seconds := r.Int(prop.AgeSeconds); seconds > 0 {
		r.add("Time in Dereth", span(float64(seconds)))
	}
	if r.has(prop.Deaths) {
		r.add("Deaths", names.Number(r.Int(prop.Deaths)))
	}
	r.number("Enlightenment", prop.Enlightenment)
}
