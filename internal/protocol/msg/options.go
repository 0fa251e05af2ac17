package msg

import "encoding/binary"

// Flags of [Options].
const (
	hasShortcuts  = 0x1
	hasComponents = 0x8
	hasFilter     = 0x20
	hasOptions2   = 0x40
	hasWindows    = 0x200
	hasEightBars  = 0x400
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

func (m *Options) code(c *codec) {
	c.u32s(&m.Flags, &m.Options1)
	if m.Flags&hasShortcuts != 0 {
		records(c, &m.Shortcuts)
	}
	for i := range m.SpellBars {
		if i == 0 || m.Flags&hasEightBars != 0 {
			list(c, &m.SpellBars[i], c.u32)
		}
	}
	tableWhen(c, m.Flags, hasComponents, &m.Components, c.u32)
	when(m.Flags, hasFilter, &m.SpellFilter, c.u32)
	when(m.Flags, hasOptions2, &m.Options2, c.u32)
	if m.Flags&hasWindows != 0 {
		c.raw(&m.Windows, windowsLength(*c))
	}
}

// windowsLength measures the window settings, which have no length of their
// own, with a copy of the reader. If they are not in retail's form, they are
// taken to end where the two lists that close the message can begin.
func windowsLength(probe codec) int {
	if probe.writing {
		return 0
	}
	rest := probe.buf[probe.offset:]
	probe.take(4)
	probe.skipSettings(true)
	probe.align()
	if probe.err == nil && isPossessions(probe.buf[probe.offset:]) {
		return len(rest) - probe.left()
	}
	for n := range rest {
		if isPossessions(rest[n:]) {
			return n
		}
	}
	return len(rest)
}

// isPossessions reports whether b is exactly a list of Carried and a list of Worn.
func isPossessions(b []byte) bool {
	for _, itemBytes := range [...]uint64{8, 12} {
		if len(b) < 4 {
			return false
		}
		size := 4 + itemBytes*uint64(binary.LittleEndian.Uint32(b))
		if size > uint64(len(b)) {
			return false
		}
		b = b[size:]
	}
	return len(b) == 0
}

// Keys of the window settings.
const (
	settingVisibility                    = 0x1000007F
	settingOpacity, settingActiveOpacity = 0x10000080, 0x10000081
	settingX, settingHeight              = 0x10000086, 0x10000089
	settingShown                         = 0x1000008A
	settingWindows                       = 0x1000008C
	settingTitle                         = 0x1000008D
)

// skipSettings passes over one group of settings. Only the outer group may hold others.
func (c *codec) skipSettings(outer bool) {
	var count uint8
	c.take(1)
	c.u8(&count)
	for range count {
		var key uint32
		c.u32(&key)
		c.take(4)
		switch {
		case key == settingOpacity, key == settingActiveOpacity, key >= settingX && key <= settingHeight:
			c.take(4)
		case key == settingShown:
			c.take(1)
		case key == settingVisibility:
			c.take(8)
		case key == settingTitle:
			c.skipTitle()
		case key == settingWindows && outer:
			var windows []struct{}
			list(c, &windows, func(*struct{}) {
				c.take(4)
				c.skipSettings(false)
			})
		default:
			c.failf("window setting 0x%08X", key)
		}
	}
}

func (c *codec) skipTitle() {
	var literal bool
	c.bool8(&literal)
	if literal {
		c.wstr(new(string))
	} else {
		c.take(8)
	}
	c.take(6)
}
