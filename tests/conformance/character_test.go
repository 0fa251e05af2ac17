package conformance

import (
	"bytes"
	"cmp"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"acdream/dat"
	"acdream/internal/asset/tables"
	"acdream/internal/demo"
	"acdream/internal/game"
	"acdream/internal/game/gametest"
	"acdream/internal/protocol/capture"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

func listeningRig() *gametest.Rig {
	r := gametest.New(game.Config{Live: true})
	r.SetLink(login.Status{Phase: login.InWorld})
	return r
}

// layers returns the spell and layer of each enchantment, in order.
func layers(v *play.Enchantments) [][2]uint32 {
	var all [][2]uint32
	for _, e := range v.Active {
		all = append(all, [2]uint32{e.Spell, e.Layer})
	}
	if v.Vitae > 0 {
		all = append(all, [2]uint32{prop.VitaeSpell, 0})
	}
	return sortedLayers(all)
}

func sortedLayers(all [][2]uint32) [][2]uint32 {
	slices.SortFunc(all, func(a, b [2]uint32) int { return cmp.Or(cmp.Compare(a[0], b[0]), cmp.Compare(a[1], b[1])) })
	return all
}

func TestTheCharacterAgreesWithACEAtEveryCheckpoint(t *testing.T) {
	type line struct {
		Dir, After string
		Hex        datagramHex
		Expect     *struct {
			Level        int
			Unspent      int64
			Enchantments [][2]uint32
			Attributes   [6]int
			MaxVitals    [3]int
		}
	}
	r, checkpoints := listeningRig(), 0
	for _, l := range vectorLines[line](t, "play/ace-play.jsonl") {
		if l.Dir == "s2c" {
			m, err := msg.DecodeServer(l.Hex)
			if err != nil {
				t.Fatal(err)
			}
			r.Hear(m)
		}
		if l.Expect == nil {
			continue
		}
		checkpoints++
		views := r.Views()
		c := views.Character
		var attributes [6]int
		for _, a := range c.Attributes {
			attributes[a.ID-1] = a.Buffed
		}
		vitals := [3]int{c.Vitals.Health.Max, c.Vitals.Stamina.Max, c.Vitals.Mana.Max}
		if want := l.Expect; c.Level != want.Level || c.Unspent != want.Unspent || attributes != want.Attributes || vitals != want.MaxVitals ||
			!slices.Equal(layers(views.Enchantments), sortedLayers(want.Enchantments)) {
			t.Errorf("after %s: level %d, %d unspent, %v, %v, %v; want %+v", l.After, c.Level, c.Unspent, layers(views.Enchantments), attributes, vitals, *want)
		}
	}
	if checkpoints != 40 {
		t.Errorf("met %d checkpoints, want 40", checkpoints)
	}
}

// aceCharacter is ACE's own account of a character.
type aceCharacter struct {
	Level, SkillCredits   int
	TotalXp, UnassignedXp int64
	Vitae                 float64
	Vitals                map[string]struct{ Max, Ranks int }
	Attributes, Skills    map[string]struct{ Base, Current, Ranks int }
	Enchantments          []struct{ Spell uint32 }
	Spells                []uint32
}

func TestTheCharacterAgreesWithACEAfterCastingAndAfterDying(t *testing.T) {
	read := demoTables(t)
	for session, who := range map[string]string{"ace/14-magic": "Ida", "ace/18-death-by-monster": "Hal"} {
		t.Run(session, func(t *testing.T) {
			r := listeningRig()
			r.SetTables(read, nil)
			if _, err := capture.Replay(bytes.NewReader(vectorBytes(t, session+".jsonl")), func(d capture.Decoded) {
				if d.Direction == "s2c" && d.Err == nil {
					r.Hear(d.Body)
				}
			}); err != nil {
				t.Fatal(err)
			}
			type states struct {
				Last map[string]aceCharacter `json:"ace_state_before_logoff"`
			}
			want := vectorJSON[states](t, session+".json").Last[who]
			want.checkGrowth(t, r.Views())
			want.checkFigures(t, r.Views().Character)
		})
	}
}

func (want *aceCharacter) checkGrowth(t *testing.T, v play.Views) {
	t.Helper()
	c := v.Character
	if c.Level != want.Level || c.Experience != want.TotalXp || c.Unspent != want.UnassignedXp || c.SkillCredits != want.SkillCredits {
		t.Errorf("level %d, %d of %d experience, %d credits; want %+v", c.Level, c.Unspent, c.Experience, c.SkillCredits, want)
	}
	if got := layers(v.Enchantments); len(got) != 1 || got[0][0] != want.Enchantments[0].Spell || v.Enchantments.Vitae != int(math.Round(100-100*want.Vitae)) {
		t.Errorf("%+v; want %+v and vitae %v", v.Enchantments, want.Enchantments, want.Vitae)
	}
	if len(v.Spellbook.Spells) != len(want.Spells) || slices.ContainsFunc(want.Spells, func(id uint32) bool { return v.Spellbook.Find(id) == nil }) {
		t.Errorf("knows %d spells, want %v", len(v.Spellbook.Spells), want.Spells)
	}
}

func (want *aceCharacter) checkFigures(t *testing.T, c *play.Character) {
	t.Helper()
	for _, v := range c.MaxVitals {
		if w := want.Vitals["Max"+v.Name]; v.Buffed != w.Max || v.Ranks != w.Ranks {
			t.Errorf("%+v, want %+v", v, w)
		}
	}
	stats := slices.Clone(c.Attributes)
	for _, k := range c.Skills {
		if k.Training != play.Untrained {
			stats = append(stats, k.Stat)
		}
	}
	compared := 0
	for _, s := range stats {
		name := strings.ReplaceAll(s.Name, " ", "")
		if w := cmp.Or(want.Attributes[name], want.Skills[name]); w.Base != 0 {
			compared++
			if s.Base != w.Base || s.Buffed != w.Current || s.Ranks != w.Ranks {
				t.Errorf("%+v, want %+v", s, w)
			}
		}
	}
	if compared != len(want.Attributes)+len(want.Skills) {
		t.Errorf("compared %d figures of %d", compared, len(want.Attributes)+len(want.Skills))
	}
}

// demoTables returns the demo world's, whose skills ACE had in those sessions.
func demoTables(t *testing.T) *tables.Tables {
	t.Helper()
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	dir, err := demo.Ensure(filepath.Join(cache, "acdream"), nil)
	if err != nil {
		t.Fatal(err)
	}
	dats, err := dat.OpenDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = dats.Close() })
	read, err := tables.Load(dats)
	if err != nil {
		t.Fatal(err)
	}
	return read
}
