package codec

import (
	"math/bits"
	"unicode/utf16"

	"golang.org/x/text/encoding/charmap"
)

// longString, in place of a string's length, says that a 32-bit length follows.
const longString = 0xFFFF

// Text covers a Windows-1252 string, its length and its padding.
func (c *Codec) Text(name string, v *string) {
	c.text(name, v, c.textLength, 0)
	c.Align()
}

// SwappedText is Text with the two halves of every byte exchanged.
func (c *Codec) SwappedText(name string, v *string) {
	c.text(name, v, c.textLength, 4)
	c.Align()
}

// PackedText covers a Windows-1252 string with a packed count and no padding.
func (c *Codec) PackedText(name string, v *string) { c.text(name, v, c.PackedCount, 0) }

// WideText covers a UTF-16 string with a packed count and no padding.
func (c *Codec) WideText(name string, v *string) {
	if c.dir == printing {
		c.printString(name, *v)
		return
	}
	units := utf16.Encode([]rune(*v))
	c.U16s(name, &units, c.PackedCount(len(units)))
	if c.dir == decoding {
		*v = string(utf16.Decode(units))
	}
}

func (c *Codec) textLength(length int) int {
	if n := c.Count16(min(length, longString)); n != longString {
		return n
	}
	return c.Count32(length)
}

func (c *Codec) text(name string, v *string, count func(int) int, rotateBits int) {
	var raw []byte
	switch c.dir {
	case printing:
		c.printString(name, *v)
		return
	case encoding:
		var err error
		if raw, err = charmap.Windows1252.NewEncoder().Bytes([]byte(*v)); err != nil {
			c.Failf("%s %q is not Windows-1252 text", name, *v)
		}
		rotate(raw, rotateBits)
	case decoding:
	}
	c.Bytes(name, &raw, count(len(raw)))
	if c.dir == decoding {
		rotate(raw, -rotateBits)
		*v = fromWindows1252(raw)
	}
}

func rotate(raw []byte, by int) {
	for i, b := range raw {
		raw[i] = bits.RotateLeft8(b, by)
	}
}

func fromWindows1252(b []byte) string {
	text, _ := charmap.Windows1252.NewDecoder().Bytes(b) // every byte decodes
	return string(text)
}
