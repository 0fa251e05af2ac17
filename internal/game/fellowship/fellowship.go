// Package fellowship is the feature for the group that the player hunts with.
package fellowship

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// maxMembers leaves room for a server that allows more than the game's nine.
const maxMembers = 64

// Fellowship is the player's fellowship, if there is one.
type Fellowship struct {
	env      feature.Env
	objects  *object.Store
	replies  *feature.Replies
	view     *play.Fellowship
	watching bool // the server has been asked for the members' vitals
}

// New returns the feature.
func New(env feature.Env, objects *object.Store, replies *feature.Replies) *Fellowship {
	return &Fellowship{env: env, objects: objects, replies: replies, view: &play.Fellowship{}}
}

// Handle implements feature.Feature.
func (f *Fellowship) Handle(m msg.Message) {
	switch m := m.(type) {
	case *msg.Fellowship:
		f.replace(m)
	case *msg.FellowUpdate:
		// An update that crosses our leaving must not bring the fellowship back.
		if f.exists() && (f.view.Find(m.GUID) != nil || m.UpdateType == msg.FellowAll) {
			next := f.without(m.GUID)
			next.Members = append(next.Members, fellow(m.GUID, m.Fellow))
			f.become(next)
		}
	case *msg.FellowQuit:
		f.remove(m.GUID)
	case *msg.FellowDismissed:
		f.remove(m.GUID)
	case *msg.FellowshipDisbanded:
		f.become(play.Fellowship{})
	}
}

func (f *Fellowship) exists() bool { return len(f.view.Members) > 0 }

func (f *Fellowship) replace(m *msg.Fellowship) {
	next := play.Fellowship{
		Name: safetext.Name(m.Name), Leader: m.Leader,
		SharesExperience: m.ShareExperience, EvenShares: m.EvenShare, Open: m.Open, Locked: m.Locked,
	}
	for _, guid := range slices.Sorted(maps.Keys(m.Members)) {
		next.Members = append(next.Members, fellow(guid, m.Members[guid]))
	}
	f.become(next)
	if f.exists() && !f.watching {
		f.watching = f.env.Act(&msg.WatchFellowship{On: true}) == nil
	}
}

func fellow(guid msg.GUID, m msg.Fellow) play.Fellow {
	vital := func(current, most uint32) play.Vital { return play.Vital{Current: int(current), Max: int(most)} }
	return play.Fellow{GUID: guid, Name: safetext.Name(m.Name), Level: int(m.Level), Vitals: play.Vitals{
		Health: vital(m.Health, m.MaxHealth), Stamina: vital(m.Stamina, m.MaxStamina), Mana: vital(m.Mana, m.MaxMana),
	}}
}

func (f *Fellowship) without(guid msg.GUID) play.Fellowship {
	next := *f.view
	next.Members = slices.DeleteFunc(slices.Clone(next.Members), func(m play.Fellow) bool { return m.GUID == guid })
	return next
}

func (f *Fellowship) remove(guid msg.GUID) {
	if guid == f.objects.Self() {
		f.become(play.Fellowship{})
	} else {
		f.become(f.without(guid))
	}
}

func (f *Fellowship) become(next play.Fellowship) {
	next.Members = next.Members[:min(len(next.Members), maxMembers)]
	slices.SortFunc(next.Members, func(a, b play.Fellow) int {
		return cmp.Or(feature.CompareNames(a.Name, b.Name), cmp.Compare(a.GUID, b.GUID))
	})
	if was := f.view; !reflect.DeepEqual(*was, next) {
		f.view = &next
		f.announce(was)
	}
}

// announce tells who has come and gone. When that is the player, the others are no news.
func (f *Fellowship) announce(was *play.Fellowship) {
	self := f.objects.Self()
	stayed := len(was.Members) > 0 && f.exists()
	say := func(text string) {
		f.env.Print(play.Line{Kind: play.SystemLine, Type: msg.ChatFellowship, Text: text})
	}
	for _, m := range f.view.Members {
		switch {
		case was.Find(m.GUID) != nil, m.GUID != self && !stayed:
			continue
		case m.GUID == self:
			say("You are in the fellowship " + f.view.Name + ".")
		default:
			say(m.Name + " has joined the fellowship.")
		}
		f.env.Emit(play.FellowJoined{GUID: m.GUID, Name: m.Name})
	}
	for _, m := range was.Members {
		switch {
		case f.view.Find(m.GUID) != nil, m.GUID != self && !stayed:
			continue
		case m.GUID == self:
			say("You are no longer in the fellowship " + was.Name + ".")
		default:
			say(m.Name + " has left the fellowship.")
		}
		f.env.Emit(play.FellowLeft{GUID: m.GUID, Name: m.Name})
	}
}

// View implements feature.Feature.
func (f *Fellowship) View(views *play.Views) { views.Fellowship = f.view }

// Reset implements feature.Feature. Leaving the world leaves the fellowship.
func (f *Fellowship) Reset(feature.Reason) { *f = *New(f.env, f.objects, f.replies) }
