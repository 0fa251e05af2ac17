package widget

import (
	"image"

	"acdream/internal/ui/canvas"
)

// Sizes, in points.
const (
	RowPt = 32 // the height of a control
	GapPt = 8  // between controls
	PadPt = 20 // inside a window
)

// Area is a rectangle of pixels that is laid out by cutting pieces off it, in
// points. A cut may overrun, which leaves the rest empty.
type Area struct {
	image.Rectangle
	canvas *canvas.Canvas
}

// Screen is the whole window.
func (k *Kit) Screen() Area { return k.Area(k.Canvas.Screen()) }

// Area wraps a rectangle.
func (k *Kit) Area(r image.Rectangle) Area { return Area{r, k.Canvas} }

// Top cuts a piece off the top.
func (a *Area) Top(pt int) Area { return a.topPx(a.canvas.Px(pt)) }

func (a *Area) topPx(px int) Area {
	piece := *a
	a.Min.Y += px
	piece.Max.Y = a.Min.Y
	return piece
}

// Bottom cuts a piece off the bottom.
func (a *Area) Bottom(pt int) Area {
	piece := *a
	a.Max.Y -= a.canvas.Px(pt)
	piece.Min.Y = a.Max.Y
	return piece
}

// Left cuts a piece and a gap off the left.
func (a *Area) Left(pt int) Area {
	piece := *a
	piece.Max.X = a.Min.X + a.canvas.Px(pt)
	a.Min.X = piece.Max.X + a.canvas.Px(GapPt)
	return piece
}

// Right cuts a piece and a gap off the right.
func (a *Area) Right(pt int) Area {
	piece := *a
	piece.Min.X = a.Max.X - a.canvas.Px(pt)
	a.Max.X = piece.Min.X - a.canvas.Px(GapPt)
	return piece
}

// Row cuts a control's height and a gap off the top.
func (a *Area) Row() Area {
	row := a.Top(RowPt)
	a.Top(GapPt)
	return row
}

// Footer cuts a control's height and a wide gap off the bottom.
func (a *Area) Footer() Area {
	row := a.Bottom(RowPt)
	a.Bottom(2 * GapPt)
	return row
}

// Column is the i-th of n equal columns, with gaps between.
func (a Area) Column(i, n int) Area {
	gap := a.canvas.Px(GapPt)
	left, span := a.Min.X, a.Dx()+gap
	a.Min.X, a.Max.X = left+i*span/n, left+(i+1)*span/n-gap
	return a
}

// Pad is a less a margin all round.
func (a Area) Pad(pt int) Area { return Area{a.Inset(a.canvas.Px(pt)), a.canvas} }

// PadSides is a less a margin left and right.
func (a Area) PadSides(pt int) Area {
	a.Min.X, a.Max.X = a.Min.X+a.canvas.Px(pt), a.Max.X-a.canvas.Px(pt)
	return a
}

// Center is a piece of the middle, no larger than a.
func (a Area) Center(widthPt, heightPt int) Area {
	return a.centerPx(a.canvas.Px(widthPt), a.canvas.Px(heightPt))
}

func (a Area) centerPx(width, height int) Area {
	size := image.Pt(min(width, a.Dx()), min(height, a.Dy()))
	a.Min = a.Min.Add(a.Size().Sub(size).Div(2))
	a.Max = a.Min.Add(size)
	return a
}
