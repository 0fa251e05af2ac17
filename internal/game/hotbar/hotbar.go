// Package hotbar is the feature that keeps the player's shortcuts to items.
package hotbar

import (
	"fmt"
	"slices"
	"time"

	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// settle is how long an item may be missing before its shortcut is removed. It
// may be between a DeleteObject and a CreateObject.
const settle = time.Second

// Hotbar is the shortcuts. The server stores them, and answers nothing.
type Hotbar struct {
	env     feature.Env
	slots   [play.HotbarSlots]shortcut
	pruning bool

	view *play.Hotbar
	from *play.Inventory // that the view was made from; nil if a slot has changed
}

type shortcut struct {
	guid msg.GUID
	// had is set once the player is seen to have the item. Until then its pack
	// may be yet to be listed, and the shortcut must be kept.
	had bool
}

// New returns the feature.
func New(env feature.Env) *Hotbar { return &Hotbar{env: env, view: &play.Hotbar{}} }

// Handle implements feature.Feature.
func (h *Hotbar) Handle(m msg.Message) {
	switch m := m.(type) {
	case *msg.PlayerDescription:
		h.Reset(feature.NewCharacter)
		for _, s := range m.Options.Shortcuts {
			if s.Slot < play.HotbarSlots {
				h.slots[s.Slot].guid = s.GUID
			}
		}
	case *msg.Dropped, *msg.ItemRemoved, *msg.DeleteObject, *msg.Contained:
		if !h.pruning && h.slots != [play.HotbarSlots]shortcut{} {
			h.pruning = true
			h.env.After(settle, h.prune)
		}
	}
}

// prune removes the shortcuts whose items have gone, which ACE does not.
func (h *Hotbar) prune() {
	h.pruning = false
	inventory := h.env.Views().Inventory
	for slot, s := range h.slots {
		if s.had && inventory.Own(s.guid) == nil {
			_ = h.store(slot, shortcut{}) // timers do not run with no server
		}
	}
}

// Do implements feature.Feature.
func (h *Hotbar) Do(c play.Command, r *feature.Request) bool {
	switch c := c.(type) {
	case play.SetShortcut:
		r.End(h.set(c))
	case play.UseShortcut:
		h.use(c.Slot, r)
	default:
		return false
	}
	return true
}

func (h *Hotbar) check(slot int) error {
	switch {
	case !h.env.InWorld():
		return play.NotInWorld
	case slot < 0 || slot >= play.HotbarSlots:
		return play.Refusal(fmt.Sprintf("The hotbar's slots are 0 to %d.", play.HotbarSlots-1))
	}
	return nil
}

func (h *Hotbar) set(c play.SetShortcut) error {
	if err := h.check(c.Slot); err != nil {
		return err
	}
	if c.GUID == 0 {
		return h.store(c.Slot, shortcut{})
	}
	if h.env.Views().Inventory.Own(c.GUID) == nil {
		return play.Refusal("Only what you carry can go on the hotbar.")
	}
	if from := slices.IndexFunc(h.slots[:], func(s shortcut) bool { return s.guid == c.GUID }); from >= 0 {
		if err := h.store(from, h.slots[c.Slot]); err != nil {
			return err
		}
	}
	return h.store(c.Slot, shortcut{guid: c.GUID, had: true})
}

// store changes a slot, here and on the server.
func (h *Hotbar) store(slot int, s shortcut) error {
	old := h.slots[slot].guid
	h.slots[slot] = s
	h.from = nil
	if old == s.guid {
		return nil
	}
	if old != 0 {
		if err := h.env.Act(&msg.RemoveShortcut{Slot: uint32(slot)}); err != nil {
			return err
		}
	}
	if s.guid == 0 {
		return nil
	}
	return h.env.Act(&msg.AddShortcut{Shortcut: msg.Shortcut{Slot: uint32(slot), GUID: s.guid}})
}

func (h *Hotbar) use(slot int, r *feature.Request) {
	if err := h.check(slot); err != nil {
		r.End(err)
	} else if guid := h.env.Views().Hotbar.Slots[slot].GUID; guid == 0 {
		r.Refuse("That slot of the hotbar is empty.")
	} else {
		h.env.Do(play.Use{GUID: guid}, r.End)
	}
}

// View implements feature.Feature.
func (h *Hotbar) View(views *play.Views) {
	if h.from != views.Inventory {
		h.from = views.Inventory
		if items := h.items(); !slices.Equal(items, h.view.Slots) {
			h.view = &play.Hotbar{Slots: items}
		}
	}
	views.Hotbar = h.view
}

func (h *Hotbar) items() []play.Item {
	items := make([]play.Item, play.HotbarSlots)
	for i := range h.slots {
		s := &h.slots[i]
		if s.guid == 0 {
			continue
		}
		if it := h.from.Own(s.guid); it != nil {
			items[i] = *it
			s.had = true
		}
	}
	return items
}

// Reset implements feature.Feature.
func (h *Hotbar) Reset(why feature.Reason) {
	h.pruning = false
	if why == feature.NewCharacter {
		clear(h.slots[:])
		h.from = nil
	}
}
