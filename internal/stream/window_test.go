package stream_test

import (
	"errors"
	"slices"
	"testing"

	"acdream/internal/outdoors/land"
	"acdream/internal/stream"
	"acdream/internal/stream/bundle"
)

func TestMovingTheWindow(t *testing.T) {
	for _, c := range []struct{ x, y, loads, unloads int }{
		{50, 50, 0, 0}, {51, 50, 5, 0}, {53, 50, 15, 10}, {100, 100, 25, 25}, {49, 49, 9, 0},
	} {
		r := newRig(t)
		r.visit(over(at(50, 50), 2))
		r.visit(over(at(c.x, c.y), 2))
		if len(r.loads) != c.loads || len(r.unloads) != c.unloads {
			t.Errorf("to %d, %d: %d loads and %d unloads, want %+v", c.x, c.y, len(r.loads), len(r.unloads), c)
		}
	}
}

func TestTheWindowsSizeAndTheMapsEdges(t *testing.T) {
	for _, c := range []struct{ x, y, radius, want int }{
		{50, 50, 0, 1}, {50, 50, 2, 25}, {50, 50, 4, 81}, {50, 50, 25, 51 * 51},
		{0, 0, 2, 9}, {254, 254, 2, 9}, {0, 50, 2, 15}, {50, 253, 2, 20},
	} {
		r := newRig(t, "loads=64")
		if r.visit(over(at(c.x, c.y), c.radius)); len(r.loads) != c.want || len(r.landblocks()) != c.want {
			t.Errorf("%+v: %d loads, %d shown", c, len(r.loads), len(r.landblocks()))
		}
	}
}

func TestWalkingAlongABorderLoadsEachRowOnce(t *testing.T) {
	r := newRig(t, "cache=0")
	r.visit(over(at(50, 50), 2))
	r.visit(over(at(51, 50), 2))
	for i := range 4 {
		if r.visit(over(at(50+i%2, 50), 2)); len(r.loads)+len(r.unloads) > 0 {
			t.Errorf("crossing %d loaded %v and unloaded %v", i, r.loads, r.unloads)
		}
	}
}

func TestAFailureIsTriedAgainOnlyAfterLeavingTheWindow(t *testing.T) {
	for _, err := range []error{errors.New("bad"), bundle.ErrAbsent} {
		r, bad := newRig(t), at(50, 50)
		r.errs[bad] = err
		for _, step := range []struct {
			x     int
			tried bool
		}{{50, true}, {50, false}, {53, false}, {50, false}, {54, false}, {52, true}} {
			r.visit(over(at(step.x, 50), 2))
			if tried := slices.Contains(r.loads, bad); tried != step.tried || slices.Contains(r.landblocks(), bad) {
				t.Errorf("%v, at %d: tried is %v", err, step.x, tried)
			}
		}
	}
}

func TestTheCacheKeepsTheMostRecentlyLeft(t *testing.T) {
	r := newRig(t, "cache=3000B")
	r.weighed = true
	first := map[int]bundle.Bundle{}
	for _, step := range []struct {
		x   int
		hit bool
	}{
		{10, false}, {20, false}, {30, false}, {40, false}, // leaves 10, 20, 30
		{10, true},  // 20, 30, 40
		{50, false}, // 30, 40, 10
		{20, false}, // 40, 10, 50
		{10, true}, {40, true}, {30, false},
	} {
		b := at(step.x, 50)
		r.visit(over(b, 0))
		shown := r.shown[bundle.LandblockKey(b)]
		if hit := len(r.loads) == 0; hit != step.hit || hit && shown != first[step.x] {
			t.Errorf("at %d: hit is %v, and it shows %p for %p", step.x, hit, shown, first[step.x])
		}
		first[step.x] = shown
	}
}

func TestEvictionIsTheSameInEveryRun(t *testing.T) {
	reloaded := func() []land.Block {
		r := newRig(t, "cache=10000B")
		r.weighed = true
		for _, x := range []int{50, 100, 50} {
			r.visit(over(at(x, 50), 2))
		}
		return r.loads
	}
	want := reloaded()
	for range 5 {
		if got := reloaded(); len(got) != 15 || !slices.Equal(got, want) {
			t.Fatalf("reloaded %v, and before that %v", got, want)
		}
	}
}

func TestIndoorsADungeonLoadsAloneAndAHouseDoesNot(t *testing.T) {
	for b, want := range map[land.Block]int{dungeon: 1, at(50, 50): 25} {
		r, indoors := newRig(t, "loads=8"), over(b, 2)
		indoors.Indoors = true
		if r.visit(indoors); len(r.loads) != want || len(r.cancels) > 0 {
			t.Errorf("in %v: loaded %v, cancelled %v", b, r.loads, r.cancels)
		}
	}
}

func TestThePlayersSurroundingsLoadWhereverTheViewerIs(t *testing.T) {
	r, player := newRig(t), at(10, 10)
	r.errs[at(11, 11)] = errors.New("bad")
	r.visit(over(at(50, 50), 0))
	r.Follow(0, land.Position{Cell: player.Cell(1)})
	r.advance()
	if blocks, complete := r.Surroundings(0); len(blocks) > 0 || complete || r.loads[len(r.loads)-1] != player {
		t.Errorf("at first: %d landblocks, complete %v, loading %v", len(blocks), complete, r.loads)
	}
	r.settle()
	if blocks, complete := r.Surroundings(0); len(blocks) != 8 || !complete {
		t.Errorf("in the end: %d landblocks, complete %v", len(blocks), complete)
	}
	r.Follow(0, land.Position{})
	if r.settle(); len(r.landblocks()) != 1 {
		t.Errorf("with no player, %v are still shown", r.landblocks())
	}
}

func TestAttachingLoadsOnlyWhatNobodyHas(t *testing.T) {
	focus, old := over(at(50, 50), 2), newRig(t)
	old.visit(focus)
	var holding []bundle.Bundle
	for _, b := range old.shown {
		holding = append(holding, b)
	}

	fresh := newRig(t) // streaming has restarted
	fresh.shown = old.shown
	fresh.Attach(holding)
	if fresh.visit(focus); len(fresh.loads)+len(fresh.unloads) > 0 {
		t.Errorf("a new controller loaded %v and unloaded %v", fresh.loads, fresh.unloads)
	}
	clear(fresh.shown) // and now render has
	fresh.Attach(nil)
	if fresh.visit(focus); len(fresh.loads) > 0 || len(fresh.landblocks()) != 25 {
		t.Errorf("for a new renderer it loaded %v and shows %v", fresh.loads, fresh.landblocks())
	}
}

func TestInspectingTellsEachLandblocksState(t *testing.T) {
	r, focus := newRig(t), over(at(52, 50), 0)
	r.errs[at(51, 50)] = errors.New("bad")
	r.visit(over(at(50, 50), 0))
	r.visit(over(at(51, 50), 0))
	focus.Inspect = true
	r.visit(focus)
	for x, want := range map[int]stream.State{50: stream.Cached, 51: stream.Failed, 52: stream.Visible, 53: stream.Unrequested} {
		if got := r.last.States[at(x, 50)]; got != want {
			t.Errorf("%d is %v, want %v", x, got, want)
		}
	}
}
