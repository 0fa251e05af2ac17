// Package examine is the feature that asks the server about an object, and puts
// the answer into words.
package examine

import (
	"slices"
	"time"

	"acdream/internal/asset/tables"
	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// inscribeTime is how long an appraisal from before an inscription may yet be followed by the one from after.
const inscribeTime = time.Second

// Examine is what has been appraised, and which of that the player is looking at.
type Examine struct {
	env     feature.Env
	objects *object.Store
	tables  *tables.Tables

	waiting   []question
	examining *feature.Request
	answers   []*answer // oldest first, one for each thing
	shown     *answer   // nil if the panel is closed

	panel *play.Examination
	list  *play.Appraisals // nil when out of date
	seen  sources          // that the panel was made from; zero if it is out of date
}

// A question is an Identify that a request waits on.
type question struct {
	guid     msg.GUID
	request  *feature.Request
	answered func(*answer)
}

// An answer is an appraisal, as it came and as programs see it.
type answer struct {
	about subject
	raw   *msg.Appraisal
	play.Appraisal
}

// New returns the feature.
func New(env feature.Env, objects *object.Store) *Examine {
	return &Examine{env: env, objects: objects, tables: &tables.Tables{}, panel: &play.Examination{}}
}

// Read implements feature.Reader.
func (e *Examine) Read(t *tables.Tables) {
	e.tables = t
	for _, a := range e.answers {
		e.word(a)
	}
}

// Do implements feature.Feature.
func (e *Examine) Do(c play.Command, r *feature.Request) bool {
	switch c := c.(type) {
	case play.Examine:
		e.examine(c.GUID, r)
	case play.Appraise:
		if about, err := e.choose(c.GUID); err != nil {
			r.End(err)
		} else {
			e.ask(about.GUID, r, func(*answer) { r.Done() })
		}
	case play.Inscribe:
		e.inscribe(c, r)
	case play.StopExamining:
		e.examining.End(play.Cancelled)
		e.show(nil)
		r.Done()
	default:
		return false
	}
	return true
}

func (e *Examine) examine(guid msg.GUID, r *feature.Request) {
	about, err := e.choose(guid)
	if err != nil {
		r.End(err)
		return
	}
	if worn := wornInPlaceOf(e.env.Views().Inventory, &about.Item); worn != nil {
		e.identify(worn.GUID)
	}
	earlier := e.examining
	e.examining = r
	e.ask(about.GUID, r, func(a *answer) {
		e.show(a)
		r.Done()
	})
	earlier.End(play.Cancelled)
}

func (e *Examine) ask(guid msg.GUID, r *feature.Request, answered func(*answer)) {
	if err := e.env.Act(&msg.Identify{GUID: guid}); err != nil {
		r.End(err)
		return
	}
	e.waiting = slices.DeleteFunc(e.waiting, func(q question) bool { return !q.request.Open() })
	e.waiting = append(e.waiting, question{guid, r, answered})
}

// identify asks for an appraisal that no request waits on.
func (e *Examine) identify(guid msg.GUID) {
	_ = e.env.Act(&msg.Identify{GUID: guid}) // with no server, there is nothing to learn
}

// inscribe appraises the item afterwards, as the server does not answer.
func (e *Examine) inscribe(c play.Inscribe, r *feature.Request) {
	if c.GUID == 0 && e.shown != nil {
		c.GUID = e.shown.GUID
	}
	it := e.env.Views().Inventory.Own(c.GUID)
	text, err := feature.Writing(c.Text, play.MaxInscription)
	switch {
	case it == nil:
		err = play.Refusal("You can inscribe only what you carry.")
	case !it.Inscribable:
		err = play.Refusal(it.Name + " cannot be inscribed.")
	case err == nil:
		err = e.env.Act(&msg.Inscribe{GUID: it.GUID, Text: text})
	}
	if err != nil {
		r.End(err)
		return
	}
	e.ask(it.GUID, r, func(a *answer) {
		if a.Words.Inscription == safetext.Text(text) {
			r.Done()
			return
		}
		e.env.After(inscribeTime, func() { r.Refuse("Only the one who inscribed " + it.Name + " can change that.") })
	})
}

// Handle implements feature.Feature.
func (e *Examine) Handle(m msg.Message) {
	switch m := m.(type) {
	case *msg.Appraisal:
		e.take(m)
	case *msg.UpdateObject: // it has been tinkered with
		if e.shown != nil && e.shown.GUID == m.GUID {
			e.identify(m.GUID)
		}
	case *msg.HealthFraction:
		if a := e.shown; a != nil && a.GUID == m.GUID {
			raw := *a.raw
			raw.Creature.Health = uint32(float64(raw.Creature.MaxHealth)*float64(object.Within(m.Fraction, 0, 1, 1)) + 0.5)
			e.show(&answer{a.about, &raw, a.Appraisal})
		}
	}
}

func (e *Examine) take(m *msg.Appraisal) {
	about, there := e.find(e.env.Views(), m.GUID)
	if !there {
		e.giveUp(m.GUID)
		return
	}
	a := &answer{about: about, raw: m}
	e.word(a)
	e.answers = slices.DeleteFunc(e.answers, func(old *answer) bool { return old.GUID == m.GUID })
	e.answers = append(e.answers[max(len(e.answers)+1-play.MaxAppraisals, 0):], a)
	if e.shown != nil && e.shown.GUID == m.GUID {
		e.show(a)
	}
	e.env.Emit(play.Appraised{Appraisal: a.Appraisal})
	for _, q := range slices.Clone(e.waiting) { // an answer may lead to another question
		if q.guid == m.GUID && q.request.Open() {
			q.answered(a)
		}
	}
}

func (e *Examine) word(a *answer) {
	a.Appraisal = listed(a.raw)
	a.Name = a.about.Name
	for _, id := range a.Spells {
		a.SpellNames = append(a.SpellNames, safetext.Name(e.tables.Spells[id].Name))
	}
	a.Words = *inWords(a.about, a.raw, e.tables).examination()
	e.list = nil
	e.seen = sources{}
}

func (e *Examine) show(a *answer) {
	e.shown = a
	e.seen = sources{}
}

func (e *Examine) giveUp(guid msg.GUID) {
	for _, q := range slices.Clone(e.waiting) {
		if q.guid == guid {
			q.request.End(feature.NoSuchObject)
		}
	}
}

// Watch implements feature.Watcher.
func (e *Examine) Watch(o *object.Object, change object.Change) {
	if change != object.Forgotten && change != object.Lifted && o.Selectable() {
		return
	}
	e.seen = sources{}
	if change == object.Forgotten && o.Where != object.Stowed {
		e.giveUp(o.GUID)
	}
}

// Reset implements feature.Feature.
func (e *Examine) Reset(feature.Reason) {
	e.waiting = nil
	e.answers = nil
	e.list = nil
	e.show(nil)
}
