package sandbox

import (
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
)

// Guide is someone who greets whoever uses them, and offers to send them somewhere.
type Guide struct {
	Name, Greeting, Offer string
	At, To                land.Position
}

type guides struct {
	noHooks
	all kept[Guide]
}

func (g *guides) populate(r *realm) {
	for _, guide := range r.scene.Guides {
		o := newPerson(r.newGUID(), guide.Name, guide.At)
		o.setReach(3)
		o.props.Strings[uint32(prop.Profession)] = "Wayfinder"
		o.props.Strings[uint32(prop.LongDescription)] = "Knows every road out of town, and a quicker way than any of them."
		*g.all.of(o.GUID) = guide
		r.add(o)
	}
}

func (g *guides) use(p *player, o *object) bool {
	guide := g.all[o.GUID]
	if guide == nil {
		return false
	}
	p.hearFrom(o, guide.Greeting)
	p.ask(msg.ConfirmYesNo, guide.Offer, func(yes bool) {
		if !yes {
			p.hearFrom(o, "Another time, perhaps.")
			return
		}
		p.hearFrom(o, "Off you go, then.")
		p.teleport(guide.To)
	})
	p.useDone(notice.None)
	return true
}

// hearFrom sends a tell from a townsperson.
func (p *player) hearFrom(o *object, text string) {
	p.event(&msg.Tell{Said: msg.Said{Text: text, Sender: o.Weenie.Name, SenderGUID: o.GUID}, Target: p.GUID, Type: msg.ChatTell})
}
