package stream_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model"
	"acdream/internal/geom"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream"
	"acdream/internal/stream/bundle"
)

func flyingEast(b land.Block) stream.Focus {
	f := over(b, 2)
	f.Velocity = mgl32.Vec3{100, 0, 0}
	return f
}

func TestTheOrderOfLoading(t *testing.T) {
	r, focus := newRig(t), flyingEast(at(50, 50))
	focus.Radius = 4
	r.visit(focus)
	// Near, in view, out of view, ahead; and within each, nearest first.
	rank := func(b land.Block) float32 {
		box, class := b.Column(focus.Block), 1
		switch ring := b.Ring(focus.Block); {
		case ring <= 1:
			class = 0
		case ring > focus.Radius:
			class = 3
		case focus.Frustum.Overlap(&box) == geom.Outside:
			class = 2
		}
		return 1e4*float32(class) + box.Distance(focus.Eye)
	}
	for i := 1; i < len(r.loads); i++ {
		if rank(r.loads[i]) < rank(r.loads[i-1]) {
			t.Fatalf("%v loaded after %v", r.loads[i], r.loads[i-1])
		}
	}
	if len(r.loads) != 81+9 {
		t.Errorf("%d loads", len(r.loads))
	}
}

func TestPrefetchHasTheNextRowReady(t *testing.T) {
	for budget, late := range map[string]int{"prefetch=128": 0, "prefetch=2": 3, "prefetch=0": 5} {
		r := newRig(t, budget)
		r.visit(flyingEast(at(50, 50)))
		if r.visit(over(at(51, 50), 2)); len(r.loads) != late {
			t.Errorf("with %s, crossing loaded %v", budget, r.loads)
		}
	}
}

func TestPrefetchNeverHoldsALoaderThatTheViewNeeds(t *testing.T) {
	r := newRig(t)
	r.visit(over(at(50, 50), 2))
	r.Look(flyingEast(at(50, 50)))
	r.forget()
	r.advance()
	guess := r.loading[0]

	r.Look(flyingEast(at(50, 51))) // a row comes into view, and the guess is still good
	r.advance()
	if b := r.loading[0].Key.Block(); b.Y() != 53 || r.Finish(guess, &token{guess.Key}, nil) {
		t.Errorf("loading %v, having cancelled %v", b, r.cancels)
	}
	r.settle()
	if !slices.Contains(r.landblocks(), at(53, 51)) {
		t.Errorf("prefetch did not go on afterwards: %v", r.landblocks())
	}
}

func TestPrefetchLeavesTheViewCredits(t *testing.T) {
	r := newRig(t, "uploads=4", "loads=8")
	r.visit(over(at(50, 50), 2))
	loadAll := func(f stream.Focus) { // while the renderer stalls
		r.Look(f)
		for r.advance(); len(r.loading) > 0; r.advance() {
			r.load(0)
		}
	}
	loadAll(flyingEast(at(50, 50)))
	loadAll(flyingEast(at(50, 51)))
	if !slices.ContainsFunc(r.uploading, func(u stream.Upload) bool { return !u.Guess }) {
		t.Errorf("guesses hold every credit: %v", r.uploading)
	}
}

func TestAModelOvertakesTheWindowAndIsLoadedOnce(t *testing.T) {
	r, key := newRig(t), bundle.ModelKey(model.Look{ID: 1})
	r.visit(over(at(50, 50), 1))
	r.Look(over(at(50, 50), 4))
	r.advance()
	r.Request(key)
	r.Request(key)
	r.load(0)
	if r.advance(); r.loading[0].Key != key {
		t.Fatalf("loading %v", r.loading[0].Key)
	}
	r.load(0)
	for r.advance(); len(r.loading) > 0; r.advance() {
		if r.loading[0].Key == key || r.shown[key] != nil {
			t.Fatal("it was loaded again, or sent to the renderer")
		}
		r.upload()
		r.load(0)
	}
}

func TestLeavingCancelsAtOnceAndLateAnswersAreStale(t *testing.T) {
	r := newRig(t, "loads=4")
	r.visit(over(at(10, 10), 0))
	r.Look(over(at(50, 50), 2))
	r.advance()
	r.load(0)
	r.advance()
	loading, uploading := slices.Clone(r.loading), r.uploading[0]

	r.forget()
	r.Look(over(at(100, 100), 2))
	if r.advance(); len(r.cancels) != 4 || len(r.loads) != 4 || r.loads[0] != at(100, 100) {
		t.Errorf("cancelled %v and started %v", r.cancels, r.loads)
	}
	r.Look(over(at(50, 50), 2)) // the same keys are wanted again
	r.advance()
	for _, ticket := range loading {
		if r.Finish(ticket, &token{ticket.Key}, nil) {
			t.Errorf("the cancelled %v was taken", ticket)
		}
	}
	if r.Shown(uploading.Ticket, nil) {
		t.Errorf("the receipt for the unloaded %v was taken", uploading.Ticket)
	}
}
