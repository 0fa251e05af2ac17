package msg

import "encoding/binary"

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
