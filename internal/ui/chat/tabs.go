package chat

import (
	"acdream/internal/protocol/msg"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// A filter is a set of the sorts of line.
type filter uint8

// The sorts.
const (
	speech filter = 1 << iota
	tells
	fellows
	allies
	public
	combat
	magic
	system
	everything = ^filter(0)
)

var sortNames = [...]string{"speech", "tells", "fellowship", "allegiance", "public channels", "combat", "magic", "the server's other lines"}

var tabNames = []string{"All", "Talk", "Company", "Channels", "Combat"}

// tabs chooses which lines show.
type tabs struct {
	current int
	filters []filter
}

func newTabs() tabs {
	return tabs{filters: []filter{everything, speech | tells | fellows | allies, tells | fellows | allies, tells | public, combat | magic}}
}

var typeSorts = map[msg.ChatType]filter{
	msg.ChatSpeech: speech, msg.ChatEmote: speech, msg.ChatTell: tells, msg.ChatOwnTell: tells, msg.ChatAdminTell: tells,
	msg.ChatFellowship: fellows, msg.ChatAllegiance: allies, msg.ChatChannel: public,
	msg.ChatCombat: combat, msg.ChatCombatEnemy: combat, msg.ChatCombatSelf: combat, msg.ChatMagic: magic, msg.ChatSpellWords: magic,
}

var channelSorts = map[string]filter{
	"Fellowship": fellows, "Allegiance": allies, "Vassals": allies, "Co-vassals": allies, "Patron": allies, "Monarch": allies,
}

// passes lets through the answer to what was typed, and any warning, whatever the filter.
func (f filter) passes(l *play.Line) bool {
	if sort, ok := channelSorts[l.Channel]; ok {
		return f&sort != 0
	}
	if sort, ok := typeSorts[l.Type]; ok {
		return f&sort != 0
	}
	return f&system != 0 || l.Kind == play.ClientLine || l.Urgent
}

// layout turns to a tab on a click. A right click offers the current one's filter.
func (t *tabs) layout(f *window.Frame, a widget.Area) {
	f.Tabs(a, "tabs", &t.current, tabNames)
	f.Tooltip(a, "Right-click to choose what this tab shows.")
	if !f.RightClicked(a) {
		return
	}
	var items []window.MenuItem
	shown := &t.filters[t.current]
	for i, name := range sortNames {
		verb := "Show "
		if *shown&(1<<i) != 0 {
			verb = "Hide "
		}
		items = append(items, window.MenuItem{Label: verb + name, Choose: func() { *shown ^= 1 << i }})
	}
	f.Menu(items...)
}
