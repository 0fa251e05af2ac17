package figure

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/effects"
	"acdream/internal/asset/model"
	"acdream/internal/game/object"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// Drawn is one thing to draw.
type Drawn struct {
	GUID     msg.GUID
	Name     string
	Traits   msg.Traits
	Creature bool
	Hidden   bool // from the interface: it is drawn, but cannot be pointed at
	Blip     play.Blip
	Airborne bool
	Holder   msg.GUID // 0 unless it is in someone's hand

	Model             *model.Model
	Pose              []dat.Frame // one for each part
	Scale             float32
	Translucency      float32       // 0 is opaque
	Previous, Current land.Position // possibly in different landblocks
	Show              effects.Show
}

// Townsfolk reports whether d is someone to talk to: neither a player nor a monster.
func (d *Drawn) Townsfolk() bool { return d.Creature && d.Traits&(msg.Player|msg.Attackable) == 0 }

// Between returns where d is at a share of the way from Previous to Current.
func (d *Drawn) Between(blend float32) land.Position {
	p := d.Current
	if d.Previous == p {
		return p
	}
	from := d.Previous.OriginFrom(p.Block())
	turned := d.Previous.Rotation
	if turned.Dot(p.Rotation) < 0 {
		turned = turned.Scale(-1)
	}
	p.Origin = from.Add(p.Origin.Sub(from).Mul(blend))
	p.Rotation = mgl32.QuatNlerp(turned, p.Rotation, blend)
	return p
}

// Draw returns what there is to draw, in order of guid. The player shows even
// while hidden from others, but in portal space only once there is ground to stand on.
func (s *Set) Draw(portalSpace bool) []Drawn {
	all := make([]Drawn, 0, len(s.figures))
	for guid, f := range s.figures {
		s.faults.Enter(guid)
		if d, ok := s.draw(f, portalSpace); ok {
			all = append(all, d)
		}
		s.faults.Leave()
	}
	slices.SortFunc(all, func(a, b Drawn) int { return cmp.Compare(a.GUID, b.GUID) })
	return all
}

func (s *Set) draw(f *Figure, portalSpace bool) (Drawn, bool) {
	if !s.visible(f, portalSpace) {
		return Drawn{}, false
	}
	o, seconds := f.Object, s.Seconds()
	d := Drawn{
		GUID: o.GUID, Name: o.Name, Traits: o.Desc.Traits, Creature: o.IsCreature(), Hidden: !o.Selectable(), Blip: o.Blip(),
		Airborne: f.embodied && !f.Body.Grounded(),
		Model:    f.model, Pose: f.pose(seconds),
		Scale: o.Scale, Translucency: o.Translucency, Previous: f.previous, Current: f.shown,
	}
	if burst(o) {
		d.Translucency = 1
	}
	if o.Where == object.Held {
		holder := s.holder(f)
		if holder == nil || !s.visible(holder, portalSpace) {
			return Drawn{}, false
		}
		hand, ok := holder.hand(o.Hand, seconds)
		if !ok {
			return Drawn{}, false
		}
		// Poses are not blended, so both ends take the hand from the same one.
		d.Holder = o.Owner
		d.Previous = carry(holder.previous, hand)
		d.Current = carry(holder.shown, hand)
	}
	d.addEffects(&f.effects.Show, seconds)
	return d, true
}

func (s *Set) visible(f *Figure, portalSpace bool) bool {
	switch o := f.Object; {
	case !o.Shows():
		return false
	case o.GUID == s.objects.Self():
		return f.embodied || !portalSpace
	default:
		return o.State&(msg.NoDraw|msg.Hidden) == 0 || burst(o)
	}
}

// holder returns the standing figure that has f in its hand, or nil.
func (s *Set) holder(f *Figure) *Figure {
	if f.Object.Where != object.Held || s.objects.Standing(f.Object.Owner) == nil {
		return nil
	}
	return s.figures[f.Object.Owner]
}

// addEffects gives d its particles, and the scale and spin that hooks have set.
func (d *Drawn) addEffects(show *effects.Show, seconds float64) {
	d.Show = *show
	d.Scale = show.Guise.Scale(seconds, d.Scale)
	d.Previous.Rotation = show.Guise.Turn(seconds - physics.Tick.Seconds()).Mul(d.Previous.Rotation)
	d.Current.Rotation = show.Guise.Turn(seconds).Mul(d.Current.Rotation)
}

// pose returns one frame for each part of the model.
func (f *Figure) pose(seconds float64) []dat.Frame {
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

// hand returns a holding location in the figure's own space.
func (f *Figure) hand(location uint32, seconds float64) (dat.Frame, bool) {
	if f.model.Setup == nil {
		return dat.Frame{}, false
	}
	grip, ok := f.model.Setup.HoldingLocations.Get(location)
	hand := grip.Frame
	if pose := f.pose(seconds); grip.PartID >= 0 && int(grip.PartID) < len(pose) {
		part := pose[grip.PartID]
		hand = dat.Frame{Origin: part.Origin.Add(part.Rotation.Rotate(hand.Origin)), Rotation: part.Rotation.Mul(hand.Rotation)}
	}
	hand.Origin = hand.Origin.Mul(f.Object.Scale)
	return hand, ok
}

func carry(at land.Position, hand dat.Frame) land.Position {
	at.Origin = at.Origin.Add(at.Rotation.Rotate(hand.Origin))
	at.Rotation = at.Rotation.Mul(hand.Rotation)
	return at
}
