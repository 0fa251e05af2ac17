package worldmap

import (
	"fmt"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"acdream/internal/outdoors/planet"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/hud"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
)

const rimPt = 6

var dereth = mgl64.Vec3{0, 0, 1}

// planetPage is the map's other page: a globe to turn and to click on.
type planetPage struct {
	scene *hud.Scene
	globe globe

	open    bool // in place of Dereth's sheet
	wasAway bool
	turned  bool // by the player, so it no longer keeps the camera in the middle

	pressedAt, draggedTo image.Point
	dragged              bool

	// Words are kept while what they say stays the same.
	seed    uint64
	name    string
	degrees [2]int
	place   string
}

// shown turns to this page as the camera leaves Dereth, and back as it returns.
func (p *planetPage) shown() bool {
	of := &p.scene.Planet
	if of.Away != p.wasAway {
		p.wasAway = of.Away
		p.open = of.Away
		p.turned = false
	}
	return p.open && p.offered()
}

func (p *planetPage) offered() bool { return p.scene.Planet.Exists && p.scene.Dungeon == nil }

func (p *planetPage) title() string {
	if seed := p.scene.Planet.Seed; p.name == "" || seed != p.seed {
		p.seed = seed
		p.name = fmt.Sprint("Planet ", seed)
	}
	return p.name
}

func (p *planetPage) layout(f *window.Frame, inside, footer widget.Area) {
	c, of := f.Canvas, &p.scene.Planet
	of.Wanted = true
	p.globe.fit(inside.Rectangle, c.Px(rimPt+2))
	if !p.turned {
		p.globe.face(planet.Degrees(of.Eye))
	}
	hovered, clicked := p.steer(f, inside)

	c.Rect(inside.Rectangle, canvas.Night)
	if c.Shows(inside.Rectangle) {
		p.globe.draw(c, of.ToSun, of.Painted)
		p.globe.drawRim(c)
	}
	outer := f.Confine(inside)
	onDereth := p.drawDereth(f) && hovered
	p.drawCamera(c)
	f.Release(outer)
	c.Outline(inside.Inset(-c.Px(1)), canvas.Bronze)

	pointed, onGlobe := p.globe.under(f.Pointer())
	words := "Drag to turn, click to go"
	switch {
	case onDereth:
		words = "Home"
	case hovered && onGlobe:
		words = p.words(pointed)
	}
	if clicked && (onDereth || onGlobe) {
		p.choose(f, pointed, onDereth)
	}

	me := footer.Right(36)
	if f.Button(me, "Me") {
		p.turned = false
	}
	f.Tooltip(me, "Keep to where you are")
	if f.Button(footer.Right(pageButtonPt), "Dereth") {
		p.open = false
	}
	f.Label(footer.PadSides(4), canvas.Caption, words)
}

// steer lets a drag turn the globe.
func (p *planetPage) steer(f *window.Frame, a widget.Area) (hovered, clicked bool) {
	state := f.Drag(a, "globe")
	if state.Presses > 0 {
		p.pressedAt = f.Pointer()
		p.draggedTo = f.Pointer()
		p.dragged = false
	}
	if state.Held && (p.dragged || vec(f.Pointer().Sub(p.pressedAt)).Len() > float32(f.Canvas.Px(slipPt))) {
		p.dragged = true
		p.turned = true
		p.globe.turn(vec(f.Pointer().Sub(p.draggedTo)))
		p.draggedTo = f.Pointer()
	}
	return state.Hover, state.Clicked && !p.dragged
}

func (p *planetPage) choose(f *window.Frame, dir mgl64.Vec3, onDereth bool) {
	of := &p.scene.Planet
	p.turned = false
	switch {
	case !onDereth:
		of.Visit(planet.Degrees(dir))
	case of.Away:
		of.GoHome()
	default:
		p.open = false
		return
	}
	f.Toggle(keymap.ShowMap)
}

// drawDereth reports whether the pointer is on it.
func (p *planetPage) drawDereth(f *window.Frame) bool {
	at, near := p.globe.pixel(dereth)
	if !near {
		return false
	}
	c := f.Canvas
	dot := image.Rectangle{point(at), point(at)}.Inset(-c.Px(4))
	c.Dot(dot.Inset(-c.Px(1)), shade)
	c.Dot(dot, canvas.Gold)
	c.Text(dot.Max.X+c.Px(5), point(at).Y-c.LineHeight(canvas.Small)/2, canvas.Style{Font: canvas.Small, Color: white}, "Dereth")
	return at.Sub(vec(f.Pointer())).Len() <= float32(c.Px(2*snapPt))
}

func (p *planetPage) drawCamera(c *canvas.Canvas) {
	eye := p.scene.Planet.Eye
	at, near := p.globe.pixel(eye.Normalize())
	if !near {
		return
	}
	// North is up only in the middle of the globe.
	heading := pointing(p.scene.Camera.Heading, 1)
	ahead := p.globe.axes.Mul3(planet.Frame(eye)).Mul3x1(mgl64.Vec3{float64(heading[0]), float64(-heading[1]), 0})
	way := mgl32.Vec2{float32(ahead[0]), float32(-ahead[1])}
	way = way.Mul(1 / max(way.Len(), 1e-6))
	c.Arrow(at, way.Mul(float32(c.Px(10))), shade)
	c.Arrow(at, way.Mul(float32(c.Px(7))), playerColor)
}

// words gives a direction's latitude and longitude.
func (p *planetPage) words(dir mgl64.Vec3) string {
	latitude, longitude := planet.Degrees(dir)
	degrees := [2]int{int(math.Round(latitude)), int(math.Round(longitude))}
	if degrees != p.degrees || p.place == "" {
		p.degrees = degrees
		p.place = compass(degrees[0], "N", "S") + ", " + compass(degrees[1], "E", "W")
	}
	return p.place
}

func compass(degrees int, positive, negative string) string {
	if degrees < 0 {
		return fmt.Sprint(-degrees, "°", negative)
	}
	return fmt.Sprint(degrees, "°", positive)
}
