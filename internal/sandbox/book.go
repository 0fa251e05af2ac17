package sandbox

import (
	"slices"

	"acdream/internal/demo/cast"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
)

const (
	classBook          = 364
	classBulletinBoard = 1137
)

var bulletins = []string{
	"WELCOME TO HOLTBURG\n\nThe smith sells arms and armour, and the shopkeeper food, potions and all that a mage needs. " +
		"Double-click either to see the wares, and drag your own things onto the list to sell them.",
	"FOR THE HANDY\n\nAn Ust turns finely made things into salvage. A full bag of iron, used on a weapon, makes it hit harder. " +
		"And a carving knife makes a lantern of any pumpkin.",
	"TRADE\n\nBram the Pedlar deals as another traveller would. Double-click him, put up your side, and accept.",
}

// books are read, and written in by whoever carries them.
type books struct {
	noHooks
	all kept[msg.BookOpened]
}

func (b *books) create(r *realm, class uint32, at land.Position) (o *object) {
	book := msg.BookOpened{MaxPages: 50, MaxCharacters: 1000}
	switch class {
	case classBook:
		o = r.newItemOf(class, itemClass{name: "Book", itemType: prop.ItemWritable, setup: cast.Book, value: 450, burden: 460, usability: prop.UseCarried})
		o.layAt(at)
	case classBulletinBoard:
		o = newObject(r.newGUID(), "Holtburg Bulletin Board", cast.Sign, at)
		o.setReach(3)
		o.Weenie.ItemType = prop.ItemWritable
		o.Weenie.Usability = prop.UseInWorld
		o.flag(msg.HasUsability, true)
		for _, text := range bulletins {
			book.Pages = append(book.Pages, msg.Page{HasText: true, Text: text})
		}
	default:
		return nil
	}
	o.Weenie.Traits |= msg.Book
	book.GUID = o.GUID
	*b.all.of(o.GUID) = book
	b.count(o)
	return o
}

func (b *books) count(o *object) {
	o.props.Ints[uint32(prop.PagesUsed)] = int32(len(b.all[o.GUID].Pages))
	o.props.Ints[uint32(prop.MaxPages)] = int32(b.all[o.GUID].MaxPages)
}

func (b *books) use(p *player, o *object) bool {
	if b.all[o.GUID] == nil {
		return false
	}
	b.show(p, o)
	p.useDone(notice.None)
	return true
}

func (b *books) show(p *player, o *object) {
	book := *b.all[o.GUID]
	book.Inscription = o.props.Strings[uint32(prop.Inscription)]
	book.ScribeName = o.props.Strings[uint32(prop.Scribe)]
	p.event(&book)
}

func (b *books) handle(p *player, m msg.Message) bool {
	// ACE does not answer for a book that is not carried.
	with := func(guid msg.GUID, do func(*msg.BookOpened)) {
		if o := p.own(guid); o != nil && b.all[guid] != nil {
			do(b.all[guid])
			b.count(o)
		}
	}
	switch m := m.(type) {
	case *msg.ReadBook:
		with(m.GUID, func(*msg.BookOpened) { b.show(p, p.own(m.GUID)) })
	case *msg.ReadPage:
		with(m.GUID, func(book *msg.BookOpened) {
			if m.Page >= 0 && int(m.Page) < len(book.Pages) {
				p.event(&msg.BookPage{GUID: m.GUID, Page: m.Page, Content: book.Pages[m.Page]})
			}
		})
	case *msg.AddPage:
		with(m.GUID, p.addPage)
	case *msg.WritePage:
		with(m.GUID, func(book *msg.BookOpened) {
			if p.wrote(book, m.Page) {
				book.Pages[m.Page].Text = m.Text
			}
			p.event(&msg.PageWritten{PageResult: msg.PageResult{GUID: m.GUID, Page: m.Page, Success: true}}) // even if it failed
		})
	case *msg.DeletePage:
		with(m.GUID, func(book *msg.BookOpened) {
			deleted := p.wrote(book, m.Page)
			if deleted {
				book.Pages = slices.Delete(book.Pages, int(m.Page), int(m.Page)+1)
			}
			p.event(&msg.PageDeleted{PageResult: msg.PageResult{GUID: m.GUID, Page: m.Page, Success: deleted}})
		})
	default:
		return false
	}
	return true
}

func (p *player) wrote(book *msg.BookOpened, page int32) bool {
	return page >= 0 && int(page) < len(book.Pages) && book.Pages[page].Author == p.GUID
}

func (p *player) addPage(book *msg.BookOpened) {
	if n := len(book.Pages); n < int(book.MaxPages) {
		book.Pages = append(book.Pages, msg.Page{Author: p.GUID, AuthorName: p.Weenie.Name, HasText: true})
		p.event(&msg.PageAdded{PageResult: msg.PageResult{GUID: book.GUID, Page: int32(n), Success: true}})
	}
}
