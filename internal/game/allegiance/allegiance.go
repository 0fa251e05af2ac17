// Package allegiance is the feature for oaths between patrons and vassals, and
// for what an allegiance's officers do.
package allegiance

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// maxVassals leaves room for a server that allows more than the game's eleven.
const maxVassals = 256

// Allegiance is the player's allegiance, if there is one.
type Allegiance struct {
	env     feature.Env
	objects *object.Store
	replies *feature.Replies
	view    *play.Allegiance
	oath    oath
}

// New returns the feature.
func New(env feature.Env, objects *object.Store, replies *feature.Replies) *Allegiance {
	return &Allegiance{env: env, objects: objects, replies: replies, view: &play.Allegiance{}}
}

// Handle implements feature.Feature.
func (a *Allegiance) Handle(m msg.Message) {
	switch m := m.(type) {
	case *msg.PlayerDescription:
		a.become(play.Allegiance{})
		if m.Object(prop.Monarch) != 0 || m.Int(prop.Rank) != 0 {
			a.env.After(time.Second, a.ask) // a server describes it only when it changes
		}
	case *msg.Allegiance:
		a.become(seenBy(a.objects.Self(), &m.AllegianceProfile))
	case *msg.AllegianceInfo:
		feature.Note(a.env, inWords(seenBy(m.GUID, &m.AllegianceProfile)))
	case *msg.AllegianceLogin:
		a.tellOfLogin(m)
	}
	a.followOath(m)
}

func (a *Allegiance) ask() { _ = a.env.Act(&msg.WatchAllegiance{On: true}) } // with no server there is nothing to learn

func (a *Allegiance) become(next play.Allegiance) {
	if !reflect.DeepEqual(*a.view, next) {
		a.view = &next
	}
}

// seenBy picks out of a profile those who stand next to one of its members.
func seenBy(self msg.GUID, p *msg.AllegianceProfile) play.Allegiance {
	if p.Monarch == nil {
		return play.Allegiance{}
	}
	v := play.Allegiance{Name: safetext.Name(p.Name), Monarch: member(p.Monarch), Members: int(p.Members), Followers: int(p.Followers)}
	if p.Hometown.Cell != 0 {
		v.Hometown = object.PositionOf(p.Hometown)
	}
	all := append([]msg.Vassal{{Member: *p.Monarch}}, p.Others...)
	var patron msg.GUID
	for _, m := range all {
		if m.GUID == self {
			v.Self = member(&m.Member)
			patron = m.Patron
		} else if m.Patron == self && len(v.Vassals) < maxVassals {
			v.Vassals = append(v.Vassals, member(&m.Member))
		}
	}
	if i := slices.IndexFunc(all, func(m msg.Vassal) bool { return m.GUID == patron }); i >= 0 {
		v.Patron = member(&all[i].Member)
	}
	slices.SortFunc(v.Vassals, func(a, b play.Member) int { return feature.CompareNames(a.Name, b.Name) })
	return v
}

func member(m *msg.Member) play.Member {
	return play.Member{
		GUID: m.GUID, Name: safetext.Name(m.Name), Level: int(m.Level), Rank: int(m.Rank), Online: m.Flags&msg.MemberOnline != 0,
		Loyalty: int(m.Loyalty), Leadership: int(m.Leadership), Tithed: int64(m.ExperienceTithed),
	}
}

// neighbours returns the patron, if there is one, and the vassals.
func (a *Allegiance) neighbours() []play.Member {
	if a.view.Patron.GUID == 0 {
		return a.view.Vassals
	}
	return append([]play.Member{a.view.Patron}, a.view.Vassals...)
}

// tellOfLogin can name only those in the view, as the message has no name.
func (a *Allegiance) tellOfLogin(m *msg.AllegianceLogin) {
	who := "A member of your allegiance"
	for _, known := range slices.Concat(a.neighbours(), []play.Member{a.view.Monarch}) {
		if known.GUID == m.GUID {
			who = known.Name
			a.ask()
			break
		}
	}
	did := " has logged off."
	if m.Online {
		did = " has logged on."
	}
	a.env.Print(play.Line{Kind: play.SystemLine, Type: msg.ChatAllegiance, Text: who + did})
}

func inWords(v play.Allegiance) string {
	if v.Monarch.GUID == 0 {
		return "There is no allegiance to tell of."
	}
	describe := func(m play.Member) string {
		text := fmt.Sprintf("%s (level %d, rank %d", m.Name, m.Level, m.Rank)
		if m.Online {
			text += ", online"
		}
		return text + ")"
	}
	lines := []string{
		fmt.Sprintf("%s, of the allegiance %s. Members: %d. Followers: %d.", describe(v.Self), cmp.Or(v.Name, v.Monarch.Name), v.Members, v.Followers),
		"Monarch: " + describe(v.Monarch),
	}
	if v.Patron.GUID != 0 {
		lines = append(lines, "Patron: "+describe(v.Patron))
	}
	for _, m := range v.Vassals {
		lines = append(lines, "Vassal: "+describe(m))
	}
	return strings.Join(lines, "\n")
}

// Do implements feature.Feature.
func (a *Allegiance) Do(c play.Command, r *feature.Request) bool {
	switch c := c.(type) {
	case play.Swear:
		a.swear(c.GUID, r)
	case play.BreakAllegiance:
		a.breakOath(c, r)
	case play.QueryAllegiance:
		if name := feature.TypedName(c.Name); name != "" {
			r.End(a.env.Act(&msg.QueryAllegiance{Name: name}))
		} else {
			a.replies.After(r, func(feature.Reply) { r.Done() }, &msg.WatchAllegiance{On: true})
		}
	case play.Govern:
		r.End(a.govern(c))
	default:
		return false
	}
	return true
}

// View implements feature.Feature.
func (a *Allegiance) View(views *play.Views) { views.Allegiance = a.view }

// Reset implements feature.Feature.
func (a *Allegiance) Reset(why feature.Reason) {
	if why == feature.NewCharacter {
		a.become(play.Allegiance{})
	}
}
