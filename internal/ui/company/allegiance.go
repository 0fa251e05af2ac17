package company

import (
	"fmt"

	"acdream/internal/protocol/names"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

type allegiance struct{ list list[play.Allegiance] }

func (p *allegiance) layout(f *window.Frame, a widget.Area) {
	v, buttons := f.Views.Allegiance, controls(&a)
	if v.Patron.GUID == 0 && onSelection(f, buttons.Column(0, 3), "Swear") {
		f.Do(play.Swear{})
	}
	option(f, buttons.Column(1, 3), "Ignore oaths", play.OptionIgnoreAllegiance)
	if v.Hometown.Cell != 0 && f.Button(buttons.Column(2, 3), "Go to home town") {
		f.Do(play.Recall{To: play.ToHometown})
	}
	p.list.layout(f, a, v, allegianceRows)
}

func allegianceRows(views *play.Views) []row {
	v := views.Allegiance
	if v.Monarch.GUID == 0 {
		return []row{remark("You belong to no allegiance."), remark("Select a player to be your patron, and press Swear.")}
	}
	rows := []row{
		heading(v.Name, fmt.Sprintf("%s members; your rank is %d", names.Number(v.Members), v.Self.Rank)),
		memberRow("Monarch: ", v.Monarch),
	}
	sworn := func(title string, m play.Member, tithed int64) row {
		r := memberRow(title, m)
		r.tip = names.Number(tithed) + " experience has been passed up under this oath."
		r.actions = []action{{"Add to friends", play.AddFriend{Name: m.Name}}, {"Break the oath", play.BreakAllegiance{GUID: m.GUID}}}
		return r
	}
	if v.Patron.GUID != 0 {
		rows = append(rows, sworn("Patron: ", v.Patron, v.Self.Tithed))
	}
	if len(v.Vassals) > 0 {
		rows = append(rows, heading("Vassals", "followers in all: "+names.Number(v.Followers)))
	}
	for _, m := range v.Vassals {
		rows = append(rows, sworn("", m, m.Tithed))
	}
	return rows
}

func memberRow(title string, m play.Member) row {
	r := person(m.GUID, title+m.Name, fmt.Sprintf("level %d, rank %d", m.Level, m.Rank))
	if !m.Online {
		r.style = canvas.Aside
		r.aside = "offline, " + r.aside
	}
	return r
}
