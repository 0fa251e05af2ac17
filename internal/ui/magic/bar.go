package magic

import (
	"image"
	"slices"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

const (
	barColumns = len(keymap.Shortcuts)
	barRows    = 3 // and then it scrolls
	headPt     = 20
)

var barNames = [play.SpellBars]string{"1", "2", "3", "4", "5", "6", "7", "8"}

type bar struct {
	scroll widget.Scroll
	chosen [play.SpellBars]int // the slot, in each

	// The showing bar's spells and their tooltips, and what those were made from.
	spells    []play.Spell
	tips      []string
	casterTip string
	book      *play.Spellbook
	magic     *play.Magic
}

// Bar returns the spell bar. In magic mode it takes the keys of the hotbar and of
// the power bar, so it is listed after those.
func Bar() window.Window {
	b := new(bar)
	return window.Window{Name: "spell bar", Kind: window.Panel, Place: b.place, Layout: b.layout, Obey: b.obey, DropOutside: dropOutside}
}

func (b *bar) refresh(v *play.Views) {
	if b.book == v.Spellbook && b.magic == v.Magic {
		return
	}
	b.book = v.Spellbook
	b.magic = v.Magic
	b.spells = b.spells[:0]
	b.tips = b.tips[:0]
	b.casterTip = describe(&v.Magic.CasterSpell)
	if len(v.Magic.Bars) == 0 {
		return
	}
	for _, id := range v.Magic.Bars[v.Magic.Bar].Spells {
		s := play.Spell{ID: id, Name: "A forgotten spell", Ready: true}
		if known := v.Spellbook.Find(id); known != nil {
			s = *known
		}
		b.spells = append(b.spells, s)
		b.tips = append(b.tips, describe(&s))
	}
	b.chosen[v.Magic.Bar] = max(min(b.chosen[v.Magic.Bar], len(b.spells)-1), 0)
}

// cells leaves one free at the end, to drop a spell on.
func (b *bar) cells() int { return (len(b.spells)/barColumns + 1) * barColumns }

func (b *bar) place(f *window.Frame) (widget.Area, bool) {
	b.refresh(&f.Views)
	px := f.Canvas.Px
	a := f.SafeArea()
	for _, below := range [...]string{"buttons", "hotbar", "power bar"} {
		if f.Showing(below) {
			a.Max.Y = min(a.Max.Y, f.Home(below).Min.Y-px(gapPt))
		}
	}
	slots := image.Pt(barColumns, min(b.cells()/barColumns, barRows)).Mul(px(widget.SlotPt))
	a.Min = a.Max.Sub(slots).Sub(image.Pt(2*px(gapPt), 2*px(gapPt)+px(headPt)+px(linePt)))
	return a, b.magic.Caster != 0 || f.Showing(bookName)
}

func (b *bar) layout(f *window.Frame, whole widget.Area) {
	f.Canvas.Plate(whole.Rectangle)
	a := whole.Pad(gapPt)
	b.layoutHead(f, a.Top(headPt))
	b.layoutCaption(f, a.Top(linePt))
	f.Grid(a, &b.scroll, b.cells(), widget.SlotPt, func(i int, cell widget.Area) { b.layoutSlot(f, cell, i) })
	f.Block(whole)
}

func (b *bar) layoutHead(f *window.Frame, a widget.Area) {
	if f.Button(a.Right(52), "Cast") {
		f.Do(play.CastFromBar{Slot: b.chosen[b.magic.Bar]})
	}
	if own := &b.magic.CasterSpell; own.ID != 0 {
		cell := a.Right(headPt)
		if f.Control(cell, "own spell").Clicked {
			f.Do(play.Cast{FromCaster: true})
		}
		f.Icon(cell, own.Icon)
		f.Tooltip(cell, b.casterTip)
	}
	for i, name := range barNames {
		tab := share(a, i, len(barNames))
		if chip(f, tab, name, i == b.magic.Bar) {
			f.Do(play.ShowSpellBar{Bar: i})
		}
		if p, ok := f.Drop(tab, widget.SpellPayload); ok {
			f.Do(play.AddToSpellBar{Spell: p.ID, Bar: i, Slot: len(b.magic.Bars[i].Spells)})
		}
	}
}

func (b *bar) layoutCaption(f *window.Frame, a widget.Area) {
	if b.magic.Casting != 0 {
		f.Trailing(&a, canvas.Style{Font: canvas.Small, Color: canvas.Gold}, "casting")
	}
	if len(b.spells) == 0 {
		f.Label(a, canvas.Caption, "Drag spells here from the spellbook.")
	} else {
		f.Label(a, canvas.Figure, b.spells[b.chosen[b.magic.Bar]].Name)
	}
}

func (b *bar) layoutSlot(f *window.Frame, a widget.Area, slot int) {
	if slot < len(b.spells) {
		b.layoutSpell(f, a, slot)
	} else {
		f.Slot(a, widget.Slot{})
	}
	if slot < barColumns && f.Views.Combat.Mode == play.MagicMode {
		f.Canvas.Shadowed(a.Min.X+f.Canvas.Px(3), a.Min.Y, canvas.Figure, f.Keys.Hint(keymap.Shortcuts[slot]))
	}
	if p, ok := f.Drop(a, widget.SpellPayload); ok {
		f.Do(play.AddToSpellBar{Spell: p.ID, Bar: b.magic.Bar, Slot: slot})
	}
}

func (b *bar) layoutSpell(f *window.Frame, a widget.Area, slot int) {
	spell, showing := &b.spells[slot], b.magic.Bar
	s := f.Slot(a, widget.Slot{Key: uint64(spell.ID), Icon: spell.Icon, Selected: slot == b.chosen[showing]})
	if !spell.Ready {
		f.Canvas.Rect(a.Pad(2).Rectangle, canvas.Faded(canvas.Night, 0.6))
	}
	f.Draggable(s, widget.Payload{Kind: widget.SpellPayload, ID: spell.ID, Icon: spell.Icon})
	f.Tooltip(a, b.tips[slot])
	if s.Clicked {
		b.chosen[showing] = slot
	}
	if s.DoubleClicked() {
		f.Do(play.CastFromBar{Slot: slot})
	}
	if f.RightClicked(a) {
		offerMenu(f, spell.ID, showing)
	}
	// A spell for an item is cast by dropping the item on it.
	if spell.Target == play.OnItem {
		if p, ok := f.Drop(a, widget.ItemPayload); ok {
			f.Do(play.Cast{Spell: spell.ID, Target: play.GUID(p.ID)})
		}
	}
}

func offerMenu(f *window.Frame, spell uint32, bar int) {
	f.Menu(
		window.MenuItem{Label: "Cast", Choose: func() { f.Do(play.Cast{Spell: spell}) }},
		window.MenuItem{Label: "Take off the bar", Choose: func() { f.Do(play.RemoveFromSpellBar{Spell: spell, Bar: bar}) }},
	)
}

func dropOutside(f *window.Frame, p widget.Payload) {
	f.Do(play.RemoveFromSpellBar{Spell: p.ID, Bar: f.Views.Magic.Bar})
}

// obey gives the fighting keys the meanings that the game has for them in magic mode.
func (b *bar) obey(f *window.Frame, command keymap.Command) bool {
	if f.Views.Combat.Mode != play.MagicMode {
		return false
	}
	b.refresh(&f.Views)
	showing := b.magic.Bar
	chosen, n := &b.chosen[showing], max(len(b.spells), 1)
	switch command {
	case keymap.LessPower:
		f.Do(play.ShowSpellBar{Bar: (showing + play.SpellBars - 1) % play.SpellBars})
	case keymap.MorePower:
		f.Do(play.ShowSpellBar{Bar: (showing + 1) % play.SpellBars})
	case keymap.AttackLow:
		*chosen = (*chosen + n - 1) % n
	case keymap.AttackHigh:
		*chosen = (*chosen + 1) % n
	case keymap.AttackMiddle:
		f.Do(play.CastFromBar{Slot: *chosen})
	default:
		slot := slices.Index(keymap.Shortcuts[:], command)
		if slot < 0 {
			return false
		}
		if slot < len(b.spells) {
			*chosen = slot
		}
		f.Do(play.CastFromBar{Slot: slot})
	}
	return true
}
