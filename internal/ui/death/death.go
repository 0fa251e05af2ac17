// Package death is the note that tells of the player's death, the way to the
// corpse, and being a player killer.
package death

import (
	"math"
	"strconv"

	"acdream/internal/outdoors/land"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// In points.
const (
	widthPt = 190
	linePt  = 18
	gapPt   = 4
)

type note struct{ text []byte }

// Window returns the note. It goes under the radar and the ping, so it is listed after them.
func Window() window.Window {
	n := new(note)
	return window.Window{Name: "corpse", Kind: window.Panel, Place: place, Layout: n.layout}
}

func place(f *window.Frame) (widget.Area, bool) {
	lines := 0
	if d := f.Views.Death; d.Dead || d.Corpse.Cell != 0 {
		lines++
	}
	if status(f.Views.Death.PK) != "" {
		lines++
	}
	a := f.SafeArea()
	a.Min.X = a.Max.X - f.Canvas.Px(widthPt)
	a.Min.Y = max(a.Min.Y, f.Home("radar").Max.Y, f.Home("ping").Max.Y) + f.Canvas.Px(gapPt)
	return a.Top(max(lines, 1)*linePt + 2*gapPt), lines > 0
}

func status(pk play.PKStatus) string {
	switch pk {
	case play.PlayerKiller:
		return "Player killer"
	case play.PKLite:
		return "Player killer lite"
	default:
		return ""
	}
}

func (n *note) layout(f *window.Frame, a widget.Area) {
	c, d := f.Canvas, f.Views.Death
	c.Plate(a.Rectangle)
	a = a.Pad(gapPt)
	alarm := canvas.Style{Font: canvas.Bold, Color: canvas.Alarm}
	switch {
	case d.Dead:
		f.Centered(a.Top(linePt), alarm, "You have died")
	case d.Corpse.Cell != 0:
		line := a.Top(linePt)
		n.text = appendWay(append(n.text[:0], "Your corpse: "...), f.Views.Objects.Player.Position, d.Corpse)
		c.Bytes(line.Min.X+(line.Dx()-c.MeasureBytes(canvas.Small, n.text))/2, line.Min.Y+c.Px(1), canvas.Figure, n.text)
	}
	f.Centered(a, alarm, status(d.PK))
}

// appendWay adds how far away a place is, and in which direction.
func appendWay(text []byte, from, to play.Position) []byte {
	const hereM = 3
	start := land.Position{Cell: from.Cell, Origin: [3]float32{from.X, from.Y, from.Z}}
	end := land.Position{Cell: to.Cell, Origin: [3]float32{to.X, to.Y, to.Z}}
	way := end.OriginFrom(start.Block()).Sub(start.Origin)
	// A dungeon's place on the map says nothing of the way to it.
	switch apart := start.Block() != end.Block(); {
	case apart && end.Indoors():
		return append(text, "indoors, elsewhere"...)
	case apart && start.Indoors():
		return append(text, "outdoors"...)
	case way.Len() < hereM:
		return append(text, "here"...)
	}
	points := [...]string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}
	point := int(math.Round(float64(land.HeadingOf(way))/45)) + len(points)
	text = strconv.AppendInt(text, int64(way.Len()), 10)
	return append(append(text, " m "...), points[point%len(points)]...)
}
