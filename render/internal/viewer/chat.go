package viewer

import (
	"unicode/utf8"

	"acdream/internal/game/chat"
	"acdream/messages"
	"acdream/render/internal/input"
	"acdream/render/internal/ui"
)

const (
	maxTypedBytes = 1024
	shownLines    = 8
)

var chatColors = map[chat.Kind]ui.Color{
	chat.Tell: {255, 235, 120, 255}, chat.Emote: {200, 200, 200, 255}, chat.Channel: {150, 210, 255, 255},
	chat.System: {150, 235, 150, 255}, chat.Client: {255, 190, 150, 255},
}

// chatBox shows the latest lines, and takes the keyboard while one is typed.
type chatBox struct {
	typing bool
	input  string
	lines  []ui.ChatLine
	latest uint64
}

// takes reports whether an event was for the box.
func (b *chatBox) takes(v *Viewer, e *input.Event) bool {
	if !b.typing || e.Key == input.MouseLeft || e.Key == input.MouseRight {
		return false
	}
	switch e.Kind {
	case input.Typed:
		b.add(string(e.Rune))
	case input.Press, input.Repeat:
		b.edit(v, e)
	default:
		return false
	}
	return true
}

func (b *chatBox) add(text string) {
	if len(b.input)+len(text) <= maxTypedBytes {
		b.input += text
	}
}

func (b *chatBox) edit(v *Viewer, e *input.Event) {
	switch {
	case e.Key == input.Backspace:
		_, size := utf8.DecodeLastRuneInString(b.input)
		b.input = b.input[:len(b.input)-size]
	case e.Key == "V" && e.Mods&input.ModCtrl != 0:
		b.add(chat.Name(v.Window.Clipboard()))
	case e.Kind == input.Repeat:
	case e.Key == input.Enter, e.Key == input.Escape:
		if e.Key == input.Enter && b.input != "" {
			v.send(messages.World, messages.Typed{Line: b.input})
		}
		b.typing, b.input = false, ""
	}
}

func (b *chatBox) draw(canvas *ui.Canvas, lines []chat.Line) {
	if len(lines) > 0 && lines[len(lines)-1].Number != b.latest {
		b.latest, b.lines = lines[len(lines)-1].Number, b.lines[:0]
		for _, line := range lines[max(0, len(lines)-shownLines):] {
			b.lines = append(b.lines, ui.ChatLine{Text: line.String(), Color: chatColors[line.Kind]})
		}
	}
	canvas.Chat(ui.Chat{Lines: b.lines, Typing: b.typing, Input: b.input})
}
