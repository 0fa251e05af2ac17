package game

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/anim"
	"acdream/internal/asset/effects"
	"acdream/internal/asset/model"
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

// A figure is an object as it is seen and moved. It is made from the object's
// description when the model comes, and thrown away when that leaves the view.
type figure struct {
	physics.Walker
	model *model.Model
	key   uint64 // of the look that the model was asked for under
	order *order // being carried out

	performer *effects.Performer

	at       land.Position
	embodied bool // the Body is in loaded ground, and is what moves at

	// A correction moves at at once. What is shown lags by a slip that dies away.
	slip            mgl32.Vec3
	slipTurn        mgl32.Quat
	previous, shown land.Position
}

// embody gives an object a model. One that only changes clothes carries on as it was.
func (w *World) embody(o *object, m *model.Model) {
	if f := o.figure; f != nil && f.model.Motions == m.Motions && sameBuild(f.model, m) {
		f.model, f.key = m, o.lookKey
		w.ground.register(o)
		return
	}
	f := &figure{model: m, key: o.lookKey, at: o.position(), performer: w.newPerformer(o, m)}
	f.Player, f.Body = anim.NewPlayer(m.Motions), physics.NewBody(m.Setup, o.scale)
	f.Body.ID = uint32(o.guid)
	o.figure = f
	if o.movement != nil {
		f.perform(o.movement)
		f.Player.Settle()
	}
	if o.where == standing {
		w.settle(o)
	}
	f.snap()
}

func sameBuild(a, b *model.Model) bool {
	return a.Setup != nil && b.Setup != nil && a.Setup.ID == b.Setup.ID
}

// perform starts a movement.
func (f *figure) perform(m *msg.MoveData) {
	f.order = nil
	if m.Type != msg.MoveByState {
		f.order = &order{MoveData: m, from: f.at}
		f.Player.Set(anim.State{Style: anim.Command(m.Stance)})
		return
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
func (f *figure) snap() {
	f.slip, f.slipTurn = mgl32.Vec3{}, mgl32.QuatIdent()
	f.previous, f.shown = f.at, f.at
}

// glide shows the figure going on smoothly from where it was last shown.
func (f *figure) glide() {
	f.slip, f.slipTurn = way(f.at, f.shown), f.at.Rotation.Inverse().Mul(f.shown.Rotation)
	if f.slip.Len() > maxGlideM {
		f.snap()
	}
}

// show ends a step.
func (f *figure) show() {
	f.previous, f.shown = f.shown, f.at
	if f.slip.LenSqr()+f.slipTurn.V.LenSqr() < 1e-6 {
		return
	}
	f.slip, f.slipTurn = f.slip.Mul(slipKept), mgl32.QuatSlerp(mgl32.QuatIdent(), f.slipTurn, slipKept)
	f.shown.Origin, f.shown.Rotation = f.at.Origin.Add(f.slip), f.at.Rotation.Mul(f.slipTurn).Normalize()
	f.shown, _ = f.shown.Normalize()
}

// pose returns one frame for each part of the model.
func (f *figure) pose(seconds float64) []dat.Frame {
	pose, rest := f.Player.Pose(), f.model.Rest
	switch {
	case pose == nil && f.model.Idle != nil:
		return f.model.Idle.Pose(seconds)
	case pose == nil:
		return rest
	case len(pose) < len(rest):
		return slices.Concat(pose, rest[len(pose):])
	default:
		return pose[:len(rest)]
	}
}
