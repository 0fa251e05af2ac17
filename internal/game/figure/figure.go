package figure

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/anim"
	"acdream/internal/asset/effects"
	"acdream/internal/asset/model"
	"acdream/internal/game/object"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

const (
	// maxGlideM is the furthest that a correction is smoothed over.
	maxGlideM = 12
	// slipKept is the share of a correction still to be shown after each step.
	slipKept = 0.85
	// maxGestures are played of one movement.
	maxGestures = 8
)

// A Figure is an object as it is seen and moved. It is made from the object's
// description when the model comes, and thrown away when that leaves the view.
type Figure struct {
	physics.Walker
	Object *object.Object

	model    *model.Model
	key      uint64 // of the look that the model was asked for under
	effects  *effects.Player
	embodied bool // the Body is in loaded ground, and is what moves the object
	// solidPose is the pose in which its parts are solid, or nil if they are not.
	solidPose []dat.Frame

	order *order // being carried out
	stick stick

	// A correction moves the object at once. What is shown lags by a slip that dies away.
	slip            mgl32.Vec3
	slipTurn        mgl32.Quat
	previous, shown land.Position
}

// Embodied reports whether the figure stands in ground that has loaded.
func (f *Figure) Embodied() bool { return f.embodied }

// Ordered reports whether the figure is on its way somewhere at the server's wish.
func (f *Figure) Ordered() bool { return f.order != nil }

// Stuck reports whether something keeps the figure from where it has been ordered.
func (f *Figure) Stuck() bool { return f.order != nil && f.order.pushed >= stuckSteps }

// Resting reports whether a step would leave the figure where it is, unless a key is held.
func (f *Figure) Resting() bool {
	return f.order == nil && f.stick.steps == 0 && f.Charge() == 0 && f.Body.Grounded() && f.shown == f.previous
}

// Disobey drops what the server last told the figure to do.
func (f *Figure) Disobey() {
	f.order = nil
	f.stick = stick{}
}

// setModel gives an object a model. One that only changes clothes carries on as it was.
func (s *Set) setModel(o *object.Object, m *model.Model) {
	if f := s.figures[o.GUID]; f != nil && f.model.Motions == m.Motions && sameBuild(f.model, m) {
		f.model = m
		f.key = o.LookKey
		s.ground.register(f)
		return
	}
	f := &Figure{Object: o, model: m, key: o.LookKey, effects: s.startEffects(o, m)}
	f.Player = anim.NewPlayer(m.Motions)
	f.Body = physics.NewBody(m.Setup, o.Scale)
	f.Body.ID = uint32(o.GUID)
	if o.GUID == s.objects.Self() {
		f.Body.Barred = s.objects.Barred
	}
	s.figures[o.GUID] = f
	if o.Movement != nil {
		f.perform(o.Movement)
		f.Player.Settle()
	}
	f.swing(s.Seconds())
	if o.Where == object.Standing {
		s.settle(f)
	}
	f.snap()
}

func sameBuild(a, b *model.Model) bool {
	return a.Setup != nil && b.Setup != nil && a.Setup.ID == b.Setup.ID
}

// perform starts a movement.
func (f *Figure) perform(m *msg.MoveData) {
	f.Disobey()
	if m.Type != msg.MoveByState {
		f.order = &order{MoveData: m, from: f.Object.At}
		f.Player.Set(anim.State{Style: anim.Command(m.Stance)})
		return
	}
	if m.Target != 0 {
		f.stick = stickTo(m.Target)
	}
	drive := func(command uint16, speed float32) anim.Drive {
		return anim.Drive{Command: anim.Command(command), Speed: speed}
	}
	s := &m.State
	f.Player.Set(anim.State{
		Style:    anim.Command(cmp.Or(s.Stance, m.Stance)),
		Forward:  drive(s.Forward, s.ForwardSpeed),
		Sidestep: drive(s.Sidestep, s.SidestepSpeed),
		Turn:     drive(s.Turn, s.TurnSpeed),
	})
	for _, g := range s.Gestures[:min(len(s.Gestures), maxGestures)] {
		f.Player.Act(drive(g.Command, g.Speed))
	}
}

// snap shows the figure where it is, at once.
func (f *Figure) snap() {
	f.slip = mgl32.Vec3{}
	f.slipTurn = mgl32.QuatIdent()
	f.previous = f.Object.At
	f.shown = f.Object.At
}

// glide shows the figure going on smoothly from where it was last shown.
func (f *Figure) glide() {
	at := f.Object.At
	f.slip = object.Way(at, f.shown)
	f.slipTurn = at.Rotation.Inverse().Mul(f.shown.Rotation)
	if f.slip.Len() > maxGlideM {
		f.snap()
	}
}

// show ends a step.
func (f *Figure) show() {
	at := f.Object.At
	f.previous = f.shown
	f.shown = at
	if f.slip.LenSqr()+f.slipTurn.V.LenSqr() < 1e-6 {
		return
	}
	f.slip = f.slip.Mul(slipKept)
	f.slipTurn = mgl32.QuatSlerp(mgl32.QuatIdent(), f.slipTurn, slipKept)
	f.shown.Origin = at.Origin.Add(f.slip)
	f.shown.Rotation = at.Rotation.Mul(f.slipTurn).Normalize()
	f.shown, _ = f.shown.Normalize()
}
