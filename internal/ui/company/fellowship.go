package company

import (
	"fmt"

	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

type fellowship struct {
	list list[play.Fellowship]
	name widget.Field
}

func newFellowship() *fellowship {
	return &fellowship{name: widget.Field{Hint: "A name for a new fellowship", Limit: 32}}
}

func (p *fellowship) layout(f *window.Frame, a widget.Area) {
	if v := f.Views.Fellowship; len(v.Members) > 0 {
		layoutMembership(f, controls(&a), v)
	} else {
		p.layoutForming(f, &a)
	}
	p.list.layout(f, a, f.Views.Fellowship, fellowRows)
}

func (p *fellowship) layoutForming(f *window.Frame, a *widget.Area) {
	if name := askName(f, controls(a), &p.name, "Form"); name != "" {
		f.Do(play.FormFellowship{Name: name})
	}
	sharing := controls(a)
	option(f, sharing.Column(0, 2), "Share experience", play.OptionShareExperience)
	option(f, sharing.Column(1, 2), "Share loot", play.OptionShareLoot)
	joining := a.Bottom(widget.RowPt)
	option(f, joining.Column(0, 2), "Ignore invitations", play.OptionIgnoreFellowship)
	option(f, joining.Column(1, 2), "Join without being asked", play.OptionAutoAcceptFellowship)
}

func layoutMembership(f *window.Frame, a widget.Area, v *play.Fellowship) {
	leads := v.Leader == f.Views.Objects.Player.GUID
	if (leads || v.Open) && onSelection(f, a.Column(0, 4), "Recruit") {
		f.Do(play.Recruit{})
	}
	if open := v.Open; leads && f.Kit.Toggle(a.Column(1, 4), "Open", &open) {
		f.Do(play.OpenFellowship{On: open})
	}
	if leads && f.Button(a.Column(2, 4), "Disband") {
		f.Confirm("Disband", "End the fellowship for all its members?", "Disband it", func() { f.Do(play.LeaveFellowship{Disband: true}) })
	}
	if f.Button(a.Column(3, 4), "Leave") {
		f.Do(play.LeaveFellowship{})
	}
}

func fellowRows(views *play.Views) []row {
	v, self := views.Fellowship, views.Objects.Player.GUID
	if len(v.Members) == 0 {
		return []row{remark("You are in no fellowship.")}
	}
	sharing := "experience is not shared"
	if v.SharesExperience && (v.EvenShares || len(v.Members) == 1) {
		sharing = "experience is shared evenly"
	} else if v.SharesExperience {
		sharing = "experience is shared by level"
	}
	rows := []row{heading(v.Name, sharing)}
	for _, m := range v.Members {
		r := person(m.GUID, m.Name, fmt.Sprintf("level %d", m.Level))
		if m.GUID == v.Leader {
			r.aside = "leader, " + r.aside
		}
		if m.GUID != self {
			r.actions = []action{{"Select", play.Select{GUID: m.GUID}}, {"Add to friends", play.AddFriend{Name: m.Name}}}
		}
		if m.GUID != self && v.Leader == self {
			r.actions = append(r.actions, action{"Make leader", play.AppointLeader{GUID: m.GUID}}, action{"Dismiss", play.Dismiss{GUID: m.GUID}})
		}
		rows = append(rows, r)
	}
	if len(v.Members) == 1 {
		rows = append(rows, remark("Select a player, and press Recruit."))
	}
	return rows
}
