package play

// [Use] opens a book or a sign. Pages are numbered from 1.

// TurnPage opens the book at a page, and is done when its text is there.
type TurnPage struct{ Page int }

// WritePage replaces the text of a page.
type WritePage struct {
	Page int
	Text string
}

// AddPage puts a blank page at the end of the book, and turns to it.
type AddPage struct{}

// DeletePage tears a page out.
type DeletePage struct {
	Page int
	Sure bool // do not ask first, even if there is writing on it
}

// CloseBook puts the book away. Walking away from one that is not carried does the same.
type CloseBook struct{}

func (TurnPage) command()   {}
func (WritePage) command()  {}
func (AddPage) command()    {}
func (DeletePage) command() {}
func (CloseBook) command()  {}

// BookOpened tells that a book or a sign is open.
type BookOpened struct {
	GUID GUID
	Name string
}

func (BookOpened) event() {}

// Book is the book or sign that is being read.
type Book struct {
	GUID        GUID // 0 if none is open
	Name        string
	Inscription string
	Scribe      string // who wrote the inscription

	Pages         []BookPage
	Page          int // that it is open at; 0 if it has none
	MaxCharacters int // that a page holds
	CanAddPage    bool
}

// BookPage is one page of a [Book].
type BookPage struct {
	Author   string
	Text     string
	Known    bool // the text has come, as it does when the page is turned to
	CanWrite bool // the player may change it or tear it out
}
