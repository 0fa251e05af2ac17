package sandbox

import (
	"slices"

	"acdream/internal/demo/cast"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
)

const (
	maxVassals        = 11
	swearReachM       = 2
	noticeOathIgnored = 0x48E
)

// allegiances are the trees of patrons and vassals. They have no officers, and pass up no experience.
type allegiances struct {
	noHooks
	oaths kept[oaths]
}

type oaths struct {
	patron  *character
	vassals []*character
}

func (a *allegiances) of(c *character) *oaths { return a.oaths.of(c.GUID) }

// monarch returns nil for a character with no allegiance.
func (a *allegiances) monarch(c *character) *character {
	for a.of(c).patron != nil {
		c = a.of(c).patron
	}
	if len(a.of(c).vassals) == 0 {
		return nil
	}
	return c
}

// tree returns a character and all its followers.
func (a *allegiances) tree(c *character) []*character {
	all := []*character{c}
	for _, vassal := range a.of(c).vassals {
		all = append(all, a.tree(vassal)...)
	}
	return all
}

// members returns all of a character's allegiance, or with none the character alone.
func (a *allegiances) members(c *character) []*character {
	if monarch := a.monarch(c); monarch != nil {
		return a.tree(monarch)
	}
	return []*character{c}
}

// rank is that of the best vassal, or one above that of the second best.
func (a *allegiances) rank(c *character) uint16 {
	ranks := []uint16{0, 0}
	for _, vassal := range a.of(c).vassals {
		ranks = append(ranks, a.rank(vassal))
	}
	slices.Sort(ranks)
	return max(ranks[len(ranks)-1], ranks[len(ranks)-2]+1)
}

func (a *allegiances) handle(p *player, m msg.Message) bool {
	switch m := m.(type) {
	case *msg.Swear:
		a.swear(p, p.realm.online(m.GUID))
	case *msg.BreakAllegiance:
		a.breakOath(p, m.GUID)
	case *msg.WatchAllegiance:
		a.tell(p)
	case *msg.QueryAllegiance:
		if other := p.realm.character(m.Name); a.monarch(p.character) != nil && slices.Contains(a.members(p.character), other) {
			p.event(&msg.AllegianceInfo{GUID: other.GUID, AllegianceProfile: a.profile(other)})
		} else {
			a.refuse(p, m.Name+" is not in your allegiance.")
		}
	case *msg.QueryMotd, *msg.SetMotd, *msg.ClearMotd, *msg.QueryAllegianceName, *msg.SetAllegianceName, *msg.ClearAllegianceName,
		*msg.ListOfficers, *msg.SetOfficer, *msg.RemoveOfficer, *msg.ClearOfficers, *msg.ListOfficerTitles, *msg.SetOfficerTitle,
		*msg.ClearOfficerTitles, *msg.ListBans, *msg.Ban, *msg.Unban, *msg.BootMember, *msg.BootFromChat, *msg.GagMember,
		*msg.ApproveVassal, *msg.LockAllegiance, *msg.AllegianceHouse:
		a.refuse(p, "The sandbox's allegiances have oaths and chat, and nothing to govern.")
	default:
		return false
	}
	return true
}

func (a *allegiances) refuse(p *player, why string) {
	if a.monarch(p.character) == nil {
		p.fail(notice.NoAllegiance)
	} else {
		p.inform(why)
	}
}

// maySwear tells a player why not, if they may not.
func (a *allegiances) maySwear(p, patron *player) bool {
	switch {
	case patron.sheet.Options.On(prop.OptionIgnoreAllegiance):
		p.fail(noticeOathIgnored)
	case a.of(p.character).patron != nil:
		p.fail(notice.AlreadySworn)
	case slices.Contains(a.tree(p.character), patron.character), len(a.of(patron.character).vassals) == maxVassals:
		p.inform(patron.Weenie.Name + " cannot take your oath.")
	default:
		return true
	}
	return false
}

func (a *allegiances) swear(p, patron *player) {
	if patron == nil || !a.maySwear(p, patron) {
		return
	}
	answered := func(yes bool) {
		switch {
		case p.character.player != p:
		case !yes:
			p.inform(patron.Weenie.Name + " does not take your oath.")
		case a.maySwear(p, patron):
			a.bind(p, patron)
		}
	}
	ask := func(reached bool) {
		if reached && !patron.ask(msg.ConfirmSwear, p.Weenie.Name, answered) {
			p.inform(patron.Weenie.Name + " is busy.")
		}
	}
	if p.realm.gapM(p.object, patron.object) <= swearReachM {
		p.after(p.turnTo(patron.object), func() { ask(true) })
	} else {
		p.approach(patron.object, ask)
	}
}

