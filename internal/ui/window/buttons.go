package window

import (
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
)

// In points.
const (
	buttonPt     = 28
	buttonStepPt = buttonPt + 1
	buttonsPadPt = 4
)

type button struct {
	name, tip string
	symbol    canvas.Symbol
	key       keymap.Command
	window    *entry // nil if the key is no window's
}

type buttonRow struct {
	keys    *keymap.Map // what the tips were made from
	buttons []button
}

// Buttons is the row of buttons: one for each window of the desk that has a Key.
func Buttons() Window {
	r := new(buttonRow)
	return Window{Name: "buttons", Kind: Panel, Place: r.place, Layout: r.layout}
}

func (r *buttonRow) list(f *Frame) {
	r.keys = f.Keys
	r.buttons = nil
	for _, w := range f.desk.windows {
		if w.Key != keymap.None {
			r.buttons = append(r.buttons, button{w.Name, f.Keys.Describe(w.Key), w.Symbol, w.Key, w})
		}
	}
	r.buttons = append(r.buttons,
		button{"arrange", f.Keys.Describe(keymap.ArrangePanels), canvas.MoveSymbol, keymap.ArrangePanels, nil},
		button{"help", f.Keys.Describe(keymap.ShowHelp), canvas.HelpSymbol, keymap.ShowHelp, nil},
		button{"menu", "Menu (Esc)", canvas.MenuSymbol, keymap.ShowMenu, nil},
	)
}

func (r *buttonRow) place(f *Frame) (widget.Area, bool) {
	if r.keys != f.Keys {
		r.list(f)
	}
	c, a := f.Canvas, f.SafeArea()
	a = a.Bottom(buttonPt + 2*buttonsPadPt)
	a.Min.X = a.Max.X - (len(r.buttons)-1)*c.Px(buttonStepPt) - c.Px(buttonPt) - 2*c.Px(buttonsPadPt)
	return a, true
}

func (r *buttonRow) layout(f *Frame, a widget.Area) {
	c := f.Canvas
	c.Plate(a.Rectangle)
	cell := a.Pad(buttonsPadPt)
	for _, b := range r.buttons {
		cell.Max.X = cell.Min.X + c.Px(buttonPt)
		if f.SymbolButton(cell, b.name, b.symbol, b.window != nil && b.window.shown) {
			f.Toggle(b.key)
		}
		f.Tooltip(cell, b.tip)
		cell.Min.X += c.Px(buttonStepPt)
	}
	f.Block(a)
}
