package msg

import "acdream/internal/protocol/prop"

// Flags of [Options].
const (
	HasShortcuts   = 0x1
	HasComponents  = 0x8
	HasSpellFilter = 0x20
	HasOptions2    = 0x40
	HasTimeFormat  = 0x80 // only in SaveOptions
	HasWindows     = 0x200
	HasEightBars   = 0x400
)

// Options is the settings that a server keeps for a character.
type Options struct {
	Flags, Options1, Options2, SpellFilter uint32
	Shortcuts                              []Shortcut
	SpellBars                              [8][]uint32
	Components                             map[uint32]uint32
	Windows                                []byte // as some client stored them
}

// Shortcut is an item or spell on the toolbar.
type Shortcut struct {
	Slot  uint32
	GUID  GUID
	Spell Layer
}

func (m *Shortcut) code(c *codec) {
	c.u32(&m.Slot)
	c.guid(&m.GUID)
	m.Spell.code(c)
}

// On reports whether an option is set.
func (m *Options) On(option prop.Option) bool {
	first, second := option.Masks()
	return m.Options1&first != 0 || m.Options2&second != 0
}

// Set switches an option on or off.
func (m *Options) Set(option prop.Option, on bool) {
	first, second := option.Masks()
	m.Options1 = m.Options1&^first | bit(on, first)
	m.Options2 = m.Options2&^second | bit(on, second)
}

func (m *Options) code(c *codec) {
	m.codeBeforeWindows(c)
	if m.Flags&HasWindows != 0 {
		c.raw(&m.Windows, windowsLength(*c))
	}
}

func (m *Options) codeBeforeWindows(c *codec) {
	c.u32s(&m.Flags, &m.Options1)
	if m.Flags&HasShortcuts != 0 {
		records(c, &m.Shortcuts)
	}
	for i := range m.SpellBars {
		if i == 0 || m.Flags&HasEightBars != 0 {
			list(c, &m.SpellBars[i], c.u32)
		}
	}
	tableWhen(c, m.Flags, HasComponents, &m.Components, c.u32)
	when(m.Flags, HasSpellFilter, &m.SpellFilter, c.u32)
	when(m.Flags, HasOptions2, &m.Options2, c.u32)
}

// SetOption stores one option with the character. There is no reply.
type SetOption struct {
	Option prop.Option
	On     bool
}

func (m *SetOption) code(c *codec) {
	word(c, &m.Option)
	c.bool32(&m.On)
}

// SaveOptions stores all the options at once. Without HasWindows, the layout
// that another client stored survives.
type SaveOptions struct {
	Options
	TimeFormat string
}

func (m *SaveOptions) code(c *codec) {
	m.codeBeforeWindows(c)
	when(m.Flags, HasTimeFormat, &m.TimeFormat, c.str)
	if m.Flags&HasWindows != 0 {
		c.raw(&m.Windows, c.left())
	}
}

// AddShortcut stores a shortcut. ACE keeps only the slot and the guid.
type AddShortcut struct{ Shortcut }

// RemoveShortcut empties a slot of the toolbar.
type RemoveShortcut struct{ Slot uint32 }

func (m *RemoveShortcut) code(c *codec) { c.u32(&m.Slot) }

var optionsKinds = []kind{
	action[SetOption](0x0005),
	action[SaveOptions](0x01A1),
	action[AddShortcut](0x019C),
	action[RemoveShortcut](0x019D),
}
