package sandbox

import (
	"time"

	"acdream/internal/demo/cast"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
)

const (
	classLifestone = 509
	bindDelay      = 2 * time.Second
	recallDelay    = 3 * time.Second
	soundBinding   = 0x51
	recallSlackM   = 8
)

// lifestones bind a character to where it stands, and draw it back there.
type lifestones struct{ noHooks }

func (*lifestones) populate(r *realm) {
	for _, at := range r.scene.Lifestones {
		o := newObject(r.newGUID(), "Life Stone", cast.Lifestone, at)
		o.setReach(2)
		o.Physics.State = msg.IgnoresCollisions | msg.Gravity
		o.Weenie.Class = classLifestone
		o.Weenie.ItemType = prop.ItemLifestone
		o.Weenie.Traits |= msg.Lifestone
		o.props.Strings[uint32(prop.UseText)] = "Use it to come back here when you die, or when you type /ls."
		r.add(o)
	}
}

func (*lifestones) use(p *player, o *object) bool {
	if o.Weenie.Traits&msg.Lifestone == 0 {
		return false
	}
	p.play(soundBinding)
	p.move(p.doing(cast.Sanctuary), false) // as a state, though it plays once
	p.after(bindDelay, func() {
		p.useDone(notice.None)
		if p.inReach(o) {
			p.character.sanctuary = p.position()
			p.send(&msg.SystemText{Text: "Your spirit is now attuned to this Lifestone.", Type: msg.ChatMagic})
			p.setVital(prop.Stamina, (p.vital(prop.Stamina)+1)/2)
		} else {
			p.fail(notice.MovedTooFar)
		}
	})
	return true
}

func (*lifestones) handle(p *player, m msg.Message) bool {
	if _, ok := m.(*msg.RecallToLifestone); !ok {
		return false
	}
	if p.inPortalSpace() || p.busy {
		p.fail(notice.Busy)
		return true
	}
	p.setVital(prop.Mana, p.vital(prop.Mana)/2)
	p.broadcast(&msg.SystemText{Text: p.Weenie.Name + " is recalling to the lifestone.", Type: msg.ChatRecall})
	p.gesture(cast.LifestoneRecall)
	p.busy = true
	began := p.position()
	p.after(recallDelay, func() {
		p.busy = false
		if distanceM(began, p.position()) > recallSlackM {
			p.fail(notice.MovedTooFar)
			return
		}
		p.teleport(p.character.sanctuary)
	})
	return true
}
