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
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

const (
	outdoorRangeM, indoorRangeM = 75, 25
	// storeyM is how far above or below the player a blip is dimmed.
	storeyM   = 5
	discSides = 40
	maxBlips  = 256

	radarPt      = 128
	captionGapPt = 4
	captionPt    = 22
)

type radar struct {
	scene *Scene
	// place is the cell in words.
	cell   uint32
	place  string
	digits []byte
}

// Radar is the radar, with the map coordinates and the heading under it.
func Radar(scene *Scene) window.Window {
	r := &radar{scene: scene}
	return window.Window{Name: "radar", Kind: window.Panel, Place: r.where, Layout: r.layout}
}

func (r *radar) where(f *window.Frame) (widget.Area, bool) { return radarHome(f), !r.scene.KeyHelp }

func radarHome(f *window.Frame) widget.Area {
	a := f.SafeArea()
	a = a.Right(radarPt)
	a.Max.Y = a.Min.Y + f.Canvas.Px(radarPt) + f.Canvas.Px(captionGapPt) + f.Canvas.Px(captionPt)
	return a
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

func (r *radar) layout(f *window.Frame, a widget.Area) {
	c, s := f.Canvas, r.scene
	face := a.Top(radarPt)
	me := s.Position
	if player := s.Find(s.Player); player != nil {
		me = player.Between(s.Blend(s.Now))
	}
	sin, cos := math.Sincos(float64(mgl32.DegToRad(me.Heading())))
	d := dial{mgl32.Vec2{float32(face.Min.X+face.Max.X) / 2, float32(face.Min.Y+face.Max.Y) / 2}, float32(face.Dy()) / 2, float32(sin), float32(cos)}
	d.drawFace(c)
	d.drawBlips(s, me, f.Views.Target.GUID)

	tip := float32(c.Px(6))
	vertex := func(x, y float32) canvas.Vertex {
		return canvas.Vertex{X: d.centre[0] + x*tip, Y: d.centre[1] + y*tip, Color: canvas.Ink}
	}
	c.Quad([4]canvas.Vertex{vertex(0, -1), vertex(0.7, 0.8), vertex(0, 0.35), vertex(-0.7, 0.8)})

	a.Top(captionGapPt)
	r.drawPlace(f.Kit, a.Top(captionPt), me)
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

func (d dial) drawBlips(s *Scene, me land.Position, selected play.GUID) {
	const margin = 1.07 // keeps a blip off the rim
	c := s.Canvas
	drawn := 0
	rangeM := float32(outdoorRangeM)
	if me.Indoors() {
		rangeM = indoorRangeM
	}
	for i := range s.Objects {
		o := &s.Objects[i]
		if o.GUID != selected && (o.Blip == play.NoBlip || drawn >= maxBlips) || o.GUID == s.Player || o.Holder != 0 {
			continue
		}
		way := o.Current.OriginFrom(me.Block()).Sub(me.Origin)
		if way[0]*way[0]+way[1]*way[1] > rangeM*rangeM {
			continue
		}
		at, color := d.at(way[0]/rangeM/margin, way[1]/rangeM/margin), widget.BlipColor(o.Blip)
		if geom.Abs(way[2]) > storeyM {
			color = canvas.Faded(color, 0.45)
		}
		dot := image.Rectangle{at, at}.Inset(-c.Px(3))
		if o.GUID == selected {
			c.Pill(dot.Inset(-c.Px(3)), canvas.Gold)
			c.Pill(dot.Inset(-c.Px(1)), canvas.Night)
		}
		c.Pill(dot, color)
		drawn++
	}
}

// drawPlace gives the map coordinates and the heading.
func (r *radar) drawPlace(k *widget.Kit, a widget.Area, me land.Position) {
	c := k.Canvas
	if me.Cell != r.cell {
		r.cell = me.Cell
		r.place = cmp.Or(me.Map(), "Indoors")
	}
	c.Panel(a.Rectangle, canvas.Glass)
	a = a.PadSides(gapPt)
	k.Label(a, canvas.Figure, r.place)
	r.digits = append(strconv.AppendInt(r.digits[:0], int64(me.Heading()+360.5)%360, 10), "°"...)
	c.Bytes(a.Max.X-c.MeasureBytes(canvas.Small, r.digits), a.Min.Y+(a.Dy()-c.LineHeight(canvas.Small))/2, canvas.Caption, r.digits)
}
