package company

import (
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

type friends struct {
	list list[play.Friends]
	name widget.Field
}

func newFriends() *friends { return &friends{name: widget.Field{Hint: "A character's name"}} }

func (p *friends) layout(f *window.Frame, a widget.Area) {
	if name := askName(f, controls(&a), &p.name, "Add"); name != "" {
		f.Do(play.AddFriend{Name: name})
	}
	option(f, a.Bottom(widget.RowPt), "Appear offline", play.OptionAppearOffline)
	p.list.layout(f, a, f.Views.Friends, friendRows)
}

func friendRows(views *play.Views) (rows []row) {
	for _, friend := range views.Friends.All {
		r := person(friend.GUID, friend.Name, "online", action{"Remove", play.RemoveFriend{Name: friend.Name}})
		if !friend.Online {
			r.style = canvas.Aside
			r.aside = "offline"
		}
		rows = append(rows, r)
	}
	if rows == nil {
		return []row{remark("Add a friend, to be told when they come and go.")}
	}
	return rows
}
