package sandbox

import (
	"slices"

	"acdream/internal/demo/cast"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

const (
	noticeNowOpen    = 0x50B
	noticeNowClosed  = 0x50C
	noticeLeadPassed = 0x50E
)

// fellowships are the groups that players hunt in.
type fellowships struct {
	noHooks
	fellows kept[fellow]
}

type fellowship struct {
	name         string
	leader       *player
	members      []*player
	shares, open bool
}

// A fellow is a player's part in it, which ends at log-off.
type fellow struct {
	in       *fellowship
	watching bool       // the members' vitals
	told     msg.Fellow // as those who watch last had it
}

// of returns nil for a player who is in none.
func (f *fellowships) of(p *player) *fellowship { return f.fellows.of(p.GUID).in }

func (f *fellowships) handle(p *player, m msg.Message) bool {
	switch m := m.(type) {
	case *msg.CreateFellowship:
		group := &fellowship{name: m.Name, leader: p, members: []*player{p}, shares: m.ShareExperience}
		f.fellows.of(p.GUID).in = group
		p.event(group.description())
		p.event(&msg.FellowshipDone{})
	case *msg.WatchFellowship:
		f.fellows.of(p.GUID).watching = m.On
		if group := f.of(p); group != nil && m.On {
			p.event(group.description())
		}
	case *msg.RecruitFellow:
		f.recruit(p, p.realm.online(m.GUID))
	case *msg.QuitFellowship:
		f.quit(p, m.Disband)
	case *msg.DismissFellow:
		f.dismiss(p, p.realm.online(m.GUID))
	case *msg.SetFellowshipLeader:
		if group, heir := f.of(p), p.realm.online(m.GUID); group != nil && group.leader == p && slices.Contains(group.members, heir) {
			p.event(&msg.FailureText{Code: noticeLeadPassed, Text: heir.Weenie.Name})
			group.follow(heir)
		}
	case *msg.OpenFellowship:
		if group := f.ledBy(p); group != nil {
			group.open = m.On
			group.announce(map[bool]uint32{true: noticeNowOpen, false: noticeNowClosed}[m.On], group.name)
		}
	default:
		return false
	}
	return true
}

// ledBy returns a player's fellowship if they lead it, and otherwise tells a member that they do not.
func (f *fellowships) ledBy(p *player) *fellowship {
	group := f.of(p)
	if group != nil && group.leader != p {
		p.fail(notice.NotLeader)
		return nil
	}
	return group
}

func (f *fellowships) recruit(p, recruit *player) {
	group := f.of(p)
	if recruit == nil || group == nil || !group.open && f.ledBy(p) == nil {
		return
	}
	name := recruit.Weenie.Name
	answered := func(yes bool) {
		switch {
		case f.of(p) != group || f.of(recruit) != nil:
		case !yes:
			p.send(&msg.SystemText{Text: name + " turns your invitation down.", Type: msg.ChatFellowship})
			p.fail(notice.FellowshipDeclined)
		case len(group.members) == play.MaxFellows:
			p.fail(notice.FellowshipFull)
		default:
			f.admit(group, recruit)
			p.gesture(cast.BowDeep)
		}
	}
	switch options := &recruit.sheet.Options; {
	case options.On(prop.OptionIgnoreFellowship):
		p.send(&msg.SystemText{Text: name + " ignores invitations to a fellowship.", Type: msg.ChatFellowship})
		p.fail(notice.IgnoresFellowship)
	case f.of(recruit) != nil:
		p.inform(name + " has a fellowship already.")
	case options.On(prop.OptionAutoAcceptFellowship), len(group.members) == play.MaxFellows:
		answered(true)
	case !recruit.ask(msg.ConfirmFellowship, p.Weenie.Name, answered):
		p.inform(name + " is busy.")
	}
}

func (f *fellowships) admit(group *fellowship, recruit *player) {
	group.tell(&msg.FellowUpdate{GUID: recruit.GUID, Fellow: recruit.asFellow(), UpdateType: msg.FellowAll})
	group.members = append(group.members, recruit)
	f.fellows.of(recruit.GUID).in = group
	group.tell(group.description())
}

func (f *fellowships) dismiss(p, member *player) {
	if group := f.ledBy(p); group != nil && member != p && slices.Contains(group.members, member) {
		group.tell(&msg.FellowDismissed{GUID: member.GUID})
		f.remove(group, member)
		group.tell(group.description())
	}
}

func (f *fellowships) quit(p *player, disband bool) {
	switch group := f.of(p); {
	case group == nil:
	case !disband:
		group.tell(&msg.FellowQuit{GUID: p.GUID})
		f.remove(group, p)
		if group.leader == p && len(group.members) > 0 {
			group.follow(group.members[0])
		}
	case group.leader == p:
		group.tell(&msg.FellowshipDisbanded{})
		for _, member := range slices.Clone(group.members) {
			f.remove(group, member)
		}
	}
}

func (f *fellowships) remove(group *fellowship, p *player) {
	group.members = slices.DeleteFunc(group.members, func(member *player) bool { return member == p })
	f.fellows.of(p.GUID).in = nil
}

func (f *fellowships) leave(p *player) {
	f.quit(p, false)
	delete(f.fellows, p.GUID)
}

// beat tells those who watch of each member whose vitals have changed.
func (f *fellowships) beat(r *realm) {
	for _, p := range r.players {
		state := f.fellows.of(p.GUID)
		if state.in == nil || state.told == p.asFellow() {
			continue
		}
		state.told = p.asFellow()
		for _, member := range state.in.members {
			if f.fellows.of(member.GUID).watching {
				member.event(&msg.FellowUpdate{GUID: p.GUID, Fellow: state.told, UpdateType: msg.FellowVitals})
			}
		}
	}
}

// share gives a player's experience from a kill to all who have a part in it.
func (f *fellowships) share(p *player, experience int64) {
	group := f.of(p)
	if group == nil || !group.shares {
		p.earn(experience)
		return
	}
	percent := [play.MaxFellows]int64{100, 75, 60, 55, 50, 45, 40, 35, 30}[len(group.members)-1]
	for _, member := range group.members {
		if member == p || member.knows(p.object) {
			member.earn(experience * percent / 100)
		}
	}
}

func (g *fellowship) tell(event msg.Message) {
	for _, member := range g.members {
		member.event(event)
	}
}

func (g *fellowship) announce(code uint32, subject string) {
	g.tell(&msg.FailureText{Code: code, Text: subject})
	g.tell(g.description())
}

func (g *fellowship) follow(leader *player) {
	g.leader = leader
	g.announce(notice.NewLeader, leader.Weenie.Name)
}

func (g *fellowship) description() *msg.Fellowship {
	m := &msg.Fellowship{
		Members: map[msg.GUID]msg.Fellow{}, Name: g.name, Leader: g.leader.GUID,
		ShareExperience: g.shares, EvenShare: len(g.members) > 1, Open: g.open,
	}
	for _, member := range g.members {
		m.Members[member.GUID] = member.asFellow()
	}
	return m
}

func (p *player) asFellow() msg.Fellow {
	return msg.Fellow{
		Name: p.Weenie.Name, Level: uint32(p.props.Int(prop.Level)),
		Health: p.vital(prop.Health), Stamina: p.vital(prop.Stamina), Mana: p.vital(prop.Mana),
		MaxHealth: p.maxVital(prop.Health), MaxStamina: p.maxVital(prop.Stamina), MaxMana: p.maxVital(prop.Mana),
	}
}
