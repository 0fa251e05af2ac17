package company

import (
	"cmp"
	"strings"

	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

type squelch struct {
	list         list[play.Squelches]
	name         widget.Field
	wholeAccount bool
}

func newSquelch() *squelch { return &squelch{name: widget.Field{Hint: "A character's name"}} }

func (p *squelch) layout(f *window.Frame, a widget.Area) {
	if name := askName(f, controls(&a), &p.name, "Silence"); name != "" {
		f.Do(play.Squelch{Name: name, On: true, WholeAccount: p.wholeAccount})
	}
	f.Kit.Toggle(a.Bottom(widget.RowPt), "Every character of their account", &p.wholeAccount)
	p.list.layout(f, a, f.Views.Squelches, squelchRows)
}

func squelchRows(views *play.Views) (rows []row) {
	v := views.Squelches
	for _, c := range v.Characters {
		what := cmp.Or(strings.Join(c.Types, ", "), "everything")
		if c.WholeAccount {
			what = "the whole account"
		}
		rows = append(rows, person(c.GUID, c.Name, what, action{"Hear again", play.Squelch{Name: c.Name}}))
	}
	for i, kind := range v.Filtered {
		rows = append(rows, person(play.GUID(i), "Everyone", kind, action{"Hear again", play.Filter{Type: kind}}))
	}
	if rows == nil {
		return []row{remark("You hear everyone.")}
	}
	return rows
}
