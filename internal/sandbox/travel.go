package sandbox

import (
	"time"

	"acdream/internal/demo/cast"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
)

const (
	recallDelay      = 3 * time.Second
	marketplaceDelay = 14 * time.Second
	recallSlackM     = 8

	noticeNoMansion  = 0x480
	noticeNoHometown = 0x54C
)

// recalls take a player somewhere with no spell. The marketplace is where the scene starts.
type recalls struct{ noHooks }

func (*recalls) handle(p *player, m msg.Message) bool {
	refuseAlly := func(code uint32) {
		if p.props.Object(prop.Monarch) == 0 {
			code = notice.NoAllegiance
		}
		p.fail(code)
	}
	switch m.(type) {
	case *msg.RecallToLifestone:
		if p.recall("lifestone", recallDelay, p.character.sanctuary) {
			p.setVital(prop.Mana, p.vital(prop.Mana)/2)
		}
	case *msg.RecallToMarketplace:
		p.recall("marketplace", marketplaceDelay, p.realm.scene.grounded(p.realm.scene.Start))
	case *msg.RecallToHouse:
		p.fail(notice.NoHouse)
	case *msg.RecallToMansion:
		refuseAlly(noticeNoMansion)
	case *msg.RecallToHometown:
		refuseAlly(noticeNoHometown)
	case *msg.RecallToPKArena, *msg.RecallToPKLiteArena, *msg.EnterPKLite:
		p.inform("In the sandbox, players do not fight each other.")
	default:
		return false
	}
	return true
}

// recall reports whether the player was free to begin.
func (p *player) recall(place string, delay time.Duration, to land.Position) bool {
	if p.inPortalSpace() || p.busy {
		p.fail(notice.Busy)
		return false
	}
	p.broadcast(&msg.SystemText{Text: p.Weenie.Name + " is recalling to the " + place + ".", Type: msg.ChatRecall})
	p.gesture(cast.LifestoneRecall)
	p.busy = true
	began := p.position()
	p.after(delay, func() {
		p.busy = false
		if distanceM(began, p.position()) > recallSlackM {
			p.fail(notice.MovedTooFar)
			return
		}
		p.teleport(to)
	})
	return true
}
