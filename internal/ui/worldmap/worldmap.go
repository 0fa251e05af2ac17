// Package worldmap is the world map: where it lies in the window, and the towns
// and words that are drawn over its terrain.
package worldmap

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
)

const mapMetres = land.Blocks * land.BlockSize

var (
	shade = canvas.Color{0, 0, 0, 200}
	white = canvas.Color{255, 255, 255, 255}
	red   = canvas.Color{255, 70, 60, 255}
)

// Sheet is where the map lies in a window: the largest square that fits.
type Sheet struct {
	window, corner mgl32.Vec2 // corner is the south-west one, in pixels
	perMetre       float32
}

// Fit returns the sheet for a window of so many pixels.
func Fit(width, height int) Sheet {
	window := mgl32.Vec2{float32(width), float32(height)}
	side := min(window[0], window[1])
	return Sheet{window, mgl32.Vec2{(window[0] - side) / 2, (window[1] + side) / 2}, side / mapMetres}
}

// ToClip takes metres from the world's corner to clip space.
func (s Sheet) ToClip() mgl32.Mat4 {
	return mgl32.Ortho2D(0, s.window[0], s.window[1], 0).
		Mul4(mgl32.Translate3D(s.corner[0], s.corner[1], 0)).Mul4(mgl32.Scale3D(s.perMetre, -s.perMetre, 1))
}

func (s Sheet) pixel(p land.Position) mgl32.Vec2 {
	metres := p.OriginFrom(0)
	return mgl32.Vec2{s.corner[0] + metres[0]*s.perMetre, s.corner[1] - metres[1]*s.perMetre}
}

func (s Sheet) position(pixel mgl32.Vec2) (p land.Position, onMap bool) {
	metres := mgl32.Vec3{pixel[0] - s.corner[0], s.corner[1] - pixel[1], 0}.Mul(1 / s.perMetre)
	return land.Position{Cell: 1, Origin: metres, Rotation: mgl32.QuatIdent()}.Normalize()
}

// Chart draws over the map.
type Chart struct {
	towns []land.Town
	taken []image.Rectangle // by words and markers, in this frame

	cell  uint32 // under the pointer
	place string
}

// New returns a chart of the towns that lie outdoors. The others are in
// landblocks that have no place on the map.
func New() *Chart {
	return &Chart{towns: slices.DeleteFunc(land.Towns(), func(t land.Town) bool { return t.Position.Indoors() })}
}

// Destination returns what a click means: a town within snap pixels, or else
// the place itself, at no height.
func (ch *Chart) Destination(s Sheet, pixel mgl32.Vec2, snap float32) (p land.Position, onMap bool) {
	p, onMap = s.position(pixel)
	for _, town := range ch.towns {
		if away := s.pixel(town.Position).Sub(pixel).Len(); away < snap {
			p, snap = town.Position, away
		}
	}
	p.Origin[2] = 0
	return p, onMap
}

// View is what changes from frame to frame.
type View struct {
	Here     land.Position
	Pointer  mgl32.Vec2
	CloseKey input.Key
	// Travel says that a click goes there.
	Travel bool
}

// Draw draws the heading, the towns and the player.
func (ch *Chart) Draw(c *canvas.Canvas, v View) {
	s := Fit(c.Screen().Dx(), c.Screen().Dy())
	heading := c.SafeArea()
	heading.Max = heading.Min.Add(image.Pt(c.Px(140), 4*c.LineHeight(canvas.Regular)+c.Px(16)))
	ch.taken = append(ch.taken[:0], heading)
	for _, town := range ch.towns {
		if dot := square(s.pixel(town.Position), c.Px(2)); !dot.Overlaps(heading) {
			marker(c, dot, canvas.Gold)
			ch.taken = append(ch.taken, dot)
		}
	}
	for _, town := range ch.towns {
		ch.label(c, square(s.pixel(town.Position), 0).Min, town.Name)
	}

	me := s.pixel(v.Here)
	ahead := land.HeadingQuat(v.Here.Heading()).Rotate(mgl32.Vec3{0, float32(c.Px(14)), 0})
	c.Line(me[0], me[1], me[0]+ahead[0], me[1]-ahead[1], float32(c.Px(2)), red)
	marker(c, square(me, c.Px(4)), red)
	ch.drawHeading(c, heading, s, v)
}

// label puts a name on whichever side is free, or leaves it out.
func (ch *Chart) label(c *canvas.Canvas, at image.Point, name string) {
	size, gap := image.Pt(c.Measure(canvas.Small, name)+c.Px(4), c.LineHeight(canvas.Small)), c.Px(5)
	for _, corner := range [...]image.Point{{gap, -size.Y / 2}, {-gap - size.X, -size.Y / 2}, {-size.X / 2, gap}, {-size.X / 2, -gap - size.Y}} {
		if box := (image.Rectangle{Max: size}).Add(at.Add(corner)); box.In(c.Screen()) && !slices.ContainsFunc(ch.taken, box.Overlaps) {
			ch.taken = append(ch.taken, box)
			c.Rect(box, canvas.Faded(shade, 0.6)) // for snow and sand
			c.Text(box.Min.X+c.Px(2), box.Min.Y, canvas.Style{Font: canvas.Small, Color: white}, name)
			return
		}
	}
}

func (ch *Chart) drawHeading(c *canvas.Canvas, panel image.Rectangle, s Sheet, v View) {
	c.Panel(panel, canvas.Glass)
	x, y, line := panel.Min.X+c.Px(10), panel.Min.Y+c.Px(8), c.LineHeight(canvas.Regular)
	c.Text(x, y, canvas.Heading, "World map")
	if p, onMap := s.position(v.Pointer); onMap {
		if p.Cell != ch.cell {
			ch.cell, ch.place = p.Cell, p.Map()
		}
		c.Text(x, y+line, canvas.Body, ch.place)
	}
	if v.Travel {
		c.Text(x, y+2*line, canvas.Aside, "Click to go there")
	}
	c.Text(c.Text(x, y+3*line, canvas.Aside, string(cmp.Or(v.CloseKey, "Esc"))), y+3*line, canvas.Aside, " to close")
}

func square(centre mgl32.Vec2, radius int) image.Rectangle {
	at := image.Pt(int(centre[0]), int(centre[1]))
	return image.Rectangle{at, at}.Inset(-radius)
}

func marker(c *canvas.Canvas, dot image.Rectangle, color canvas.Color) {
	c.Rect(dot.Inset(-c.Px(1)), shade)
	c.Rect(dot, color)
}
