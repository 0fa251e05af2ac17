package allegiance

import (
	"slices"
	"time"

	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// ACE allows 15 s for the walk and 30 s for the patron's answer, which is longer
// than a request lasts. So it is prolonged, step by step.
const (
	oathStep  = 15 * time.Second
	oathSteps = 2
)

// An oath is one that the player has offered.
type oath struct {
	request *feature.Request
	patron  msg.GUID
	name    string
}

func (a *Allegiance) swear(guid msg.GUID, r *feature.Request) {
	patron, err := feature.OtherPlayer(a.env, a.objects, guid)
	switch {
	case err != nil:
		r.End(err)
		return
	case a.view.Patron.GUID != 0:
		r.Refuse("You are sworn to " + a.view.Patron.Name + " already.")
		return
	}
	a.env.Approach(r)
	a.oath = oath{r, patron.GUID, patron.Name}
	a.replies.After(r, func(reply feature.Reply) {
		if reply.Objects(patron.Name) {
			r.Refuse(reply.Words)
		} else {
			feature.Note(a.env, "You offer your oath to "+patron.Name+".")
		}
	}, &msg.Swear{GUID: patron.GUID})
	for step := range oathSteps {
		a.env.After(time.Duration(step+1)*oathStep, r.Prolong)
	}
}

// followOath ends the wait. A yes and a no are both lines of text that name the
// patron, and only a yes is followed by a new profile.
func (a *Allegiance) followOath(m msg.Message) {
	r := a.oath.request
	if !r.Open() {
		return
	}
	if a.view.Patron.GUID == a.oath.patron {
		r.Done()
	} else if said := feature.ReplyIn(m); !said.Coded && said.Objects(a.oath.name) {
		a.replies.After(r, func(feature.Reply) { r.Refuse(said.Words) })
	}
}

func (a *Allegiance) breakOath(c play.BreakAllegiance, r *feature.Request) {
	index := func() int {
		return slices.IndexFunc(a.neighbours(), func(m play.Member) bool { return m.GUID == c.GUID })
	}
	i := index()
	if i < 0 {
		r.Refuse("You can break only with your patron or with one of your vassals.")
		return
	}
	feature.ConfirmUnless(c.Sure, a.env, r, "Break the oath between you and "+a.neighbours()[i].Name+"?", func() {
		a.replies.Expect(r, &msg.BreakAllegiance{GUID: c.GUID}, func() bool { return index() < 0 })
	})
}
