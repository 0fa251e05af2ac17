package opengl

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-gl/glfw/v3.3/glfw"

	"acdream/internal/ui/input"
	"acdream/render"
)

// KeyLabel returns what the player's keyboard has printed on a key.
func (w *Window) KeyLabel(key render.Key) string {
	if label, ok := w.labels[key]; ok {
		return label
	}
	return string(key)
}

// readLayout learns the labels that differ from a US keyboard's.
func (w *Window) readLayout() {
	w.labels = map[input.Key]string{}
	for key := glfw.KeyApostrophe; key <= glfw.KeyGraveAccent; key++ {
		if strings.ContainsRune(characterKeys, rune(key)) {
			w.readLabel(key)
		}
	}
}

// characterKeys are those that a layout moves. Digits are left out: every
// keyboard prints them in the same places, if only above another sign.
const characterKeys = "',-./;=ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]`"

// readLabel leaves the US label on a key of another alphabet, as its keyboards
// print both, and their Ctrl shortcuts go by the US one.
func (w *Window) readLabel(key glfw.Key) {
	character, _ := utf8.DecodeRuneInString(glfw.GetKeyName(key, 0))
	if upper := unicode.ToUpper(character); upper <= unicode.MaxLatin1 {
		character = upper
	}
	if character <= unicode.MaxLatin1 && unicode.IsGraphic(character) {
		w.labels[keyName(key)] = string(character)
	} else {
		delete(w.labels, keyName(key))
	}
}

// label returns the character on a key that has just been used. GLFW does not
// tell of a change of layout, so this is also where one is noticed.
func (w *Window) label(key glfw.Key) input.Key {
	if !strings.ContainsRune(characterKeys, rune(key)) {
		return ""
	}
	was := w.KeyLabel(keyName(key))
	w.readLabel(key)
	if w.KeyLabel(keyName(key)) != was {
		w.readLayout()
	}
	return input.Key(w.KeyLabel(keyName(key)))
}

var namedKeys = map[glfw.Key]input.Key{
	glfw.KeySpace: input.Space, glfw.KeyEnter: input.Enter, glfw.KeyKPEnter: input.Enter, glfw.KeyEscape: input.Escape,
	glfw.KeyTab: input.Tab, glfw.KeyBackspace: input.Backspace, glfw.KeyDelete: input.Delete, glfw.KeyInsert: input.Insert,
	glfw.KeyHome: input.Home, glfw.KeyEnd: input.End, glfw.KeyPageUp: input.PageUp, glfw.KeyPageDown: input.PageDown,
	glfw.KeyUp: input.Up, glfw.KeyDown: input.Down, glfw.KeyLeft: input.Left, glfw.KeyRight: input.Right,
	glfw.KeyLeftShift: input.Shift, glfw.KeyRightShift: input.Shift,
	glfw.KeyLeftControl: input.Ctrl, glfw.KeyRightControl: input.Ctrl, glfw.KeyPrintScreen: input.PrintScreen,
	glfw.KeyKPDecimal: "Keypad.", glfw.KeyKPDivide: "Keypad/", glfw.KeyKPMultiply: "Keypad*",
	glfw.KeyKPSubtract: "Keypad-", glfw.KeyKPAdd: "Keypad+",
}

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
