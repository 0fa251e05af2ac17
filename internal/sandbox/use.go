package sandbox

import (
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
)

func (p *player) use(guid msg.GUID) {
	p.cancelErrand()
	target := p.find(guid)
	switch {
	case target == nil:
		p.useDone(notice.None)
	case !p.knows(target): // it is carried
		p.operate(target)
	case p.busy:
		p.useDone(notice.Busy)
	default:
		p.approach(target, func(reached bool) {
			if reached {
				p.operate(target)
			} else {
				p.useDone(notice.None) // ACE does not say that it failed
			}
		})
	}
}

func (p *player) operate(o *object) {
	for _, f := range p.realm.features {
		if f.use(p, o) {
			return
		}
	}
	p.useDone(notice.None)
}

// useDone ends a use, with a notice's code or zero.
func (p *player) useDone(code uint32) { p.event(&msg.UseDone{Code: code}) }

// useDoneSoon ends a use after its effects have been sent, so that the end cannot overtake them.
func (p *player) useDoneSoon() { p.after(0, func() { p.useDone(notice.None) }) }
