package viewer

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/finetime"
	"acdream/telemetry"
)

const (
	// fadeInterval keeps a waiting fade from taking the loaders' time, and
	// idleInterval a window that is out of focus from taking anyone's.
	fadeInterval = time.Second / 60
	menuInterval = time.Second / 40
	idleInterval = time.Second / 10
	// A software renderer takes every core to show even the fade, so it shows one
	// frame in each slowFadeInterval. Those between only upload.
	slowFadeInterval = time.Second / 4
	hiddenInterval   = 4 * time.Millisecond
)

// pacer decides when the next frame is due, and lets the detail follow the frame rate.
type pacer struct {
	biasSet time.Time
	shown   time.Time // when the last frame that was not hidden began
	strain  int       // steps by which the effects and the render scale are lowered
}

// pace is what that depends on.
type pace struct {
	menus             *menus
	unwatched         bool // out of focus, or minimised
	fading, uploading bool
	hidden            bool
	canEase           bool // the look has effects to give up
}

// hides reports whether a frame that may be left off the screen should be.
func (p *pacer) hides(start time.Time, may bool) bool {
	if may && start.Sub(p.shown) < slowFadeInterval {
		return true
	}
	p.shown = start
	return false
}

// rest returns how long to wait after a frame that began at start.
func (p *pacer) rest(start time.Time, o *Options, meter *telemetry.Meter, now pace) time.Duration {
	var interval time.Duration
	switch {
	case now.unwatched && !o.Unpaced, now.menus.beforeWorld() && now.menus.Idle(start):
		interval = idleInterval
	case now.menus.beforeWorld():
		interval = menuInterval
	case now.fading && !now.uploading && now.hidden:
		interval = hiddenInterval
	case now.fading && !now.uploading:
		interval = fadeInterval
	}
	if interval > 0 || now.fading { // such a frame says nothing of the machine's speed
		p.biasSet = start
	}
	if !now.canEase {
		p.strain = 0
	}
	if o.AutoBias && !o.Still && start.Sub(p.biasSet) >= time.Second {
		p.adapt(o, meter.Median(), now.canEase)
		p.biasSet = start
	}
	if limit := now.menus.window.FrameCap; limit > 0 {
		interval = max(interval, time.Second/time.Duration(limit))
	}
	return max(0, interval-finetime.Since(start))
}

// adapt takes one step towards a good frame rate. The effects and the render
// scale go first and come back last, so that nothing vanishes while they can give.
func (p *pacer) adapt(o *Options, frame time.Duration, canEase bool) {
	// A step can save a third of a frame, so the gap between these is wider than that.
	const slow, fast = time.Second / 20, time.Second / 36
	switch {
	case canEase && frame > slow && p.strain < maxStrain:
		p.strain++
	case frame < fast && o.Bias == 1 && p.strain > 0:
		p.strain--
	default:
		o.Bias = followRate(o.Bias, frame)
	}
}

// followRate moves the bias a step towards a frame rate between 20 and 28 a
// second. The gap is wider than a step's effect, so that it comes to rest.
func followRate(bias float32, frame time.Duration) float32 {
	const step = 0.1
	switch {
	case frame > time.Second/20:
		bias -= step
	case frame < time.Second/28:
		bias += step
	}
	return mgl32.Clamp(bias, -1, 1)
}
