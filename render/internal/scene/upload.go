package scene

import (
	"errors"
	"slices"
	"time"

	"go.opentelemetry.io/otel/trace"

	"acdream/internal/finetime"
	"acdream/internal/stream"
	"acdream/internal/stream/bundle"
	"acdream/render/internal/store"
)

// resident is a bundle's share of the GPU.
type resident interface {
	bundle() bundle.Bundle
	// upload does as much as the allowance lets it, and returns store.ErrLater
	// until it is done. Only then does it enter the scene.
	upload(s *Scene, a *store.Allowance) error
	// leave takes it out of the scene, however far its upload had got.
	leave(s *Scene)
}

// Receipt tells how one bundle's upload went.
type Receipt struct {
	Ticket stream.Ticket
	Trace  trace.SpanContext
	Start  time.Time
	Bytes  int
	Frames int
	Err    error
}

type upload struct {
	Receipt
	resident resident
	guess    bool
}

// Apply takes in a delivery. It uploads nothing: that is for Upload.
func (s *Scene) Apply(d *stream.Delivery, traces []trace.SpanContext) {
	for _, key := range d.Unloads {
		if r := s.residents[key]; r != nil {
			r.leave(s)
			delete(s.residents, key)
		} else if i := slices.IndexFunc(s.queue, func(u *upload) bool { return u.Ticket.Key == key }); i >= 0 {
			s.queue[i].resident.leave(s)
			s.queue = slices.Delete(s.queue, i, i+1)
		}
	}
	// The region goes only when the files are patched, and an id may then mean another asset.
	if slices.Contains(d.Unloads, bundle.RegionKey) {
		s.store.EvictUnused()
	}
	if d.Cover != s.cover || len(d.Unloads) > 0 {
		s.tree.forget()
	}
	s.cover, s.absent = d.Cover, d.Absent
	s.hurryMerges()
	for i, u := range d.Uploads {
		queued := &upload{Receipt: Receipt{Ticket: u.Ticket}, resident: s.newResident(u.Bundle), guess: u.Guess}
		if traces != nil {
			queued.Trace = traces[i]
		}
		at := len(s.queue)
		for !u.Guess && at > 0 && s.queue[at-1].guess {
			at--
		}
		s.queue = slices.Insert(s.queue, at, queued)
	}
}

// Restart drops the uploads that have not finished, for a new epoch, and
// returns the bundles that stay.
func (s *Scene) Restart() []bundle.Bundle {
	for _, u := range s.queue {
		u.resident.leave(s)
	}
	s.queue = nil
	holding := make([]bundle.Bundle, 0, len(s.residents))
	for _, r := range s.residents {
		holding = append(holding, r.bundle())
	}
	return holding
}

// Upload works off the queue as far as the allowance goes, and appends a
// receipt for each bundle that it finishes.
func (s *Scene) Upload(a *store.Allowance, receipts []Receipt) []Receipt {
	done := 0
	for _, u := range s.queue {
		if a.Exhausted() {
			break
		}
		if u.Frames++; u.Frames == 1 {
			u.Start = finetime.Now()
		}
		before := a.Spent
		u.Err = u.resident.upload(s, a)
		u.Bytes += a.Spent - before
		if errors.Is(u.Err, store.ErrLater) {
			break
		}
		if u.Err != nil {
			u.resident.leave(s)
		} else {
			s.residents[u.Ticket.Key] = u.resident
		}
		receipts = append(receipts, u.Receipt)
		done++
	}
	s.queue = slices.Delete(s.queue, 0, done)
	return receipts
}

// Queued counts the bundles that wait for Upload.
func (s *Scene) Queued() int { return len(s.queue) }
