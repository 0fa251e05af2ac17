package soak

import (
	"fmt"
	"time"

	"acdream/telemetry"
)

// aftermath is how long after a panic a break in the picture is put down to it.
const aftermath = time.Second

// recovery times how long the picture takes to be whole after each panic. A panic
// in portal space, or with no server, is not timed: nothing was on screen.
type recovery struct {
	waiting []moment // panics with no whole frame since
	last    moment   // the latest that has had one
	excused bool

	wallMS, cpuMS []float64
	slowest       time.Duration
	slowestAfter  []string
}

type moment struct {
	what string
	at   time.Time
	cpu  time.Duration
}

func (r *recovery) panicked(what string) {
	r.waiting = append(r.waiting, moment{what, time.Now(), cpuTime()})
}

func (r *recovery) excuse() { r.excused = true }

// broken takes a frame that is not whole. Harm may take a few frames to show, so
// with no newer panic to blame, the last one's clock starts again where it was.
func (r *recovery) broken() {
	if len(r.waiting) == 0 && !r.excused && time.Since(r.last.at) < aftermath {
		n := len(r.wallMS) - 1
		r.waiting = append(r.waiting, r.last)
		r.wallMS = r.wallMS[:n]
		r.cpuMS = r.cpuMS[:n]
		r.last = moment{}
	}
}

func (r *recovery) whole() {
	if !r.excused && len(r.waiting) > 0 {
		r.record(time.Now(), cpuTime())
	}
	r.waiting = r.waiting[:0]
	r.excused = false
}

func (r *recovery) record(now time.Time, cpu time.Duration) {
	for _, r.last = range r.waiting {
		r.wallMS = append(r.wallMS, milliseconds(now.Sub(r.last.at)))
		r.cpuMS = append(r.cpuMS, milliseconds(cpu-r.last.cpu))
	}
	if first := r.waiting[0].at; now.Sub(first) > r.slowest {
		r.slowest = now.Sub(first)
		r.slowestAfter = nil
		for _, m := range r.waiting {
			r.slowestAfter = append(r.slowestAfter, fmt.Sprintf("%s at %d ms", m.what, m.at.Sub(first).Milliseconds()))
		}
	}
}

func (r *recovery) figures() Recovery {
	return Recovery{Timed: len(r.wallMS), MS: telemetry.SpreadOf(r.wallMS), CPUMS: telemetry.SpreadOf(r.cpuMS), Slowest: r.slowestAfter}
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }
