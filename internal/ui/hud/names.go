package hud

import (
	"cmp"
	"image"
	"slices"

	"acdream/internal/game"
	"acdream/internal/protocol/msg"
	"acdream/internal/ui/canvas"
)

const (
	// A name fades out over the last of its range.
	nameRangeM, nameFadeM = 35, 8
	maxNames              = 20
	nameWidthPt           = 220
	personHeightM         = 1.8
)

// A name is someone whose name may be shown in this frame.
type name struct {
	*game.Object
	head spot
	box  image.Rectangle // empty unless it is drawn
}

// drawNames names the nearest players and townsfolk who are in plain sight. The
// nearer of two names that would overlap is the one drawn, and none goes over taken.
func (p *Panels) drawNames(f *Frame, taken image.Rectangle) {
	c := p.kit.Canvas
	p.gatherNames(f)
	p.sight.review(f, p.names)
	for i := range p.names {
		n := &p.names[i]
		text, box := tagOver(c, n.head.pixel, n.Name)
		covered := taken.Overlaps(box) || slices.ContainsFunc(p.names[:i], func(nearer name) bool { return nearer.box.Overlaps(box) })
		if p.sight.verdicts[n.GUID].clear && !covered {
			n.box = box
			drawTag(c, box, canvas.Faded(blipColors[n.Blip], (nameRangeM-n.head.depthM)/nameFadeM), text)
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

// gatherNames lists the nearest on the screen, nearest first. The selection has a name of its own.
func (p *Panels) gatherNames(f *Frame) {
	clear(p.names)
	p.names = p.names[:0]
	screen, blend := p.kit.Canvas.Screen(), f.Blend(f.Now)
	for i := range f.Objects {
		o := &f.Objects[i]
		if o.GUID == f.Player || o.GUID == p.Selected || o.Traits&msg.Player == 0 && !o.Townsfolk() {
			continue
		}
		top := o.Between(blend).OriginFrom(f.Camera.Block())
		top[2] += heightM(o)
		head, ok := p.project(f, top)
		if !ok || head.depthM > nameRangeM || !head.pixel.In(screen) {
			continue
		}
		at, _ := slices.BinarySearchFunc(p.names, head.depthM, func(n name, depthM float32) int { return cmp.Compare(n.head.depthM, depthM) })
		if at < maxNames {
			p.names = slices.Insert(p.names[:min(len(p.names), maxNames-1)], at, name{Object: o, head: head})
		}
	}
}

func heightM(o *game.Object) float32 {
	if setup := o.Model.Setup; setup != nil && setup.Height > 0 {
		return setup.Height * o.Scale
	}
	return personHeightM * o.Scale
}
