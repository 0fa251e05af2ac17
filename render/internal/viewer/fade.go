package viewer

import "time"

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
	if f.gone = now; !atOnce {
		f.gone = now.Add(liftTime)
	}
}

func (f *fade) opacity(now time.Time) float32 {
	if f.covers() {
		return 1
	}
	return max(0, float32(f.gone.Sub(now))/float32(liftTime))
}

// jump raises the fade until streaming has answered for the camera's new place.
func (v *Viewer) jump() {
	v.fade.cover()
	v.link.urgent = true
}
