package inventory

import (
	"cmp"
	"errors"
	"time"

	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

const (
	// A chest closes when the player is this much further from it than its use radius.
	chestSlackM = 3
	chestCheck  = 500 * time.Millisecond

	noChest play.Refusal = "No chest or corpse is open."
)

// chest is the open chest or corpse.
type chest struct {
	guid      msg.GUID // 0 if none is open
	announced bool
}

func (inv *Inventory) openChest(guid msg.GUID) {
	if guid == inv.chest.guid {
		return
	}
	inv.forgetChest()
	inv.chest.guid = guid
	inv.watchChest(guid)
}

func (inv *Inventory) forgetChest() {
	inv.empty(inv.chest.guid)
	inv.chest = chest{}
	inv.stale = true
}

// watchChest closes a chest that the player has walked away from. The server
// leaves that to the client, and lets nobody else open it meanwhile.
func (inv *Inventory) watchChest(guid msg.GUID) {
	inv.env.After(chestCheck, func() {
		if guid != inv.chest.guid {
			return
		}
		player := inv.objects.Player()
		o := inv.objects.Standing(guid)
		if player != nil && o != nil && o.MetresFrom(player) <= object.Within(o.Desc.UseRadius, 0, 100, 0)+chestSlackM {
			inv.watchChest(guid)
			return
		}
		_ = inv.closeChest() // with no server, it is closed already
	})
}

// closeChest does not wait, because a server that has closed it already says nothing.
func (inv *Inventory) closeChest() error {
	guid := inv.chest.guid
	if guid == 0 {
		return noChest
	}
	inv.forgetChest()
	return inv.env.Act(&msg.StopViewing{GUID: guid})
}

// announceChest tells of an open chest once all in it has been described.
func (inv *Inventory) announceChest() {
	if inv.chest.guid == 0 || inv.chest.announced {
		return
	}
	v := inv.current()
	for it := range v.InChest() {
		if inv.objects.Get(it.GUID) == nil {
			return
		}
	}
	if len(v.Chest) > 0 {
		inv.chest.announced = true
		inv.env.Emit(play.ChestOpened{GUID: inv.chest.guid, Name: v.Chest[0].Name})
	}
}

func (inv *Inventory) takeAll(r *feature.Request) {
	contents := inv.places.containers[inv.chest.guid]
	if contents == nil {
		r.End(noChest)
		return
	}
	inv.takeEach(append(append([]msg.GUID(nil), contents.items...), contents.packs...), nil, r)
}

// takeEach picks up one thing after another, so that other moves can come between.
func (inv *Inventory) takeEach(left []msg.GUID, firstRefusal error, r *feature.Request) {
	for len(left) > 0 && (inv.chest.guid == 0 || inv.places.at[left[0]].container != inv.chest.guid) {
		left = left[1:]
		if inv.chest.guid == 0 {
			firstRefusal = cmp.Or[error](firstRefusal, play.Cancelled)
		}
	}
	if len(left) == 0 || !r.Open() {
		r.End(firstRefusal)
		return
	}
	r.Prolong()
	inv.env.Do(play.PickUp{GUID: left[0]}, func(result error) {
		if errors.Is(result, play.Cancelled) || errors.Is(result, play.CutOff) || errors.Is(result, play.NoAnswer) {
			r.End(result)
			return
		}
		inv.takeEach(left[1:], cmp.Or(firstRefusal, result), r)
	})
}
