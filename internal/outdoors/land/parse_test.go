package land

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"
	"unicode/utf16"
)

const (
	holtburgLoc        = "0xA9B40019 [84.000000 7.100000 94.000000] 0.996917 0.000000 0.000000 -0.078459"
	holtburgUnturned   = "0xA9B40019 [84.000000 7.100000 94.000000] 1.000000 0.000000 0.000000 0.000000"
	holtburgCellMiddle = "0xA9B40019 [84.000000 12.000000 0.000000] 1.000000 0.000000 0.000000 0.000000"
)

func TestParseReadsWhatPeopleType(t *testing.T) {
	for want, spellings := range map[string][]string{
		holtburgLoc: {
			holtburgLoc, "Holtburg", "  HOLTBURG\r\n", "\uFEFFholtburg", `"Holtburg"`, "holtburg.",
			"Your location is: " + holtburgLoc, "your  location is:" + holtburgLoc, "@teleloc " + holtburgLoc, "/TELELOC\t" + holtburgLoc,
			"a9b40019 84 7.1 94 0.996917 0 0 -0.078459",
			"0XA9B40019, [84, 7.1, 94], 0.996917, 0, 0, \u22120.078459",
			"0xA9B40019 [84,000000 7,100000 94,000000] 0,996917 0,000000 0,000000 -0,078459",
		},
		holtburgUnturned: {
			"0xA9B40019 [84 7.1 94]", "0xA9B40019[84,7.1,94]", "A9B40019\u00A084 7.1 94", "0xA9B40019 (84; 7,1; 94)",
			"0xA9B40001 [84 7.1 94]", "0xA8B40001 [276 7.1 94]", "0xA9B40019 [84 7.1 94] 2 0 0 0",
		},
		holtburgCellMiddle: {
			"42.1N, 33.6E", "42.1n 33.6e", "33.6E 42.1N", "42.1N,33.6E", "42.1N33.6E", "42.1 N , 33.6 E", "(42.1N, 33.6E)", "42,1N, 33,6E", "42.10N/33.60E",
		},
		"0x7F7F001C [84.000000 84.000000 0.000000] 1.000000 0.000000 0.000000 0.000000":        {"0.0, 0.0", "0N 0W"},
		"0x01E901C2 [1000.000000 -1000.000000 -12.000000] 1.000000 0.000000 0.000000 0.000000": {"0x1E901C2 [1000 -1000 -12]"},
	} {
		for _, text := range spellings {
			got, err := Parse(text)
			if err != nil || got.String() != want || got.HasHeight != (got.Origin[2] != 0) {
				t.Errorf("Parse(%q) = %v (height %v), %v, want %s", text, got, got.HasHeight, err, want)
			}
		}
	}
}

func TestParseForgivesPunctuationInTownNames(t *testing.T) {
	for text, want := range map[string]uint32{
		"al arqas": 0x8F58003B, "Qalaba’r": 0x9722003A, "qalabar": 0x9722003A, "underground city": 0x01E901C2, "FORT  TETHANA": 0x2681001D,
	} {
		if got, err := Parse(text); err != nil || got.Cell != want {
			t.Errorf("Parse(%q) = %v, %v, want cell %#x", text, got, err, want)
		}
	}
}

func TestParseNamesTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "give a town",
		"42.1N":                          "give a town",
		"Holtberg":                       "did you mean Holtburg?",
		"tethana":                        "did you mean Fort Tethana?",
		"spire":                          "Bluespire or Greenspire or Redspire",
		"London":                         "no town has that name: give",
		"42.1, 33.6":                     "needs one of N, S, E or W",
		"42.1N 33.6S":                    "the other E or W",
		"-42.1N 33.6E":                   "both a minus sign and a direction",
		"102.1N 0":                       "off the map",
		"0 102.0W":                       "off the map",
		"0xA9B40019":                     "not 0",
		"0xA9B40019 [84 7]":              "not 2",
		"0xA9B40019 [NaN 7 94]":          `"nan" is not a number`,
		"0xA9B40019 [84 7 Inf]":          `"inf" is not a number`,
		"0xA9B40100 [1e30 7 94]":         `"1e30" is not a number from`,
		"0xA9B40019 [84 7 94] 0 0 0 0":   "rotation is all zeros",
		"0x00000001 [-1 7 94]":           "off the map",
		"0xFFB40001 [1 1 1]":             "landblock FFB4 is off the map",
		"0xA9B4FFFF [1 1 1]":             "is not a cell",
		"0xA9B40041 [1 1 1]":             "is not a cell",
		"0xA9B400190 [1 1 1]":            "8 hex digits",
		"\x1b[2J":                        `"\x1b[2J"`,
		strings.Repeat("Holtburg ", 100): "at most 512 bytes",
	} {
		if got, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%.40q) = %v, %v, want an error with %q", text, got, err, want)
		}
	}
}

func parseAll(r io.Reader) (results []string) {
	for place, err := range ParseLines(r) {
		if err != nil {
			results = append(results, strings.Split(err.Error(), ":")[0])
		} else {
			results = append(results, place.Map())
		}
	}
	return results
}

func TestParseLines(t *testing.T) {
	text := "\uFEFFHoltburg\r\n\r\nnowhere\r\n" + strings.Repeat("x", 1<<16) + "\r\n1.0S 2.0W"
	var wide []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	want := []string{"42.1N, 33.6E", "line 3", "line 4", "1.0S, 2.0W"}
	for name, data := range map[string]string{"UTF-8": text, "UTF-16": string(wide)} {
		if got := parseAll(strings.NewReader(data)); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
	broken := io.MultiReader(strings.NewReader("Holtburg\n"), iotest.ErrReader(errors.New("unplugged")))
	if got, want := parseAll(broken), []string{"42.1N, 33.6E", "reading line 2"}; !slices.Equal(got, want) {
		t.Errorf("after a read error: got %q, want %q", got, want)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{holtburgLoc, "42.1N, 33.6E", "Al-Arqas", "0x01E901C2 1,5 2 3"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		place, err := Parse(text)
		if err != nil {
			if strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("the error %q has a control character", err)
			}
			return
		}
		if again, err := Parse(place.String()); err != nil || again.Cell != place.Cell {
			t.Fatalf("%q gives %v, which reads back as %v, %v", text, place, again, err)
		}
	})
}