func (a *allegiances) bind(vassal, patron *player) {
	a.of(vassal.character).patron = patron.character
	a.of(patron.character).vassals = append(a.of(patron.character).vassals, vassal.character)
	patron.inform(vassal.Weenie.Name + " is now your vassal.")
	vassal.inform(patron.Weenie.Name + " takes your oath.")
	vassal.gesture(cast.Kneel)
	a.update(a.members(vassal.character))
	vassal.tellRoom(allegianceRoom) // ACE leaves a new monarch out of the room until they join it
}

func (a *allegiances) breakOath(p *player, with msg.GUID) {
	members := a.members(p.character)
	i := slices.IndexFunc(members, func(c *character) bool { return c.GUID == with })
	if i < 0 {
		return
	}
	other := members[i]
	vassal, patron := p.character, other
	if a.of(vassal).patron != patron {
		vassal, patron = patron, vassal
	}
	if a.of(vassal).patron != patron {
		return
	}
	a.of(vassal).patron = nil
	a.of(patron).vassals = slices.DeleteFunc(a.of(patron).vassals, func(c *character) bool { return c == vassal })
	p.inform("You have broken with " + other.Name + ".")
	if other.player != nil {
		other.player.inform(p.Weenie.Name + " has broken with you.")
	}
	a.update(members)
	for _, c := range members {
		if c.player != nil {
			c.player.tellRooms()
		}
	}
}

// update gives characters their monarch and their rank anew, and tells those who are online.
func (a *allegiances) update(characters []*character) {
	for _, c := range characters {
		var guid msg.GUID
		var rank int32
		if monarch := a.monarch(c); monarch != nil {
			guid = monarch.GUID
			rank = int32(a.rank(c))
		}
		c.sheet.GUIDs[uint32(prop.Monarch)] = guid
		c.sheet.Ints[uint32(prop.Rank)] = rank
		if p := c.player; p != nil {
			a.describe(p, p.sheet)
			p.broadcast(p.updateGUID(prop.Monarch, guid))
			p.setInt(prop.Rank, rank)
			a.tell(p)
		}
	}
}

func (*allegiances) describe(p *player, _ *msg.PlayerDescription) {
	p.Weenie.Monarch = p.props.Object(prop.Monarch)
	p.flag(msg.HasMonarch, p.Weenie.Monarch != 0)
}

func (a *allegiances) tell(p *player) {
	p.event(&msg.Allegiance{Rank: uint32(p.props.Int(prop.Rank)), AllegianceProfile: a.profile(p.character)})
	p.event(&msg.AllegianceDone{})
}

func (a *allegiances) profile(c *character) msg.AllegianceProfile {
	monarch, patron := a.monarch(c), a.of(c).patron
	if monarch == nil {
		return msg.AllegianceProfile{}
	}
	top := a.member(monarch)
	profile := msg.AllegianceProfile{
		Members: uint32(len(a.tree(monarch))), Followers: uint32(len(a.tree(c)) - 1),
		Name: monarch.Name, Room: uint32(monarch.GUID), Monarch: &top,
	}
	list := func(member, under *character) {
		profile.Others = append(profile.Others, msg.Vassal{Patron: under.GUID, Member: a.member(member)})
	}
	if patron != nil && patron != monarch {
		list(patron, monarch)
	}
	if patron != nil {
		list(c, patron)
	}
	for _, vassal := range a.of(c).vassals {
		list(vassal, c)
	}
	return profile
}

func (a *allegiances) member(c *character) msg.Member {
	m := msg.Member{
		GUID: c.GUID, Name: c.Name, Rank: a.rank(c), Level: uint32(c.sheet.Int(prop.Level)),
		Flags: msg.MemberHasAge | msg.MemberHasLevel,
	}
	if c.player != nil {
		m.Flags |= msg.MemberOnline
	}
	return m
}

func (a *allegiances) enter(p *player) { a.tellOfLogin(p, true) }

func (a *allegiances) leave(p *player) { a.tellOfLogin(p, false) }

func (a *allegiances) tellOfLogin(p *player, online bool) {
	for _, c := range a.members(p.character) {
		if c != p.character && c.player != nil && c.sheet.Options.On(prop.OptionAllegianceLogons) {
			c.player.event(&msg.AllegianceLogin{GUID: p.GUID, Online: online})
		}
	}
}
