package widget

import (
	"time"

	"acdream/internal/ui/canvas"
	"acdream/messages/play"
)

var (
	leather   = canvas.Color{43, 33, 26, 255} // a window
	well      = canvas.Color{8, 5, 3, 170}    // what holds text or rows
	hollow    = canvas.Color{40, 32, 26, 255} // a slot
	raised    = canvas.Color{82, 60, 38, 255}
	lit       = canvas.Color{112, 82, 48, 255}
	paleGold  = canvas.Color{246, 210, 134, 255}
	selection = canvas.Color{232, 190, 104, 64}
	hover     = canvas.Color{255, 226, 170, 20}
	veil      = canvas.Color{6, 4, 3, 150}
)

var blipColors = [...]canvas.Color{
	play.NoBlip:     canvas.Ink,
	play.BlipBlue:   {96, 160, 255, 255},
	play.BlipGold:   {255, 160, 64, 255},
	play.BlipWhite:  {255, 255, 255, 255},
	play.BlipPurple: {204, 128, 255, 255},
	play.BlipRed:    {255, 84, 84, 255},
	play.BlipPink:   {255, 160, 200, 255},
	play.BlipGreen:  {96, 220, 110, 255},
	play.BlipYellow: {255, 240, 110, 255},
	play.BlipCyan:   {96, 230, 230, 255},
}

// BlipColor is the colour of an object's blip and of its name.
func BlipColor(b play.Blip) canvas.Color { return blipColors[b] }

// shade dims a colour while widgets are disabled.
func (k *Kit) shade(c canvas.Color) canvas.Color {
	if k.disabled {
		return canvas.Faded(c, 0.38)
	}
	return c
}

// ring marks the focus, for those who steer by key.
func (k *Kit) ring(a Area, s State) {
	if s.Focused && k.keyboard {
		k.Canvas.Outline(a.Inset(-k.Canvas.Px(2)), canvas.Ink)
	}
}

// Well draws a sunken box, such as a list lies in.
func (k *Kit) Well(a Area) {
	k.Canvas.Panel(a.Rectangle, well)
	k.Canvas.Outline(a.Rectangle, k.shade(canvas.Faded(canvas.Bronze, 0.5)))
}

// Veil dims all that has been drawn.
func (k *Kit) Veil() { k.Canvas.Rect(k.Canvas.Screen(), veil) }

// Window draws a window with a title, if that is not empty, and returns its inside.
func (k *Kit) Window(a Area, title string) Area {
	k.Canvas.Leather(a.Rectangle, leather)
	k.Canvas.Frame(a.Rectangle)
	inside := a.Pad(PadPt)
	if title != "" {
		k.Label(inside.Top(titlePt), canvas.Style{Font: canvas.Title, Color: canvas.Gold}, title)
		k.Canvas.Rule(inside.Top(GapPt).Rectangle)
		inside.Top(GapPt)
	}
	return inside
}

// Progress draws a bar, filled from 0 to 1. If fraction is negative, a piece sweeps along it.
func (k *Kit) Progress(a Area, fraction float32) {
	bar := a.centerPx(a.Dx(), k.Canvas.Px(4)).Rectangle
	if fraction >= 0 {
		k.Canvas.Meter(bar, fraction, canvas.Gold, canvas.Etching)
		return
	}
	const sweep = 1400 * time.Millisecond
	piece := bar
	piece.Max.X += int(k.now.UnixNano()%int64(sweep)*int64(bar.Dx()*4/3)/int64(sweep)) - bar.Dx()
	piece.Min.X = piece.Max.X - bar.Dx()/3
	k.Canvas.Rect(bar, canvas.Etching)
	k.Canvas.Rect(piece.Intersect(bar), canvas.Gold)
}
