package screens

import (
	"image/color"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
	"acdream/internal/ui/widget"
)

// swatchPt is the side of a swatch, with its share of the gaps.
const swatchPt = 28

// swatches is a form's row of colours to pick from, on as many lines as they
// take. It reports whether it changed *pick.
func (m *Menu) swatches(form *widget.Area, name string, pick *int, colors []color.RGBA) bool {
	k, was := m.kit, *pick
	room := *form
	room.Left(createLabelPt)
	across := max(1, room.Dx()/k.Canvas.Px(swatchPt))
	box := form.Top((len(colors) + across - 1) / across * swatchPt)
	form.Top(widget.GapPt)
	label := box.Left(createLabelPt)
	k.Label(label.Top(swatchPt), canvas.Aside, name)

	state := k.Control(box, name)
	if state.Focused && k.Pressed(input.Right) {
		*pick = (*pick + 1) % len(colors)
	}
	if state.Focused && k.Pressed(input.Left) {
		*pick = (*pick + len(colors) - 1) % len(colors)
	}
	ring := canvas.Gold
	if state.Focused {
		ring = canvas.Ink
	}
	for i, c := range colors {
		cell, side := box, k.Canvas.Px(swatchPt)
		cell.Min.X += i % across * side
		cell.Min.Y += i / across * side
		cell.Max.X, cell.Max.Y = cell.Min.X+side, cell.Min.Y+side
		if state.Presses > 0 && k.Pointer().In(cell.Rectangle) {
			*pick = i
		}
		k.Canvas.Panel(cell.Pad(3).Rectangle, canvas.Color{c.R, c.G, c.B, c.A})
		k.Canvas.Outline(cell.Pad(3).Rectangle, canvas.Etching)
		if i == *pick {
			k.Canvas.Outline(cell.Rectangle, ring)
			k.Canvas.Outline(cell.Pad(1).Rectangle, ring)
		}
	}
	return *pick != was
}
