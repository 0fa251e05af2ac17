package company

import (
	"acdream/internal/protocol/names"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

type house struct {
	list  list[play.House]
	guest widget.Field
}

func newHouse() *house { return &house{guest: widget.Field{Hint: "A guest's name"}} }

func (p *house) layout(f *window.Frame, a widget.Area) {
	v := f.Views.House
	if v.Owned {
		if name := askName(f, controls(&a), &p.guest, "Invite"); name != "" {
			f.Do(play.SetHouseAccess{Access: play.GuestEntry, Name: name, On: true})
		}
		switches := a.Bottom(widget.RowPt)
		access(f, switches.Column(0, 3), "Open to all", play.PublicEntry, v.Open)
		access(f, switches.Column(1, 3), "To allies", play.AllegianceEntry, v.AllegianceEntry)
		access(f, switches.Column(2, 3), "Allies' storage", play.AllegianceStorage, v.AllegianceStorage)
	}
	p.list.layout(f, a, v, houseRows)
}

func access(f *window.Frame, a widget.Area, label string, to play.HouseAccess, on bool) {
	if f.Kit.Toggle(a, label, &on) {
		f.Do(play.SetHouseAccess{Access: to, On: on})
	}
}

func houseRows(views *play.Views) []row {
	v := views.House
	if !v.Known {
		return []row{remark("The server has not said whether you have a house.")}
	}
	if !v.Owned {
		rows := []row{remark("You have no house. Use a covenant crystal to see its price.")}
		for i, kind := range []play.HouseKind{play.Cottage, play.Villa, play.Mansion, play.Apartment} {
			rows = append(rows, person(play.GUID(i), "Any "+string(kind)+" for sale", "", action{"List them in the chat", play.ListHouses{Kind: kind}}))
		}
		return rows
	}
	own := heading("Your "+string(v.Kind), "rent is due by "+date(v.DueUnix))
	own.actions = pointAt([]action{{"Recall there", play.Recall{To: play.ToHouse}}}, "your house", v.Position)
	own.actions = append(own.actions, action{"Put all visitors out", play.BootVisitor{Everyone: true}}, action{"Abandon it", play.AbandonHouse{}})
	rows := []row{own}
	for _, p := range v.Rent {
		rows = append(rows, row{text: p.Name, aside: names.Number(p.Paid) + " of " + names.Number(p.Needed) + " paid", style: canvas.Body})
	}
	rows = append(rows, heading("Guests", ""))
	for _, g := range v.Guests {
		storage, aside := "Allow storage", ""
		if g.Storage {
			storage, aside = "Forbid storage", "storage too"
		}
		rows = append(rows, person(g.GUID, g.Name, aside,
			action{storage, play.SetHouseAccess{Access: play.GuestStorage, Name: g.Name, On: !g.Storage}},
			action{"Take off the list", play.SetHouseAccess{Access: play.GuestEntry, Name: g.Name}}))
	}
	return rows
}
