package worldmap

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"acdream/internal/outdoors/planet"
	"acdream/internal/ui/canvas"
)

// The globe is drawn as so many quads.
const meridians, parallels = 48, 24

// globe is the planet as seen from far above a place, with north up.
type globe struct {
	latitude, longitude float64 // in the middle, in degrees

	axes   mgl64.Mat3 // from the planet's to right, up and out of the screen
	middle mgl32.Vec2
	radius float32
}

// face turns a place to the middle.
func (g *globe) face(latitude, longitude float64) {
	g.latitude = mgl64.Clamp(latitude, -90, 90)
	g.longitude = longitude
	out, east := planet.Toward(g.latitude, longitude), planet.Toward(0, longitude+90)
	g.axes = mgl64.Mat3FromRows(east, out.Cross(east), out)
}

// fit makes the globe fill an area, less a margin.
func (g *globe) fit(area image.Rectangle, margin int) {
	g.middle = vec(area.Min.Add(area.Max)).Mul(0.5)
	g.radius = float32(max(1, min(area.Dx(), area.Dy())/2-margin))
}

// turn rolls the globe by so many pixels.
func (g *globe) turn(pixels mgl32.Vec2) {
	degrees := pixels.Mul(mgl32.RadToDeg(1 / g.radius))
	g.face(g.latitude+float64(degrees[1]), g.longitude-float64(degrees[0]))
}

// pixel returns where a unit direction shows. One on the far side is put on the rim.
func (g *globe) pixel(dir mgl64.Vec3) (at mgl32.Vec2, near bool) {
	seen := g.axes.Mul3x1(dir)
	at = mgl32.Vec2{float32(seen[0]), float32(-seen[1])}
	if seen[2] < 0 {
		at = at.Mul(1 / max(at.Len(), 1e-6))
	}
	return g.middle.Add(at.Mul(g.radius)), seen[2] > 0
}

// under returns the direction that shows at a pixel, if one does.
func (g *globe) under(pixel image.Point) (dir mgl64.Vec3, onGlobe bool) {
	at := vec(pixel).Sub(g.middle).Mul(1 / g.radius)
	depth := float64(1 - at.LenSqr())
	if depth < 0 {
		return dir, false
	}
	return g.axes.Transpose().Mul3x1(mgl64.Vec3{float64(at[0]), float64(-at[1]), math.Sqrt(depth)}), true
}

// draw dims the night side. Until the picture is in, the globe is all sea.
func (g *globe) draw(c *canvas.Canvas, toSun mgl64.Vec3, painted bool) {
	type corner struct {
		canvas.Vertex
		near bool
	}
	var equator [meridians + 1]mgl64.Vec3
	for x := range equator {
		equator[x] = planet.Toward(0, 360*(float64(x)/meridians-0.5))
	}
	color := sea
	if painted {
		color = white
	}
	var south, north [meridians + 1]corner
	for y := range parallels + 1 {
		south = north
		sin, cos := math.Sincos(math.Pi * (float64(y)/parallels - 0.5))
		for x := range north {
			dir := mgl64.Vec3{equator[x][0] * cos, sin, equator[x][2] * cos}
			at, near := g.pixel(dir)
			// V stops short of the picture's edges, where it would wrap round to the other pole.
			v := mgl32.Clamp(float32(y)/parallels, 0.002, 0.998)
			north[x] = corner{canvas.Vertex{X: at[0], Y: at[1], U: float32(x) / meridians, V: v, Color: g.light(color, dir, toSun)}, near}
		}
		for x := 0; y > 0 && x < meridians; x++ {
			quad := [4]canvas.Vertex{north[x].Vertex, north[x+1].Vertex, south[x+1].Vertex, south[x].Vertex}
			switch {
			case !north[x].near && !north[x+1].near && !south[x].near && !south[x+1].near:
			case painted:
				c.Globe(quad)
			default:
				c.Quad(quad)
			}
		}
	}
}

func (g *globe) light(color canvas.Color, dir, toSun mgl64.Vec3) canvas.Color {
	day := mgl64.Clamp(0.5+4*dir.Dot(toSun), 0, 1)
	rounded := 0.7 + 0.3*math.Sqrt(max(0, g.axes.Row(2).Dot(dir)))
	for i, night := range [...]float64{0.42, 0.46, 0.62} {
		color[i] = uint8(float64(color[i]) * rounded * (night + (1-night)*day))
	}
	return color
}

// drawRim smooths the globe's outline, with the blue of its air.
func (g *globe) drawRim(c *canvas.Canvas) {
	const sides = 96
	air := canvas.Color{120, 170, 240, 210}
	vertex := func(side int, outPx int) canvas.Vertex {
		sin, cos := math.Sincos(2 * math.Pi * float64(side) / sides)
		at := g.middle.Add(mgl32.Vec2{float32(cos), float32(sin)}.Mul(g.radius + float32(outPx)))
		v := canvas.Vertex{X: at[0], Y: at[1], Color: air}
		if outPx != 0 {
			v.Color[3] = 0
		}
		return v
	}
	for side := range sides {
		for _, outPx := range [...]int{-c.Px(5), c.Px(rimPt)} {
			c.Quad([4]canvas.Vertex{vertex(side, 0), vertex(side+1, 0), vertex(side+1, outPx), vertex(side, outPx)})
		}
	}
}
