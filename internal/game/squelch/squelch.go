// Package squelch is the feature that has the server keep back what some
// characters say, or some types of line.
package squelch

import (
	"maps"
	"math"
	"slices"
	"strings"

	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

const maxSquelches = 1000

// types are those that a server can keep back.
var types = map[string]msg.ChatType{
	"speech": msg.ChatSpeech, "tell": msg.ChatTell, "combat": msg.ChatCombat, "magic": msg.ChatMagic, "emote": msg.ChatEmote,
	"appraisal": 16, "spellcasting": msg.ChatSpellWords, "allegiance": msg.ChatAllegiance, "fellowship": msg.ChatFellowship,
	"combat_enemy": msg.ChatCombatEnemy, "combat_self": msg.ChatCombatSelf, "recall": msg.ChatRecall, "craft": 24, "salvaging": 25,
}

// Squelch is what the player does not hear.
type Squelch struct {
	env     feature.Env
	replies *feature.Replies
	view    *play.Squelches
}

// New returns the feature.
func New(env feature.Env, replies *feature.Replies) *Squelch {
	return &Squelch{env: env, replies: replies, view: newView(&msg.Squelches{})}
}

// Handle implements feature.Feature.
func (s *Squelch) Handle(m msg.Message) {
	switch m := m.(type) {
	case *msg.PlayerDescription: // ACE sends the squelches only if there are any
		s.view = newView(&msg.Squelches{})
	case *msg.Squelches:
		s.view = newView(m)
	}
}

func newView(m *msg.Squelches) *play.Squelches {
	v := &play.Squelches{Types: typesIn(math.MaxUint32), Filtered: typesIn(mask(m.Global))}
	guids := slices.Sorted(maps.Keys(m.Characters))
	for _, guid := range guids[:min(len(guids), maxSquelches)] {
		sent := m.Characters[guid]
		one := play.Squelched{GUID: guid, Name: safetext.Name(sent.Name), WholeAccount: sent.WholeAccount}
		if some := typesIn(mask(sent)); len(some) < len(types) {
			one.Types = some
		}
		v.Characters = append(v.Characters, one)
	}
	slices.SortStableFunc(v.Characters, func(a, b play.Squelched) int { return feature.CompareNames(a.Name, b.Name) })
	return v
}

func mask(s msg.Squelch) uint32 {
	if len(s.Masks) == 0 {
		return 0
	}
	return s.Masks[0]
}

func typesIn(mask uint32) (names []string) {
	for _, name := range slices.Sorted(maps.Keys(types)) {
		if mask&(1<<types[name]) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// Do implements feature.Feature.
func (s *Squelch) Do(c play.Command, r *feature.Request) bool {
	switch c := c.(type) {
	case play.Squelch:
		c.Name = feature.TypedName(c.Name)
		c.Type = strings.ToLower(c.Type)
		s.squelch(c, r)
	case play.Filter:
		s.filter(strings.ToLower(c.Type), c.On, r)
	default:
		return false
	}
	return true
}

func unknownType(name string) error {
	return play.Refusal("There is no type of line called " + name + ". /messagetypes lists them.")
}

func (s *Squelch) squelch(c play.Squelch, r *feature.Request) {
	tookEffect := func() bool { return s.covers(c) == c.On }
	switch chatType, known := types[c.Type]; {
	case c.Name == "":
		r.End(feature.NoName)
	case c.Type != "" && !known:
		r.End(unknownType(c.Type))
	case c.Type != "" && c.WholeAccount:
		r.Refuse("An account is squelched for every type of line, or for none.")
	case !c.On && s.find(c.Name) == nil && !c.WholeAccount: // any character of an account can lift its squelch
		r.Refuse(c.Name + " is not squelched.")
	case c.WholeAccount, !c.On && c.Type == "" && s.find(c.Name).WholeAccount:
		s.replies.Expect(r, &msg.SquelchAccount{On: c.On, Name: c.Name}, tookEffect)
	case known:
		s.replies.Expect(r, &msg.SquelchCharacter{On: c.On, Name: c.Name, Type: chatType}, tookEffect)
	default:
		s.replies.Expect(r, &msg.SquelchCharacter{On: c.On, Name: c.Name, Type: msg.ChatAll}, tookEffect)
	}
}

func (s *Squelch) find(name string) *play.Squelched {
	all := s.view.Characters
	if i := slices.IndexFunc(all, func(c play.Squelched) bool { return feature.IsNamed(c.Name, name) }); i >= 0 {
		return &all[i]
	}
	return nil
}

// covers reports whether what a command names is squelched.
func (s *Squelch) covers(c play.Squelch) bool {
	switch found := s.find(c.Name); {
	case found == nil:
		return false
	case c.WholeAccount:
		return found.WholeAccount
	default:
		return c.Type == "" || len(found.Types) == 0 || slices.Contains(found.Types, c.Type)
	}
}

func (s *Squelch) filter(name string, on bool, r *feature.Request) {
	chatType, known := types[name]
	if !known {
		r.End(unknownType(name))
		return
	}
	s.replies.Expect(r, &msg.SquelchType{On: on, Type: chatType}, func() bool { return slices.Contains(s.view.Filtered, name) == on })
}

// View implements feature.Feature.
func (s *Squelch) View(views *play.Views) { views.Squelches = s.view }

// Reset implements feature.Feature.
func (s *Squelch) Reset(why feature.Reason) {
	if why == feature.NewCharacter {
		s.view = newView(&msg.Squelches{})
	}
}
