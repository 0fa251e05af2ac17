// Package input is what the renderer knows of its window: events in, and a
// few requests out.
package input

import "cmp"

// Window is the surface that a Device draws on. All its methods are called on
// the main thread.
type Window interface {
	// Poll appends what has happened since the last call.
	Poll(dst []Event) []Event
	// Size is the framebuffer's, in pixels. It is 0×0 while minimised.
	Size() (width, height int)
	// Scale is framebuffer pixels to a point of text.
	Scale() float32
	// Swap shows the frame. It is the one call that may wait.
	Swap()
	// Grab hides the pointer and lets it move without end, or lets it go.
	Grab(on bool)
	SetTitle(title string)
	// SetMode does nothing if the window is in that mode already.
	SetMode(mode Mode)
	Clipboard() string
	SetClipboard(text string)
}

// Mode is how a window shows its frames.
type Mode struct {
	Fullscreen bool
	VSync      bool
}

// Kind is a type of event.
type Kind uint8

// The kinds of event, with the fields that each uses.
const (
	Press   Kind = iota // Key, Mods; and X, Y for a mouse button
	Repeat              // Key, Mods
	Release             // as Press
	Typed               // Rune
	Move                // X, Y: the pointer, in framebuffer pixels from the top left
	Wheel               // Y: notches, positive away from the user
	Focus
	Blur
	Close
)

// Event is one thing that the user did.
type Event struct {
	Kind Kind
	Key  Key
	Mods Mods
	Rune rune
	X, Y float32
	// Label is the character that the player's layout has on Key, if the window knows.
	Label Key
}

// Shortcut returns the key that counts together with Ctrl. Moving goes by a key's
// place, but Ctrl+A is wherever the keyboard has its A.
func (e Event) Shortcut() Key { return cmp.Or(e.Label, e.Key) }

// Layout is a Window that knows the player's keyboard. It is an alias, so that the
// public options that reach it expose no name of ours.
type Layout = interface {
	// KeyLabel returns what is printed on a key.
	KeyLabel(key Key) string
}

// Mods is a set of modifier keys.
type Mods uint8

// The modifiers. On a Mac, Ctrl is also Command.
const (
	ModShift Mods = 1 << iota
	ModCtrl
	ModAlt
)

// Key names a key by its place on a US keyboard, or a mouse button. Besides
// those below there are "A" to "Z", "0" to "9", "F1" to "F12", "Keypad0" to
// "Keypad9", and each punctuation key's own character, also after "Keypad".
type Key string

// Mouse reports whether k is a mouse button.
func (k Key) Mouse() bool { return k == MouseLeft || k == MouseRight || k == MouseMiddle }

// The keys with words for names.
const (
	Space       Key = "Space"
	Enter       Key = "Enter"
	Escape      Key = "Escape"
	Tab         Key = "Tab"
	Backspace   Key = "Backspace"
	Delete      Key = "Delete"
	Insert      Key = "Insert"
	Home        Key = "Home"
	End         Key = "End"
	PageUp      Key = "PageUp"
	PageDown    Key = "PageDown"
	Up          Key = "Up"
	Down        Key = "Down"
	Left        Key = "Left"
	Right       Key = "Right"
	Shift       Key = "Shift"
	Ctrl        Key = "Ctrl"
	PrintScreen Key = "PrintScreen"
	MouseLeft   Key = "MouseLeft"
	MouseRight  Key = "MouseRight"
	MouseMiddle Key = "MouseMiddle"
)
