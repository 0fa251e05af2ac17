package game

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

const gravity = 9.8 // metres a second, each second

// maxAdvance is how long one Advance may spend before only the player moves. It is
// less than a Tick, so no crowd can keep the world from its messages.
const maxAdvance = 20 * time.Millisecond

// Advance moves the world on to a time. Call it before telling it anything.
func (w *World) Advance(now time.Time) {
	elapsed := now.Sub(w.now)
	w.now = now
	if now.Sub(w.swept) >= sweepEvery {
		w.sweep()
	}
	if !w.stepping() {
		return
	}
	late := func() bool { return w.config.Clock != nil && w.config.Clock().Sub(now) > maxAdvance }
	for range w.ticks.Advance(elapsed) {
		w.step(late)
		w.stepped, w.dirty = now.Add(-w.ticks.Spare()), true
	}
}

// NextStep returns how soon Advance next has work, or false if it has none
// until something happens.
func (w *World) NextStep() (time.Duration, bool) { return physics.Tick - w.ticks.Spare(), w.stepping() }

// stepping reports whether anyone would notice a step.
func (w *World) stepping() bool {
	if w.config.Viewer {
		return w.self != 0
	}
	return w.playerMoves()
}

// step takes the objects in the map's own order, so each has its share of turns.
func (w *World) step(late func() bool) {
	w.steps++
	rest := false
	for _, o := range w.objects {
		f := o.figure
		if f == nil {
			continue
		}
		before := f.at
		if o.guid == w.self {
			w.stepPlayer(o)
		} else if rest = rest || late(); !rest {
			w.animate(o)
		}
		if f.at != before {
			w.ground.register(o)
		}
		f.show()
		w.stepEffects(o)
	}
}

// animate moves a figure by its movement, its order or its flight.
func (w *World) animate(o *object) {
	f := o.figure
	var turn *mgl32.Quat
	if f.order != nil && o.where == standing {
		target := w.objects[f.order.Target]
		if target != nil && target.where != standing {
			target = nil
		}
		m := f.order.next(o, target)
		f.Player.Set(m.state())
		q := land.HeadingQuat(m.degrees)
		turn = &q
		if m.done {
			f.order, o.movement = nil, nil
		}
	}
	step := f.Player.Step(physics.TickSeconds)
	f.performer.Fire(step.Hooks, w.seconds())
	if turn != nil {
		step.Turn = *turn // an order must end even if the motion table cannot turn
	}

	atRest := step.Move == mgl32.Vec3{} && step.Turn == mgl32.QuatIdent()
	switch {
	case o.where != standing:
	case f.embodied:
		if !atRest || !f.Body.Grounded() || f.Body.Velocity() != (mgl32.Vec3{}) {
			w.ground.space.Step(&f.Body, step.Move, step.Turn)
			f.at = f.Body.Position()
		}
	case o.state&msg.Missile != 0:
		o.fly()
	case o.creature && !atRest:
		f.at.Rotation = f.at.Rotation.Mul(step.Turn).Normalize()
	}
}

// fly moves a missile, until the server says what it hit.
func (o *object) fly() {
	if o.state&msg.Gravity != 0 && o.velocity != (mgl32.Vec3{}) {
		o.velocity[2] -= gravity * physics.TickSeconds
	}
	at := o.figure.at
	at.Origin = at.Origin.Add(o.velocity.Mul(physics.TickSeconds))
	if msg.Plausible(at) {
		o.figure.at, _ = at.Normalize()
	}
}
