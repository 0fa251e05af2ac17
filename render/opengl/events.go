package opengl

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"acdream/internal/ui/input"
	"acdream/render"
)

// Poll implements render.Window.
func (w *Window) Poll(dst []render.Event) []render.Event {
	w.events = dst
	glfw.PollEvents()
	if w.lostContext() {
		w.events = append(w.events, input.Event{Kind: input.Close})
	}
	dst, w.events = w.events, nil
	return dst
}

func (w *Window) point(x, y float64) {
	w.pointer = input.Event{Kind: input.Move, X: float32(x) * w.pointerScale, Y: float32(y) * w.pointerScale}
}

func (w *Window) listen() {
	add := func(e input.Event) { w.events = append(w.events, e) }
	w.window.SetKeyCallback(func(_ *glfw.Window, key glfw.Key, _ int, action glfw.Action, mods glfw.ModifierKey) {
		if name := keyName(key); name != "" {
			add(input.Event{Kind: kinds[action], Key: name, Label: w.label(key), Mods: modifiers(mods)})
		}
	})
	w.window.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, mods glfw.ModifierKey) {
		if name, ok := buttons[button]; ok {
			add(input.Event{Kind: kinds[action], Key: name, Mods: modifiers(mods), X: w.pointer.X, Y: w.pointer.Y})
		}
	})
	w.window.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) {
		w.point(x, y)
		add(w.pointer)
	})
	w.window.SetCharCallback(func(_ *glfw.Window, r rune) { add(input.Event{Kind: input.Typed, Rune: r}) })
	w.window.SetScrollCallback(func(_ *glfw.Window, _, notches float64) { add(input.Event{Kind: input.Wheel, Y: float32(notches)}) })
	w.window.SetCloseCallback(func(*glfw.Window) { add(input.Event{Kind: input.Close}) })
	w.window.SetFocusCallback(func(_ *glfw.Window, focused bool) {
		if focused {
			w.readLayout()
			add(input.Event{Kind: input.Focus})
		} else {
			add(input.Event{Kind: input.Blur})
		}
	})
	w.window.SetFramebufferSizeCallback(func(*glfw.Window, int, int) { w.measure() })
	w.window.SetContentScaleCallback(func(*glfw.Window, float32, float32) { w.measure() })
	w.window.SetPosCallback(func(*glfw.Window, int, int) { w.notePlace() })
	w.window.SetSizeCallback(func(*glfw.Window, int, int) { w.notePlace() })
	w.window.SetMaximizeCallback(func(*glfw.Window, bool) { w.notePlace() })
	w.window.SetIconifyCallback(func(*glfw.Window, bool) { w.measure() })
}

var (
	kinds   = map[glfw.Action]input.Kind{glfw.Press: input.Press, glfw.Repeat: input.Repeat, glfw.Release: input.Release}
	buttons = map[glfw.MouseButton]input.Key{
		glfw.MouseButtonLeft: input.MouseLeft, glfw.MouseButtonRight: input.MouseRight, glfw.MouseButtonMiddle: input.MouseMiddle,
	}
)
