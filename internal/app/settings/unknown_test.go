package settings

import (
	"strings"
	"testing"
)

func TestAKeyThatDoesNothingIsNamedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"[graphics]\r\n\r\nradious = 8\r\n":      "line 3: graphics.radious is not a setting",
		"\uFEFFradius = 8\n[graphics]\n":         "line 1: radius belongs under [graphics]",
		"[sound]\nvolume = 1\ndat_dir = 'D:/AC'": "line 3: dat_dir belongs above the first [heading]",
		"[grafics]\nradius = 8":                  "line 1: grafics is not a setting",
		"\"a\\u001b[2J\" = 1":                    `line 1: "a\x1b[2J" is not a setting`,
		"a=1\nb=1\nc=1\nd=1\ne=1\nf=1\ng=1":      "line 5: e is not a setting\nand 2 more",
		sample:                                   `line 17: servers."play.example:9000".motto is not a setting`,
	} {
		if err := CheckKeys(fileWith(t, text)); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
	for _, text := range []string{"", "[Graphics]\nRadius = 8", string(canonical(Default()).text)} {
		if err := CheckKeys(fileWith(t, text)); err != nil {
			t.Errorf("%q: %v", text, err)
		}
	}
}
