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
	soundBinding   = 0x51
)

// lifestones bind a character to where it stands.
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
