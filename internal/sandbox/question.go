package sandbox

import (
	"time"

	"acdream/internal/protocol/msg"
)

// questionLimit is how long a question waits for its answer.
const questionLimit = 30 * time.Second

type question struct {
	msg.Confirmation
	answered func(yes bool)
}

// ask puts a question, unless one of its kind is open, and reports whether it
// did. For an oath or a fellowship the text is only the asker's name. A question
// that times out counts as a no. One that lingers stays open until it is answered.
func (p *player) ask(kind uint32, text string, answered func(yes bool)) bool {
	if p.questions[kind] != nil {
		return false
	}
	q := &question{msg.Confirmation{Kind: kind, Context: p.events}, answered}
	p.questions[kind] = q
	p.event(&msg.Question{Confirmation: q.Confirmation, Text: text})
	p.after(questionLimit, func() {
		if p.questions[kind] != q {
			return
		}
		p.event(&msg.QuestionEnded{Confirmation: q.Confirmation})
		if !q.Lingers() {
			p.answer(&msg.Answer{Confirmation: q.Confirmation})
		}
	})
	return true
}

func (p *player) answer(m *msg.Answer) {
	if q := p.questions[m.Kind]; q != nil && q.Confirmation == m.Confirmation {
		delete(p.questions, m.Kind)
		q.answered(m.Yes)
	}
}
