package widget

import (
	"cmp"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
)

const dialogPt = 440

// Answer is what a player has said to a dialog.
type Answer uint8

// The answers.
const (
	Unanswered Answer = iota
	Yes
	No
)

// Dialog starts a modal window that fits its text, with bodyPt of room under
// that, which it returns with the row for the buttons.
func (k *Kit) Dialog(title, text string, bodyPt int) (body, buttons Area) {
	k.Modal()
	k.Veil()
	room := k.Screen().Pad(GapPt)
	width := min(k.Canvas.Px(dialogPt), room.Dx())
	height := k.wrap(canvas.Regular, text, width-2*k.Canvas.Px(PadPt)) + k.Canvas.Px(2*PadPt+titlePt+5*GapPt+bodyPt+RowPt)
	body = k.Window(room.centerPx(width, height), title)
	buttons = body.Footer()
	k.Paragraph(&body, canvas.Body, text)
	return body, buttons
}

// Ask is a Dialog with a button for Yes and, unless its label is empty, one for
// No. Escape is No. The keyboard starts on No, so a stray Enter agrees to nothing.
func (k *Kit) Ask(title, text, yes, no string) Answer {
	_, buttons := k.Dialog(title, text, 0)
	k.Prefer(cmp.Or(no, yes))
	switch {
	case no != "" && k.Button(buttons.Column(1, 3), no), k.Pressed(input.Escape):
		return No
	case k.Primary(buttons.Column(2, 3), yes):
		return Yes
	}
	return Unanswered
}
