package worldmap

import (
	"image"
	"slices"

	"acdream/internal/outdoors/land"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

const (
	snapPt = 6
	// namedM is the widest span at which landmarks are named.
	namedM = 2500
)

var (
	shade       = canvas.Color{0, 0, 0, 200}
	white       = canvas.Color{255, 255, 255, 255}
	playerColor = canvas.Color{255, 84, 70, 255}
	arrowColor  = canvas.Color{120, 232, 255, 255}
)

// A mark is a place with a name.
type mark struct {
	land.Position
	name string
}

// shown is a mark that is on the sheet in this frame.
type shown struct {
	mark
	dot   image.Rectangle
	color canvas.Color
	named bool
}

// marks draws what is on a map. Of two names that would overlap, the earlier is drawn.
type marks struct {
	towns []land.Town
	shown []shown
	taken []image.Rectangle // by dots and names
}

// draw returns the mark that the pointer is on, which has no cell if there is none.
func (m *marks) draw(f *window.Frame, s *sheet, here land.Position) (pointed mark) {
	c := f.Canvas
	m.gather(f, s, here)
	nearest := float32(c.Px(snapPt))
	m.taken = m.taken[:0]
	for _, o := range slices.Backward(m.shown) {
		c.Dot(o.dot.Inset(-c.Px(1)), shade)
		c.Dot(o.dot, o.color)
		if o.named {
			m.taken = append(m.taken, o.dot)
		}
		if away := vec(o.dot.Min.Add(o.dot.Max).Div(2).Sub(f.Pointer())).Len(); away <= nearest {
			nearest = away
			pointed = o.mark
		}
	}
	for _, o := range m.shown {
		if o.named && c.Shows(s.area) {
			m.label(c, s.area, o)
		}
	}
	me := s.pixel(s.metres(here))
	c.Arrow(me, pointing(here.Heading(), float32(c.Px(10))), shade)
	c.Arrow(me, pointing(here.Heading(), float32(c.Px(7))), playerColor)
	return pointed
}

func (m *marks) gather(f *window.Frame, s *sheet, here land.Position) {
	m.shown = m.shown[:0]
	add := func(name string, p land.Position, radiusPt int, color canvas.Color, named bool) {
		if at := point(s.pixel(s.metres(p))); s.holds(p, here) && at.In(s.area) {
			m.shown = append(m.shown, shown{mark{p, name}, image.Rectangle{at, at}.Inset(-f.Canvas.Px(radiusPt)), color, named})
		}
	}
	views := &f.Views
	add(views.Map.Waypoint.Name, positionOf(views.Map.Waypoint.Position), 4, arrowColor, true)
	add("Your corpse", positionOf(views.Death.Corpse), 4, canvas.Alarm, true)
	for i := range views.Fellowship.Members { // a server says where one is only while it is in sight
		if o := views.Objects.Find(views.Fellowship.Members[i].GUID); o != nil && o != &views.Objects.Player {
			add(o.Name, positionOf(o.Position), 3, widget.BlipColor(play.BlipGreen), true)
		}
	}
	for _, town := range m.towns {
		add(town.Name, town.Position, 3, canvas.Gold, town.Name != views.Map.Waypoint.Name)
	}
	for _, l := range views.Map.Landmarks {
		blip := play.BlipPurple
		if l.Kind == play.KindLifestone {
			blip = play.BlipBlue
		}
		add(l.Name, positionOf(l.Position), 3, widget.BlipColor(blip), s.spanM <= namedM)
	}
}

// label puts a name on whichever side is free, or leaves it out.
func (m *marks) label(c *canvas.Canvas, within image.Rectangle, o shown) {
	size, gap := image.Pt(c.Measure(canvas.Small, o.name)+c.Px(4), c.LineHeight(canvas.Small)), c.Px(5)
	at := o.dot.Min.Add(o.dot.Max).Div(2)
	for _, corner := range [...]image.Point{{gap, -size.Y / 2}, {-gap - size.X, -size.Y / 2}, {-size.X / 2, gap}, {-size.X / 2, -gap - size.Y}} {
		if box := (image.Rectangle{Max: size}).Add(at.Add(corner)); box.In(within) && !slices.ContainsFunc(m.taken, box.Overlaps) {
			m.taken = append(m.taken, box)
			c.Rect(box, canvas.Faded(shade, 0.6)) // for snow and sand
			c.Text(box.Min.X+c.Px(2), box.Min.Y, canvas.Style{Font: canvas.Small, Color: white}, o.name)
			return
		}
	}
}
