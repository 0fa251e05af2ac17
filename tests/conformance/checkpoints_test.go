package conformance

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"acdream/internal/game"
	"acdream/internal/game/gametest"
	"acdream/internal/protocol/capture"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// checkpointKeys has a line for each part of ACE's state that the client must agree with.
var checkpointKeys = map[string]checkpointKey{
	"containers": agrees(containersOf),
	"equipped":   agrees(equippedOf, cmpopts.SortSlices(func(a, b play.GUID) bool { return a < b })),
	"stacks":     agreesOnStacks,
	"burden":     agrees(func(v play.Views) int { return v.Inventory.Burden }),
	"coins":      agrees(func(v play.Views) int { return v.Inventory.Coins }),
}

// A checkpointKey returns how the views differ from ACE's value, or "".
type checkpointKey func(v play.Views, ace json.RawMessage) (diff string)

// agrees compares ACE's value with what a function makes of the views.
func agrees[T any](ours func(play.Views) T, options ...cmp.Option) checkpointKey {
	return func(v play.Views, ace json.RawMessage) string {
		var want T
		if err := json.Unmarshal(ace, &want); err != nil {
			return err.Error()
		}
		return cmp.Diff(want, ours(v), append(options, cmpopts.EquateEmpty())...)
	}
}

type containerRows struct {
	GUID         play.GUID
	Items, Packs []play.GUID
}

func containersOf(v play.Views) (all []containerRows) {
	for i, pack := range v.Inventory.Packs {
		all = append(all, containerRows{GUID: pack.GUID, Items: guidsOf(pack.Items)})
		if i > 0 {
			all[0].Packs = append(all[0].Packs, pack.GUID)
		}
	}
	return all
}

func equippedOf(v play.Views) []play.GUID { return guidsOf(v.Inventory.Equipped) }

func guidsOf(items []play.Item) (guids []play.GUID) {
	for _, it := range items {
		guids = append(guids, it.GUID)
	}
	return guids
}

// agreesOnStacks allows for ACE's listing only what can stack: anything else is one.
func agreesOnStacks(v play.Views, ace json.RawMessage) string {
	var want map[play.GUID]int
	if err := json.Unmarshal(ace, &want); err != nil {
		return err.Error()
	}
	got := map[play.GUID]int{}
	for it := range v.Inventory.Carried() {
		if _, listed := want[it.GUID]; listed || it.Stack != 1 || it.Name == "" {
			got[it.GUID] = it.Stack
		}
	}
	return cmp.Diff(want, got)
}

func listeningGame() *gametest.Rig {
	r := gametest.New(game.Config{Live: true})
	r.SetLink(login.Status{Phase: login.InWorld})
	return r
}

func TestOurStateIsACEsAtEveryCheckpoint(t *testing.T) {
	type line struct {
		Dir, Hex, After string
		Expect          map[string]json.RawMessage
	}
	r := listeningGame()
	checkpoints := 0
	for _, l := range vectorLines[line](t, "play/ace-play.jsonl") {
		if l.Dir == "s2c" {
			r.Hear(decodeHex(t, l.Dir, l.Hex))
		}
		if l.After == "" {
			continue
		}
		checkpoints++
		for key, compare := range checkpointKeys {
			if diff := compare(r.Views(), l.Expect[key]); diff != "" {
				t.Errorf("%s after %q (-ACE +ours):\n%s", key, l.After, diff)
			}
		}
	}
	if checkpoints != 40 {
		t.Errorf("%d checkpoints", checkpoints)
	}
}

// A dumpedItem is an item in ACE's own state.
type dumpedItem struct {
	GUID, Name, Container string
	Class                 uint32 `json:"wcid"`
	Stack, Value, Burden  int
	Slot                  int
	Contents              []dumpedItem
}

type dumpedPlayer struct {
	Coins, Burden       int
	Equipped, Inventory []dumpedItem
}

// line leaves out a pack's value and burden, in which ACE counts its contents.
func (d dumpedItem) line() string {
	if d.Contents != nil {
		d.Value, d.Burden = 0, 0
	}
	return fmt.Sprintf("%s %s (%d) ×%d in %s at %d, value %d, burden %d", d.GUID, d.Name, d.Class, max(d.Stack, 1), d.Container, d.Slot, d.Value, d.Burden)
}

func (d dumpedPlayer) lines() []string {
	lines := []string{fmt.Sprintf("coins %d, burden %d", d.Coins, d.Burden)}
	for _, it := range slices.Concat(d.Equipped, d.Inventory) {
		lines = append(lines, it.line())
		for _, inside := range it.Contents {
			lines = append(lines, inside.line())
		}
	}
	slices.Sort(lines)
	return lines
}

func dumpOf(v *play.Inventory) dumpedPlayer {
	dump := func(it play.Item, slot int) dumpedItem {
		d := dumpedItem{GUID: fmt.Sprintf("%08X", it.GUID), Name: it.Name, Class: it.Class, Stack: it.Stack, Value: it.Value, Burden: it.Burden, Slot: slot}
		if it.Container != 0 {
			d.Container = fmt.Sprintf("%08X", it.Container)
		}
		if it.ItemCapacity > 0 {
			d.Contents = []dumpedItem{}
		}
		return d
	}
	d := dumpedPlayer{Coins: v.Coins, Burden: v.Burden}
	for _, it := range v.Equipped {
		d.Equipped = append(d.Equipped, dump(it, 0))
	}
	for i, pack := range v.Packs {
		if i > 0 {
			d.Inventory = append(d.Inventory, dump(pack.Item, i-1))
		}
		for slot, it := range pack.Items {
			d.Inventory = append(d.Inventory, dump(it, slot))
		}
	}
	return d
}

func TestInventoriesOfWholeSessionsAreACEs(t *testing.T) {
	type session struct {
		AfterLogin   map[string]dumpedPlayer `json:"ace_state_after_login"`
		BeforeLogOff map[string]dumpedPlayer `json:"ace_state_before_logoff"`
	}
	for _, name := range []string{"10-inventory", "11-vendor-give-chest", "13-missile", "14-magic", "16-fellowship", "18-death-by-monster"} {
		states := vectorJSON[session](t, "ace/"+name+".json")
		for player, atEnd := range states.BeforeLogOff {
			file := name
			if len(states.BeforeLogOff) > 1 {
				file += "-" + strings.ToLower(player)
			}
			t.Run(file, func(t *testing.T) {
				first, last := inventoriesIn(t, "ace/"+file+".jsonl")
				if diff := cmp.Diff(states.AfterLogin[player].lines(), dumpOf(first).lines()); diff != "" {
					t.Errorf("after login (-ACE +ours):\n%s", diff)
				}
				if diff := cmp.Diff(atEnd.lines(), dumpOf(last).lines()); diff != "" {
					t.Errorf("before logging off (-ACE +ours):\n%s", diff)
				}
			})
		}
	}
}

// inventoriesIn returns the inventory as the client first leaves portal space, and at the end.
func inventoriesIn(t *testing.T, file string) (first, last *play.Inventory) {
	t.Helper()
	r := listeningGame()
	_, err := capture.Replay(bytes.NewReader(vectorBytes(t, file)), func(d capture.Decoded) {
		if d.Direction != capture.FromClient {
			r.Hear(d.Body)
		}
		if _, ok := msg.Body(d.Body).(*msg.SetState); ok && first == nil {
			first = r.Views().Inventory
		}
	})
	if err != nil || first == nil {
		t.Fatalf("the capture has no login: %v", err)
	}
	return first, r.Views().Inventory
}
