package sandbox

import (
	"cmp"

	"acdream/internal/game/examine"
	"acdream/internal/protocol/msg"
)

// find returns an object that the player has been sent, or nil.
func (p *player) find(guid msg.GUID) *object {
	for o := range p.known {
		if o.GUID == guid {
			return o
		}
	}
	return nil
}

func (p *player) identify(guid msg.GUID) {
	a := &msg.Appraisal{GUID: guid}
	if o := p.find(guid); o != nil {
		a.Success, a.Flags, a.Strings = true, msg.AppraisedStrings, map[uint32]string{}
		o.appraise(a)
	}
	p.event(a)
}

func (o *object) appraise(a *msg.Appraisal) {
	switch traits := o.Weenie.Traits; {
	case o.leadsTo != nil:
		a.Strings[examine.StringDestination] = cmp.Or(o.leadsTo.Map(), "Underground")
		a.Strings[examine.StringUse] = "Walk into it, or use it, to travel."
	case traits&msg.Door != 0:
		a.Flags, a.Bools = a.Flags|msg.AppraisedBools, map[uint32]bool{examine.BoolOpen: o.isOpen(), examine.BoolLocked: false}
		a.Strings[examine.StringUse] = "Use it to open or close it."
	case traits&msg.Lifestone != 0:
		a.Strings[examine.StringLong] = "A standing stone with a cold light in it. Type /ls anywhere to be drawn back here."
	case o.guide != nil:
		a.Strings[examine.StringTitle] = "Guide"
		a.Strings[examine.StringLong] = "Knows every road out of town, and a quicker way than any of them."
	}
	if o.Weenie.ItemType&msg.ItemCreature != 0 {
		// Nothing fights here, so the server keeps no figures but a level.
		a.Flags, a.Ints = a.Flags|msg.AppraisedInts, map[uint32]int32{examine.IntLevel: 1}
	}
}
