package land

import (
	"strings"
	"testing"
)

func TestParseReadsAPositionOutOfItsLine(t *testing.T) {
	for want, lines := range map[string][]string{
		holtburgLoc: {
			"21:07:45 Your location is: " + holtburgLoc, "[9:07 PM] Your location is: " + holtburgLoc + "\r\n",
			"20261226 21:07:45 Location: " + holtburgLoc, "/tele Holtburg", "21:07:45 @telepoi holtburg",
			`Ann tells you, "come to ` + holtburgLoc + `, quick"`,
			"21:07:45 Your location is: a9b40019 84 7.1 94 0.996917 0 0 -0.078459",
		},
		holtburgCellMiddle: {
			"/tele 42.1N, 33.6E", "@tele 42.1n 33.6e", "21:07:45 42.1N, 33.6E", `[General] Bo says, "2 of us at 33.6E 42.1N!"`,
			"Your corpse lies at (42.1N, 33.6E).", "Holtburg-42.1N,33.6E", "42.1N 33.6E, I said 42.1N, 33.6E",
		},
	} {
		for _, line := range lines {
			if got, err := Parse(line); err != nil || got.String() != want {
				t.Errorf("Parse(%q) = %v, %v, want %s", line, got, err, want)
			}
		}
	}
	for line, want := range map[string]string{
		"from 42.1N, 33.6E to 33.3N, 56.6E":  "more than one position",
		"go to -42.1N 33.6E":                 "both a minus sign and a direction",
		"go to 1042.1N 33.6E":                "off the map",
		"21:07 0xA9B40019 [84 7 94] 1 0 0":   "not 6",
		"21:07:45 Your location is: nowhere": "no town has that name",
	} {
		if got, err := Parse(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q) = %v, %v, want an error with %q", line, got, err, want)
		}
	}
}

func TestFindCoordinates(t *testing.T) {
	for line, want := range map[string]string{
		`Zoë says, "at 33.3N, 56.6E or 1N 1E"`: "33.3N, 56.6E",
		"(0.0, 12.5w)":                         "0.0, 12.5w",
		"not 500N 3E but 5s 3e.":               "5s 3e",
		"I have 5 n 3 eggs, and 42.1N":         "",
	} {
		if start, end, ok := FindCoordinates(line); line[start:end] != want || ok != (want != "") {
			t.Errorf("in %q it finds %q", line, line[start:end])
		}
	}
}
