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
	storeyM  = 5
	maxBlips = 256

	radarPt   = canvas.DialPt
	blipAimPt = 7
	pingPt    = 16
	captionPt = 20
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
	a.Max.Y = a.Min.Y + f.Canvas.Px(radarPt) + f.Canvas.Px(captionPt)
	return a
}

// dial is the radar's face, on which the player's heading is up.
type dial struct {
	centre   mgl32.Vec2
	radius   float32
	sin, cos float32
}

// exactlyAt returns the place that lies east and north of the centre, in radii.
func (d dial) exactlyAt(east, north float32) mgl32.Vec2 {
	right, ahead := east*d.cos-north*d.sin, east*d.sin+north*d.cos
	return mgl32.Vec2{d.centre[0] + right*d.radius, d.centre[1] - ahead*d.radius}
}

// at is exactlyAt, to the nearest pixel.
func (d dial) at(east, north float32) image.Point {
	p := d.exactlyAt(east, north)
	return image.Pt(int(p[0]+0.5), int(p[1]+0.5))
}

func (r *radar) layout(f *window.Frame, a widget.Area) {
	c, me := f.Canvas, r.scene.Here
	face := a.Top(radarPt)
	sin, cos := math.Sincos(float64(mgl32.DegToRad(me.Heading())))
	d := dial{mgl32.Vec2{float32(face.Min.X+face.Max.X) / 2, float32(face.Min.Y+face.Max.Y) / 2}, float32(face.Dy()/2 - c.Px(canvas.BezelPt)), float32(sin), float32(cos)}
	c.Dial(face.Rectangle)
	d.drawRose(c)
	if o := d.drawBlips(f, me); o != nil {
		pointAtBlip(f, face, o)
	}

	tip := float32(c.Px(6))
	vertex := func(x, y float32) canvas.Vertex {
		return canvas.Vertex{X: d.centre[0] + x*tip, Y: d.centre[1] + y*tip, Color: canvas.Ink}
	}
	c.Quad([4]canvas.Vertex{vertex(0, -1), vertex(0.7, 0.8), vertex(0, 0.35), vertex(-0.7, 0.8)})

	r.drawPlace(f.Kit, a.Top(captionPt), me)
}

// drawRose draws the compass, which turns under the glass.
func (d dial) drawRose(c *canvas.Canvas) {
	const points = 16
	vertex := func(east, north float32, color canvas.Color) canvas.Vertex {
		at := d.exactlyAt(east, north)
		return canvas.Vertex{X: at[0], Y: at[1], Color: color}
	}
	light, shade := canvas.Faded(canvas.Bronze, 0.34), canvas.Faded(canvas.Bronze, 0.16)
	turn, way := mgl32.Rotate2D(2*math.Pi/points), mgl32.Vec2{0, 1}
	for i := range points {
		if i%4 != 0 {
			from, to := d.exactlyAt(way.Mul(0.92).Elem()), d.exactlyAt(way.Elem())
			c.Line(from[0], from[1], to[0], to[1], float32(c.Px(1)), canvas.Bronze)
		}
		if i%2 == 0 {
			tip, side := way.Mul(0.68-0.12*float32(i%4)), mgl32.Vec2{way[1], -way[0]}.Mul(0.09)
			centre := vertex(0, 0, light)
			c.Quad([4]canvas.Vertex{centre, centre, vertex(tip[0], tip[1], light), vertex(side[0], side[1], light)})
			centre.Color = shade
			c.Quad([4]canvas.Vertex{centre, centre, vertex(tip[0], tip[1], shade), vertex(-side[0], -side[1], shade)})
		}
		way = turn.Mul2x1(way)
	}
	letter := func(east, north float32, s canvas.Style, text string) {
		const radii = 0.85
		at := d.at(east*radii, north*radii)
		c.Text(at.X-c.Measure(s.Font, text)/2, at.Y-c.LineHeight(s.Font)/2, s, text)
	}
	letter(0, 1, canvas.Heading, "N")
	letter(1, 0, canvas.Caption, "E")
	letter(0, -1, canvas.Caption, "S")
	letter(-1, 0, canvas.Caption, "W")
}

// drawBlips returns the object whose blip is nearest the pointer, if any is near.
func (d dial) drawBlips(f *window.Frame, me land.Position) (pointed *play.Object) {
	const margin = 1.07 // keeps a blip off the rim
	c, selected, pointer := f.Canvas, f.Views.Target.GUID, f.Pointer()
	drawn := 0
	nearest := c.Px(blipAimPt) * c.Px(blipAimPt)
	rangeM := float32(outdoorRangeM)
	if me.Indoors() {
		rangeM = indoorRangeM
	}
	for i := range f.Views.Objects.Others {
		o := &f.Views.Objects.Others[i]
		if o.GUID != selected && (o.Blip == play.NoBlip || drawn >= maxBlips) {
			continue
		}
		way := mgl32.Vec3{o.East, o.North, o.Position.Z - me.Origin[2]}
		if way[0]*way[0]+way[1]*way[1] > rangeM*rangeM {
			continue
		}
		at, color := d.at(way[0]/rangeM/margin, way[1]/rangeM/margin), widget.BlipColor(o.Blip)
		if geom.Abs(way[2]) > storeyM {
			color = canvas.Faded(color, 0.45)
		}
		dot := image.Rectangle{at, at}.Inset(-c.Px(3))
		if o.GUID == selected {
			c.Dot(dot.Inset(-c.Px(3)), canvas.Gold)
			c.Dot(dot.Inset(-c.Px(1)), canvas.Night)
		}
		c.Dot(dot, color)
		drawn++
		if miss := at.Sub(pointer); miss.X*miss.X+miss.Y*miss.Y <= nearest {
			nearest = miss.X*miss.X + miss.Y*miss.Y
			pointed = o
		}
	}
	return pointed
}

// pointAtBlip lets a blip be named, selected and examined as its object is in the world.
func pointAtBlip(f *window.Frame, face widget.Area, o *play.Object) {
	f.Tooltip(face, o.Name)
	if f.Keyed(face, "blip", uint64(o.GUID)).Presses > 0 { // it may have moved by the release
		f.Do(play.Select{GUID: o.GUID})
	}
	if f.RightClicked(face) {
		f.Do(play.Examine{GUID: o.GUID})
	}
}

// drawPlace gives the map coordinates and the heading.
func (r *radar) drawPlace(k *widget.Kit, a widget.Area, me land.Position) {
	c := k.Canvas
	if me.Cell != r.cell {
		r.cell = me.Cell
		r.place = cmp.Or(me.Map(), "Indoors")
	}
	c.Plate(a.Rectangle)
	a = a.PadSides(gapPt)
	k.Label(a, canvas.Figure, r.place)
	r.digits = append(strconv.AppendInt(r.digits[:0], int64(me.Heading()+360.5)%360, 10), "°"...)
	c.Bytes(a.Max.X-c.MeasureBytes(canvas.Small, r.digits), a.Min.Y+(a.Dy()-c.LineHeight(canvas.Small))/2, canvas.Caption, r.digits)
}
