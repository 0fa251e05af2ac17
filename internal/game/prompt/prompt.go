// Package prompt is the feature that holds a server's questions and pop-ups, and
// our own questions, until the player answers them.
package prompt

import (
	"errors"
	"slices"
	"time"

	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// maxPrompts may wait. A further one is only in the chat, and a question is declined.
const maxPrompts = 16

// A pop-up is about where it came, and goes once the player is leaveM from there.
// It stays for readTime at least, as one may come with a teleport.
const (
	leaveM    = 20
	readTime  = 8 * time.Second
	lookEvery = time.Second
)

// The kinds of question whose text is only the asker's name.
const (
	swear      = 1
	fellowship = 4
)

// Prompts is what waits for an answer.
type Prompts struct {
	env     feature.Env
	objects *object.Store
	count   uint64    // numbers the prompts of all stays
	waiting []waiting // questions first, and then oldest first
	view    *play.Prompts
}

type waiting struct {
	play.Prompt
	confirms msg.Confirmation // if it is a server's question
	asks     *feature.Request // if it is our own
}

// New returns the feature.
func New(env feature.Env, objects *object.Store) *Prompts {
	return &Prompts{env: env, objects: objects}
}

// Handle implements feature.Feature.
func (p *Prompts) Handle(m msg.Message) {
	switch m := m.(type) {
	case *msg.PopUp:
		if text := safetext.Text(m.Text); text != "" {
			p.print(text)
			p.add(waiting{Prompt: play.Prompt{Text: text}})
		}
	case *msg.Question:
		text := inWords(m)
		p.print(text + " (/yes or /no)")
		p.add(waiting{Prompt: play.Prompt{Text: text, Question: true}, confirms: m.Confirmation})
	case *msg.QuestionEnded:
		i := slices.IndexFunc(p.waiting, func(w waiting) bool { return w.Question && w.asks == nil && w.confirms == m.Confirmation })
		if i < 0 {
			return
		}
		p.remove(i)
		if m.Lingers() {
			p.decline(m.Confirmation)
		}
	}
}

func inWords(q *msg.Question) string {
	switch q.Kind {
	case swear:
		return safetext.Name(q.Text) + " wishes to swear allegiance to you. Do you accept?"
	case fellowship:
		return safetext.Name(q.Text) + " invites you to join a fellowship. Do you accept?"
	}
	return safetext.Text(q.Text)
}

func (p *Prompts) print(text string) {
	p.env.Print(play.Line{Kind: play.SystemLine, Type: msg.ChatSystem, Text: text})
}

func (p *Prompts) add(w waiting) {
	if len(p.waiting) == maxPrompts {
		if w.Question {
			p.decline(w.confirms)
		}
		return
	}
	p.count++
	w.Number = p.count
	i := len(p.waiting)
	for w.Question && i > 0 && !p.waiting[i-1].Question {
		i--
	}
	p.waiting = slices.Insert(p.waiting, i, w)
	p.view = nil
	p.env.Emit(play.Prompted{Prompt: w.Prompt})
	if !w.Question {
		from := p.here()
		p.env.After(readTime, func() { p.dropOnceLeft(w.Number, from) })
	}
}

// here has no cell before the player has been created.
func (p *Prompts) here() land.Position {
	if player := p.objects.Player(); player != nil {
		return player.At
	}
	return land.Position{}
}

// dropOnceLeft watches a pop-up for as long as it waits. Its text stays in the chat.
func (p *Prompts) dropOnceLeft(number uint64, from land.Position) {
	i := slices.IndexFunc(p.waiting, func(w waiting) bool { return w.Number == number })
	here := p.here()
	switch {
	case i < 0:
		return
	case from.Cell == 0:
		from = here
	case here.Cell != 0 && object.Way(from, here).Len() > leaveM:
		p.remove(i)
		return
	}
	p.env.After(lookEvery, func() { p.dropOnceLeft(number, from) })
}

func (p *Prompts) remove(i int) {
	p.waiting = slices.Delete(p.waiting, i, i+1)
	p.view = nil
}

func (p *Prompts) decline(question msg.Confirmation) {
	_ = p.env.Act(&msg.Answer{Confirmation: question}) // with no server, nobody waits
}

// Do implements feature.Feature.
func (p *Prompts) Do(c play.Command, r *feature.Request) bool {
	switch c := c.(type) {
	case play.Answer:
		r.End(p.answer(c))
	case play.Ask:
		p.ask(safetext.Text(c.Question), r)
	default:
		return false
	}
	return true
}

func (p *Prompts) ask(text string, r *feature.Request) {
	switch {
	case text == "":
		r.Refuse("A question needs some words.")
		return
	case len(p.waiting) == maxPrompts:
		r.Refuse("Too many questions are waiting for an answer.")
		return
	}
	r.Reword(func(result error) error {
		if i := slices.IndexFunc(p.waiting, func(w waiting) bool { return w.asks == r }); i >= 0 {
			p.remove(i)
		}
		if errors.Is(result, play.NoAnswer) {
			return play.Cancelled
		}
		return result
	})
	feature.Note(p.env, text+" (/yes or /no)")
	p.add(waiting{Prompt: play.Prompt{Text: text, Question: true}, asks: r})
}

func (p *Prompts) answer(a play.Answer) error {
	i := slices.IndexFunc(p.waiting, func(w waiting) bool { return w.Number == a.Prompt || a.Prompt == 0 && w.Question })
	if i < 0 {
		return play.Refusal("Nobody is waiting for an answer.")
	}
	w := p.waiting[i]
	p.remove(i)
	switch {
	case w.asks != nil && a.Yes:
		w.asks.Done()
	case w.asks != nil:
		w.asks.End(play.Cancelled)
	case w.Question:
		return p.env.Act(&msg.Answer{Confirmation: w.confirms, Yes: a.Yes})
	}
	return nil
}

// Verbs implements feature.Typist.
func (p *Prompts) Verbs() []feature.Verb {
	return []feature.Verb{
		{Names: []string{"yes"}, Help: "agree to a question", Run: feature.Sends(p.env, play.Answer{Yes: true})},
		{Names: []string{"no"}, Help: "decline it", Run: feature.Sends(p.env, play.Answer{})},
	}
}

// View implements feature.Feature.
func (p *Prompts) View(views *play.Views) {
	if p.view == nil {
		p.view = &play.Prompts{}
		for _, w := range p.waiting {
			p.view.Waiting = append(p.view.Waiting, w.Prompt)
		}
	}
	views.Prompts = p.view
}

// Reset implements feature.Feature.
func (p *Prompts) Reset(feature.Reason) {
	p.waiting = nil
	p.view = nil
}
