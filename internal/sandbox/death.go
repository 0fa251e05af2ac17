package sandbox

import (
	"time"

	"acdream/internal/asset/anim"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
)

const (
	// lastWordsTime is from asking to die until dying. ACE takes 15 s.
	lastWordsTime = 3 * time.Second
	// reviveTime is from the teleport to the lifestone until the vitals are restored.
	reviveTime = 3 * time.Second
	// noticeOwnHand follows a death that was asked for.
	noticeOwnHand = 0x4A
	nonPK         = 0x2
)

// deaths kills players, and brings them back at their lifestones.
type deaths struct{ noHooks }

func (*deaths) describe(_ *player, d *msg.PlayerDescription) {
	d.Ints[uint32(prop.PKStatus)] = nonPK
}

// leave spares a character that leaves in mid-death from coming back with no health.
func (*deaths) leave(p *player) {
	if !p.realm.alive(p.object) {
		p.Physics.Position = p.character.sanctuary
		p.revive()
	}
}

func (*deaths) handle(p *player, m msg.Message) bool {
	if _, ok := m.(*msg.Die); !ok {
		return false
	}
	if !p.realm.alive(p.object) || p.inPortalSpace() || p.busy {
		p.fail(notice.Busy)
		return true
	}
	p.busy = true
	p.after(lastWordsTime, func() {
		if p.realm.alive(p.object) {
			p.realm.setHealth(p.object, 0)
			p.fail(noticeOwnHand)
			p.die("misadventure")
		}
	})
	return true
}

func (p *player) dieBy(killer *object) {
	name := killer.Weenie.Name
	p.event(&msg.YouDied{Text: name + " has struck you down!"})
	p.broadcast(&msg.DeathNotice{Text: name + " has struck " + p.Weenie.Name + " down!", Victim: p.GUID, Killer: killer.GUID})
	p.die(name)
}

func (p *player) die(killer string) {
	r := p.realm
	p.busy = true
	if p.fighter().series != nil {
		p.endAttack()
	}
	p.cancelErrand()
	p.setInt(prop.Deaths, p.props.Ints[uint32(prop.Deaths)]+1)
	for _, f := range r.features {
		f.died(p)
	}
	p.stance = anim.NonCombat
	p.move(p.doing(anim.Dead), false)
	p.after(fallTime+time.Second, func() {
		p.dropCorpse(killer)
		p.teleport(p.character.sanctuary)
		p.setMode(prop.ModePeace)
		p.busy = p.leaving
		p.after(reviveTime, p.revive)
	})
}

func (p *player) dropCorpse(killer string) {
	at := p.position()
	p.realm.leaveCorpse(p.object, killer, p.loseItems())
	if !at.Indoors() {
		p.props.Positions[uint32(prop.LastOutdoorDeath)] = at
		p.send(&msg.OwnPosition{OwnKey: p.ownKey(positionTable, uint32(prop.LastOutdoorDeath)), Value: at})
	}
}

func (p *player) revive() {
	for _, v := range [...]prop.Vital{prop.Health, prop.Stamina, prop.Mana} {
		p.setVital(v, (3*p.maxVital(v)+2)/4)
	}
}
