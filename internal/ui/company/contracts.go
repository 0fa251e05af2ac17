package company

import (
	"cmp"
	"time"

	"acdream/internal/outdoors/land"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

type contracts struct{ list list[play.Contracts] }

func (p *contracts) layout(f *window.Frame, a widget.Area) {
	p.list.layout(f, a, f.Views.Contracts, contractRows)
}

func contractRows(views *play.Views) (rows []row) {
	for _, c := range views.Contracts.All {
		r := row{key: uint64(c.Number), text: c.Name, aside: cmp.Or(c.Progress, string(c.Stage)), style: canvas.Body, tip: c.Description}
		if c.EndsUnix != 0 {
			r.aside += ", until " + date(c.EndsUnix)
		} else if c.RepeatsUnix != 0 {
			r.aside += ", again from " + date(c.RepeatsUnix)
		}
		r.actions = pointAt(r.actions, cmp.Or(c.StartNPC, "where it begins"), c.Start)
		r.actions = pointAt(r.actions, "where it is done", c.Area)
		r.actions = pointAt(r.actions, cmp.Or(c.EndNPC, "where it ends"), c.End)
		r.actions = append(r.actions, action{"Abandon", play.AbandonContract{Contract: c.Number}})
		rows = append(rows, r)
	}
	if rows == nil {
		return []row{remark("You hold no contracts.")}
	}
	return rows
}

func date(unix int64) string { return time.Unix(unix, 0).Format("2 Jan 15:04") }

// pointAt adds an action that sets the arrow, if the place is known.
func pointAt(actions []action, what string, p play.Position) []action {
	if p.Cell == 0 {
		return actions
	}
	place := land.Position{Cell: p.Cell, Origin: [3]float32{p.X, p.Y, p.Z}, Rotation: land.HeadingQuat(p.Heading)}
	return append(actions, action{"Point to " + what, play.SetWaypoint{Place: place.String(), Name: what}})
}
