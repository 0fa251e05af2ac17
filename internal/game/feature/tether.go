package feature

import (
	"time"

	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
)

const (
	// tetherEvery is how often a Tether looks. The player's own steps tell no feature.
	tetherEvery = 250 * time.Millisecond
	// A use radius is measured between bodies, and we measure between their middles.
	bodiesM, largestBodiesM = 1.5, 6
	usualUseRadiusM         = 0.6
)

// Tether calls snapped when the player has left the reach of a thing that they
// have just used, or the thing is gone. It does not once untie has been called.
func Tether(env Env, objects *object.Store, guid msg.GUID, snapped func()) (untie func()) {
	var reachM float32
	if gapM, there := metresTo(env, objects, guid); there {
		radiusM := max(object.Within(objects.Get(guid).Desc.UseRadius, 0, 1000, 0), usualUseRadiusM)
		reachM = min(max(radiusM+bodiesM, gapM+usualUseRadiusM), radiusM+largestBodiesM)
	}
	tied := true
	var look func()
	look = func() {
		if !tied {
			return
		}
		if gapM, there := metresTo(env, objects, guid); !there || gapM > reachM {
			snapped()
			return
		}
		env.After(tetherEvery, look)
	}
	env.After(tetherEvery, look)
	return func() { tied = false }
}

// metresTo is 0 for what the player has, or can take from the open chest.
func metresTo(env Env, objects *object.Store, guid msg.GUID) (metres float32, there bool) {
	o, player := objects.Get(guid), objects.Player()
	switch {
	case o == nil || player == nil:
		return 0, false
	case o.Where == object.Standing:
		return o.MetresFrom(player), true
	case env.Views().Inventory.Find(guid) != nil:
		return 0, true
	}
	return 0, false
}
