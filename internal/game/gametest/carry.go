package gametest

import (
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// Carry hands the player an item, in the first slot of the main pack.
func (r *Rig) Carry(guid msg.GUID, desc msg.WeenieDesc) {
	desc.Container = Me
	r.Hear(&msg.Contained{PutInContainer: msg.PutInContainer{GUID: guid, Container: Me}}, &msg.CreateObject{GUID: guid, Weenie: desc})
}

// Told returns the events of one type that the rig's features have emitted.
func Told[E play.Event](r *Rig) (found []E) {
	for _, e := range r.Events {
		if e, ok := e.Play.(E); ok {
			found = append(found, e)
		}
	}
	return found
}
