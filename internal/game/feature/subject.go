package feature

import (
	"cmp"

	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// reachM is how near a thing must be for a key to act on it with nothing selected.
const reachM = 8

// NoSuchObject refuses a command whose object is not there, or not to be pointed at.
const NoSuchObject play.Refusal = "There is no such thing here."

// Subject returns the object that a command names. GUID 0 names the selection,
// or else the nearest door, portal, lifestone or townsperson within reach.
func Subject(env Env, objects *object.Store, guid msg.GUID) (*object.Object, error) {
	guid = cmp.Or(guid, env.Views().Target.GUID)
	if guid != 0 {
		if o := objects.Get(guid); o != nil && o.Selectable() {
			return o, nil
		}
		return nil, NoSuchObject
	}
	nearest := objects.Nearest(func(o *object.Object) bool {
		switch o.Kind() {
		case play.KindDoor, play.KindPortal, play.KindLifestone, play.KindNPC, play.KindVendor:
			return true
		default:
			return false
		}
	})
	if nearest == nil || nearest.MetresFrom(objects.Player()) > reachM {
		return nil, play.Refusal("Click on something first, or go nearer.")
	}
	return nearest, nil
}
