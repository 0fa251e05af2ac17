package hud

import (
	"image"
	"slices"
	"strconv"
	"time"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

const (
	numberTime   = 1300 * time.Millisecond
	numberRisePt = 46
	// numberSpreadPt keeps the numbers of quick blows apart.
	numberSpreadPt = 22
)

var (
	dealtColor = canvas.Color{255, 226, 120, 255}
	takenColor = canvas.Color{255, 120, 104, 255}
	missColor  = canvas.Color{220, 224, 232, 255}
)

// A number rises from a body after a blow.
type number struct {
	over  play.GUID
	text  string
	style canvas.Style
	lane  int // -1, 0 or 1
	at    time.Time
}

type numbers struct {
	scene  *Scene
	seen   uint64 // the last blow that has been looked at
	rising []number
}

// Damage is the numbers that rise from a body at each blow.
func Damage(scene *Scene) window.Window {
	n := &numbers{scene: scene}
	return window.Window{
		Name: "damage", Kind: window.Backdrop, Layout: n.layout,
		Place: func(f *window.Frame) (widget.Area, bool) { return f.Screen(), true },
	}
}

func (n *numbers) layout(f *window.Frame, _ widget.Area) {
	for i := range f.Views.Combat.Blows {
		if blow := &f.Views.Combat.Blows[i]; blow.Number > n.seen {
			n.seen = blow.Number
			n.rising = append(n.rising, numberOf(blow, f.Views.Objects.Player.GUID, f.Now))
		}
	}
	n.rising = slices.DeleteFunc(n.rising, func(r number) bool { return n.scene.HideDamage || f.Now.Sub(r.at) >= numberTime })
	for i := range n.rising {
		n.draw(f, &n.rising[i])
	}
}

func numberOf(blow *play.Blow, player play.GUID, now time.Time) number {
	n := number{
		over: blow.Other, text: strconv.Itoa(blow.Damage), style: canvas.Style{Font: canvas.Title, Color: dealtColor},
		lane: int(blow.Number%3) - 1, at: now,
	}
	if blow.Taken {
		n.over = player
		n.style.Color = takenColor
	}
	switch {
	case blow.Missed && blow.Taken:
		n.text = "dodged"
		n.style = canvas.Style{Font: canvas.Bold, Color: missColor}
	case blow.Missed:
		n.text = "missed"
		n.style = canvas.Style{Font: canvas.Bold, Color: missColor}
	case blow.Critical:
		n.text += "!"
	}
	return n
}

func (n *numbers) draw(f *window.Frame, r *number) {
	const chest = 0.7 // of a body's height
	s, c := n.scene, f.Canvas
	o := s.body(r.over)
	if o == nil {
		return
	}
	spot, ok := s.project(s.above(o, chest))
	if !ok { // it is the player, seen from inside
		spot.pixel = c.Screen().Max.Div(2)
		spot.pixel.Y += c.Screen().Dy() / 4
	}
	if !ok && r.over != f.Views.Objects.Player.GUID {
		return
	}
	age := float32(f.Now.Sub(r.at)) / float32(numberTime)
	style := r.style
	style.Color = canvas.Faded(style.Color, 3*(1-age))
	x := spot.pixel.X + r.lane*c.Px(numberSpreadPt) - c.Measure(style.Font, r.text)/2
	y := spot.pixel.Y - c.LineHeight(style.Font)/2 - int(age*float32(c.Px(numberRisePt)))
	edge := canvas.Style{Font: style.Font, Color: canvas.Faded(canvas.Night, 3*(1-age))}
	for _, by := range [...]image.Point{{-1, -1}, {2, -1}, {-1, 1}, {2, 1}} {
		c.Text(x+c.Px(1)*by.X, y+c.Px(1)*by.Y, edge, r.text)
	}
	c.Text(x, y, style, r.text)
	c.Text(x+c.Px(1), y, style, r.text) // the large font has no bold
}
