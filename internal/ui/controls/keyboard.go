// Package controls follows the keyboard and the mouse from event to event:
// which keys are held, and whether a button is clicking or dragging.
package controls

import (
	"slices"

	"acdream/internal/physics"
	"acdream/internal/ui/input"
	"acdream/internal/ui/keymap"
)

// Keyboard holds the keys that are down for the game. It keeps keys, not
// commands, so one held across a change of bindings is neither stuck nor lost.
type Keyboard struct {
	keys   *keymap.Map
	flying bool
	down   []input.Key
	// tapped holds this frame's presses, so that one shorter than a frame still counts.
	tapped  []input.Key
	autorun bool
}

// Begin starts a frame, with the bindings that hold in it.
func (k *Keyboard) Begin(keys *keymap.Map, flying bool) {
	k.keys = keys
	k.flying = flying
	k.tapped = k.tapped[:0]
	k.autorun = k.autorun && !flying
}

// Press takes a key going down, and returns its command. A shortcut such as
// Ctrl+C or Alt+Tab has none.
func (k *Keyboard) Press(key input.Key, mods input.Mods) keymap.Command {
	command := k.command(key)
	if command == keymap.None || mods&input.ModAlt != 0 || mods&input.ModCtrl != 0 && k.command(input.Ctrl) == keymap.None {
		return keymap.None
	}
	k.Release(key)
	k.down = append(k.down, key)
	k.tapped = append(k.tapped, key)
	switch command {
	case keymap.Forward, keymap.Back, keymap.Stop:
		k.autorun = false
	case keymap.Autorun:
		k.autorun = !k.autorun
	default:
	}
	return command
}

// Release takes a key coming up.
func (k *Keyboard) Release(key input.Key) {
	k.down = slices.DeleteFunc(k.down, func(other input.Key) bool { return other == key })
}

// ReleaseAll is for when the releases will go to another window. An autorun goes on.
func (k *Keyboard) ReleaseAll() { k.down = k.down[:0] }

// StopAutorun ends an autorun.
func (k *Keyboard) StopAutorun() { k.autorun = false }

// Down reports whether a key is being held for the game.
func (k *Keyboard) Down(key input.Key) bool { return slices.Contains(k.down, key) }

func (k *Keyboard) command(key input.Key) keymap.Command { return k.keys.Command(key, k.flying) }

// Held reports whether a command is in force in this frame.
func (k *Keyboard) Held(c keymap.Command) bool {
	does := func(key input.Key) bool { return k.command(key) == c }
	return slices.ContainsFunc(k.down, does) || slices.ContainsFunc(k.tapped, does)
}

// Axis returns -1, 0 or 1 for a pair of opposite commands.
func (k *Keyboard) Axis(less, more keymap.Command) (sum float32) {
	if k.Held(less) {
		sum--
	}
	if k.Held(more) {
		sum++
	}
	return sum
}

// Body returns what the keys ask of the player's body. While the mouse steers
// it, the keys that would turn it step sideways.
func (k *Keyboard) Body(steered bool) physics.Keys {
	keys := physics.Keys{
		Forward:  int8(k.Axis(keymap.Back, keymap.Forward)),
		Sidestep: int8(k.Axis(keymap.StepLeft, keymap.StepRight)),
		Turn:     int8(k.Axis(keymap.TurnLeft, keymap.TurnRight)),
		Walk:     k.Held(keymap.OtherPace), Jump: k.Held(keymap.Rise),
	}
	if k.autorun {
		keys.Forward = 1
	}
	if steered {
		keys.Sidestep = min(max(keys.Sidestep+keys.Turn, -1), 1)
		keys.Turn = 0
	}
	return keys
}
