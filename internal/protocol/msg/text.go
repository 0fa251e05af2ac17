package msg

import (
	"encoding/binary"
	"math"
	"slices"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// str codes a padded string. ACE writes Windows-1252, but reads UTF-8 and takes
// the length for a count of characters, so each direction has its own encoding.
// A character that the encoding lacks is written as a question mark.
func (c *codec) str(s *string) {
	length := uint16(c.fits(utf8.RuneCountInString(*s), math.MaxUint16))
	c.u16(&length)
	switch {
	case c.writing:
		for _, r := range *s {
			c.writeChar(r)
		}
	case c.client:
		*s = c.readUTF8(int(length))
	default:
		*s = from1252(c.take(int(length)))
	}
	c.pad(-(2 + int(length)) & 3)
}

func (c *codec) writeChar(r rune) {
	b, ok := charmap.Windows1252.EncodeRune(r)
	switch {
	case c.client && utf16.RuneLen(r) == 1: // ACE would count a surrogate pair as two
		c.buf = utf8.AppendRune(c.buf, r)
	case ok:
		c.buf = append(c.buf, b)
	default:
		c.buf = append(c.buf, '?')
	}
}

func (c *codec) readUTF8(characters int) string {
	var text []rune
	for len(text) < characters && c.err == nil {
		r, size := utf8.DecodeRune(c.buf[c.offset:])
		c.take(max(size, 1))
		text = append(text, r)
	}
	return string(text)
}

// from1252 is the hottest part of decoding, and nearly all text is ASCII.
func from1252(b []byte) string {
	if !slices.ContainsFunc(b, func(char byte) bool { return char >= utf8.RuneSelf }) {
		return string(b)
	}
	text, _ := charmap.Windows1252.NewDecoder().Bytes(b) // every byte decodes to something
	return string(text)
}

// wstr codes a UTF-16 string.
func (c *codec) wstr(s *string) { c.wideText(s, c.wideLength(*s)) }

// wideLength codes a count of UTF-16 units, in one byte or two.
func (c *codec) wideLength(s string) int {
	const long = 0x80
	n := c.fits(len(utf16.Encode([]rune(s))), math.MaxInt16)
	first, second := uint8(n), uint8(n)
	if n >= long {
		first = uint8(n>>8) | long
	}
	c.u8(&first)
	if first&long == 0 {
		return int(first)
	}
	c.u8(&second)
	return int(first&^long)<<8 | int(second)
}

func (c *codec) wideText(s *string, length int) {
	if c.writing {
		for _, unit := range utf16.Encode([]rune(*s)) {
			c.buf = binary.LittleEndian.AppendUint16(c.buf, unit)
		}
		return
	}
	var units []uint16
	items(c, &units, length, c.u16)
	*s = string(utf16.Decode(units))
}
