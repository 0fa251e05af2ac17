package sandbox

import (
	"slices"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

// friends keeps each character's list, and tells of those on it who come and go.
type friends struct {
	noHooks
	lists kept[[]*character]
}

func (c *character) asFriend() msg.Friend {
	return msg.Friend{GUID: c.GUID, Name: c.Name, Online: c.player != nil && !c.sheet.Options.On(prop.OptionAppearOffline)}
}

func (f *friends) list(p *player) *msg.Friends {
	m := &msg.Friends{}
	for _, c := range *f.lists.of(p.GUID) {
		m.Friends = append(m.Friends, c.asFriend())
	}
	return m
}

func (f *friends) handle(p *player, m msg.Message) bool {
	list := f.lists.of(p.GUID)
	switch m := m.(type) {
	case *msg.AddFriend:
		switch c := p.realm.character(m.Name); {
		case c == nil:
			p.inform("There is no character of that name.")
		case c == p.character || slices.Contains(*list, c):
			p.inform("You cannot add " + c.Name + " to your friends.")
		default:
			*list = append(*list, c)
			p.event(&msg.Friends{Friends: []msg.Friend{c.asFriend()}, UpdateType: msg.FriendsAdded})
			p.inform(c.Name + " is now on your list of friends.")
		}
	case *msg.RemoveFriend:
		if i := slices.IndexFunc(*list, func(c *character) bool { return c.GUID == m.GUID }); i >= 0 {
			c := (*list)[i]
			*list = slices.Delete(*list, i, i+1)
			p.event(&msg.Friends{Friends: []msg.Friend{c.asFriend()}, UpdateType: msg.FriendsRemoved})
			p.inform(c.Name + " is off your list of friends.")
		}
	case *msg.ClearFriends:
		*list = nil
	default:
		return false
	}
	return true
}

func (f *friends) enter(p *player) {
	if p.character.asFriend().Online {
		f.announce(p, true)
	}
}

func (f *friends) leave(p *player) {
	if p.character.asFriend().Online {
		f.announce(p, false)
	}
}

// announce tells those who have a player on their list.
func (f *friends) announce(p *player, online bool) {
	text := p.Weenie.Name + " is now offline."
	if online {
		text = p.Weenie.Name + " is now online."
	}
	for _, other := range p.realm.players {
		if slices.Contains(*f.lists.of(other.GUID), p.character) {
			other.event(&msg.Friends{Friends: []msg.Friend{{GUID: p.GUID, Name: p.Weenie.Name, Online: online}}, UpdateType: msg.FriendsCameOrWent})
			other.inform(text)
		}
	}
}
