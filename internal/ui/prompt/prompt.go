// Package prompt is the window for a server's pop-ups and questions. It is not
// modal: a player may be running from something, or typing.
package prompt

import (
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// In points.
const (
	widthPt = 380
	gapPt   = 6
	// tallPt is the least screen that keeps its bottom quarter for the chat.
	tallPt = 320
)

type box struct {
	// answered hides a prompt at once, without waiting for the world's next views.
	shown, answered uint64
	text            widget.Text
	scroll          widget.Scroll
}

// Window returns the window. Closing a question declines it.
func Window() window.Window {
	b := new(box)
	return window.Window{Name: "question", Place: b.place, Layout: b.layout, Close: b.decline}
}

func (b *box) place(f *window.Frame) (widget.Area, bool) {
	c, prompt := f.Canvas, f.Views.Prompts.First()
	if prompt.Number == 0 || prompt.Number == b.answered {
		return widget.Area{}, false
	}
	room := f.SafeArea()
	if room.Dy() > c.Px(tallPt) {
		room.Max.Y -= room.Dy() / 4
	}
	textPt := b.text.Fit(c, prompt.Text, min(room.Dx(), c.Px(widthPt))-c.Px(2*window.PadPt))
	return room.Center(widthPt, 2*window.PadPt+textPt+gapPt+2*widget.GapPt+widget.RowPt), true
}

func (b *box) layout(f *window.Frame, inside widget.Area) {
	prompt := f.Views.Prompts.First()
	if prompt.Number != b.shown {
		b.shown = prompt.Number
		b.scroll = widget.Scroll{}
		f.LetGo() // a press on the last prompt's Yes must not agree to this one
	}
	buttons := inside.Footer()
	f.Scroll(inside, &b.scroll, func(a widget.Area) widget.Area {
		f.Text(&a, &b.text)
		return a
	})
	agree := "OK"
	if prompt.Question {
		agree = "Yes"
	}
	if prompt.Question && f.Button(buttons.Column(1, 3), "No") {
		b.answer(f, false)
	}
	if f.Primary(buttons.Column(2, 3), agree) {
		b.answer(f, true)
	}
}

func (b *box) decline(f *window.Frame) { b.answer(f, false) }

func (b *box) answer(f *window.Frame, yes bool) {
	b.answered = f.Views.Prompts.First().Number
	f.Do(play.Answer{Prompt: b.answered, Yes: yes})
}
