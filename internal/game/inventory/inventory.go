// Package inventory is the feature that keeps the player's packs, equipment and
// open chest, and moves things between them.
//
// Only the server's messages change where things are, whether or not a request
// is waiting. So a refused, late or lost answer can neither lose nor copy an item.
package inventory

import (
	"time"

	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

const (
	// keepDescriptions is how long those of things that have left the view are
	// kept. A pick-up that was under way may yet bring one of them.
	keepDescriptions = 30 * time.Second
	// maxDeleted places are remembered.
	maxDeleted = 256
	// unnamed stands for the player until their guid is known.
	unnamed = ^msg.GUID(0)
)

// Inventory is what the player has.
type Inventory struct {
	env      feature.Env
	objects  *object.Store
	capacity func() int

	self   msg.GUID
	places places
	// unplaced is the contents of a pack that is about to be handed over.
	unplaced *msg.Contents
	// deleted is where items were. A new place can overtake a DeleteObject and
	// the CreateObject that follows it.
	deleted map[msg.GUID]deletedFrom
	// merged is the last stack that was poured whole onto another.
	merged msg.GUID

	burden, coins int
	aetheria      uint32
	chest         chest
	aiming        msg.GUID
	queue         queue

	view  *play.Inventory
	stale bool // the view's items may be out of date
}

type deletedFrom struct {
	place place
	slot  int
}

// New returns the feature. capacity gives the burden that the character bears with ease.
func New(env feature.Env, objects *object.Store, capacity func() int) *Inventory {
	inv := &Inventory{env: env, objects: objects, capacity: capacity, view: &play.Inventory{}}
	inv.queue = queue{env: env, objects: objects}
	inv.describe(&msg.PlayerDescription{})
	return inv
}

func (inv *Inventory) clear() {
	inv.self = unnamed
	inv.places = newPlaces()
	inv.unplaced = nil
	inv.deleted = map[msg.GUID]deletedFrom{}
	inv.merged = 0
	inv.chest = chest{}
	inv.stale = true
}

// Handle implements feature.Feature.
func (inv *Inventory) Handle(m msg.Message) {
	switch m := m.(type) {
	case *msg.PlayerDescription:
		inv.describe(m)
	case *msg.PlayerCreate:
		inv.name(m.GUID)
	case *msg.OwnInt:
		inv.setInt(prop.Int(m.Key), m.Value)
	case *msg.Contents:
		inv.list(m)
	case *msg.Contained:
		inv.contain(m)
	case *msg.Wielded:
		inv.put(m.GUID, place{wornOn: m.Slot}, 0)
	case *msg.Dropped:
		inv.remove(m.GUID)
	case *msg.ItemRemoved:
		inv.remove(m.GUID)
	case *msg.DeleteObject:
		inv.delete(m.GUID)
	case *msg.CreateObject:
		inv.create(m)
	case *msg.UpdateObject:
		inv.bringForward(m.GUID)
	case *msg.ContainerClosed:
		if m.GUID == inv.chest.guid {
			inv.forgetChest()
		}
	}
	inv.announceChest()
	inv.queue.handle(m)
}

// describe begins a stay. The description does not say whose it is, and what
// follows it can overtake the PlayerCreate that does.
func (inv *Inventory) describe(d *msg.PlayerDescription) {
	inv.clear()
	for _, key := range [...]prop.Int{prop.Burden, prop.Coins, prop.AetheriaSlots} {
		inv.setInt(key, d.Int(key))
	}
	inv.places.fill(unnamed, d.Inventory)
	for _, worn := range d.Equipped {
		inv.places.put(worn.GUID, place{wornOn: worn.Slot}, 0)
	}
}

func (inv *Inventory) name(self msg.GUID) {
	inv.places.rename(inv.self, self)
	inv.self = self
	inv.stale = true
}

func (inv *Inventory) setInt(key prop.Int, value int32) {
	const firstAetheriaBit = 28
	switch key {
	case prop.Burden:
		inv.burden = max(int(value), 0)
	case prop.Coins:
		inv.coins = max(int(value), 0)
	case prop.AetheriaSlots:
		inv.aetheria = uint32(value) << firstAetheriaBit & prop.SlotsAetheria
	default:
	}
}

func (inv *Inventory) list(m *msg.Contents) {
	switch {
	case inv.places.has(m.GUID) || m.GUID == inv.self:
	case inv.objects.Standing(m.GUID) != nil:
		inv.openChest(m.GUID)
	default:
		inv.unplaced = m
		return
	}
	inv.places.fill(m.GUID, m.Items)
	inv.stale = true
}

func (inv *Inventory) contain(m *msg.Contained) {
	if m.GUID == inv.chest.guid {
		inv.forgetChest()
	}
	if inv.self == unnamed && m.Container.IsPlayer() {
		inv.name(m.Container)
	}
	if inv.places.containers[m.Container] == nil { // it is given or sold
		inv.remove(m.GUID)
		return
	}
	inv.put(m.GUID, place{container: m.Container, isPack: m.Kind != prop.KindItem}, int(min(m.Slot, maxPlaced)))
	if pack := inv.unplaced; pack != nil && pack.GUID == m.GUID {
		inv.unplaced = nil
		inv.list(pack)
	}
}

func (inv *Inventory) put(guid msg.GUID, to place, slot int) {
	if guid == inv.self || guid == to.container {
		return
	}
	delete(inv.deleted, guid)
	inv.places.put(guid, to, slot)
	inv.stale = true
}

func (inv *Inventory) remove(guid msg.GUID) {
	delete(inv.deleted, guid)
	if inv.places.has(guid) {
		inv.places.lift(guid)
		inv.empty(guid)
		inv.stale = true
	}
}

// empty drops what a container holds. The server deletes none of it.
func (inv *Inventory) empty(container msg.GUID) {
	held := inv.places.empty(container)
	if len(held) == 0 {
		return
	}
	inv.env.After(keepDescriptions, func() {
		for _, guid := range held {
			if o := inv.objects.Get(guid); o != nil && o.Where == object.Stowed && !inv.places.has(guid) {
				inv.objects.Forget(guid)
			}
		}
	})
}

func (inv *Inventory) delete(guid msg.GUID) {
	if !inv.places.has(guid) || inv.objects.Get(guid) != nil { // the store has kept a newer instance
		return
	}
	from := deletedFrom{inv.places.at[guid], inv.places.slot(guid)}
	inv.remove(guid)
	if len(inv.deleted) == maxDeleted {
		clear(inv.deleted)
	}
	inv.deleted[guid] = from
}

// bringForward moves an item that crafting has changed to the first slot of its
// pack. The game's client does so unasked, and ACE keeps in step without a word.
func (inv *Inventory) bringForward(guid msg.GUID) {
	if at := inv.places.at[guid]; at.container != 0 && inv.owns(guid) {
		inv.put(guid, at, 0)
	}
}

func (inv *Inventory) create(m *msg.CreateObject) {
	if m.GUID == inv.merged {
		inv.objects.Forget(m.GUID) // ACE describes a looted stack once more after destroying it
		return
	}
	from, ok := inv.deleted[m.GUID]
	if ok && from.place.container == m.Weenie.Container && inv.places.containers[m.Weenie.Container] != nil {
		inv.put(m.GUID, from.place, from.slot)
	}
}

// Watch implements feature.Watcher.
func (inv *Inventory) Watch(o *object.Object, change object.Change) {
	switch change {
	case object.Described, object.Amended, object.Forgotten:
		inv.stale = inv.stale || inv.places.has(o.GUID) || inv.places.containers[o.GUID] != nil
	default:
	}
	if change == object.Forgotten && o.GUID == inv.chest.guid {
		inv.forgetChest()
	}
}

// Reset implements feature.Feature.
func (inv *Inventory) Reset(why feature.Reason) {
	inv.queue.clear()
	inv.aiming = 0
	inv.places.empty(inv.chest.guid)
	inv.chest = chest{}
	inv.stale = true
	if why == feature.NewCharacter {
		inv.describe(&msg.PlayerDescription{})
	}
}
