package viewer

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
	"acdream/internal/outdoors/planet"
	"acdream/internal/stream"
	"acdream/internal/ui/camera"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/render/internal/scene"
)

var stateColors = [...]canvas.Color{
	stream.Requested:  {255, 255, 255, 255},
	stream.Generating: {255, 220, 60, 255},
	stream.Ready:      {255, 150, 40, 255},
	stream.Uploading:  {220, 110, 255, 255},
	stream.Visible:    {90, 240, 110, 255},
	stream.Cached:     {90, 160, 255, 255},
	stream.Failed:     {255, 60, 60, 255},
	stream.Absent:     {130, 130, 130, 255},
}

// borders draws the outlines of landblocks, as a camera sees them.
type borders struct {
	surface *surface
	eye     *eye
	scene   *scene.Scene
}

// drawBorders outlines each landblock and each patch of the planet in the colour of its state, with a legend.
func drawBorders(on *surface, from *eye, s *scene.Scene, told *link, radius int) {
	d := borders{on, from, s}
	for b := range from.Block().Window(radius + 2) {
		if state, known := told.states[b]; known && !from.aloft() {
			d.outline(b, stateColors[state])
		}
	}
	if planet.Feather(from.place()) > 0 {
		d.outlinePatches(told.patches)
	}
	drawLegend(&widget.Kit{Canvas: &on.canvas})
}

// drawLegend names the states down the left edge, between the overlay and the chat.
func drawLegend(kit *widget.Kit) {
	const widthPt, rowPt, padPt = 100, 16, 6
	states := len(stateColors) - int(stream.Requested)
	room := kit.Area(kit.Canvas.SafeArea())
	room.Max.Y -= room.Dy() / 5
	panel := room.Left(widthPt).Center(widthPt, states*rowPt+2*padPt)
	kit.Canvas.Panel(panel.Rectangle, canvas.Glass)
	panel = panel.Pad(padPt)
	for state := stream.Requested; int(state) < len(stateColors); state++ {
		row := panel.Top(rowPt)
		kit.Canvas.Rect(row.Left(10).Center(10, 3).Rectangle, stateColors[state])
		kit.Label(row, canvas.Figure, state.String())
	}
}

func (d borders) outline(b land.Block, color canvas.Color) {
	// Drawn a little inside, so that neighbours do not hide each other.
	const inset = 2
	corners := [...]mgl32.Vec2{{inset, inset}, {land.BlockSize - inset, inset}, {land.BlockSize - inset, land.BlockSize - inset}, {inset, land.BlockSize - inset}}
	pieces := land.BlockCells
	if b.Ring(d.eye.Block()) > 4 {
		pieces = 1
	}
	toClip := func(p mgl32.Vec2) mgl32.Vec4 {
		z, known := camera.GroundAt(d.scene, b, p[0], p[1])
		if !known {
			z, _ = d.eye.Ground(d.scene)
		}
		return d.eye.clip.Mul4x1(p.Vec3(z).Add(b.OffsetFrom(d.eye.Block())).Vec4(1))
	}
	from := toClip(corners[0])
	for i, corner := range corners {
		step := corners[(i+1)%len(corners)].Sub(corner).Mul(1 / float32(pieces))
		for piece := range pieces {
			to := toClip(corner.Add(step.Mul(float32(piece + 1))))
			d.line(from, to, color)
			from = to
		}
	}
}

// line draws the part of a line in clip space that is in front of the eye.
func (d borders) line(a, b mgl32.Vec4, color canvas.Color) {
	const nearest = 1
	if a.W() < b.W() {
		a, b = b, a
	}
	if a.W() < nearest {
		return
	}
	if b.W() < nearest {
		b = a.Add(b.Sub(a).Mul((a.W() - nearest) / (a.W() - b.W())))
	}
	screen := d.surface.canvas.Screen()
	w, h := float32(screen.Dx())/2, float32(screen.Dy())/2
	d.surface.canvas.Line(w*(1+a[0]/a[3]), h*(1-a[1]/a[3]), w*(1+b[0]/b[3]), h*(1-b[1]/b[3]), 1.5*d.surface.scale(), color)
}
