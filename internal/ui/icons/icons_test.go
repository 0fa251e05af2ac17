package icons

import (
	"image"
	"testing"

	"acdream/internal/ui/canvas"
	"acdream/messages/play"
)

// show draws icons first to end until no more are asked for, and returns how many were.
func show(a *Atlas, first, end int) (asked int) {
	for {
		a.Begin()
		for n := first; n < end; n++ {
			a.Find(play.Icon{Image: uint32(n)})
			a.Find(play.Icon{Image: uint32(n)})
		}
		missing := a.Missing()
		if len(missing) == 0 {
			return asked
		}
		for _, icon := range missing {
			a.Add(icon, icon.Image == 7)
			asked++
		}
	}
}

func TestEachIconIsAskedForOnceAndHasItsOwnPlace(t *testing.T) {
	var a Atlas
	if asked := show(&a, 0, Capacity); asked != Capacity {
		t.Errorf("%d icons were asked for, want %d", asked, Capacity)
	}
	places := map[image.Rectangle]bool{}
	for n := range uint32(Capacity) {
		place, ok := a.Find(play.Icon{Image: n})
		if ok == (n == 7) || places[place] || place.Size() != image.Pt(32, 32) || !place.In(image.Rect(0, 0, canvas.IconSheetPx, canvas.IconSheetPx)) {
			t.Fatalf("icon %d is at %v, %v", n, place, ok)
		}
		places[place] = true
	}
}

func TestTheLeastRecentlyDrawnMakesRoom(t *testing.T) {
	var a Atlas
	show(&a, 0, Capacity)
	show(&a, 0, 10)
	show(&a, 5000, 5020)
	if kept, evicted := show(&a, 0, 10)+show(&a, 30, Capacity), show(&a, 10, 30); kept != 0 || evicted != 20 || a.Len() != Capacity {
		t.Errorf("asked again for %d recent icons and %d of the 20 stalest; it holds %d", kept, evicted, a.Len())
	}
}

func TestMoreThanFitsIsNotAskedForWithoutEnd(t *testing.T) {
	var a Atlas
	if asked := show(&a, 0, 2*Capacity); asked != Capacity {
		t.Errorf("%d icons were asked for, want %d", asked, Capacity)
	}
}
