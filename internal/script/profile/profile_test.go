package profile

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"acdream/messages/play"
)

func file(lines string) []byte { return []byte(strings.ReplaceAll(lines, "|", "\r\n") + "\r\n") }

const everyWaypoint = "uTank2 NAV 1.2|2|7|0|33,6|42.1|0.39|0|3|0|0|0|0|1500|4|0|0|0|0|/vt opt set x|2|0|0|0|0|48|" +
	"6|0|0|0|0|Portal to Town|14|True|33.6|42.1|0.4|9|0|0|0|0|90|True|400.00003|9|0|0|0|0|90|False|400.00004"

func TestEachKindOfWaypoint(t *testing.T) {
	r, err := ReadRoute(file(everyWaypoint))
	if err != nil {
		t.Fatal(err)
	}
	holtburg := play.Position{Cell: 0xA9B40019, X: 84, Y: 12, Z: 93.6}
	portal := holtburg
	portal.Z = 96
	want := Route{Kind: "linear", Waypoints: []Waypoint{
		{Kind: "point", Position: holtburg}, {Kind: "pause", Seconds: 1.5}, {Kind: "unsupported", Text: "/vt opt set x"}, {Kind: "cast", Spell: 48},
		{Kind: "use", Name: "Portal to Town", Position: portal},
		{Kind: "jump", Heading: 90, Walk: true, Seconds: 0.4}, {Kind: "unsupported", Heading: 90, Seconds: 0.4},
	}, Unsupported: []string{`waypoint 3 (line 15): "/vt opt set x" is a plug-in's command`, "waypoint 7 (line 46): it is a jump to the side"}}
	if diff := cmp.Diff(want, r); diff != "" {
		t.Error(diff)
	}
}

const someRules = "UTL|1|5|" +
	"Red||0;1;14|20|255|0|0|10|0.1|" +
	"Off||0;1;9999|6|true|" +
	"Comps||0;10;7;1|50|4|12|18|^((?!Pea).)*$|1|" +
	"Legendary||0;1;9;1002|9|Legendary|Bane|2|3|10|" +
	"Sharp||0;3;10;2;5|5|4,5|9|500|19|9|1.1|167772172|SalvageCombine|8|1||0"

func TestTheFirstRuleThatMatchesDecides(t *testing.T) {
	loot, err := ReadLoot(file(someRules))
	if err != nil || !slices.Equal(loot.Unsupported, []string{`rule 1, "Red" (line 4): it tests a colour`}) {
		t.Fatal(err, loot.Unsupported)
	}
	sharp := play.Appraisal{Weapon: play.WeaponProfile{Damage: 9, Variance: 0.5, Offense: 1.1}}
	for _, c := range []struct {
		item      play.Item
		appraisal play.Appraisal
		want      Verdict
	}{
		{play.Item{Name: "Lead Scarab", Type: 0x1000}, play.Appraisal{}, Verdict{"keep", "Comps", 50}},
		{play.Item{Name: "Lead Pea", Type: 0x1000}, play.Appraisal{}, Verdict{Action: "leave"}},
		{play.Item{}, play.Appraisal{SpellNames: []string{"Legendary Focus", "Legendary Strength"}}, Verdict{"keep", "Legendary", 0}},
		{play.Item{}, play.Appraisal{SpellNames: []string{"Legendary Focus", "Legendary Acid Bane"}}, Verdict{Action: "leave"}},
		{play.Item{Value: 500}, sharp, Verdict{"sell", "Sharp", 0}},
		{play.Item{Value: 501}, sharp, Verdict{Action: "leave"}},
	} {
		if got := loot.Judge(Subject{Item: &c.item, Appraisal: &c.appraisal, Character: &play.Character{Level: 10}}); got != c.want {
			t.Errorf("%s %v: got %+v, want %+v", c.item.Name, c.appraisal.SpellNames, got, c.want)
		}
	}
}

func TestADamagedFileNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"hello":                             "neither",
		"uTank2 NAV 1.1|1|0":                `line 1: a route begins with "uTank2 NAV 1.2"`,
		"uTank2 NAV 1.2|1|2|0|1|2|3|0":      "the file ends after line 8",
		"uTank2 NAV 1.2|1|1|0|1|x|3|0":      `line 6: a coordinate must be a number, not "x"`,
		"uTank2 NAV 1.2|1|1|0|1|2|3|0|0":    "line 9: the file goes on",
		"uTank2 NAV 1.2|1|1|77|1|2|3|0":     "line 4: there is no kind of waypoint numbered 77",
		"uTank2 NAV 1.2|1|99999999999":      "no room for",
		"UTL|2|0":                           "line 2: only versions up to 1",
		"UTL|1|1|A||0;1;7|3|1|B||0;1;7|3|1": "line 9: the file goes on",
	} {
		if _, err := Check(file(text)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func FuzzCheck(f *testing.F) {
	f.Add(file(everyWaypoint))
	f.Add(file(someRules))
	f.Fuzz(func(t *testing.T, text []byte) {
		if summary, err := Check(text); err == nil && len(summary.Unsupported) > summary.Entries {
			t.Errorf("%+v", summary)
		}
		if loot, err := ReadLoot(text); err == nil {
			subject := blank()
			subject.Character, subject.Inventory = &play.Character{}, &play.Inventory{}
			if loot.Judge(subject).Action == "" {
				t.Error("no action")
			}
		}
	})
}

func TestOtherFilesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"1\r\nCondAct\r\n5\r\n":                      "a meta",
		"UTL\r\n1\r\n1\r\n\xc9p\xe9e\r\n\r\n0;1\r\n": "line 4 is not UTF-8",
	} {
		if _, err := Check([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}
