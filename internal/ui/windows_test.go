package ui

import (
	"image"
	"testing"
	"time"

	"acdream/internal/ui/hud"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

func TestEachWindowIsWholeAndHasItsOwnNameAndKey(t *testing.T) {
	names, keys := map[string]bool{"": true}, map[keymap.Command]bool{}
	for _, w := range Windows(new(hud.Scene)) {
		if names[w.Name] || w.Key != keymap.None && keys[w.Key] || w.Place == nil || w.Layout == nil {
			t.Errorf("the window %q repeats a name or a key, or lacks a Place or a Layout", w.Name)
		}
		names[w.Name] = true
		keys[w.Key] = true
	}
}

// laidOut returns a desk with every window, in a fight, and where each was last drawn.
func laidOut(size image.Point) (*windowtest.Rig, map[string]image.Rectangle) {
	scene := &hud.Scene{Link: hud.Link{Ping: time.Millisecond}}
	windows, at := Windows(scene), map[string]image.Rectangle{}
	for i, w := range windows {
		windows[i].Layout = func(_ *window.Frame, a widget.Area) {
			if w.Kind == window.Panel || w.Kind == window.Framed {
				at[w.Name] = a.Rectangle
			}
		}
	}
	var spells []play.Enchantment
	for id := range uint32(40) {
		spells = append(spells, play.Enchantment{Spell: id + 1, SecondsLeft: 60})
	}
	somewhere := play.Position{Cell: 0xA9B40019}
	r := windowtest.New(play.Views{
		Character:    &play.Character{Vitals: play.Vitals{Health: play.Vital{Max: 1}}},
		Target:       &play.Target{GUID: 1},
		Combat:       &play.Combat{Mode: play.MeleeMode},
		Death:        &play.Death{Corpse: somewhere},
		Map:          &play.Map{Waypoint: play.Waypoint{Position: somewhere}},
		Enchantments: &play.Enchantments{Active: spells},
		Fellowship:   &play.Fellowship{Members: make([]play.Fellow, 9)},
	}, windows...)
	r.Size = size
	r.Frame()
	return r, at
}

func TestNoPanelLiesOverAnotherAndTheMapSparesChatAndVitals(t *testing.T) {
	for _, size := range []image.Point{{800, 600}, {960, 540}, {1280, 720}, {1536, 864}} {
		r, at := laidOut(size)
		for name, area := range at {
			for other := range at {
				if name < other && area.Overlaps(at[other]) {
					t.Errorf("in %v, %s at %v lies over %s at %v", size, name, area, other, at[other])
				}
			}
		}
		r.Key("I")
		r.Key("M")
		if chart := at["map"]; chart.Empty() || at["chat"].Empty() || at["vitals"].Empty() || chart.Overlaps(at["chat"]) || chart.Overlaps(at["vitals"]) {
			t.Errorf("in %v, the map is at %v, the chat at %v and the vitals at %v", size, chart, at["chat"], at["vitals"])
		}
	}
}

func TestTheInventoryOpensClearOfThePlayer(t *testing.T) {
	r, at := laidOut(image.Pt(1280, 720))
	r.Views.Enchantments = &play.Enchantments{}
	r.Views.Death = &play.Death{}
	r.Views.Map = &play.Map{}
	r.Views.Inventory = &play.Inventory{Packs: make([]play.Pack, 1)}
	r.Key("I")
	if middle := image.Rect(480, 200, 720, 600); at["inventory"].Empty() || at["inventory"].Overlaps(middle) {
		t.Errorf("it is at %v", at["inventory"])
	}
}
