package sandbox

import (
	"math"
	"slices"

	"acdream/internal/protocol/msg"
)

// squelches keeps back from each character what it has chosen not to hear.
type squelches struct {
	noHooks
	lists kept[squelchList]
}

// A squelchList has a mask of chat types for each source.
type squelchList struct {
	global     uint32
	characters map[*character]uint32
	accounts   []*character // by one character of each
}

func maskOf(t msg.ChatType) uint32 {
	if t == msg.ChatAll {
		return math.MaxUint32
	}
	return 1 << t
}

func switched(mask uint32, t msg.ChatType, on bool) uint32 {
	if on {
		return mask | maskOf(t)
	}
	return mask &^ maskOf(t)
}

// hears reports whether a type of line from another player reaches p.
func (p *player) hears(from *player, t msg.ChatType) bool {
	list := the[*squelches](p.realm).lists.of(p.GUID)
	sameAccount := func(c *character) bool { return from.session.account.find(c.GUID) >= 0 }
	stops := func(mask uint32) bool { return mask&maskOf(t) == maskOf(t) }
	return p == from || !stops(list.global) && !stops(list.characters[from.character]) && !slices.ContainsFunc(list.accounts, sameAccount)
}

func (s *squelches) handle(p *player, m msg.Message) bool {
	list := s.lists.of(p.GUID)
	switch m := m.(type) {
	case *msg.SquelchCharacter:
		c := p.toSquelch(m.Name, m.On)
		if c == nil {
			return true
		}
		if list.characters == nil {
			list.characters = map[*character]uint32{}
		}
		list.characters[c] = switched(list.characters[c], m.Type, m.On)
	case *msg.SquelchAccount:
		c := p.toSquelch(m.Name, m.On)
		if c == nil {
			return true
		}
		list.accounts = slices.DeleteFunc(list.accounts, func(other *character) bool { return other == c })
		if m.On {
			list.accounts = append(list.accounts, c)
		}
	case *msg.SquelchType:
		list.global = switched(list.global, m.Type, m.On)
		p.inform("Your filters have changed.")
	default:
		return false
	}
	p.event(list.description())
	return true
}

// toSquelch returns the character of a name, or nil. Either way it tells the player.
func (p *player) toSquelch(name string, on bool) *character {
	c := p.realm.character(name)
	switch {
	case c == nil || c == p.character:
		p.inform("There is no other character called " + name + ".")
		return nil
	case on:
		p.inform("You squelch " + c.Name + ".")
	default:
		p.inform("You hear " + c.Name + " again.")
	}
	return c
}

func (s *squelches) enter(p *player) {
	if m := s.lists.of(p.GUID).description(); len(m.Characters) > 0 || m.Global.Masks != nil {
		p.event(m)
	}
}

func (l *squelchList) description() *msg.Squelches {
	m := &msg.Squelches{Characters: map[msg.GUID]msg.Squelch{}}
	for c, mask := range l.characters {
		if mask != 0 {
			m.Characters[c.GUID] = msg.Squelch{Name: c.Name, Masks: []uint32{mask}}
		}
	}
	for _, c := range l.accounts {
		m.Characters[c.GUID] = msg.Squelch{Name: c.Name, Masks: []uint32{math.MaxUint32}, WholeAccount: true}
	}
	if l.global != 0 {
		m.Global.Masks = []uint32{l.global}
	}
	return m
}
