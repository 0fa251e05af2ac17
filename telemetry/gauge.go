package telemetry

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// Unit says what a reading counts.
type Unit uint8

// The units of a reading.
const (
	Items  Unit = iota // things held now
	Bytes              // bytes held now
	Events             // things that have happened since the start: a Counter
)

// Gauge is the level of a queue or a budget, and its limit. Any goroutine may
// set it. A nil Gauge discards what it is given.
type Gauge struct {
	name         string
	unit         Unit
	value, limit atomic.Int64
}

// Counter counts events, such as restarts or drops. Any goroutine may add to
// it. A nil Counter discards what it is given.
type Counter Gauge

// Reading is a gauge or a counter at one moment.
type Reading struct {
	Name  string
	Unit  Unit
	Value int64
	Limit int64 // 0 if there is none
}

// Gauge returns the gauge of that name, making it on first use, so that a
// restarted actor finds its own again. Names are like "stream.queue".
func (t *Telemetry) Gauge(name string, unit Unit) *Gauge {
	if t == nil {
		return nil
	}
	return t.gauges.get(name, unit)
}

// Counter returns the counter of that name, making it on first use.
func (t *Telemetry) Counter(name string) *Counter { return (*Counter)(t.Gauge(name, Events)) }

// AppendReadings appends every gauge and counter to dst, in order of name.
// It takes no lock, so the main thread may call it in each frame.
func (t *Telemetry) AppendReadings(dst []Reading) []Reading {
	if t == nil {
		return dst
	}
	return t.gauges.appendReadings(dst)
}

// Set sets the level.
func (g *Gauge) Set(value int64) {
	if g != nil {
		g.value.Store(value)
	}
}

// Add moves the level, for a gauge that several actors share.
func (g *Gauge) Add(delta int64) {
	if g != nil {
		g.value.Add(delta)
	}
}

// SetLimit sets the most that the level is meant to reach.
func (g *Gauge) SetLimit(limit int64) {
	if g != nil {
		g.limit.Store(limit)
	}
}

// Add counts n more events.
func (c *Counter) Add(n int64) { (*Gauge)(c).Add(n) }

// registry is a sorted list that is copied on write, so that readers never wait.
type registry struct {
	writing sync.Mutex
	list    atomic.Pointer[[]*Gauge]
}

func (r *registry) all() []*Gauge {
	if list := r.list.Load(); list != nil {
		return *list
	}
	return nil
}

func (r *registry) get(name string, unit Unit) *Gauge {
	r.writing.Lock()
	defer r.writing.Unlock()
	list := r.all()
	i, found := slices.BinarySearchFunc(list, name, func(g *Gauge, name string) int {
		return strings.Compare(g.name, name)
	})
	if found {
		return list[i]
	}
	grown := slices.Insert(slices.Clone(list), i, &Gauge{name: name, unit: unit})
	r.list.Store(&grown)
	return grown[i]
}

func (r *registry) appendReadings(dst []Reading) []Reading {
	for _, g := range r.all() {
		dst = append(dst, Reading{Name: g.name, Unit: g.unit, Value: g.value.Load(), Limit: g.limit.Load()})
	}
	return dst
}
