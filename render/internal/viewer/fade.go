package viewer

import (
	"cmp"
	"time"

	"acdream/internal/ui/canvas"
)

const liftTime = 400 * time.Millisecond

// fade hides the world while its surroundings load. The zero fade covers it.
type fade struct {
	gone time.Time // when it will have lifted; zero while it covers
}

func (f *fade) covers() bool { return f.gone.IsZero() }

func (f *fade) cover() { f.gone = time.Time{} }

func (f *fade) lift(now time.Time, atOnce bool) {
	if !f.covers() {
		return
	}
	f.gone = now
	if !atOnce {
		f.gone = now.Add(liftTime)
	}
}

func (f *fade) opacity(now time.Time) float32 {
	if f.covers() {
		return 1
	}
	return max(0, float32(f.gone.Sub(now))/float32(liftTime))
}

// loading is the fade's picture.
func loading(opacity, progress float32, tunnel bool, status string) canvas.Loading {
	return canvas.Loading{Opacity: opacity, Progress: progress, SeeThrough: tunnel, Title: programName, Status: cmp.Or(status, "Loading the land…")}
}
