package sandbox

import (
	"slices"

	"acdream/internal/protocol/msg"
)

// maxShortcuts bounds what a client can have stored.
const maxShortcuts = 18

// hotbar stores shortcuts. As on ACE, one outlives its item.
type hotbar struct{ noHooks }

func (*hotbar) handle(p *player, m msg.Message) bool {
	options := &p.sheet.Options
	remove := func(slot uint32) {
		options.Shortcuts = slices.DeleteFunc(options.Shortcuts, func(s msg.Shortcut) bool { return s.Slot == slot })
	}
	switch m := m.(type) {
	case *msg.AddShortcut:
		remove(m.Slot)
		if m.Slot < maxShortcuts {
			options.Flags |= msg.HasShortcuts
			options.Shortcuts = append(options.Shortcuts, msg.Shortcut{Slot: m.Slot, GUID: m.GUID})
		}
	case *msg.RemoveShortcut:
		remove(m.Slot)
	default:
		return false
	}
	return true
}
