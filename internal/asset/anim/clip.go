package anim

import (
	"math"

	"acdream/dat"
)

// maxRate bounds the frames a second that a record can ask for.
const maxRate = 1000

// Clip is a range of an animation's frames and the rate at which they play.
type Clip struct {
	animation *dat.Animation
	low, high int
	rate      float32
}

// NewClip returns frames low to high of an animation, clamped to those it has;
// a negative high is the last. Rate is in frames a second: negative plays
// backwards, and 0 holds a pose. It returns nil if there are no frames.
func NewClip(a *dat.Animation, low, high int, rate float32) *Clip {
	if a == nil || len(a.PartFrames) == 0 {
		return nil
	}
	last := len(a.PartFrames) - 1
	if high < 0 {
		high = last
	}
	low = min(max(low, 0), last)
	return &Clip{a, low, min(max(high, low), last), bounded(rate, maxRate)}
}

// Loop is a clip that repeats for ever. Its pose depends on the time alone, so
// one Loop serves every copy of a model.
type Loop struct {
	poses [][]dat.Frame
	rate  float64
}

// NewLoop returns c as a loop for a model with this rest pose, which the parts
// that c does not animate keep.
func NewLoop(c *Clip, rest []dat.Frame) *Loop {
	l := &Loop{rate: float64(c.rate)}
	for _, frame := range c.animation.PartFrames[c.low : c.high+1] {
		n := min(len(frame.Frames), len(rest))
		l.poses = append(l.poses, append(frame.Frames[:n:n], rest[n:]...))
	}
	return l
}

// Poses returns every pose of the loop. The caller must not change them.
func (l *Loop) Poses() [][]dat.Frame { return l.poses }

// Pose returns one frame for each part of the model, which the caller must not change.
func (l *Loop) Pose(seconds float64) []dat.Frame {
	count := float64(len(l.poses))
	frame := math.Floor(seconds * l.rate)
	frame -= count * math.Floor(frame/count)
	if !(frame >= 0 && frame < count) {
		return l.poses[0]
	}
	return l.poses[int(frame)]
}
