package book

import (
	"slices"
	"strings"
	"testing"

	"acdream/internal/ui/input"
	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

func TestWritingIsSavedOnTurningAndKeptIfTheServerNeverGetsIt(t *testing.T) {
	openAt := func(page int) *play.Book {
		return &play.Book{GUID: 1, Name: "Diary", Page: page, MaxCharacters: 1000, Pages: []play.BookPage{
			{Known: true, CanWrite: true}, {Text: "Printed", Known: true},
		}}
	}
	long := strings.Repeat("wordy ", 30) + strings.Repeat("é", 90)
	r := windowtest.New(play.Views{Book: openAt(1)}, Window())
	r.ClickOn("Click here")
	r.Type("Dear")
	r.Key(input.Enter)
	r.Type(long)
	for range 20 {
		r.Key(input.Up)
	}
	r.Key(input.End)
	r.Type(" diary")
	r.Steady(t)
	r.ClickOn("›")
	if got := r.Commands(); !slices.Equal(got, []play.Command{play.WritePage{Page: 1, Text: "Dear diary\n" + long}, play.TurnPage{Page: 2}}) {
		t.Errorf("the commands are %#v", got)
	}
	r.Views.Book = openAt(2)
	r.Steady(t)
	if !r.Shows("Printed") || r.Shows("Save") {
		t.Error("another's page is not simply shown")
	}
	r.Views.Book = openAt(1)
	r.Frame()
	if !r.Shows("Dear diary") {
		t.Error("what was written is lost")
	}
}

func TestAddingAPageSavesTheOneInHandFirst(t *testing.T) {
	holding := func(text string) *play.Book {
		return &play.Book{GUID: 1, Page: 1, MaxCharacters: 1000, CanAddPage: true, Pages: []play.BookPage{{Text: text, Known: true, CanWrite: true}}}
	}
	r := windowtest.New(play.Views{Book: holding("")}, Window())
	r.ClickOn("Click here")
	r.Type("Dear")
	r.ClickOn("Add page")
	if got := r.Commands(); !slices.Equal(got, []play.Command{play.WritePage{Page: 1, Text: "Dear"}}) {
		t.Errorf("before the answer, the commands are %#v", got)
	}
	r.Views.Book = holding("Dear")
	r.Frame()
	r.Frame()
	if got := r.Commands(); !slices.Equal(got, []play.Command{play.AddPage{}}) {
		t.Errorf("after it, the commands are %#v", got)
	}
}
