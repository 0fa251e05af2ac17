package item

import (
	"acdream/internal/ui/input"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// Dropped calls move with how many of a dropped stack are meant: 0 for all, unless
// Shift is held, and then what the player says.
func Dropped(f *window.Frame, it *play.Item, move func(amount int)) {
	if it.Stack > 1 && f.Mods()&input.ModShift != 0 {
		AskAmount(f, it, move)
	} else {
		move(0)
	}
}

// AskAmount asks how many to split off a stack of more than one.
func AskAmount(f *window.Frame, it *play.Item, chosen func(amount int)) {
	const field = "amount"
	amount := widget.NumberField{Value: it.Stack / 2}
	most := it.Stack - 1
	title := Name(it)
	f.Popup(func() bool {
		body, buttons := f.Dialog(title, "How many will you split off?", 2*(widget.RowPt+widget.GapPt))
		f.Prefer(field)
		submitted := f.NumberField(body.Row(), field, &amount, 1, most) == widget.Submitted
		if most > 1 {
			f.Slider(body.Row(), "slider", &amount.Value, 1, most, 1)
		}
		cancelled := f.Button(buttons.Column(0, 2), "Cancel")
		f.Disable(!amount.Valid())
		submitted = f.Primary(buttons.Column(1, 2), "Split") || submitted
		f.Disable(false)
		if submitted {
			chosen(amount.Value)
		}
		return !submitted && !cancelled
	})
}
