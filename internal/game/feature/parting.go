package feature

import (
	"fmt"
	"time"

	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// NotCarried refuses a command for an item that the player does not have.
const NotCarried play.Refusal = "You do not have that."

// Part returns an item of the player's and an amount of it, where 0 is the whole stack.
func Part(env Env, guid msg.GUID, amount int) (*play.Item, int, error) {
	it := env.Views().Inventory.Own(guid)
	switch {
	case it == nil:
		return nil, 0, NotCarried
	case amount < 0 || amount > it.Stack:
		return nil, 0, play.Refusal(fmt.Sprintf("That stack of %s has %d, so %d cannot be taken from it.", it.Name, it.Stack, amount))
	case amount == 0:
		return it, it.Stack, nil
	}
	return it, amount, nil
}

// Separate makes an amount of an item into a stack of its own in a pack, as
// selling, trading and salvaging need. Then it calls ready with that stack.
func Separate(env Env, r *Request, guid msg.GUID, amount int, ready func(stack msg.GUID)) {
	it, amount, err := Part(env, guid, amount)
	switch {
	case err != nil:
		r.End(err)
	case amount < it.Stack:
		before := env.Views().Inventory
		step(env, r, play.Split{GUID: guid, Amount: amount}, func() {
			for made := range env.Views().Inventory.Carried() {
				if made.Class == it.Class && made.Stack == amount && before.Own(made.GUID) == nil {
					ready(made.GUID)
					return
				}
			}
			r.Refuse("The stack that was split off " + it.Name + " is gone.")
		})
	case it.WornOn != 0:
		step(env, r, play.Unwield{GUID: guid}, func() { ready(guid) })
	default:
		ready(guid)
	}
}

// SeparateAll is Separate for each of some lots in turn. It passes on their stacks, in order.
func SeparateAll(env Env, r *Request, lots []msg.Lot, ready func(stacks []msg.GUID)) {
	var stacks []msg.GUID
	var next func()
	next = func() {
		if len(stacks) == len(lots) {
			ready(stacks)
			return
		}
		lot := lots[len(stacks)]
		Separate(env, r, lot.GUID, int(lot.Amount), func(stack msg.GUID) {
			stacks = append(stacks, stack)
			next()
		})
	}
	next()
}

func step(env Env, r *Request, c play.Command, done func()) {
	env.Do(c, func(result error) {
		if result != nil {
			r.End(result)
		} else if r.Open() {
			r.Prolong()
			done()
		}
	})
}

// EndWhenDescribed ends a request once the player's new items can be read. A
// server's last word on a deal overtakes their descriptions.
func EndWhenDescribed(env Env, r *Request, result error) {
	const every, atMost = 20 * time.Millisecond, 3 * time.Second
	giveUp := env.Now().Add(atMost)
	r.Prolong()
	var look func()
	look = func() {
		for it := range env.Views().Inventory.Carried() {
			if it.Class == 0 && env.Now().Before(giveUp) {
				env.After(every, look)
				return
			}
		}
		r.End(result)
	}
	look()
}
