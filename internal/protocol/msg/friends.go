package msg

// AddFriend adds a character to the list of friends.
type AddFriend struct{ Name string }

func (m *AddFriend) code(c *codec) { c.str(&m.Name) }

// RemoveFriend takes a character off the list of friends.
type RemoveFriend struct{ GUID GUID }

func (m *RemoveFriend) code(c *codec) { c.guid(&m.GUID) }

// ClearFriends empties the list of friends.
type ClearFriends struct{ empty }

// Update types of [Friends].
const (
	FriendsAll        = 0
	FriendsAdded      = 1
	FriendsRemoved    = 2
	FriendsCameOrWent = 4
)

// Friends is the list of friends, or a change to it.
type Friends struct {
	Friends    []Friend
	UpdateType uint32
}

// Friend is an entry of [Friends].
type Friend struct {
	GUID                   GUID
	Online, AppearsOffline bool
	Name                   string
	Friends, FriendOf      []GUID
}

func (m *Friends) code(c *codec) {
	records(c, &m.Friends)
	c.u32(&m.UpdateType)
}

func (m *Friend) code(c *codec) {
	c.guid(&m.GUID)
	c.bool32(&m.Online)
	c.bool32(&m.AppearsOffline)
	c.str(&m.Name)
	list(c, &m.Friends, c.guid)
	list(c, &m.FriendOf, c.guid)
}

var friendsKinds = []kind{
	action[AddFriend](0x0018),
	action[RemoveFriend](0x0017),
	action[ClearFriends](0x0025),
	event[Friends](0x0021),
}
