package sandbox

import (
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

// options stores a character's options. Most changes get no answer.
type options struct{ noHooks }

func (*options) handle(p *player, m msg.Message) bool {
	set, ok := m.(*msg.SetOption)
	if !ok {
		return false
	}
	changed := p.sheet.Options.On(set.Option) != set.On
	p.sheet.Options.Set(set.Option, set.On)
	if set.Option == prop.OptionAppearOffline && changed {
		the[*friends](p.realm).announce(p, !set.On)
	}
	for _, room := range rooms {
		if room.option == set.Option {
			p.tellRoom(room)
		}
	}
	return true
}
