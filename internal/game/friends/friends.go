// Package friends is the feature that keeps the list of friends, and who of them is online.
package friends

import (
	"slices"
	"strings"

	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// maxFriends are kept. The game allows 50, and ACE any number.
const maxFriends = 1000

// Friends is the list.
type Friends struct {
	env     feature.Env
	replies *feature.Replies
	view    *play.Friends
}

// New returns the feature.
func New(env feature.Env, replies *feature.Replies) *Friends {
	return &Friends{env: env, replies: replies, view: &play.Friends{}}
}

// Handle implements feature.Feature.
func (f *Friends) Handle(m msg.Message) {
	update, ok := m.(*msg.Friends)
	if !ok {
		return
	}
	var all []play.Friend
	if update.UpdateType != msg.FriendsAll {
		all = slices.Clone(f.view.All)
	}
	for _, sent := range update.Friends[:min(len(update.Friends), maxFriends)] {
		friend := play.Friend{GUID: sent.GUID, Name: safetext.Name(sent.Name), Online: sent.Online && !sent.AppearsOffline}
		all = slices.DeleteFunc(all, func(other play.Friend) bool { return other.GUID == sent.GUID })
		if update.UpdateType != msg.FriendsRemoved && len(all) < maxFriends {
			all = append(all, friend)
		}
		if update.UpdateType == msg.FriendsCameOrWent {
			f.env.Emit(play.FriendChanged{Friend: friend})
		}
	}
	f.become(all)
}

func (f *Friends) become(all []play.Friend) {
	slices.SortFunc(all, func(a, b play.Friend) int {
		switch {
		case a.Online == b.Online:
			return feature.CompareNames(a.Name, b.Name)
		case a.Online:
			return -1
		}
		return 1
	})
	if !slices.Equal(all, f.view.All) {
		f.view = &play.Friends{All: all}
	}
}

// named returns 0 if no friend has a name.
func (f *Friends) named(name string) msg.GUID {
	for _, friend := range f.view.All {
		if feature.IsNamed(friend.Name, name) {
			return friend.GUID
		}
	}
	return 0
}

// Do implements feature.Feature.
func (f *Friends) Do(c play.Command, r *feature.Request) bool {
	switch c := c.(type) {
	case play.AddFriend:
		f.add(feature.TypedName(c.Name), r)
	case play.RemoveFriend:
		f.remove(feature.TypedName(c.Name), r)
	case play.ClearFriends:
		feature.ConfirmUnless(c.Sure, f.env, r, "Take everyone off your list of friends?", func() {
			f.replies.After(r, func(feature.Reply) { // ACE sends no new list
				f.become(nil)
				r.Done()
			}, &msg.ClearFriends{})
		})
	default:
		return false
	}
	return true
}

func (f *Friends) add(name string, r *feature.Request) {
	switch {
	case name == "":
		r.End(feature.NoName)
	case f.named(name) != 0:
		r.Refuse(name + " is among your friends already.")
	default:
		f.replies.Expect(r, &msg.AddFriend{Name: name}, func() bool { return f.named(name) != 0 })
	}
}

func (f *Friends) remove(name string, r *feature.Request) {
	switch guid := f.named(name); {
	case name == "":
		r.End(feature.NoName)
	case guid == 0:
		r.Refuse(name + " is not on your list of friends.")
	default:
		f.replies.Expect(r, &msg.RemoveFriend{GUID: guid}, func() bool { return f.named(name) == 0 })
	}
}

// Verbs implements feature.Typist.
func (f *Friends) Verbs() []feature.Verb {
	add := feature.Makes(f.env, func(name string) play.Command { return play.AddFriend{Name: name} })
	remove := feature.Makes(f.env, func(name string) play.Command { return play.RemoveFriend{Name: name} })
	all := []feature.Verb{{Names: []string{"-all"}, Run: feature.Sends(f.env, play.ClearFriends{})}}
	return []feature.Verb{
		{
			Names: []string{"friends"}, Help: "list your friends, or change the list", Topic: feature.CompanyTopic,
			Run: feature.Tells(f.env, func() string { return "Online: " + f.list(true) + "\nOffline: " + f.list(false) }),
			Sub: []feature.Verb{
				{Names: []string{"online"}, Run: feature.Tells(f.env, func() string { return "Online: " + f.list(true) })},
				{Names: []string{"add"}, Args: "NAME", Run: add},
				{Names: []string{"remove"}, Args: "NAME", Run: remove, Sub: all},
			},
		},
		{Names: []string{"friends_add"}, Args: "NAME", Run: add},
		{Names: []string{"friends_remove"}, Args: "NAME", Run: remove, Sub: all},
	}
}

func (f *Friends) list(online bool) string {
	var names []string
	for _, friend := range f.view.All {
		if friend.Online == online {
			names = append(names, friend.Name)
		}
	}
	if names == nil {
		return "nobody"
	}
	return strings.Join(names, ", ")
}

// View implements feature.Feature.
func (f *Friends) View(views *play.Views) { views.Friends = f.view }

// Reset implements feature.Feature.
func (f *Friends) Reset(why feature.Reason) {
	if why == feature.NewCharacter {
		f.become(nil)
	}
}
