// Package window keeps the game's windows: where each is, which is in front,
// and which one an event is for. docs/interface.md says how to write one.
package window

import (
	"image"
	"time"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/messages/play"
)

// Kind is how a window stands among the others.
type Kind uint8

// The kinds.
const (
	// Framed has a frame, is dragged by any empty part, and comes to the front when clicked.
	Framed Kind = iota
	// Panel is a part of the HUD. It lies behind every frame and draws its own
	// background. The mouse goes through it, but for its widgets and what it Blocks.
	Panel
	// Backdrop is drawn on the world, behind all else, once a frame. It takes no input.
	Backdrop
	// Banner is drawn over all windows. It takes no input.
	Banner
)

// Window describes a window. It needs a Name, a Place and a Layout.
type Window struct {
	// Name is a plain word or two, such as "radar". The player reads it, and its place is saved under it.
	Name string
	Kind Kind
	// Key, if set, opens and closes it, and it starts closed.
	Key keymap.Command
	// Symbol is on the button of a window with a Key. With none, that bears the start of its name.
	Symbol canvas.Symbol
	// LeastPt, if set, lets the player resize it, down to that.
	LeastPt image.Point
	// Spares names the panels that it never opens over, even to keep off other frames.
	Spares []string
	// Always keeps it while there is no player to see, as in portal space.
	Always bool

	// Place returns where it goes unless the player has moved it, frame included,
	// and whether it has anything to show.
	Place func(f *Frame) (widget.Area, bool)
	// Title, if set, gives a frame a title bar with a button that closes it.
	Title func(f *Frame) string
	// Layout runs once to draw it, and again for each event.
	Layout func(f *Frame, inside widget.Area)

	// Close is told that the player has closed a frame. One with no Key must then stop showing.
	Close func(f *Frame)
	// Escape lets a panel close what it has open, and reports whether there was anything.
	Escape func(f *Frame) bool
	// Obey is offered each key's command, shown or not, and reports whether it was its own.
	Obey func(f *Frame, command keymap.Command) bool
	// ClickWorld is offered a click that was on no window, and reports whether it took it.
	ClickWorld func(f *Frame, click Click) bool
	// DropOutside is told that something dragged from it has been dropped on no window.
	DropOutside func(f *Frame, p widget.Payload)
}

// Click is a click on the world.
type Click struct {
	At     image.Point
	Button input.Key
	Double bool
}

// Game is what the windows are shown in one frame.
type Game struct {
	Views play.Views
	Now   time.Time
	Keys  *keymap.Map
	// Playing says that the player is on the screen.
	Playing bool
	// Pick returns the object in plain sight at a pixel, or 0. It is too slow for every frame.
	Pick func(pixel image.Point) play.GUID
}

// Frame is all that a window can reach: the widgets, the views, and a way to
// ask for things. It is the same one in every call.
type Frame struct {
	*widget.Kit
	Game
	// Notice is the last thing said with Tell.
	Notice Notice

	desk *Desk
}

// Notice is a few words that pass.
type Notice struct {
	Text string
	At   time.Time
}

// Do sends a command to the world.
func (f *Frame) Do(c play.Command) { f.desk.commands = append(f.desk.commands, c) }

// Tell shows the player a few words for a moment.
func (f *Frame) Tell(text string) { f.Notice = Notice{text, f.Now} }

// Toggle opens or closes the window with a Key, or does whatever else the key does.
func (f *Frame) Toggle(key keymap.Command) { f.desk.toggled = key }

// SafeArea is the screen less its margin.
func (f *Frame) SafeArea() widget.Area { return f.Area(f.Canvas.SafeArea()) }

// Showing reports whether a window is on the screen.
func (f *Frame) Showing(name string) bool {
	w := f.desk.find(name)
	return w != nil && w.shown
}

// Home returns what Place last gave for a window that is earlier in the list.
func (f *Frame) Home(name string) widget.Area {
	if w := f.desk.find(name); w != nil {
		return f.Area(w.home)
	}
	return f.Area(image.Rectangle{})
}
