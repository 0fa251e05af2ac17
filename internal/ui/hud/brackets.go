package hud

import (
	"image"

	"acdream/internal/ui/canvas"
	"acdream/messages/play"
)

// drawBrackets marks the corners of the selection where it stands, and names it.
// It returns where the name is.
func drawBrackets(s *Scene, selected *play.Target) image.Rectangle {
	o := s.body(selected.GUID)
	if o == nil {
		return image.Rectangle{}
	}
	c := s.Canvas
	box := s.outline(o).Intersect(c.SafeArea())
	if box.Empty() {
		return image.Rectangle{}
	}
	box = box.Inset(-c.Px(3))
	arm, stroke := min(c.Px(12), box.Dx()/3, box.Dy()/3), c.Px(2)
	corners := func(box image.Rectangle, color canvas.Color) {
		for _, x := range [...][2]int{{box.Min.X, 1}, {box.Max.X, -1}} {
			for _, y := range [...][2]int{{box.Min.Y, 1}, {box.Max.Y, -1}} {
				c.Rect(image.Rect(x[0], y[0], x[0]+x[1]*arm, y[0]+y[1]*stroke), color)
				c.Rect(image.Rect(x[0], y[0], x[0]+x[1]*stroke, y[0]+y[1]*arm), color)
			}
		}
	}
	corners(box.Add(image.Pt(c.Px(1), c.Px(1))), canvas.Night)
	corners(box, canvas.Gold)
	text, tag := tagOver(c, image.Pt((box.Min.X+box.Max.X)/2, box.Min.Y), selected.Name)
	drawTag(c, tag, canvas.Gold, text)
	return tag
}
