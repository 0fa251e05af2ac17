package anim

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

const (
	maxEntries     = 32  // queued clips; one more cuts the playing clip short
	maxHooks       = 16  // reported by a step; the rest are dropped
	maxStepFrames  = 256 // passed in a step; the time for more is dropped
	maxStepSeconds = 10
	epsilon        = 0.0002
)

// Step is what some time of playback did.
type Step struct {
	// Pose holds a frame for each part that the animation has, which may be
	// more or fewer than the model has, and is nil with nothing to play. It is
	// part of the animation: it may be kept, but not changed.
	Pose []dat.Frame
	// Move and Turn are in the object's own space as the step began, at scale 1:
	// origin += rotation.Rotate(Move), and then rotation = rotation.Mul(Turn).
	Move mgl32.Vec3
	Turn mgl32.Quat
	// Hooks are those of the frames passed, valid until the next step.
	Hooks []*dat.Hook
}

// role is why a Player queued an entry.
type role uint8

const (
	roleLink   role = iota // leads to a substate, and may be skipped
	roleAction             // an action or a change of stance, which must be seen
	roleCycle              // the substate's own motion
)

type entry struct {
	clip    *Clip
	speed   float32
	role    role
	arrives Drive // the substate that the body is in once this entry ends, if any
}

func (e *entry) rate() float64 { return float64(e.clip.rate) * float64(e.speed) }

func (e *entry) start() float64 {
	if e.rate() < 0 {
		return float64(e.clip.high+1) - epsilon
	}
	return float64(e.clip.low)
}

// Sequence plays a queue of clips, of which the last loops. The zero Sequence
// is empty. None of its methods allocates.
type Sequence struct {
	entries [maxEntries]entry
	count   int
	frame   float64 // the frame number within entries[0]

	velocity, omega mgl32.Vec3 // in the object's space, added to the clips' own travel
	hooks           [maxHooks]*dat.Hook
}

// Append queues a clip, with its rate multiplied by speed.
func (s *Sequence) Append(c *Clip, speed float32) {
	s.push(entry{clip: c, speed: bounded(speed, maxSpeed)})
}

// Len returns the number of clips that are playing or waiting.
func (s *Sequence) Len() int { return s.count }

// Frame returns the frame number within the playing clip's animation.
func (s *Sequence) Frame() float64 { return s.frame }

// Pose returns the current pose, as in Step.
func (s *Sequence) Pose() []dat.Frame {
	if s.count == 0 {
		return nil
	}
	return s.entries[0].clip.animation.PartFrames[s.frameIndex()].Frames
}

func (s *Sequence) frameIndex() int {
	clip := s.entries[0].clip
	return min(max(int(s.frame), clip.low), clip.high)
}

func (s *Sequence) push(e entry) {
	if s.count == maxEntries {
		s.next()
	}
	s.entries[s.count] = e
	if s.count++; s.count == 1 {
		s.frame = e.start()
	}
}

// next starts the following entry, or the last one again.
func (s *Sequence) next() {
	if s.count > 1 {
		s.count = copy(s.entries[:], s.entries[1:s.count])
	}
	s.frame = s.entries[0].start()
}

// Step advances playback. A frame's travel is spread over the time for which it
// shows, so that the body moves evenly whatever the clip's rate.
func (s *Sequence) Step(seconds float32) Step {
	step := Step{Turn: mgl32.QuatIdent(), Hooks: s.hooks[:0]}
	left := float64(max(bounded(seconds, maxStepSeconds), 0))
	for range maxStepFrames {
		if left <= 0 {
			break
		}
		left -= s.playFrame(&step, left)
	}
	step.Pose = s.Pose()
	step.Turn = step.Turn.Normalize()
	if !(step.Move.LenSqr()+step.Turn.Dot(step.Turn) <= math.MaxFloat32) { // garbage in a record
		step.Move, step.Turn = mgl32.Vec3{}, mgl32.QuatIdent()
	}
	return step
}

// playFrame plays to the end of the current frame, or for the seconds given if
// that is sooner, and returns the seconds used.
func (s *Sequence) playFrame(step *Step, seconds float64) float64 {
	if s.count == 0 || s.entries[0].rate() == 0 {
		step.drift(s.velocity, s.omega, float32(seconds))
		return seconds
	}
	clip, rate := s.entries[0].clip, s.entries[0].rate()
	index := s.frameIndex()
	edge, last := float64(index+1), clip.high
	if rate < 0 {
		// Just inside the frame below, so that the frame number names the next pose.
		edge, last = float64(index)-1e-9, clip.low
	}
	to := s.frame + rate*seconds
	passed := (to-edge)*rate >= 0
	if passed {
		to, seconds = edge, (edge-s.frame)/rate
	}
	if travel := clip.animation.PosFrames; index < len(travel) {
		step.travel(travel[index], float32(to-s.frame))
	}
	step.drift(s.velocity, s.omega, float32(seconds))
	s.frame = to
	if passed {
		step.fire(clip.animation.PartFrames[index].Hooks, rate < 0)
		if index == last {
			s.next()
		}
	}
	return seconds
}

// travel applies a share of a position frame, or undoes it if share is negative.
func (s *Step) travel(f dat.Frame, share float32) {
	turn := mgl32.QuatIdent()
	if q := f.Rotation; q.V != (mgl32.Vec3{}) {
		if q.W < 0 {
			q = q.Scale(-1) // the short way round
		}
		sin := q.V.Len()
		turn = rotation(q.V.Mul(2 * share * float32(math.Atan2(float64(sin), float64(q.W))) / sin))
	}
	if share < 0 {
		s.Turn = s.Turn.Mul(turn)
	}
	s.Move = s.Move.Add(s.Turn.Rotate(f.Origin.Mul(share)))
	if share > 0 {
		s.Turn = s.Turn.Mul(turn)
	}
}

func (s *Step) drift(velocity, omega mgl32.Vec3, seconds float32) {
	if velocity != (mgl32.Vec3{}) {
		s.Move = s.Move.Add(s.Turn.Rotate(velocity.Mul(seconds)))
	}
	if omega != (mgl32.Vec3{}) {
		s.Turn = s.Turn.Mul(rotation(omega.Mul(seconds)))
	}
}

// rotation returns the turn about v by its length in radians.
func rotation(v mgl32.Vec3) mgl32.Quat {
	radians := v.Len()
	if !(radians > 0) {
		return mgl32.QuatIdent()
	}
	return mgl32.QuatRotate(radians, v.Mul(1/radians))
}

func (s *Step) fire(hooks []dat.Hook, backwards bool) {
	for i := range hooks {
		h := &hooks[i]
		if (h.Direction == 0 || h.Direction == 1 && !backwards || h.Direction == -1 && backwards) && len(s.Hooks) < maxHooks {
			s.Hooks = append(s.Hooks, h)
		}
	}
}
