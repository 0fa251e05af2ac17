// Package book is the feature that reads books and signs, and writes in books.
package book

import (
	"cmp"
	"reflect"
	"slices"

	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// maxPages are kept of a book.
const maxPages = 1024

// Book is the book or sign that is open.
type Book struct {
	env     feature.Env
	objects *object.Store

	book  *msg.BookOpened // our own copy; nil if none is open
	name  string
	page  int // from 1
	untie func()

	turning *feature.Request
	edit    edit

	view  *play.Book
	packs *play.Inventory // that the view was made from; nil if it is out of date
}

// An edit is a change that waits for the server. There is one at a time, as
// adding or deleting a page renumbers the rest.
type edit struct {
	request *feature.Request
	page    int
	text    string
	written bool // the server says so, and the page is being read back
}

// New returns the feature.
func New(env feature.Env, objects *object.Store) *Book {
	return &Book{env: env, objects: objects, view: &play.Book{}}
}

// Handle implements feature.Feature.
func (b *Book) Handle(m msg.Message) {
	switch m := m.(type) {
	case *msg.BookOpened:
		b.open(m)
	case *msg.BookPage:
		if b.isOpen(m.GUID) && b.has(int(m.Page)+1) {
			b.setPage(int(m.Page)+1, m.Content)
		}
	case *msg.PageAdded:
		if b.succeeded(m.PageResult, "No page could be added.") {
			b.addPage(int(m.Page))
		}
	case *msg.PageWritten:
		if b.succeeded(m.PageResult, notYours) {
			b.edit.written = true
		}
	case *msg.PageDeleted:
		if b.succeeded(m.PageResult, notYours) && b.has(int(m.Page)+1) {
			b.deletePage(int(m.Page))
		}
	}
}

func (b *Book) isOpen(guid msg.GUID) bool { return b.book != nil && b.book.GUID == guid }

func (b *Book) has(page int) bool { return page >= 1 && page <= len(b.book.Pages) }

func (b *Book) succeeded(m msg.PageResult, otherwise play.Refusal) bool {
	if b.isOpen(m.GUID) && !m.Success {
		b.edit.request.End(otherwise)
	}
	return b.isOpen(m.GUID) && m.Success
}

func (b *Book) open(m *msg.BookOpened) {
	if !b.isOpen(m.GUID) {
		b.close()
		b.name = "Book"
		if o := b.objects.Get(m.GUID); o != nil {
			b.name = cmp.Or(o.Name, b.name)
		}
		b.page = 1
		b.untie = feature.Tether(b.env, b.objects, m.GUID, b.close)
	}
	book := *m
	book.Pages = slices.Clone(m.Pages[:min(len(m.Pages), maxPages)])
	b.book = &book
	b.show(b.page)
	b.env.Emit(play.BookOpened{GUID: m.GUID, Name: b.name})
}

// show turns to the page that is nearest to a number, and asks for its text if that has not come.
func (b *Book) show(page int) {
	b.page = min(max(page, 1), len(b.book.Pages))
	b.packs = nil
	if b.has(b.page) && !b.book.Pages[b.page-1].HasText {
		b.read(b.page)
	}
}

func (b *Book) read(page int) {
	_ = b.env.Act(&msg.ReadPage{GUID: b.book.GUID, Page: int32(page - 1)}) // with no server, no book is open
}

func (b *Book) setPage(page int, content msg.Page) {
	content.HasText = true
	b.book.Pages[page-1] = content
	b.packs = nil
	if e := b.edit; e.written && e.page == page {
		if content.Text == e.text {
			e.request.Done()
		} else {
			e.request.End(notYours)
		}
	}
	if page == b.page {
		b.turning.Done()
	}
}

func (b *Book) addPage(index int) {
	if len(b.book.Pages) < maxPages {
		index = min(max(index, 0), len(b.book.Pages))
		page := msg.Page{Author: b.objects.Self(), HasText: true}
		if player := b.objects.Player(); player != nil {
			page.AuthorName = player.Name
		}
		b.book.Pages = slices.Insert(b.book.Pages, index, page)
		b.show(index + 1)
	}
	b.edit.request.Done()
}

func (b *Book) deletePage(index int) {
	b.book.Pages = slices.Delete(b.book.Pages, index, index+1)
	if b.page > index+1 {
		b.page--
	}
	b.show(b.page)
	b.edit.request.Done()
}

func (b *Book) close() {
	if b.book == nil {
		return
	}
	b.untie()
	b.book = nil
	b.packs = nil
	b.turning.End(play.Cancelled)
	b.edit.request.End(play.Cancelled)
}

// mayWrite reports whether the server would let the player change a page, if they have the book.
func (b *Book) mayWrite(page *msg.Page) bool {
	return page.IgnoreAuthor || page.Author == b.objects.Self()
}

func (b *Book) hasRoom() bool { return len(b.book.Pages) < int(min(b.book.MaxPages, maxPages)) }

func (b *Book) maxCharacters() int { return int(min(b.book.MaxCharacters, safetext.MaxText)) }

// View implements feature.Feature.
func (b *Book) View(views *play.Views) {
	if b.packs != views.Inventory {
		b.packs = views.Inventory
		if view := b.describe(); !reflect.DeepEqual(view, b.view) {
			b.view = view
		}
	}
	views.Book = b.view
}

func (b *Book) describe() *play.Book {
	if b.book == nil {
		return &play.Book{}
	}
	own := b.packs.Own(b.book.GUID) != nil
	v := &play.Book{
		GUID: b.book.GUID, Name: b.name, Inscription: safetext.Text(b.book.Inscription), Scribe: safetext.Name(b.book.ScribeName),
		Page: b.page, MaxCharacters: b.maxCharacters(), CanAddPage: own && b.hasRoom(),
	}
	for i := range b.book.Pages {
		p := &b.book.Pages[i]
		v.Pages = append(v.Pages, play.BookPage{
			Author: safetext.Name(p.AuthorName), Text: safetext.Text(p.Text), Known: p.HasText, CanWrite: own && b.mayWrite(p),
		})
	}
	return v
}

// Reset implements feature.Feature.
func (b *Book) Reset(feature.Reason) { b.close() }
