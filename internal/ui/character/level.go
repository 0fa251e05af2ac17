package character

import (
	"strconv"
	"time"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
)

const levelTime = 4 * time.Second

type levelBanner struct {
	level int
	text  string
	until time.Time
}

// LevelBanner returns the banner that tells of a level gained.
func LevelBanner() window.Window {
	b := new(levelBanner)
	return window.Window{Name: "level", Kind: window.Banner, Place: b.place, Layout: b.layout}
}

func (b *levelBanner) place(f *window.Frame) (widget.Area, bool) {
	const bannerWidthPt, bannerHeightPt = 280, 48
	level := f.Views.Character.Level
	if level > b.level && b.level > 0 {
		b.text = "You are level " + strconv.Itoa(level)
		b.until = f.Now.Add(levelTime)
	}
	b.level = level
	a := f.Screen()
	a.Max.Y = a.Max.Y * 2 / 3
	return a.Center(bannerWidthPt, bannerHeightPt), f.Now.Before(b.until)
}

func (b *levelBanner) layout(f *window.Frame, a widget.Area) {
	f.Canvas.Plate(a.Rectangle)
	f.Centered(a, canvas.Style{Font: canvas.Title, Color: canvas.Gold}, b.text)
}
