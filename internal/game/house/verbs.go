package house

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"acdream/internal/game/feature"
	"acdream/messages/play"
)

// Verbs implements feature.Typist.
func (h *House) Verbs() []feature.Verb {
	env := h.env
	sends := func(names string, c play.Command) feature.Verb {
		return feature.Verb{Names: strings.Fields(names), Run: feature.Sends(env, c)}
	}
	sets := func(name string, access play.HouseAccess, on bool) feature.Verb {
		return sends(name, play.SetHouseAccess{Access: access, On: on})
	}
	setsFor := func(name string, access play.HouseAccess, on bool, sub ...feature.Verb) feature.Verb {
		return feature.Verb{Names: []string{name}, Args: "NAME", Sub: sub, Run: feature.Makes(env, func(guest string) play.Command {
			return play.SetHouseAccess{Access: access, Name: guest, On: on}
		})}
	}
	list := feature.Verb{Names: []string{"list", "show"}, Run: h.tells(h.guestsInWords)}
	available := feature.Makes(env, func(kind string) play.Command { return play.ListHouses{Kind: play.HouseKind(kind)} })
	const kindArgs = "cottage|villa|mansion|apartment"
	return []feature.Verb{
		{Names: []string{"hslist"}, Args: kindArgs, Help: "list houses for sale", Topic: feature.CompanyTopic, Run: available},
		{Names: []string{"house", "hou"}, Help: "look at or run your house", Topic: feature.CompanyTopic, Run: h.tells(h.inWords), Sub: []feature.Verb{
			sends("recall re", play.Recall{To: play.ToHouse}),
			sends("mansion_recall alleg_recall ma", play.Recall{To: play.ToMansion}),
			{Names: []string{"guest"}, Sub: []feature.Verb{
				setsFor("add", play.GuestEntry, true), setsFor("remove", play.GuestEntry, false), sends("remove_all", play.ClearGuests{}), list,
				sets("add_allegiance", play.AllegianceEntry, true), sets("remove_allegiance", play.AllegianceEntry, false),
			}},
			{Names: []string{"storage"}, Sub: []feature.Verb{
				setsFor("add", play.GuestStorage, true, sets("-all", play.AllGuestsStorage, true)),
				setsFor("remove", play.GuestStorage, false, sets("-all", play.AllGuestsStorage, false)),
				sets("remove_all", play.AllGuestsStorage, false), list,
				sets("add_allegiance", play.AllegianceStorage, true), sets("remove_allegiance", play.AllegianceStorage, false),
			}},
			sets("open", play.PublicEntry, true),
			sets("close", play.PublicEntry, false),
			{Names: []string{"hooks"}, Sub: []feature.Verb{sets("on", play.VisibleHooks, true), sets("off", play.VisibleHooks, false)}},
			{
				Names: []string{"boot"}, Args: "NAME", Sub: []feature.Verb{sends("-all", play.BootVisitor{Everyone: true})},
				Run: feature.Makes(env, func(name string) play.Command { return play.BootVisitor{Name: name} }),
			},
			sends("boot_all", play.BootVisitor{Everyone: true}),
			{Names: []string{"available"}, Args: kindArgs, Run: available},
			sends("buy", play.BuyHouse{}),
			sends("rent", play.PayRent{}),
			sends("abandon", play.AbandonHouse{}),
		}},
	}
}

// tells returns a Run that asks about the house, and then puts it into words.
func (h *House) tells(words func() string) func(string, *feature.Request) {
	return func(_ string, r *feature.Request) {
		h.env.Do(play.QueryHouse{}, func(result error) {
			switch {
			case result != nil:
			case h.view.Owned:
				feature.Note(h.env, words())
			default:
				feature.Note(h.env, "You have no house.")
			}
			r.End(result)
		})
	}
}

func (h *House) inWords() string {
	lines := []string{fmt.Sprintf("Your %s's rent is due by %s.", h.view.Kind, time.Unix(h.view.DueUnix, 0).Format("2 January 2006, 15:04"))}
	for _, p := range h.view.Rent {
		lines = append(lines, fmt.Sprintf("%s: %d of %d paid", p.Name, p.Paid, p.Needed))
	}
	return strings.Join(append(lines, h.guestsInWords()), "\n")
}

func (h *House) guestsInWords() string {
	var names []string
	add := func(name string, storage bool) {
		if storage {
			name += " (storage too)"
		}
		names = append(names, name)
	}
	if h.view.Open {
		add("everyone", false)
	}
	if h.view.AllegianceEntry {
		add("your allegiance", h.view.AllegianceStorage)
	}
	for _, g := range h.view.Guests {
		add(g.Name, g.Storage)
	}
	return "Guests: " + cmp.Or(strings.Join(names, ", "), "nobody")
}
