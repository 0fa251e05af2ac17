package hud

import (
	"cmp"
	"image"
	"math"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
	"acdream/internal/outdoors/land"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/messages/play"
)

const (
	outdoorRangeM, indoorRangeM = 75, 25
	// storeyM is how far above or below the player a blip is dimmed.
	storeyM   = 5
	discSides = 40
	maxBlips  = 256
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

// radar keeps the player's place in words, made anew only when the cell changes.
type radar struct {
	cell  uint32
	place string
}

// dial is the radar's face, on which the player's heading is up.
type dial struct {
	centre   mgl32.Vec2
	radius   float32
	sin, cos float32
}

// at returns the pixel that lies east and north of the centre, in radii.
func (d dial) at(east, north float32) image.Point {
	right, ahead := east*d.cos-north*d.sin, east*d.sin+north*d.cos
	return image.Pt(int(d.centre[0]+right*d.radius+0.5), int(d.centre[1]-ahead*d.radius+0.5))
}

// drawRadar cuts the radar and its caption off the top of a.
func (p *Panels) drawRadar(a *widget.Area, f *Frame) {
	c, face, me := p.kit.Canvas, a.Top(ColumnPt), f.Position
	if player := f.Find(f.Player); player != nil {
		me = player.Between(f.Blend(f.Now))
	}
	sin, cos := math.Sincos(float64(mgl32.DegToRad(me.Heading())))
	d := dial{mgl32.Vec2{float32(face.Min.X+face.Max.X) / 2, float32(face.Min.Y+face.Max.Y) / 2}, float32(face.Dy()) / 2, float32(sin), float32(cos)}
	d.drawFace(c)
	p.drawBlips(d, f, me)

	tip := float32(c.Px(6))
	vertex := func(x, y float32) canvas.Vertex {
		return canvas.Vertex{X: d.centre[0] + x*tip, Y: d.centre[1] + y*tip, Color: canvas.Ink}
	}
	c.Quad([4]canvas.Vertex{vertex(0, -1), vertex(0.7, 0.8), vertex(0, 0.35), vertex(-0.7, 0.8)})

	a.Top(4)
	p.drawPlace(a.Top(22), me)
	a.Top(gapPt)
}

func (d dial) drawFace(c *canvas.Canvas) {
	rim, stroke := canvas.Faded(canvas.Gold, 0.6), float32(c.Px(1))
	d.band(c, 0, d.radius-stroke, canvas.Glass, canvas.Glass)
	d.ring(c, d.radius-stroke, stroke+0.5, rim)
	d.ring(c, d.radius/2, stroke, canvas.Etching)
	letter := func(east, north float32, s canvas.Style, text string) {
		const radii = 0.84
		at := d.at(east*radii, north*radii)
		c.Text(at.X-c.Measure(s.Font, text)/2, at.Y-c.LineHeight(s.Font)/2, s, text)
	}
	letter(0, 1, canvas.Heading, "N")
	letter(1, 0, canvas.Caption, "E")
	letter(0, -1, canvas.Caption, "S")
	letter(-1, 0, canvas.Caption, "W")
}

// ring draws a circle that fades to each side, so that it has no jagged edge.
func (d dial) ring(c *canvas.Canvas, radius, halfWidth float32, color canvas.Color) {
	d.band(c, radius-halfWidth, radius, canvas.Faded(color, 0), color)
	d.band(c, radius, radius+halfWidth, color, canvas.Faded(color, 0))
}

func (d dial) band(c *canvas.Canvas, inner, outer float32, innerColor, outerColor canvas.Color) {
	vertex := func(way mgl32.Vec2, radius float32, color canvas.Color) canvas.Vertex {
		return canvas.Vertex{X: d.centre[0] + way[0]*radius, Y: d.centre[1] + way[1]*radius, Color: color}
	}
	turn, from := mgl32.Rotate2D(2*math.Pi/discSides), mgl32.Vec2{1, 0}
	for range discSides {
		to := turn.Mul2x1(from)
		c.Quad([4]canvas.Vertex{vertex(from, inner, innerColor), vertex(from, outer, outerColor), vertex(to, outer, outerColor), vertex(to, inner, innerColor)})
		from = to
	}
}

func (p *Panels) drawBlips(d dial, f *Frame, me land.Position) {
	const margin = 1.07 // keeps a blip off the rim
	c, rangeM, drawn := p.kit.Canvas, float32(outdoorRangeM), 0
	if me.Indoors() {
		rangeM = indoorRangeM
	}
	for i := range f.Objects {
		o := &f.Objects[i]
		if o.GUID != p.Selected && (o.Blip == play.NoBlip || drawn >= maxBlips) || o.GUID == f.Player || o.Holder != 0 {
			continue
		}
		way := o.Current.OriginFrom(me.Block()).Sub(me.Origin)
		if way[0]*way[0]+way[1]*way[1] > rangeM*rangeM {
			continue
		}
		at, color := d.at(way[0]/rangeM/margin, way[1]/rangeM/margin), blipColors[o.Blip]
		if geom.Abs(way[2]) > storeyM {
			color = canvas.Faded(color, 0.45)
		}
		dot := image.Rectangle{at, at}.Inset(-c.Px(3))
		if o.GUID == p.Selected {
			c.Pill(dot.Inset(-c.Px(3)), canvas.Gold)
			c.Pill(dot.Inset(-c.Px(1)), canvas.Night)
		}
		c.Pill(dot, color)
		drawn++
	}
}

// drawPlace gives the map coordinates and the heading.
func (p *Panels) drawPlace(a widget.Area, me land.Position) {
	c, r := p.kit.Canvas, &p.radar
	if me.Cell != r.cell {
		r.cell, r.place = me.Cell, cmp.Or(me.Map(), "Indoors")
	}
	c.Panel(a.Rectangle, canvas.Glass)
	a = a.PadSides(gapPt)
	p.kit.Label(a, canvas.Figure, r.place)
	p.digits = append(strconv.AppendInt(p.digits[:0], int64(me.Heading()+360.5)%360, 10), "°"...)
	c.Bytes(a.Max.X-c.MeasureBytes(canvas.Small, p.digits), a.Min.Y+(a.Dy()-c.LineHeight(canvas.Small))/2, canvas.Caption, p.digits)
}
