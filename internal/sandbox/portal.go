package sandbox

import (
	"cmp"
	"time"

	"acdream/internal/demo/cast"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
)

const (
	classPortal = 10763
	// portalRadiusM is how near to a portal's middle a player's must pass.
	portalRadiusM = 1.2
	// portalRest is how long after one trip, or one complaint of it, portals do nothing.
	portalRest = 3500 * time.Millisecond
	// noticeTooSoon refuses a portal in that time.
	noticeTooSoon = 0x4A7
)

// portals take whoever uses them, or walks into them, somewhere else.
type portals struct {
	noHooks
	all   []placedPortal
	trips kept[trip]
}

type placedPortal struct {
	*object
	to land.Position
}

// A trip is a player's last through a portal.
type trip struct {
	underWay        bool
	ended, lastTold time.Time
}

func (f *portals) populate(r *realm) {
	for _, portal := range r.scene.Portals {
		o := newObject(r.newGUID(), portal.Name, cast.Portal, portal.At)
		o.setReach(-0.1)
		o.Physics.State = msg.Ethereal | msg.ReportsCollisions | msg.Gravity | msg.Lit
		o.Weenie.Class = classPortal
		o.Weenie.ItemType = prop.ItemPortal
		o.Weenie.Traits |= msg.Portal
		o.props.Strings[uint32(prop.Destination)] = cmp.Or(portal.To.Map(), "Underground")
		o.props.Strings[uint32(prop.UseText)] = "Walk into it, or use it, to travel."
		if portal.MinLevel > 0 {
			o.props.Ints[uint32(prop.PortalMinLevel)] = portal.MinLevel
		}
		f.all = append(f.all, placedPortal{o, portal.To})
		r.add(o)
	}
}

func (f *portals) handle(p *player, m msg.Message) bool {
	if _, arrives := m.(*msg.LoginComplete); arrives && f.trips.of(p.GUID).underWay {
		*f.trips.of(p.GUID) = trip{ended: p.realm.now}
	}
	return false
}

func (f *portals) use(p *player, o *object) bool {
	for _, portal := range f.all {
		if portal.object == o {
			f.take(p, portal)
			p.useDoneSoon()
			return true
		}
	}
	return false
}

// moved tries each portal that a step touches. Reports are a second apart, so the whole step counts.
func (f *portals) moved(p *player, from land.Position) {
	step := p.position().OriginFrom(from.Block()).Sub(from.Origin)
	if step.LenSqr() < 1e-6 {
		return
	}
	for _, portal := range f.all {
		toPortal := portal.position().OriginFrom(from.Block()).Sub(from.Origin)
		share := min(max(toPortal.Dot(step)/step.LenSqr(), 0), 1)
		if p.knows(portal.object) && toPortal.Sub(step.Mul(share)).Len() <= portalRadiusM {
			f.take(p, portal)
		}
	}
}

// take sends a player through a portal, with a flash for those who stay behind, or refuses.
func (f *portals) take(p *player, portal placedPortal) {
	last := f.trips.of(p.GUID)
	now := p.realm.now
	switch {
	case p.inPortalSpace():
	case now.Sub(last.ended) < portalRest:
		if now.Sub(last.lastTold) >= portalRest {
			last.lastTold = now
			p.fail(noticeTooSoon)
		}
	case p.props.Int(prop.Level) < portal.props.Int(prop.PortalMinLevel):
		p.fail(notice.PortalLevelTooLow)
	default:
		last.underWay = true
		portal.broadcast(&msg.PlayEffect{GUID: portal.GUID, Script: cast.EffectPortalEntry, Intensity: 1})
		portal.play(cast.SoundEnterPortal)
		p.teleport(portal.to)
		p.fail(notice.Teleported)
	}
}
