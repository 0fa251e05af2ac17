package worldmap

import (
	"strconv"

	"acdream/internal/outdoors/land"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/hud"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

const arrowWidthPt, arrowHeightPt = 160, 42

type arrow struct {
	scene *hud.Scene
	text  []byte
}

// Arrow returns the panel that points at the waypoint, as the camera looks. It
// goes beside the radar, so it is listed after that.
func Arrow(scene *hud.Scene) window.Window {
	a := &arrow{scene: scene}
	return window.Window{Name: "arrow", Kind: window.Panel, Place: placeArrow, Layout: a.layout}
}

func placeArrow(f *window.Frame) (widget.Area, bool) {
	a := f.Home("radar")
	a.Max.X = a.Min.X - f.Canvas.Px(4)
	a = a.Right(arrowWidthPt)
	return a.Bottom(arrowHeightPt), f.Views.Map.Waypoint.Position.Cell != 0
}

func (ar *arrow) layout(f *window.Frame, whole widget.Area) {
	c, waypoint, here := f.Canvas, &f.Views.Map.Waypoint, ar.scene.Here
	goal := positionOf(waypoint.Position)
	c.Plate(whole.Rectangle)
	a := whole.Pad(5)
	dial := a.Left(arrowHeightPt - 10)
	if f.Button(a.Right(18).Center(18, 18), "×") {
		f.Do(play.ClearWaypoint{})
	}
	f.Label(a.Top(16), canvas.Figure, waypoint.Name)
	f.Tooltip(whole, waypoint.Name)

	// A dungeon lies nowhere in particular under the world.
	if ar.scene.Dungeon != nil && (!goal.Indoors() || goal.Block() != here.Block()) {
		c.Symbol(dial.Rectangle, canvas.HelpSymbol, canvas.DimInk)
		f.Label(a, canvas.Caption, "Not in here")
		return
	}
	way := goal.OriginFrom(here.Block()).Sub(here.Origin).Vec2()
	bearing := land.HeadingOf(way.Vec3(0)) - ar.scene.Camera.Heading
	c.Arrow(vec(dial.Min.Add(dial.Max)).Mul(0.5), pointing(bearing, float32(c.Px(13))), arrowColor)
	ar.text = appendDistance(ar.text[:0], way.Len())
	c.Bytes(a.Min.X, a.Min.Y, canvas.Caption, ar.text)
}

func appendDistance(text []byte, metres float32) []byte {
	if metres < 1000 {
		return append(strconv.AppendInt(text, int64(metres), 10), " m"...)
	}
	return append(strconv.AppendFloat(text, float64(metres)/1000, 'f', 1, 32), " km"...)
}
