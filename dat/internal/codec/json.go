package codec

import (
	"encoding/hex"
	"encoding/json"
	"math"
	"strconv"
)

// Begin opens a structure, which only JSON marks.
func (c *Codec) Begin(name string) { c.open(name, '{') }

// End closes the structure that Begin opened.
func (c *Codec) End() { c.close('}') }

func (c *Codec) open(name string, bracket byte) {
	if c.dir == printing {
		c.printOpen(name, bracket)
	}
}

func (c *Codec) close(bracket byte) {
	if c.dir == printing {
		c.brackets = c.brackets[:len(c.brackets)-1]
		c.out = append(c.out, bracket)
	}
}

func (c *Codec) printOpen(name string, bracket byte) {
	c.printKey(name)
	c.brackets = append(c.brackets, bracket)
	c.out = append(c.out, bracket)
}

// printKey starts a value: a comma unless it is the first, and its name unless it is in an array.
func (c *Codec) printKey(name string) {
	if len(c.brackets) == 0 {
		return
	}
	inside := c.brackets[len(c.brackets)-1]
	if c.out[len(c.out)-1] != inside {
		c.out = append(c.out, ',')
	}
	if inside == '{' {
		c.appendQuoted(name)
		c.out = append(c.out, ':')
	}
}

func (c *Codec) printInt(name string, v int64) {
	c.printKey(name)
	c.out = strconv.AppendInt(c.out, v, 10)
}

func printInts[T integer](c *Codec, name string, s []T) {
	c.open(name, '[')
	for _, v := range s {
		c.printInt(name, int64(v))
	}
	c.close(']')
}

// printFloat prints what JSON has no number for as the strings "NaN", "+Inf" and "-Inf".
func (c *Codec) printFloat(name string, v float64, bits int) {
	if math.IsNaN(v) || math.IsInf(v, 0) {
		c.printString(name, strconv.FormatFloat(v, 'g', -1, bits))
		return
	}
	c.printKey(name)
	c.out = strconv.AppendFloat(c.out, v, 'g', -1, bits)
}

func (c *Codec) printString(name, v string) {
	c.printKey(name)
	c.appendQuoted(v)
}

func (c *Codec) appendQuoted(text string) {
	quoted, _ := json.Marshal(text) // every string marshals
	c.out = append(c.out, quoted...)
}

func (c *Codec) printHex(name string, v []byte) {
	c.printKey(name)
	c.out = append(hex.AppendEncode(append(c.out, '"'), v), '"')
}
