// Package finetime tells the time finely enough to measure a frame. On Windows,
// time.Now steps by up to 15.6 ms.
package finetime

import "time"

// Since is time.Since by Now.
func Since(t time.Time) time.Duration { return Now().Sub(t) }

// maxLead is two of the coarse clock's longest steps.
const maxLead = 32 * time.Millisecond

// refiner fills in the steps of a coarse clock from a fine counter.
type refiner struct {
	origin time.Time // when the counter read zero
}

// refine stays close to the coarse clock, even if the counter drifts or stops in
// sleep, so that times from both can be compared.
func (r *refiner) refine(coarse time.Time, counter time.Duration) time.Time {
	fine := r.origin.Add(counter)
	if lead := fine.Sub(coarse); lead < 0 || lead > maxLead {
		r.origin = coarse.Add(-counter)
		return coarse
	}
	return fine
}
