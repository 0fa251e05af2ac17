package hud

import (
	"cmp"
	"image"
	"slices"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

const (
	// A name fades out over the last of its range.
	nameRangeM, nameFadeM = 35, 8
	maxNames              = 20
	nameWidthPt           = 220
)

// A name is someone whose name may be shown in this frame.
type name struct {
	*play.Object
	head spot
	box  image.Rectangle // empty unless it is drawn
}

type tags struct {
	scene *Scene
	sight sight
	names []name
	hover hover
}

// Names is the names over people's heads, the name of what the pointer is on, and
// the brackets round the selection.
func Names(scene *Scene) window.Window {
	t := &tags{scene: scene, sight: sight{verdicts: map[play.GUID]verdict{}}}
	return window.Window{
		Name: "names", Kind: window.Backdrop, Layout: t.layout, ClickWorld: examineClicked,
		Place: func(f *window.Frame) (widget.Area, bool) { return f.Screen(), true },
	}
}

// layout names the nearest players and townsfolk who are in plain sight. Of two
// names that would overlap, the selection's or else the nearer is the one drawn.
func (t *tags) layout(f *window.Frame, _ widget.Area) {
	c := f.Canvas
	taken := drawBrackets(t.scene, f.Views.Target)
	hovered := t.hover.draw(f, t.scene)
	t.gather(f.Views.Objects.Others, f.Views.Target.GUID)
	t.sight.review(t.scene, t.names)
	for i := range t.names {
		n := &t.names[i]
		text, box := tagOver(c, n.head.pixel, n.Name)
		covered := taken.Overlaps(box) || hovered.Overlaps(box) || n.GUID == t.hover.guid ||
			slices.ContainsFunc(t.names[:i], func(nearer name) bool { return nearer.box.Overlaps(box) })
		if t.sight.verdicts[n.GUID].clear && !covered {
			n.box = box
			drawTag(c, box, canvas.Faded(widget.BlipColor(n.Blip), (nameRangeM-n.head.depthM)/nameFadeM), text)
		}
	}
}

// tagOver returns as much of a name as fits a tag, and the tag's place above a pixel.
func tagOver(c *canvas.Canvas, pixel image.Point, name string) (text string, box image.Rectangle) {
	text = name[:c.Fit(canvas.Bold, name, c.Px(nameWidthPt))]
	size := image.Pt(c.Measure(canvas.Bold, text)+2*c.Px(gapPt), c.LineHeight(canvas.Bold)+c.Px(2))
	return text, image.Rectangle{Max: size}.Add(pixel.Sub(image.Pt(size.X/2, size.Y+c.Px(4))))
}

func drawTag(c *canvas.Canvas, box image.Rectangle, color canvas.Color, text string) {
	c.Panel(box, canvas.Faded(canvas.Glass, 0.7*float32(color[3])/255))
	c.Text(box.Min.X+c.Px(gapPt), box.Min.Y+c.Px(1), canvas.Style{Font: canvas.Bold, Color: color}, text)
}

// gather lists the nearest on the screen, nearest first. The selection has a name of its own.
func (t *tags) gather(others []play.Object, selected play.GUID) {
	s := t.scene
	clear(t.names)
	t.names = t.names[:0]
	screen := s.Canvas.Screen()
	for i := range others {
		o := &others[i]
		if o.GUID == selected || o.Kind != play.KindPlayer && o.Kind != play.KindNPC && o.Kind != play.KindVendor {
			continue
		}
		body := s.body(o.GUID)
		if body == nil {
			continue
		}
		head, ok := s.project(s.above(body, 1))
		if !ok || head.depthM > nameRangeM || !head.pixel.In(screen) {
			continue
		}
		at, _ := slices.BinarySearchFunc(t.names, head.depthM, func(n name, depthM float32) int { return cmp.Compare(n.head.depthM, depthM) })
		if at < maxNames {
			t.names = slices.Insert(t.names[:min(len(t.names), maxNames-1)], at, name{Object: o, head: head})
		}
	}
}
