package canvas

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func drawn(text string) []Vertex {
	c := newCanvas(800, 600)
	c.Text(0, 0, Body, text)
	return c.Vertices()
}

func TestControlCharactersAreBoxes(t *testing.T) {
	want := drawn("a\x00b")
	if len(want) != 3*4 {
		t.Fatalf("%d vertices for three characters", len(want))
	}
	odd := []string{"\u202E", "\u200B", "\uFFFD", "\xFF", "日"}
	for r := range rune(0xA0) {
		if r < ' ' || r >= 0x7F {
			odd = append(odd, string(r))
		}
	}
	for _, s := range odd {
		if !slices.Equal(drawn("a"+s+"b"), want) {
			t.Errorf("%+q is not drawn as the box", s)
		}
	}
}

func TestBytesTextAndMeasureAgree(t *testing.T) {
	const text = "Þóra’s café, €5"
	c := newCanvas(800, 600)
	if end := c.Bytes(0, 0, Body, []byte(text)); end != c.Measure(Regular, text) || end < extent(c).Max.X {
		t.Errorf("ends at %d, measures %d, inks %v", end, c.Measure(Regular, text), extent(c))
	}
	if !slices.Equal(c.Vertices(), drawn(text)) {
		t.Error("bytes and strings are drawn differently")
	}
}

func TestWrap(t *testing.T) {
	c := newCanvas(1, 1)
	fiveDigits := c.Measure(Regular, "00000")
	for text, want := range map[string][]string{
		"":                 nil,
		"12345":            {"12345"},
		"12345 678":        {"12345", "678"},
		"12 34 5678":       {"12 34", "5678"},
		"123456789012":     {"12345", "67890", "12"},
		"1\n\n2\r\n3\n":    {"1", "", "2", "3"},
		"12345\n6":         {"12345", "6"},
		"12345\r\n6":       {"12345", "6"},
		"1234     5678":    {"1234", "5678"},
		"1\n2\n3\n4\n5\n6": {"1", "2", "3", "4"},
	} {
		if got := c.Wrap(nil, Regular, text, fiveDigits, 4); !slices.Equal(got, want) {
			t.Errorf("Wrap(%q) = %q, want %q", text, got, want)
		}
	}
}

func FuzzWrapFitsAndLosesNothing(f *testing.F) {
	words := rapid.StringOfN(rapid.RuneFrom([]rune("  \n\riWé€日\x1b")), 0, 60, -1)
	for seed := range 40 {
		f.Add(words.Example(seed), seed*3-5)
	}
	c, unspaced := newCanvas(1, 1), strings.NewReplacer(" ", "", "\n", "", "\r", "")
	f.Fuzz(func(t *testing.T, text string, width int) {
		width %= 1 << 16
		lines := c.Wrap(nil, Regular, text, width, len(text))
		for _, line := range lines {
			if c.Measure(Regular, line) > width && utf8.RuneCountInString(line) > 1 {
				t.Errorf("%q is wider than %d", line, width)
			}
		}
		if unspaced.Replace(strings.Join(lines, "")) != unspaced.Replace(text) {
			t.Errorf("%q became %q", text, lines)
		}
	})
}
