package game

import (
	"slices"

	"acdream/internal/game/chat"
	"acdream/internal/game/examine"
	"acdream/internal/protocol/msg"
)

// maxPrompts may wait. A further one is only in the chat, and a question is declined.
const maxPrompts = 16

// Prompt is a text from the server that stays until the player answers it.
type Prompt struct {
	Number   uint64 // from 1
	Text     string
	Question bool // it takes a yes or a no

	confirms msg.Confirmation
}

// dealings is what the player and the server have asked of each other.
type dealings struct {
	prompts   []Prompt // oldest first
	examining msg.GUID // until the appraisal comes
	examined  *examine.Report
}

// deal takes note of a message that asks or answers something.
func (w *World) deal(m msg.Message) {
	d := &w.dealings
	switch m := m.(type) {
	case *msg.PopUp:
		if text := chat.Text(m.Text); text != "" {
			w.prompt(Prompt{Text: text})
		}
	case *msg.Question:
		w.prompt(Prompt{Text: chat.Text(m.Text), Question: true, confirms: m.Confirmation})
	case *msg.QuestionEnded:
		before := len(d.prompts)
		d.prompts = slices.DeleteFunc(d.prompts, func(p Prompt) bool { return p.Question && p.confirms == m.Confirmation })
		if len(d.prompts) < before && m.Lingers() {
			w.act(&msg.Answer{Confirmation: m.Confirmation})
		}
	case *msg.Appraisal:
		if o := w.objects[m.GUID]; o != nil && m.GUID == d.examining {
			d.examining, d.examined = 0, examine.New(o.name, m)
		}
	}
}

func (w *World) prompt(p Prompt) {
	w.prompted++
	if p.Number = w.prompted; len(w.dealings.prompts) < maxPrompts {
		w.dealings.prompts = append(w.dealings.prompts, p)
	} else if p.Question {
		w.act(&msg.Answer{Confirmation: p.confirms})
	}
}

// next returns the prompt to show, or the zero Prompt. A question goes first, as
// the server will not wait long for it.
func (d *dealings) next() Prompt {
	if len(d.prompts) == 0 {
		return Prompt{}
	}
	return d.prompts[max(0, slices.IndexFunc(d.prompts, func(p Prompt) bool { return p.Question }))]
}

// Answer closes the prompt with a number, if it is still open.
func (w *World) Answer(number uint64, yes bool) {
	d := &w.dealings
	i := slices.IndexFunc(d.prompts, func(p Prompt) bool { return p.Number == number })
	if i < 0 {
		return
	}
	if p := d.prompts[i]; p.Question {
		w.act(&msg.Answer{Confirmation: p.confirms, Yes: yes})
	}
	d.prompts, w.dirty = slices.Delete(d.prompts, i, i+1), true
}

func (w *World) answerTyped(yes bool) {
	if p := w.dealings.next(); p.Question {
		w.Answer(p.Number, yes)
	} else {
		w.note("Nobody is waiting for an answer.")
	}
}

// Examine asks the server about an object, for a later snapshot's Examined.
func (w *World) Examine(guid msg.GUID) {
	w.dealings.examining = guid
	w.act(&msg.Identify{GUID: guid})
}
