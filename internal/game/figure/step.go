package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/game/object"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

// Seconds is the clock of animations and effects.
func (s *Set) Seconds() float64 { return float64(s.steps) * physics.Tick.Seconds() }

// Step moves every figure on by one tick, the player's by calling stepPlayer.
// Once late reports true, the others stand still. They are taken in the map's
// own order, so that each has its share of turns.
func (s *Set) Step(stepPlayer func(*Figure), late func() bool) {
	s.steps++
	resting := false
	for guid, f := range s.figures {
		s.faults.Enter(guid)
		before := f.Object.At
		switch {
		case guid == s.objects.Self():
			stepPlayer(f)
		case resting || late():
			resting = true
		default:
			s.Animate(f)
		}
		if f.swing(s.Seconds()) || f.Object.At != before {
			s.ground.register(f)
		}
		f.show()
		s.stepEffects(f)
		s.faults.Leave()
	}
}

// Walk moves the player's figure by the keys that are held.
func (s *Set) Walk(f *Figure, keys physics.Keys) physics.Stride {
	stride := f.Step(&s.ground.space, keys)
	s.objects.Move(f.Object, f.Body.Position())
	f.effects.Fire(stride.Hooks, s.Seconds())
	return stride
}

// Animate moves a figure as the server last said: by its movement, its order or its flight.
func (s *Set) Animate(f *Figure) {
	o := f.Object
	f.DropLinks()
	turn, ordered := s.obey(f)
	step := f.Player.Step(physics.TickSeconds)
	f.effects.Fire(step.Hooks, s.Seconds())
	if ordered {
		step.Turn = turn // an order must end even if the motion table cannot turn
	}
	if f.order != nil && step.Move == (mgl32.Vec3{}) {
		f.order.pushed = 0 // another animation, such as a change of stance, has yet to end
	}
	if f.stick.steps > 0 {
		f.stick.pull(&step, f, s.figures[f.stick.target])
	}

	atRest := step.Move == mgl32.Vec3{} && step.Turn == mgl32.QuatIdent()
	switch {
	case o.Where != object.Standing:
	case o.State&msg.Missile != 0:
		s.fly(o)
	case f.embodied:
		walks := !atRest || f.Body.Velocity() != (mgl32.Vec3{})
		if !f.Body.Grounded() || walks && o.IsCreature() {
			s.ground.space.Step(&f.Body, step.Move, step.Turn)
			s.objects.Move(o, f.Body.Position())
		}
		o.Velocity = f.Body.Velocity()
	case o.IsCreature() && !atRest:
		turned := o.At
		turned.Rotation = turned.Rotation.Mul(step.Turn).Normalize()
		s.objects.Move(o, turned)
	}
}

// obey starts the motions of an order's next step, and returns that step's turn.
func (s *Set) obey(f *Figure) (turn mgl32.Quat, ordered bool) {
	if f.order == nil || f.Object.Where != object.Standing {
		return turn, false
	}
	target := s.objects.Standing(f.order.Target)
	m := f.order.next(f.Object.At, target, f.radiusM()+s.figures[f.order.Target].radiusM())
	f.Player.Set(m.state())
	if m.done {
		if f.order.sticks() {
			f.stick = stickTo(f.order.Target)
		}
		f.order = nil
		f.Object.Movement = nil
	}
	return land.HeadingQuat(m.degrees), true
}

// radiusM is 0 for no figure.
func (f *Figure) radiusM() float32 {
	if f == nil || f.model.Setup == nil {
		return 0
	}
	return f.model.Setup.Radius * f.Object.Scale
}
