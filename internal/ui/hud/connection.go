package hud

import (
	"strconv"
	"time"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
)

// A link is poor from this ping or loss on.
const (
	poorPing        = 300 * time.Millisecond
	poorLossPercent = 3
)

// Link is how well the server is heard.
type Link struct {
	Ping        time.Duration // 0 until it has been measured
	LossPercent int
	Warning     string // while the server is silent
}

type connection struct {
	scene *Scene
	text  []byte
}

// Connection is the ping and the loss, under the radar.
func Connection(scene *Scene) window.Window {
	c := &connection{scene: scene}
	return window.Window{Name: "ping", Kind: window.Panel, Place: c.place, Layout: c.layout}
}

func (c *connection) place(f *window.Frame) (widget.Area, bool) {
	a := radarHome(f)
	a.Min.Y = a.Max.Y
	return a.Top(pingPt), c.scene.Link.Ping > 0 && !c.scene.KeyHelp
}

func (c *connection) layout(f *window.Frame, a widget.Area) {
	quality, style := c.scene.Link, canvas.Caption
	c.text = strconv.AppendInt(c.text[:0], max(quality.Ping.Milliseconds(), 1), 10)
	c.text = append(c.text, " ms"...)
	if quality.LossPercent > 0 {
		c.text = append(c.text, " · "...)
		c.text = strconv.AppendInt(c.text, int64(quality.LossPercent), 10)
		c.text = append(c.text, "% lost"...)
	}
	if quality.Ping >= poorPing || quality.LossPercent >= poorLossPercent {
		style.Color = canvas.Alarm
	}
	spare := (a.Dx()-f.Canvas.MeasureBytes(style.Font, c.text))/2 - f.Canvas.Px(gapPt)
	a.Min.X += spare
	a.Max.X -= spare
	f.Canvas.Panel(a.Rectangle, canvas.Glass)
	f.Canvas.Bytes(a.Min.X+f.Canvas.Px(gapPt), a.Min.Y, style, c.text)
}
