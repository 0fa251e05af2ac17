package store

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestRangesNeverOverlapAndFindAnyRoomThereIs(t *testing.T) {
	const size = 500
	r, random := newRanges(size), rand.New(rand.NewPCG(1, 2))
	var held []extent
	taken := make([]bool, size)
	mark := func(e extent, to bool) {
		for i := e.first; i < e.first+e.count; i++ {
			if taken[i] == to {
				t.Fatalf("element %d of %+v is given out twice", i, e)
			}
			taken[i] = to
		}
	}
	for range 10_000 {
		if i := random.IntN(2*len(held) + 1); i < len(held) {
			mark(held[i], false)
			r.give(held[i])
			held = slices.Delete(held, i, i+1)
			continue
		}
		count := random.IntN(60)
		if e, ok := r.take(count); ok && e.count == count {
			mark(e, true)
			held = append(held, e)
			continue
		}
		for first := range size - count + 1 {
			if !slices.Contains(taken[first:first+count], true) {
				t.Fatalf("%d elements were refused, and are free at %d", count, first)
			}
		}
	}
	for _, e := range held {
		r.give(e)
	}
	if _, whole := r.take(size); !whole || r.used != size {
		t.Errorf("with all given back: %+v", r)
	}
}

func TestSlotsNeverOverlapAndMergeAgain(t *testing.T) {
	a, random := newAtlas(2), rand.New(rand.NewPCG(1, 2))
	fresh, refused := len(a.free), 0
	var held []*slot
	bounds := func(s *slot) image.Rectangle { return image.Rect(s.x, s.y, s.x+s.width, s.y+s.height) }
	for range 5000 {
		if i := random.IntN(3*len(held) + 1); i < len(held) {
			a.give(held[i])
			held = slices.Delete(held, i, i+1)
			continue
		}
		width := 9 << random.IntN(8)
		height := min(max(width<<random.IntN(5)/4, 9), 9<<7) // at most 4:1
		s := a.take(width, height)
		if s == nil {
			refused++
			continue
		}
		// A mip level's texels must not be shared with a neighbour.
		if s.width != width || s.height != height || s.x%min(width, cell) != 0 || s.y%min(height, cell) != 0 ||
			!bounds(s).In(image.Rect(0, 0, pageSize, pageSize)) {
			t.Fatalf("asked for %d×%d, and got %v", width, height, bounds(s))
		}
		if slices.ContainsFunc(held, func(o *slot) bool { return o.page == s.page && bounds(o).Overlaps(bounds(s)) }) {
			t.Fatalf("%v is given out twice", bounds(s))
		}
		held = append(held, s)
	}
	for _, s := range held {
		a.give(s)
	}
	if a.used != 0 || len(a.free) != fresh || refused == 0 {
		t.Errorf("with all given back, %d texels are used and %d slots free, of %d; %d were refused", a.used, len(a.free), fresh, refused)
	}
}
