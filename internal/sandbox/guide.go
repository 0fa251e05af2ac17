package sandbox

import (
	"time"

	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
)

// questionLimit is how long a guide waits for an answer.
const questionLimit = 30 * time.Second

// Guide is someone who greets whoever uses them, and offers to send them somewhere.
type Guide struct {
	Name, Greeting, Offer string
	At, To                land.Position
}

// An offer is a guide's question while it is open.
type offer struct {
	from     *object
	question msg.Confirmation
	ends     time.Time
}

func (r *realm) newGuide(guide Guide) *object {
	o := newPerson(r.newGUID(), guide.Name, guide.At)
	o.guide = &guide
	return o
}

func (p *player) hearFrom(o *object, text string) {
	p.event(&msg.Tell{Said: msg.Said{Text: text, Sender: o.Weenie.Name, SenderGUID: o.GUID}, Target: p.GUID, Type: msg.ChatTell})
}

func (p *player) meet(guide *object) {
	p.withdrawOffer()
	p.hearFrom(guide, guide.guide.Greeting)
	p.offer = offer{guide, msg.Confirmation{Kind: msg.ConfirmYesNo, Context: p.events}, p.realm.now.Add(questionLimit)}
	p.event(&msg.Question{Confirmation: p.offer.question, Text: guide.guide.Offer})
}

func (p *player) withdrawOffer() {
	if p.offer.from != nil {
		p.event(&msg.QuestionEnded{Confirmation: p.offer.question})
		p.offer = offer{}
	}
}

func (p *player) answer(m *msg.Answer) {
	guide := p.offer.from
	if guide == nil || m.Confirmation != p.offer.question {
		return
	}
	if p.offer = (offer{}); m.Yes {
		p.hearFrom(guide, "Off you go, then.")
		p.teleport(guide.guide.To)
	} else {
		p.hearFrom(guide, "Another time, perhaps.")
	}
}
