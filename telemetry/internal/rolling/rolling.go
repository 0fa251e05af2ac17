// Package rolling keeps the last few values of a series, and their median,
// without allocating as the series goes on.
package rolling

import (
	"slices"
	"time"
)

// Ring holds the most recent values pushed to it.
type Ring[T any] struct {
	values []T
	oldest int
}

// NewRing returns a ring with room for n values.
func NewRing[T any](n int) *Ring[T] { return &Ring[T]{values: make([]T, 0, n)} }

// Push adds v. If the ring was full, it returns the value that made way.
func (r *Ring[T]) Push(v T) (evicted T, full bool) {
	if len(r.values) < cap(r.values) {
		r.values = append(r.values, v)
		return evicted, false
	}
	evicted = r.values[r.oldest]
	r.values[r.oldest] = v
	r.oldest = (r.oldest + 1) % len(r.values)
	return evicted, true
}

// AppendTo appends the values to dst, oldest first.
func (r *Ring[T]) AppendTo(dst []T) []T {
	return append(append(dst, r.values[r.oldest:]...), r.values[:r.oldest]...)
}

// Median follows the median of the most recent durations.
type Median struct {
	window *Ring[time.Duration]
	sorted []time.Duration
}

// NewMedian returns a median over n durations.
func NewMedian(n int) *Median {
	return &Median{window: NewRing[time.Duration](n), sorted: make([]time.Duration, 0, n)}
}

// Add takes in d, and forgets the oldest duration if the window is full.
func (m *Median) Add(d time.Duration) {
	if evicted, full := m.window.Push(d); full {
		i, _ := slices.BinarySearch(m.sorted, evicted)
		m.sorted = slices.Delete(m.sorted, i, i+1)
	}
	i, _ := slices.BinarySearch(m.sorted, d)
	m.sorted = slices.Insert(m.sorted, i, d)
}

// Value returns the median, the lower one of an even count, or 0 of none.
func (m *Median) Value() time.Duration {
	if len(m.sorted) == 0 {
		return 0
	}
	return m.sorted[(len(m.sorted)-1)/2]
}
