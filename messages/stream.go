package messages

import (
	"time"

	"go.opentelemetry.io/otel/trace"

	"acdream/internal/asset/model"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream"
	"acdream/internal/stream/bundle"
)

// The internal types that these messages carry.
type (
	// Bundle is a finished, immutable piece of the world.
	Bundle = bundle.Bundle
	// Landblock is the bundle of one landblock.
	Landblock = bundle.Landblock
	// Ticket names one attempt at a bundle.
	Ticket = stream.Ticket
	// Focus is what the viewer sees and how much of it.
	Focus = stream.Focus
	// Delivery is a batch of bundles to upload and unload.
	Delivery = stream.Delivery
	// Block names a landblock.
	Block = land.Block
	// Position is a place in the world and a way to face.
	Position = land.Position
	// Look is all that decides how an object is drawn.
	Look = model.Look
	// Model is an object's meshes, motions and shapes.
	Model = model.Model
)

// Resync tells that streaming has started and knows nothing. Render answers
// with Attach; world says again what it follows and which models it awaits.
// From streaming to render and world.
type Resync struct{}

// Attach opens a new epoch, in which no credits are out and nothing from an
// earlier one counts. From render to streaming.
type Attach struct {
	Refocus          // the epoch's first
	Holding []Bundle // what is on the GPU already
}

// Refocus moves the viewer. Another is sent only once a Deliver has quoted its
// Seq. From render to streaming.
type Refocus struct {
	Epoch uint64
	Seq   uint64
	Focus Focus
	Cause trace.SpanContext // the teleport, if any, that the loads are linked to
}

// Deliver carries the news for the Refocus numbered Seq. Another is sent only
// once Uploaded has answered it. From streaming to render.
type Deliver struct {
	Epoch uint64
	Seq   uint64
	Delivery
	Traces []trace.SpanContext // one for each upload, if tracing
	// Scheduling is the longest that streaming took over one message since the last Deliver.
	Scheduling time.Duration
}

// Uploaded gives credits back. From render to streaming.
type Uploaded struct {
	Epoch    uint64
	Answers  bool // a Deliver has been taken in since the last Uploaded
	Receipts []Receipt
}

// Receipt tells that a bundle is on the GPU, or why it is not.
type Receipt struct {
	Ticket Ticket
	Err    error
}

// Loaded is a job's result. From loader to streaming.
type Loaded struct {
	Ticket Ticket
	Bundle Bundle
}

// LoadFailed tells of bad or absent data. From loader to streaming.
type LoadFailed struct {
	Ticket Ticket
	Err    error
}

// Follow keeps the landblocks round the player loaded, and is answered by
// Surroundings now and whenever they change. A Position with no cell says that
// there is no player. From world to streaming.
type Follow struct {
	Position Position
	Cause    trace.SpanContext
	Client   int // whose world asks
}

// Surroundings replaces the set of landblocks round the player.
// From streaming to world.
type Surroundings struct {
	Centre     Block
	Landblocks []*Landblock
	// Complete tells that any of the 3×3 that is not listed has failed or does not exist.
	Complete bool
}

// WantModel asks for an object's model. Asking twice is answered at least once.
// From world to streaming.
type WantModel struct {
	Look   Look
	Cause  trace.SpanContext
	Client int // whose world asks
}

// ModelLoaded answers WantModel. From streaming to world.
type ModelLoaded struct {
	Key   uint64 // the Look's
	Model *Model
	Err   error
}

func (Resync) message()       {}
func (Attach) message()       {}
func (Refocus) message()      {}
func (Deliver) message()      {}
func (Uploaded) message()     {}
func (Loaded) message()       {}
func (LoadFailed) message()   {}
func (Follow) message()       {}
func (Surroundings) message() {}
func (WantModel) message()    {}
func (ModelLoaded) message()  {}
