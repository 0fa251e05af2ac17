package stream

import (
	"cmp"

	"acdream/internal/outdoors/planet/geology"
	"acdream/internal/stream/bundle"
)

// State is where a bundle is in its one lifecycle:
//
//	Unrequested → Requested → Generating → Ready → Uploading → Visible → Cached → Unrequested
//
// A load may end in Failed or Absent instead, which last until the bundle is no
// longer wanted. A cached bundle that is wanted again goes back to Ready.
type State uint8

// The states.
const (
	Unrequested State = iota
	Requested         // waiting for a loader
	Generating        // a loader has it
	Ready             // in memory, waiting for one of the renderer's credits
	Uploading         // the renderer has it
	Visible           // on the GPU
	Cached            // out of the window, in memory only
	Failed
	Absent // the dats have no such landblock

	stateCount
)

func (s State) String() string {
	return [...]string{"unrequested", "requested", "generating", "ready", "uploading", "visible", "cached", "failed", "absent"}[s]
}

// settled reports whether nothing more is to come of a wanted bundle.
func (s State) settled() bool { return s == Visible || s == Failed || s == Absent }

// Ticket names one attempt at a bundle. An answer that quotes an older
// generation is stale, and is ignored.
type Ticket struct {
	Key        bundle.Key
	Generation uint32
}

// Change is one step of a bundle through its lifecycle. A step to Generating
// asks for a loader, and any other step from Generating dismisses it.
type Change struct {
	Ticket
	From, To State
}

// urgency is the first part of a bundle's priority.
type urgency uint8

const (
	essential urgency = iota // the loading fade waits for these
	inView
	outOfView
	prefetch
	background // hidden behind terrain, or only kept
)

// entry is the controller's record of a bundle.
type entry struct {
	Ticket
	state   State
	bundle  bundle.Bundle // from Ready to Cached
	slim    bool          // the bundle has given up what only the GPU needs
	urgency urgency
	rank    float32 // orders entries of equal urgency and kind
	wanted  uint32  // the last round of wanting that named it

	// What a patch or a contact of the planet is made from, once that has been looked up.
	fields   geology.FieldSet
	surveyed bool
}

func byPriority(a, b *entry) int {
	if a.urgency != b.urgency {
		return int(a.urgency) - int(b.urgency)
	}
	return cmp.Or(bundle.Turn(a.Key.Kind())-bundle.Turn(b.Key.Kind()), cmp.Compare(a.rank, b.rank), cmp.Compare(a.Key, b.Key))
}
