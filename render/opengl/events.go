package opengl

import (
	"strconv"

	"github.com/go-gl/glfw/v3.3/glfw"

	"acdream/internal/ui/input"
	"acdream/render"
)

// Poll implements render.Window.
func (w *Window) Poll(dst []render.Event) []render.Event {
	w.events = dst
	glfw.PollEvents()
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
			add(input.Event{Kind: kinds[action], Key: name, Mods: modifiers(mods)})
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
			add(input.Event{Kind: input.Focus})
		} else {
			add(input.Event{Kind: input.Blur})
		}
	})
	w.window.SetFramebufferSizeCallback(func(*glfw.Window, int, int) { w.measure() })
	w.window.SetContentScaleCallback(func(*glfw.Window, float32, float32) { w.measure() })
	w.window.SetIconifyCallback(func(*glfw.Window, bool) { w.measure() })
}

var (
	kinds   = map[glfw.Action]input.Kind{glfw.Press: input.Press, glfw.Repeat: input.Repeat, glfw.Release: input.Release}
	buttons = map[glfw.MouseButton]input.Key{
		glfw.MouseButtonLeft: input.MouseLeft, glfw.MouseButtonRight: input.MouseRight, glfw.MouseButtonMiddle: input.MouseMiddle,
	}
	namedKeys = map[glfw.Key]input.Key{
		glfw.KeySpace: input.Space, glfw.KeyEnter: input.Enter, glfw.KeyKPEnter: input.Enter, glfw.KeyEscape: input.Escape,
		glfw.KeyTab: input.Tab, glfw.KeyBackspace: input.Backspace, glfw.KeyDelete: input.Delete,
		glfw.KeyHome: input.Home, glfw.KeyEnd: input.End, glfw.KeyPageUp: input.PageUp, glfw.KeyPageDown: input.PageDown,
		glfw.KeyUp: input.Up, glfw.KeyDown: input.Down, glfw.KeyLeft: input.Left, glfw.KeyRight: input.Right,
		glfw.KeyLeftShift: input.Shift, glfw.KeyRightShift: input.Shift,
		glfw.KeyLeftControl: input.Ctrl, glfw.KeyRightControl: input.Ctrl, glfw.KeyPrintScreen: input.PrintScreen,
		glfw.KeyKPDecimal: "Keypad.", glfw.KeyKPDivide: "Keypad/", glfw.KeyKPMultiply: "Keypad*",
		glfw.KeyKPSubtract: "Keypad-", glfw.KeyKPAdd: "Keypad+",
	}
)

func keyName(key glfw.Key) input.Key {
	switch {
	case key > glfw.KeySpace && key <= glfw.KeyGraveAccent: // GLFW numbers these as ASCII does
		return input.Key(rune(key))
	case key >= glfw.KeyF1 && key <= glfw.KeyF12:
		return input.Key("F" + strconv.Itoa(int(key-glfw.KeyF1)+1))
	case key >= glfw.KeyKP0 && key <= glfw.KeyKP9:
		return input.Key("Keypad" + strconv.Itoa(int(key-glfw.KeyKP0)))
	}
	return namedKeys[key]
}

func modifiers(mods glfw.ModifierKey) input.Mods {
	var m input.Mods
	if mods&glfw.ModShift != 0 {
		m |= input.ModShift
	}
	if mods&(glfw.ModControl|glfw.ModSuper) != 0 {
		m |= input.ModCtrl
	}
	if mods&glfw.ModAlt != 0 {
		m |= input.ModAlt
	}
	return m
}
