package company

import (
	"strings"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

const rowPt = 24

// A row is a line of a page. A click on it offers its actions.
type row struct {
	key         uint64
	text, aside string
	style       canvas.Style
	tip         string
	actions     []action
}

type action struct {
	label   string
	command play.Command
}

func heading(text, aside string) row { return row{text: text, aside: aside, style: canvas.Heading} }

func remark(text string) row { return row{text: text, style: canvas.Aside} }

func person(guid play.GUID, name, aside string, actions ...action) row {
	return row{key: uint64(guid), text: name, aside: aside, style: canvas.Body, actions: actions}
}

// list is the rows of a view, which are made again only when that is replaced.
type list[View any] struct {
	of     *View
	rows   []row
	scroll widget.Scroll
}

func (l *list[View]) layout(f *window.Frame, a widget.Area, view *View, rows func(*play.Views) []row) {
	if view != l.of {
		l.of = view
		l.rows = rows(&f.Views)
	}
	f.Well(a)
	f.Rows(a.Pad(4), &l.scroll, len(l.rows), rowPt, func(i int, a widget.Area) { layoutRow(f, a, &l.rows[i]) })
}

func layoutRow(f *window.Frame, a widget.Area, r *row) {
	if len(r.actions) > 0 && (f.Row(a, r.key, false).Clicked || f.RightClicked(a)) {
		var items []window.MenuItem
		for _, one := range r.actions {
			items = append(items, window.MenuItem{Label: one.label, Choose: func() { f.Do(one.command) }})
		}
		f.Menu(items...)
	}
	if r.tip != "" {
		f.Tooltip(a, r.tip)
	}
	a = a.PadSides(widget.GapPt)
	f.Trailing(&a, canvas.Caption, r.aside)
	f.Label(a, r.style, r.text)
}

// controls cuts a row for buttons off the bottom.
func controls(a *widget.Area) widget.Area {
	row := a.Bottom(widget.RowPt)
	a.Bottom(widget.GapPt)
	return row
}

// askName is a field and a button. It returns the name that has just been given, or "".
func askName(f *window.Frame, a widget.Area, field *widget.Field, button string) string {
	const buttonPt = 110
	pressed := f.Button(a.Right(buttonPt), button)
	if f.Field(a, button, field) != widget.Submitted && !pressed {
		return ""
	}
	name := strings.TrimSpace(field.Text())
	if name == "" {
		f.Tell("Type a name first.")
	}
	field.SetText("")
	f.Focus("")
	return name
}

// onSelection is a button that is greyed unless another player is selected.
func onSelection(f *window.Frame, a widget.Area, label string) bool {
	selected := f.Views.Target.GUID
	f.Disable(!selected.IsPlayer() || selected == f.Views.Objects.Player.GUID)
	defer f.Disable(false)
	return f.Button(a, label)
}

// option is a switch for one of the character's options.
func option(f *window.Frame, a widget.Area, label string, name play.OptionName) {
	if on := f.Views.Options.On(name); f.Kit.Toggle(a, label, &on) {
		f.Do(play.SetOption{Option: name, On: on})
	}
}
