package gametest

import (
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

// Carrying returns a playing rig whose main pack holds so many items, and has these in it.
func Carrying(capacity uint8, items ...*msg.CreateObject) *Rig {
	r := Playing()
	me := Creature(Me, At(Home, 100, 100))
	me.Weenie.ItemCapacity = capacity
	me.Weenie.PackCapacity = 7
	r.Hear(me)
	r.Receive(Me, items...)
	return r
}

// Receive puts items at the end of a container, each placed before it is described.
func (r *Rig) Receive(container msg.GUID, items ...*msg.CreateObject) {
	const pastTheEnd = 1000
	for _, it := range items {
		put := Contained(it.GUID, container, pastTheEnd)
		if it.Weenie.ItemCapacity > 0 {
			put.Kind = prop.KindPack
		}
		it.Weenie.Container = container
		r.Hear(put, it)
	}
}

// Contained returns the answer to a move.
func Contained(guid, container msg.GUID, slot uint32) *msg.Contained {
	return &msg.Contained{PutInContainer: msg.PutInContainer{GUID: guid, Container: container, Slot: slot}}
}

// Item describes something that is nowhere in the world.
func Item(guid msg.GUID, d msg.WeenieDesc) *msg.CreateObject {
	return &msg.CreateObject{GUID: guid, Weenie: d}
}
