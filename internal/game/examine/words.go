package examine

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// The game's ids of the properties that a report shows.
const (
	IntBurden     = 5
	IntValue      = 19
	IntLevel      = 25
	IntArmor      = 28
	IntLeastLevel = 86
	IntMostLevel  = 87

	BoolOpen   = 2
	BoolLocked = 3

	StringTitle       = 5
	StringInscription = 7
	StringScribe      = 8
	StringUse         = 14
	StringShort       = 15
	StringLong        = 16
	StringDestination = 38
	StringAllegiance  = 47
)

// report builds an examination.
type report struct{ play.Examination }

// inWords returns what an appraisal says of an object of that name.
func inWords(name string, a *msg.Appraisal) *play.Examination {
	r := &report{play.Examination{GUID: a.GUID, Name: name}}
	r.words("Title", a.Strings[StringTitle])
	r.number("Level", a.Ints[IntLevel])
	r.words("Allegiance", a.Strings[StringAllegiance])
	if a.Flags&msg.AppraisedCreature != 0 {
		r.creature(&a.Creature)
	}
	r.words("Leads to", a.Strings[StringDestination])
	r.number("Lowest level", a.Ints[IntLeastLevel])
	r.number("Highest level", a.Ints[IntMostLevel])
	r.either("Open", a.Bools, BoolOpen)
	r.either("Locked", a.Bools, BoolLocked)
	r.number("Armour", a.Ints[IntArmor])
	if w := &a.Weapon; a.Flags&msg.AppraisedWeapon != 0 && w.Damage > 0 && w.Variance >= 0 && w.Variance <= 1 {
		r.add("Damage", fmt.Sprintf("%.0f to %d", math.Round(float64(w.Damage)*(1-w.Variance)), w.Damage))
	}
	r.number("Value", a.Ints[IntValue])
	r.number("Burden", a.Ints[IntBurden])
	r.Text = describe(a)
	if r.Text == "" && len(r.Facts) == 0 {
		r.Text = "There is nothing more to learn about it."
	}
	return &r.Examination
}

func (r *report) add(label, value string) {
	r.Facts = append(r.Facts, play.Fact{Label: label, Value: value})
}

func (r *report) words(label, text string) {
	if text != "" {
		r.add(label, safetext.Name(text))
	}
}

func (r *report) number(label string, n int32) {
	if n > 0 {
		r.add(label, fmt.Sprint(n))
	}
}

func (r *report) either(label string, bools map[uint32]bool, id uint32) {
	if yes, told := bools[id]; yes {
		r.add(label, "Yes")
	} else if told {
		r.add(label, "No")
	}
}

func (r *report) creature(c *msg.CreatureProfile) {
	const stamina, mana, maxStamina, maxMana = 6, 7, 8, 9
	vital := func(label string, left, most uint32) { r.add(label, fmt.Sprintf("%d / %d", left, most)) }
	vital("Health", c.Health, c.MaxHealth)
	if c.Flags&msg.HasFigures == 0 {
		return
	}
	vital("Stamina", c.Figures[stamina], c.Figures[maxStamina])
	vital("Mana", c.Figures[mana], c.Figures[maxMana])
	for i, label := range [...]string{"Strength", "Endurance", "Quickness", "Coordination", "Focus", "Self"} {
		r.add(label, fmt.Sprint(c.Figures[i]))
	}
}

func describe(a *msg.Appraisal) string {
	paragraphs := []string{safetext.Text(cmp.Or(a.Strings[StringLong], a.Strings[StringShort])), safetext.Text(a.Strings[StringUse])}
	if words := safetext.Text(a.Strings[StringInscription]); words != "" {
		paragraphs = append(paragraphs, "Inscribed by "+cmp.Or(safetext.Name(a.Strings[StringScribe]), "someone")+": "+words)
	}
	if !a.Success {
		paragraphs = append(paragraphs, "You cannot make out any more.")
	}
	return strings.Join(slices.DeleteFunc(paragraphs, func(p string) bool { return p == "" }), "\n\n")
}
