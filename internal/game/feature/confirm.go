package feature

import (
	"acdream/messages/play"
)

// Confirm asks the player a question, and calls yes if they agree. Otherwise it
// ends the request as cancelled. Things may have changed by then: look again.
func Confirm(env Env, r *Request, question string, yes func()) {
	r.Prolong()
	env.Do(play.Ask{Question: question}, func(result error) {
		if result != nil {
			r.End(result)
		} else if r.Open() {
			r.Prolong()
			yes()
		}
	})
}

// ConfirmParting is Confirm for parting with items, by a verb such as "Drop" or
// "Sell". It asks only if one of them is precious.
func ConfirmParting(env Env, r *Request, verb string, items []play.Item, yes func()) {
	for i := range items {
		if why := items[i].Precious(); why != "" {
			Confirm(env, r, verb+" "+items[i].Name+"? That item is "+why+".", yes)
			return
		}
	}
	yes()
}

// ConfirmUnless is Confirm for a command that can say that its sender is sure.
func ConfirmUnless(sure bool, env Env, r *Request, question string, yes func()) {
	switch {
	case !env.InWorld():
		r.End(play.NotInWorld)
	case sure:
		yes()
	default:
		Confirm(env, r, question, yes)
	}
}
