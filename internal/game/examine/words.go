package examine

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"acdream/internal/asset/tables"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/names"
	"acdream/internal/protocol/prop"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// maxRows of a report are kept.
const maxRows = 256

// A report is an appraisal being put into words.
type report struct {
	*msg.Appraisal
	about  subject
	tables *tables.Tables

	section string // of the rows that are added next
	rows    []*row
	worn    string // the name of what it has been compared with
}

// A row is a fact, and how good it is if it can be compared.
type row struct {
	play.Fact
	ranked bool
	merit  float64 // more is better
}

// inWords returns what an appraisal says of a thing.
func inWords(about subject, a *msg.Appraisal, t *tables.Tables) *report {
	r := &report{Appraisal: a, about: about, tables: t}
	if a.Flags&msg.AppraisedCreature != 0 || about.Type&prop.ItemCreature != 0 {
		r.creature()
		return r
	}
	r.item()
	r.place()
	r.weapon()
	r.armour()
	r.properties()
	r.magic()
	r.requirements()
	return r
}

func (r *report) add(label, value string) *row {
	added := &row{Fact: play.Fact{Section: r.section, Label: label, Value: value}}
	if len(r.rows) < maxRows {
		r.rows = append(r.rows, added)
	}
	return added
}

// rank lets a row be compared.
func (w *row) rank(merit float64) *row {
	w.ranked = true
	w.merit = merit
	return w
}

// mark notes whether a spell has changed the figure that has a bit.
func (w *row) mark(h msg.Highlight, bit uint16) {
	switch {
	case h.Changed&h.Better&bit != 0:
		w.Mark = play.Better
	case h.Changed&bit != 0:
		w.Mark = play.Worse
	}
}

// words adds a row unless it has no value.
func (r *report) words(label, value string) {
	if value != "" {
		r.add(label, value)
	}
}

func (r *report) text(label string, key prop.String) {
	r.words(label, safetext.Name(r.Strings[uint32(key)]))
}

// number adds a row for an integer above 0.
func (r *report) number(label string, key prop.Int) {
	if n := r.Int(key); n > 0 {
		r.add(label, names.Number(n))
	}
}

// named adds a row for an integer that stands for a name.
func (r *report) named(label string, key prop.Int, name func(uint32) string) {
	if n := r.Int(key); n > 0 {
		r.add(label, cmp.Or(name(uint32(n)), "Unknown"))
	}
}

// outOf adds a row for an amount and its limit.
func (r *report) outOf(label string, left, most prop.Int) {
	if r.Int(most) > 0 {
		r.add(label, names.Number(r.Int(left))+" / "+names.Number(r.Int(most)))
	} else {
		r.number(label, left)
	}
}

// bonus adds a row for a fraction that is gained or lost, unless it is none.
func (r *report) bonus(label string, fraction float64) *row {
	percent := math.Round(finite(fraction)*1000) / 10
	if percent == 0 {
		return &row{}
	}
	return r.add(label, fmt.Sprintf("%+g%%", percent)).rank(percent)
}

// modifier is bonus for a property that multiplies.
func (r *report) modifier(label string, key prop.Float) *row {
	m, told := r.Floats[uint32(key)]
	if !told || m == 0 {
		return &row{}
	}
	return r.bonus(label, m-1)
}

func (r *report) has(key prop.Int) bool {
	_, told := r.Ints[uint32(key)]
	return told
}

func (r *report) fraction(key prop.Float) float64 { return finite(r.Floats[uint32(key)]) }

func (r *report) is(key prop.Bool) bool { return r.Bools[uint32(key)] }

// skill prefers the data files' name, as a server may have skills of its own.
func (r *report) skill(id uint32) string {
	return cmp.Or(safetext.Name(r.tables.Skills[id].Name), names.Skill(id), "An unknown skill")
}

// material prefers our own name, as the data files' are not spelt for reading.
func (r *report) material(id uint32) string {
	return cmp.Or(names.Material(id), safetext.Name(r.tables.Materials[id]))
}

// decimal returns a number to two places at most.
func decimal(x float64) string { return strconv.FormatFloat(math.Round(x*100)/100, 'f', -1, 64) }

// span returns a length of time in its two largest units.
func span(seconds float64) string {
	const day = 24 * 60 * 60
	left := int64(math.Round(seconds))
	var parts []string
	for _, unit := range [...]struct {
		seconds int64
		name    string
	}{{365 * day, "y"}, {day, "d"}, {int64(time.Hour / time.Second), "h"}, {60, "min"}, {1, "s"}} {
		if n := left / unit.seconds; n > 0 && len(parts) < 2 {
			parts = append(parts, fmt.Sprint(n, " ", unit.name))
			left %= unit.seconds
		}
	}
	return cmp.Or(strings.Join(parts, " "), "0 s")
}

// compare puts beside each figure that of a worn item, where they differ.
func (r *report) compare(worn *report) {
	r.worn = worn.title()
	for _, w := range r.rows {
		i := slices.IndexFunc(worn.rows, func(other *row) bool { return other.Section == w.Section && other.Label == w.Label })
		if !w.ranked || i < 0 || worn.rows[i].Value == w.Value {
			continue
		}
		w.Worn = worn.rows[i].Value
		switch cmp.Compare(w.merit, worn.rows[i].merit) {
		case 1:
			w.Against = play.Better
		case -1:
			w.Against = play.Worse
		}
	}
}

// title puts the material before the name, as the game does.
func (r *report) title() string {
	material := r.material(cmp.Or(uint32(r.Int(prop.Material)), r.about.Material))
	return names.WithMaterial(material, r.about.Name)
}

func (r *report) examination() *play.Examination {
	text := func(key prop.String) string { return safetext.Text(r.Strings[uint32(key)]) }
	e := &play.Examination{
		GUID: r.GUID, Name: r.title(), Icon: r.about.Icon, ComparedWith: r.worn,
		Inscription: text(prop.Inscription), Scribe: safetext.Name(text(prop.Scribe)),
	}
	for _, w := range r.rows {
		e.Facts = append(e.Facts, w.Fact)
	}
	paragraphs := []string{cmp.Or(text(prop.LongDescription), text(prop.ShortDescription)), text(prop.UseText)}
	if !r.Success {
		paragraphs = append(paragraphs, "You cannot make out any more.")
	}
	e.Text = strings.Join(slices.DeleteFunc(paragraphs, func(p string) bool { return p == "" }), "\n\n")
	if e.Text == "" && e.Inscription == "" && len(e.Facts) == 0 {
		e.Text = "There is nothing more to learn about it."
	}
	return e
}
