package soak

import (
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
	seen    time.Time
	broken  bool // a frame since seen was not whole
	excused bool

	wallMS, cpuMS []float64
}

type moment struct {
	at  time.Time
	cpu time.Duration
}

func (r *recovery) panicked() { r.waiting = append(r.waiting, moment{time.Now(), cpuTime()}) }

func (r *recovery) excuse() { r.excused = true }

func (r *recovery) whole() {
	now, cpu := time.Now(), cpuTime()
	if r.broken && r.seen.Sub(r.last.at) < aftermath && !r.excused {
		// It took a few frames to show, so that panic's time was not its last.
		n := len(r.wallMS) - 1
		r.wallMS[n], r.cpuMS[n] = milliseconds(now.Sub(r.last.at)), milliseconds(cpu-r.last.cpu)
	}
	if !r.excused {
		for _, r.last = range r.waiting {
			r.wallMS, r.cpuMS = append(r.wallMS, milliseconds(now.Sub(r.last.at))), append(r.cpuMS, milliseconds(cpu-r.last.cpu))
		}
	}
	r.waiting, r.seen, r.broken, r.excused = r.waiting[:0], now, false, false
}

func (r *recovery) figures() Recovery {
	return Recovery{Timed: len(r.wallMS), MS: telemetry.SpreadOf(r.wallMS), CPUMS: telemetry.SpreadOf(r.cpuMS)}
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }
