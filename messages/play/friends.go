package play

// AddFriend puts a character on the list of friends.
type AddFriend struct{ Name string }

// RemoveFriend takes a character off it.
type RemoveFriend struct{ Name string }

// ClearFriends empties it.
type ClearFriends struct {
	Sure bool // do not ask first
}

func (AddFriend) command()    {}
func (RemoveFriend) command() {}
func (ClearFriends) command() {}

// FriendChanged tells that a friend has come online, or gone offline.
type FriendChanged struct{ Friend Friend }

func (FriendChanged) event() {}

// Friends is the characters whose comings and goings the player is told of.
type Friends struct {
	All []Friend // those online first, and then by name
}

// Friend is one of them.
type Friend struct {
	GUID   GUID
	Name   string
	Online bool
}
