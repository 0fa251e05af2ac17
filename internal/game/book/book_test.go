package book_test

import (
	"testing"
	"time"

	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

const book = gametest.Other

// reading returns a rig with a book open: a page of the player's, and another's whose text has not come.
func reading() *gametest.Rig {
	r := gametest.Playing()
	r.Carry(book, msg.WeenieDesc{Name: "Diary", Class: 364})
	r.Hear(&msg.BookOpened{GUID: book, MaxPages: 2, MaxCharacters: 10, Pages: []msg.Page{{Author: gametest.Me, HasText: true, Text: "Old"}, {Author: 5}}})
	return r
}

func TestAPageIsAskedForWhenItIsTurnedTo(t *testing.T) {
	r := reading()
	turn := r.Try(play.TurnPage{Page: 2})
	if sent := gametest.SentOf[*msg.ReadPage](r); turn.Ended || len(sent) != 1 || sent[0].Page != 1 {
		t.Fatalf("sent %+v", sent)
	}
	r.Hear(&msg.BookPage{GUID: book, Page: 7}, &msg.BookPage{GUID: book, Page: 1, Content: msg.Page{HasText: true, Text: "Hi\x1b"}})
	if page := r.Views().Book.Pages[1]; !turn.Done() || page != (play.BookPage{Text: "Hi", Known: true}) {
		t.Errorf("it ended as %v, showing %+v", turn, page)
	}
	r.Hear(&msg.ItemRemoved{GUID: book})
	r.Wait(time.Second)
	if r.Views().Book.GUID != 0 {
		t.Error("the book is open after it has gone")
	}
}

func TestWhatCannotBeWrittenIsRefusedWithItsCause(t *testing.T) {
	r := reading()
	for c, want := range map[play.Command]string{
		play.WritePage{Page: 1, Text: "Eleven long"}: "There is room for 10 characters, and that is 11.",
		play.WritePage{Page: 1, Text: "я"}:           "The game cannot write 'я'.",
		play.WritePage{Page: 2}:                      "Only its author can change that page.",
		play.DeletePage{Page: 3}:                     "Diary has no page 3.",
		play.AddPage{}:                               "Diary has no room for another page.",
	} {
		if err := r.Try(c).Err; err == nil || err.Error() != want || len(r.Sent) != 0 {
			t.Errorf("%#v ended as %v, having sent %v", c, err, r.Sent)
		}
	}
}

func TestAWriteIsBelievedOnlyWhenItIsReadBack(t *testing.T) {
	r := reading()
	write := r.Try(play.WritePage{Page: 1, Text: "New"})
	r.Hear(&msg.PageWritten{PageResult: msg.PageResult{GUID: book, Success: true}}, &msg.BookPage{GUID: book, Content: msg.Page{Text: "Old"}})
	if write.Err == nil || r.Views().Book.Pages[0].Text != "Old" {
		t.Errorf("it ended as %v, showing %+v", write, r.Views().Book)
	}
}
