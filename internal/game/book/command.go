package book

import (
	"fmt"

	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

const (
	notOpen  play.Refusal = "No book is open."
	notYours play.Refusal = "Only its author can change that page."
)

// Do implements feature.Feature.
func (b *Book) Do(c play.Command, r *feature.Request) bool {
	var err error
	switch c := c.(type) {
	case play.TurnPage:
		err = b.turn(c.Page, r)
	case play.WritePage:
		err = b.write(c, r)
	case play.AddPage:
		err = b.add(r)
	case play.DeletePage:
		err = b.delete(c, r)
	case play.CloseBook:
		b.close()
		r.Done()
	default:
		return false
	}
	if err != nil {
		r.End(err)
	}
	return true
}

func (b *Book) findPage(page int) (*msg.Page, error) {
	switch {
	case b.book == nil:
		return nil, notOpen
	case !b.has(page):
		return nil, play.Refusal(fmt.Sprintf("%s has no page %d.", b.name, page))
	}
	return &b.book.Pages[page-1], nil
}

func (b *Book) turn(page int, r *feature.Request) error {
	p, err := b.findPage(page)
	if err != nil {
		return err
	}
	earlier := b.turning
	b.turning = r
	b.show(page)
	if p.HasText {
		r.Done()
	}
	earlier.End(play.Cancelled)
	return nil
}

// editable returns why the book cannot be changed now, or nil. ACE would not answer.
func (b *Book) editable() error {
	switch {
	case b.book == nil:
		return notOpen
	case b.env.Views().Inventory.Own(b.book.GUID) == nil:
		return play.Refusal("You can write only in a book that you carry.")
	case b.edit.request.Open():
		return play.Refusal("Your last change to the book is still on its way.")
	}
	return nil
}

func (b *Book) editablePage(page int) (*msg.Page, error) {
	if err := b.editable(); err != nil {
		return nil, err
	}
	p, err := b.findPage(page)
	if err == nil && !b.mayWrite(p) {
		return nil, notYours
	}
	return p, err
}

// write reads the page back, because ACE reports success whatever happened.
func (b *Book) write(c play.WritePage, r *feature.Request) error {
	if _, err := b.editablePage(c.Page); err != nil {
		return err
	}
	text, err := feature.Writing(c.Text, b.maxCharacters())
	if err != nil {
		return err
	}
	b.edit = edit{request: r, page: c.Page, text: text}
	err = b.env.Act(&msg.WritePage{GUID: b.book.GUID, Page: int32(c.Page - 1), Text: text})
	b.read(c.Page)
	return err
}

func (b *Book) add(r *feature.Request) error {
	if err := b.editable(); err != nil {
		return err
	}
	if !b.hasRoom() {
		return play.Refusal(b.name + " has no room for another page.")
	}
	b.edit = edit{request: r}
	return b.env.Act(&msg.AddPage{GUID: b.book.GUID})
}

func (b *Book) delete(c play.DeletePage, r *feature.Request) error {
	p, err := b.editablePage(c.Page)
	if err != nil {
		return err
	}
	b.edit = edit{request: r} // so that the pages keep their numbers while the player decides
	tearOut := func() {
		if err := b.env.Act(&msg.DeletePage{GUID: b.book.GUID, Page: int32(c.Page - 1)}); err != nil {
			r.End(err)
		}
	}
	if c.Sure || p.HasText && p.Text == "" {
		tearOut()
	} else {
		feature.Confirm(b.env, r, fmt.Sprintf("Tear page %d out of %s? What is written on it will be lost.", c.Page, b.name), tearOut)
	}
	return nil
}
