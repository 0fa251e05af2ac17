// Package windowtest puts windows on a desk that a test works by mouse and key.
package windowtest

import (
	"image"
	"reflect"
	"slices"
	"time"

	"acdream/internal/app/places"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/icons"
	"acdream/internal/ui/input"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// Rig is a desk at scale 1. A change to its Game or Size shows at the next Frame.
type Rig struct {
	*window.Desk
	window.Game
	Size   image.Point
	Canvas canvas.Canvas
	Icons  icons.Atlas
	// Saved holds the places as they were last saved, and Saves counts the times.
	Saved places.Set
	Saves int

	clipboard string
}

// New returns a rig of 800×600 that has drawn one frame.
func New(views play.Views, windows ...window.Window) *Rig {
	return Restore(places.Set{}, views, windows...)
}

// Restore is New, with the places of an earlier run.
func Restore(saved places.Set, views play.Views, windows ...window.Window) *Rig {
	r := &Rig{Size: image.Pt(800, 600), Saved: places.Set{}}
	r.Game = window.Game{Views: Whole(views), Now: time.Unix(1000, 0), Keys: keymap.Default(), Playing: true}
	r.Pick = func(image.Point) play.GUID { return 0 }
	kit := widget.New(&r.Canvas, r)
	kit.Icons = &r.Icons
	r.Desk = window.NewDesk(kit, windows, saved, func(name string, p places.Place) {
		r.Saved[name] = p
		r.Saves++
	})
	r.Frame()
	return r
}

// Whole gives each view that is nil an empty one.
func Whole(views play.Views) play.Views {
	fields := reflect.ValueOf(&views).Elem()
	for i := range fields.NumField() {
		if view := fields.Field(i); view.IsNil() {
			view.Set(reflect.New(view.Type().Elem()))
		}
	}
	return views
}

// Clipboard implements widget.Clipboard.
func (r *Rig) Clipboard() string { return r.clipboard }

// SetClipboard implements widget.Clipboard.
func (r *Rig) SetClipboard(text string) { r.clipboard = text }

// Frame draws a frame, and then loads the icons that it lacked.
func (r *Rig) Frame() {
	r.Canvas.Reset(canvas.NewAtlas(1), r.Size.X, r.Size.Y)
	r.Icons.Begin()
	r.Show(r.Game)
	r.DrawBackdrops()
	r.Draw()
	for _, icon := range r.Icons.Missing() {
		r.Icons.Add(icon, false)
	}
}

// Wait lets time pass, and draws a frame.
func (r *Rig) Wait(d time.Duration) {
	r.Now = r.Now.Add(d)
	r.Frame()
}

// Commands takes what the windows have asked of the world.
func (r *Rig) Commands() (all []play.Command) {
	for c := r.TakeCommand(); c != nil; c = r.TakeCommand() {
		all = append(all, c)
	}
	return all
}

// Move moves the pointer.
func (r *Rig) Move(to image.Point) {
	r.Offer(input.Event{Kind: input.Move, X: float32(to.X), Y: float32(to.Y)})
}

// Button presses or releases a mouse button somewhere, and reports whether the windows took that.
func (r *Rig) Button(kind input.Kind, button input.Key, at image.Point) bool {
	r.Move(at)
	return r.Offer(input.Event{Kind: kind, Key: button, X: float32(at.X), Y: float32(at.Y)})
}

// Drag drags with the left button, and reports whether the windows took the press.
func (r *Rig) Drag(from, to image.Point) bool {
	r.Wait(time.Second)
	taken := r.Button(input.Press, input.MouseLeft, from)
	r.Button(input.Release, input.MouseLeft, to)
	r.Frame()
	return taken
}

// Click is a Drag that goes nowhere.
func (r *Rig) Click(at image.Point) bool { return r.Drag(at, at) }

// DoubleClick clicks twice.
func (r *Rig) DoubleClick(at image.Point) {
	r.Click(at)
	r.Button(input.Press, input.MouseLeft, at)
	r.Button(input.Release, input.MouseLeft, at)
	r.Frame()
}

// RightClick clicks the right button.
func (r *Rig) RightClick(at image.Point) {
	r.Button(input.Press, input.MouseRight, at)
	r.Button(input.Release, input.MouseRight, at)
	r.Frame()
}

// Key taps a key, which goes the way that it does in the game. It reports whether the windows took it.
func (r *Rig) Key(key input.Key) bool {
	taken := r.Offer(input.Event{Kind: input.Press, Key: key})
	if !taken && key == input.Escape {
		taken = r.Escape()
	} else if !taken {
		taken = r.Obey(r.Keys.Command(key, false))
	}
	r.Offer(input.Event{Kind: input.Release, Key: key})
	r.Frame()
	return taken
}

// Type types text into whatever has the keyboard.
func (r *Rig) Type(text string) {
	for _, char := range text {
		r.Offer(input.Event{Kind: input.Typed, Rune: char})
	}
	r.Frame()
}

// Painted returns the bounds of all that the last frame drew in a colour.
func (r *Rig) Painted(color canvas.Color) (all image.Rectangle) {
	for quad := range slices.Chunk(r.Canvas.Vertices(), 4) {
		if quad[0].Color == color {
			all = all.Union(bounds(quad))
		}
	}
	return all
}

// Find is FindText in the last frame.
func (r *Rig) Find(text string) image.Rectangle { return FindText(r.Canvas.Vertices(), text) }

// FindText returns where a frame at scale 1 has some text, or an empty rectangle.
func FindText(drawn []canvas.Vertex, text string) (found image.Rectangle) {
	var sample canvas.Canvas
	for font := range canvas.Logo {
		sample.Reset(canvas.NewAtlas(1), 1<<16, 100)
		sample.Text(10, 10, canvas.Style{Font: font, Color: canvas.Ink}, text)
		want := sample.Vertices()
		for i := 0; i+len(want) <= len(drawn); i += 4 {
			if run := drawn[i : i+len(want)]; slices.EqualFunc(run, want, sameTexel) {
				found = bounds(run[:4]).Union(bounds(run[len(run)-4:]))
			}
		}
	}
	return found
}

// Shows reports whether the last frame drew some text.
func (r *Rig) Shows(text string) bool { return !r.Find(text).Empty() }

// ClickOn clicks some text, and reports whether it was there.
func (r *Rig) ClickOn(text string) bool {
	at := r.Find(text)
	return !at.Empty() && r.Click(at.Min.Add(at.Max).Div(2))
}

func sameTexel(a, b canvas.Vertex) bool { return a.U == b.U && a.V == b.V }

func bounds(quad []canvas.Vertex) image.Rectangle {
	return image.Rect(int(quad[0].X), int(quad[0].Y), int(quad[2].X), int(quad[2].Y))
}
