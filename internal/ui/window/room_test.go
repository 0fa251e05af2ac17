package window_test

import (
	"image"
	"testing"

	"acdream/internal/app/places"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

func TestAFrameOpensClearOfTheHUDAndOfOthersUnlessThePlayerPlacedIt(t *testing.T) {
	at := map[string]image.Rectangle{}
	inTheCorner := func(name string, kind window.Kind, key keymap.Command) window.Window {
		return window.Window{
			Name: name, Kind: kind, Key: key, Title: func(*window.Frame) string { return name },
			Place:  func(f *window.Frame) (widget.Area, bool) { return f.Area(image.Rect(10, 10, 210, 210)), true },
			Layout: func(_ *window.Frame, a widget.Area) { at[name] = a.Rectangle },
		}
	}
	r := windowtest.Restore(places.Set{"placed": {Moved: true, X: 10, Y: 10}}, play.Views{},
		inTheCorner("first", window.Framed, keymap.Use), inTheCorner("second", window.Framed, keymap.Examine),
		inTheCorner("placed", window.Framed, keymap.ShowMap), inTheCorner("panel", window.Panel, keymap.None))
	r.Key("R")
	r.Key("E")
	r.Key("M")
	first, second, panel := at["first"], at["second"], at["panel"]
	if first.Empty() || second.Empty() || first.Overlaps(panel) || second.Overlaps(panel) || first.Overlaps(second) || !at["placed"].In(panel) {
		t.Errorf("they are at %v", at)
	}
	r.Key("R")
	if at["second"] != second || r.Saves > 0 {
		t.Errorf("when the first closed, the second went from %v to %v; %d places were saved", second, at["second"], r.Saves)
	}
}
