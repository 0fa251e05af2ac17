package hud

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/game"
	"acdream/internal/protocol/msg"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
	"acdream/internal/ui/widget"
)

const (
	// reachM is how near a thing must be for a key to act on it with nothing selected.
	reachM = 8
	// aimPt is how far a click may miss by.
	aimPt = 5
)

// Pick selects what is in plain sight under a pixel, or nothing.
func (p *Panels) Pick(f *Frame, pixel mgl32.Vec2) {
	p.Selected = 0
	way, radians := p.ray(f, pixel)
	nearestM, miss := float32(outdoorRangeM), radians*float32(p.kit.Canvas.Px(aimPt))
	for i := range f.Objects {
		o := &f.Objects[i]
		guid := cmp.Or(o.Holder, o.GUID)
		if guid == f.Player {
			continue
		}
		for _, pt := range p.partsOf(f, o) {
			metres, ok := pt.hit(f.Camera.Origin, way, miss*pt.Origin.Sub(f.Camera.Origin).Len())
			if ok && metres < nearestM && p.sight.reaches(f, f.Camera.Origin.Add(way.Mul(metres))) {
				p.Selected, nearestM = guid, metres
			}
		}
	}
}

// around returns the objects within so many metres of the player, nearest first.
func around(s *game.Snapshot, metres float32) []*game.Object {
	away := func(o *game.Object) float32 {
		return o.Current.OriginFrom(s.Position.Block()).Sub(s.Position.Origin).Len()
	}
	var found []*game.Object
	for i := range s.Objects {
		if o := &s.Objects[i]; o.GUID != s.Player && o.Holder == 0 && away(o) <= metres {
			found = append(found, o)
		}
	}
	slices.SortStableFunc(found, func(a, b *game.Object) int { return cmp.Compare(away(a), away(b)) })
	return found
}

// SelectNext selects the nearest thing, and then each further one in turn.
func (p *Panels) SelectNext(s *game.Snapshot) {
	objects := around(s, indoorRangeM)
	if len(objects) == 0 {
		p.Selected = 0
		return
	}
	i := slices.IndexFunc(objects, func(o *game.Object) bool { return o.GUID == p.Selected })
	p.Selected = objects[(i+1)%len(objects)].GUID
}

// Target returns what a key should act on: the selection, or else the nearest
// door, portal, lifestone or townsperson within reach, or else 0.
func (p *Panels) Target(s *game.Snapshot) msg.GUID {
	if s.Find(p.Selected) != nil {
		return p.Selected
	}
	for _, o := range around(s, reachM) {
		if o.Traits&(msg.Door|msg.Portal|msg.Lifestone) != 0 || o.Townsfolk() {
			return o.GUID
		}
	}
	return 0
}

// drawSelection cuts a plaque off the top of a.
func (p *Panels) drawSelection(a *widget.Area, f *Frame) {
	o := f.Find(p.Selected)
	if o == nil {
		return
	}
	plaque := a.Top(44)
	p.kit.Canvas.Panel(plaque.Rectangle, canvas.Glass)
	plaque = plaque.Pad(4)
	p.kit.Centered(plaque.Top(20), canvas.Style{Font: canvas.Bold, Color: blipColors[o.Blip]}, o.Name)

	p.digits = appendHint(appendHint(p.digits[:0], f.UseKey, " use"), f.ExamineKey, " examine")
	c := p.kit.Canvas
	defer c.Unclip(c.Clip(plaque.Rectangle))
	c.Bytes(plaque.Min.X+(plaque.Dx()-c.MeasureBytes(canvas.Small, p.digits))/2, plaque.Min.Y, canvas.Caption, p.digits)
}

func appendHint(hints []byte, key input.Key, action string) []byte {
	if key == "" {
		return hints
	}
	if len(hints) > 0 {
		hints = append(hints, "  ·  "...)
	}
	return append(append(hints, key...), action...)
}

// drawBrackets marks the corners of the selection where it stands, and names it.
// It returns where the name is.
func (p *Panels) drawBrackets(f *Frame) image.Rectangle {
	o := f.Find(p.Selected)
	if o == nil {
		return image.Rectangle{}
	}
	c := p.kit.Canvas
	box := p.outline(f, o).Intersect(c.SafeArea())
	if box.Empty() {
		return image.Rectangle{}
	}
	box = box.Inset(-c.Px(3))
	arm, stroke := min(c.Px(12), box.Dx()/3, box.Dy()/3), c.Px(2)
	corners := func(box image.Rectangle, color canvas.Color) {
		for _, x := range [...][2]int{{box.Min.X, 1}, {box.Max.X, -1}} {
			for _, y := range [...][2]int{{box.Min.Y, 1}, {box.Max.Y, -1}} {
				c.Rect(image.Rect(x[0], y[0], x[0]+x[1]*arm, y[0]+y[1]*stroke), color)
				c.Rect(image.Rect(x[0], y[0], x[0]+x[1]*stroke, y[0]+y[1]*arm), color)
			}
		}
	}
	corners(box.Add(image.Pt(c.Px(1), c.Px(1))), canvas.Night)
	corners(box, canvas.Gold)
	text, tag := tagOver(c, image.Pt((box.Min.X+box.Max.X)/2, box.Min.Y), o.Name)
	drawTag(c, tag, canvas.Gold, text)
	return tag
}
