// Package book is the window of a book or a sign.
package book

import (
	"fmt"
	"image"
	"strings"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/item"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

type reader struct {
	shown   *play.Book
	at      pageKey
	caption string

	text   widget.Text
	scroll widget.Scroll
	editor widget.TextArea
	// unsaved is what was being written when its page was last left, in case the server never got it.
	unsaved     pageKey
	unsavedText string
	// adding is the page whose saving a new page waits for, as the server takes one change at a time.
	adding pageKey
}

// pageKey is one page of one book, as the server has it.
type pageKey struct {
	book   play.GUID
	number int
	play.BookPage
}

// Window returns the window.
func Window() window.Window {
	r := &reader{shown: &play.Book{}}
	return window.Window{
		Name: "book", LeastPt: image.Pt(320, 240), Place: r.place, Layout: r.layout, Close: r.close,
		Title: func(f *window.Frame) string { return f.Views.Book.Name },
	}
}

func (r *reader) place(f *window.Frame) (widget.Area, bool) {
	r.follow(f.Views.Book)
	return item.BesidePacks(f, 380, 400), f.Views.Book.GUID != 0
}

func (r *reader) follow(v *play.Book) {
	if v == r.shown {
		return
	}
	r.shown = v
	at := pageKey{book: v.GUID, number: v.Page}
	r.caption = ""
	if v.Page > 0 {
		at.BookPage = v.Pages[v.Page-1]
		r.caption = fmt.Sprintf("Page %d of %d", v.Page, len(v.Pages))
	}
	if at.Author != "" {
		r.caption += ", by " + at.Author
	}
	if at.book == r.at.book && at.number == r.at.number && r.edited() && at.CanWrite {
		r.at = at // the answer to a save must not undo what has been typed since
		return
	}
	if r.edited() {
		r.unsaved = r.at
		r.unsavedText = r.editor.Text()
	}
	r.at = at
	r.scroll = widget.Scroll{}
	r.editor = widget.TextArea{Field: widget.Field{Hint: "Click here to write.", Limit: v.MaxCharacters}}
	r.editor.SetText(at.Text)
	if at == r.unsaved {
		r.editor.SetText(r.unsavedText)
		r.unsaved = pageKey{}
	}
}

func (r *reader) edited() bool {
	return r.at.CanWrite && strings.TrimRight(r.editor.Text(), " \n") != strings.TrimRight(r.at.Text, " \n")
}

// save goes before leaving a page, as in the game.
func (r *reader) save(f *window.Frame) {
	if r.edited() {
		f.Do(play.WritePage{Page: r.at.number, Text: r.editor.Text()})
	}
}

func (r *reader) addPage(f *window.Frame) {
	if r.edited() {
		r.save(f)
		r.adding = r.at
	} else {
		f.Do(play.AddPage{})
	}
}

func (r *reader) close(f *window.Frame) {
	r.save(f)
	f.Do(play.CloseBook{})
}

func (r *reader) layout(f *window.Frame, inside widget.Area) {
	r.follow(f.Views.Book)
	if r.adding.book != 0 && r.at != r.adding {
		if r.at.book == r.adding.book && r.at.number == r.adding.number && !r.edited() {
			f.Do(play.AddPage{})
		}
		r.adding = pageKey{}
	}
	if r.at.CanWrite || r.shown.CanAddPage {
		r.layoutTools(f, inside.Bottom(widget.RowPt))
		inside.Bottom(widget.GapPt)
	}
	r.layoutTurning(f, inside.Bottom(widget.RowPt))
	inside.Bottom(widget.GapPt)
	f.Disable(false)
	if r.at.CanWrite && r.at.Known {
		f.TextArea(inside, "page", &r.editor)
		return
	}
	text := r.at.Text
	if r.at.number == 0 {
		text = "There are no pages in it."
	}
	f.Well(inside)
	inside = inside.Pad(widget.GapPt)
	r.text.Fit(f.Canvas, text, inside.Dx())
	f.Scroll(inside, &r.scroll, func(a widget.Area) widget.Area {
		f.Text(&a, &r.text)
		return a
	})
}

func (r *reader) layoutTurning(f *window.Frame, row widget.Area) {
	const buttonPt = 44
	page := r.at.number
	f.Disable(page <= 1)
	if f.Button(row.Left(buttonPt), "‹") {
		r.save(f)
		f.Do(play.TurnPage{Page: page - 1})
	}
	f.Disable(page >= len(r.shown.Pages))
	if f.Button(row.Right(buttonPt), "›") {
		r.save(f)
		f.Do(play.TurnPage{Page: page + 1})
	}
	f.Disable(false)
	f.Centered(row, canvas.Aside, r.caption)
}

func (r *reader) layoutTools(f *window.Frame, row widget.Area) {
	f.Disable(!r.shown.CanAddPage)
	if f.Button(row.Column(0, 3), "Add page") {
		r.addPage(f)
	}
	f.Disable(!r.at.CanWrite || r.edited())
	if f.Button(row.Column(1, 3), "Tear out") {
		f.Do(play.DeletePage{Page: r.at.number})
	}
	f.Disable(!r.edited())
	if f.Primary(row.Column(2, 3), "Save") {
		r.save(f)
	}
}
