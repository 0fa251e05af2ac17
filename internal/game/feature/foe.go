package feature

import (
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// FoeM returns how far away a key looks for a monster, which is as far as the radar shows.
func FoeM(objects *object.Store) float32 {
	const outdoorsM, indoorsM = 75, 25
	if player := objects.Player(); player != nil && player.At.Indoors() {
		return indoorsM
	}
	return outdoorsM
}

// NoFoe refuses a command that finds no monster.
const NoFoe play.Refusal = "There is no monster near you."

// Foe returns the creature that an attack names. GUID 0 names the selection if
// that can be attacked, and otherwise the nearest monster.
func Foe(env Env, objects *object.Store, guid msg.GUID) (*object.Object, error) {
	if guid == 0 {
		if o := objects.Get(env.Views().Target.GUID); o != nil && objects.IsFoe(o) {
			return o, nil
		}
		nearest := objects.Nearest(objects.IsFoe)
		if nearest == nil || nearest.MetresFrom(objects.Player()) > FoeM(objects) {
			return nil, NoFoe
		}
		return nearest, nil
	}
	switch o := objects.Get(guid); {
	case o == nil || !o.Selectable():
		return nil, NoSuchObject
	case o.IsDead():
		return nil, play.Refusal(o.Name + " is dead already.")
	case !objects.IsFoe(o):
		return nil, play.Refusal("You cannot attack " + o.Name + ".")
	default:
		return o, nil
	}
}
