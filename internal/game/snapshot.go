package game

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/effects"
	"acdream/internal/asset/model"
	"acdream/internal/game/chat"
	"acdream/internal/game/examine"
	"acdream/internal/game/sheet"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// Snapshot is the world at one moment. Nothing in it ever changes.
type Snapshot struct {
	// Time is when the last step was due. Draw each object at its Previous
	// position then, and at its Current one a Step later.
	Time time.Time
	Step time.Duration
	// Seconds is the clock of effects, when objects are at Current.
	Seconds float64
	// ServerSeconds is the server's clock at Time, or 0 if that is unknown.
	ServerSeconds float64

	// Views is all that a window, a bot or a script can see.
	Views play.Views

	Link   login.Status
	Status string      // the link in words; empty if there is nothing to say
	Chat   []chat.Line // the latest, oldest first
	// ReplyTo is the player who last sent a tell.
	ReplyTo string
	// Prompt has no Number if there is none to answer.
	Prompt Prompt
	// Examined is the latest report, or nil. Each answer is a new one.
	Examined *examine.Report

	Player     msg.GUID      // 0 if there is none
	Position   land.Position // the player's; with no cell if unknown
	Vitals     sheet.Vitals
	JumpCharge float32 // 0 to 1

	// Arrival rises with each login or teleport, once Position is its destination.
	Arrival uint64
	// PortalSpace holds from a departure until the arrival is confirmed, or has
	// failed with a line in Chat.
	PortalSpace bool

	Objects []Object      // those to draw, in order of guid
	Ground  physics.Scene // for keeping a camera out of walls
}

// Object is one thing to draw.
type Object struct {
	GUID     msg.GUID
	Name     string
	Traits   msg.Traits
	Creature bool
	Blip     Blip
	Holder   msg.GUID // 0 unless it is in someone's hand

	Model             *model.Model
	Pose              []dat.Frame // one for each part
	Scale             float32
	Translucency      float32       // 0 is opaque
	Previous, Current land.Position // possibly in different landblocks
	Show              effects.Show
}

// Townsfolk reports whether o is someone to talk to: neither a player nor a monster.
func (o *Object) Townsfolk() bool { return o.Creature && o.Traits&(msg.Player|msg.Attackable) == 0 }

// Between returns where o is at a snapshot's Blend.
func (o *Object) Between(blend float32) land.Position {
	p := o.Current
	if o.Previous != p {
		from, turned := o.Previous.OriginFrom(p.Block()), o.Previous.Rotation
		if turned.Dot(p.Rotation) < 0 {
			turned = turned.Scale(-1)
		}
		p.Origin, p.Rotation = from.Add(p.Origin.Sub(from).Mul(blend)), mgl32.QuatNlerp(turned, p.Rotation, blend)
	}
	return p
}

// Blend returns how far, from 0 to 1, objects have got from Previous to Current.
func (s *Snapshot) Blend(now time.Time) float32 {
	return min(max(float32(now.Sub(s.Time))/float32(s.Step), 0), 1)
}

// Find returns the object with a guid, or nil.
func (s *Snapshot) Find(guid msg.GUID) *Object {
	if i, ok := slices.BinarySearchFunc(s.Objects, guid, func(o Object, guid msg.GUID) int { return cmp.Compare(o.GUID, guid) }); ok {
		return &s.Objects[i]
	}
	return nil
}

// Changed reports whether a snapshot could differ from the last.
func (w *World) Changed() bool { return w.dirty }

// Snapshot returns the world as it is.
func (w *World) Snapshot() *Snapshot {
	s := &Snapshot{
		Time: cmp.Or(w.stepped, w.now), Step: physics.Tick, Seconds: w.seconds(),
		Link: w.link, Status: describeLink(w.link), Chat: w.chat.Lines(),
		ReplyTo: w.chat.ReplyTo(), Prompt: w.dealings.next(), Examined: w.dealings.examined,
		Player: w.self, Vitals: w.sheet.Vitals(),
		Arrival: w.journey.arrival, PortalSpace: w.journey.stage != settled,
		Objects: make([]Object, 0, len(w.objects)), Ground: w.ground.space.Scene(),
	}
	if w.clock.seconds != 0 {
		s.ServerSeconds = w.clock.seconds + s.Time.Sub(w.clock.at).Seconds()
	}
	if player := w.player(); player != nil {
		s.Position = player.position()
		if player.figure != nil {
			s.JumpCharge = player.figure.Charge()
		}
	}
	for _, o := range w.objects {
		if drawn, ok := w.draw(o); ok {
			drawn.disguise(&o.figure.performer.Show, s.Seconds)
			s.Objects = append(s.Objects, drawn)
		}
	}
	slices.SortFunc(s.Objects, func(a, b Object) int { return cmp.Compare(a.GUID, b.GUID) })
	w.dirty = false
	return s
}

func (w *World) draw(o *object) (Object, bool) {
	if !w.visible(o) {
		return Object{}, false
	}
	f, seconds := o.figure, w.seconds()
	drawn := Object{
		GUID: o.guid, Name: o.name, Traits: o.traits, Creature: o.creature, Blip: o.blip,
		Model: f.model, Pose: f.pose(seconds),
		Scale: o.scale, Translucency: o.translucency, Previous: f.previous, Current: f.shown,
	}
	if o.where == standing {
		return drawn, true
	}
	holder := w.objects[o.owner]
	if holder == nil || holder.where != standing || !w.visible(holder) {
		return Object{}, false
	}
	// Poses are not blended, so both ends take the hand from the same one.
	hand, ok := holder.hand(o.location, seconds)
	drawn.Holder, drawn.Previous, drawn.Current = holder.guid, carry(holder.figure.previous, hand), carry(holder.figure.shown, hand)
	return drawn, ok
}

// visible shows the player even while hidden from others in portal space, as
// soon as the ground is there to stand on.
func (w *World) visible(o *object) bool {
	if o.figure == nil || !o.shows() {
		return false
	}
	if o.guid == w.self {
		return o.figure.embodied || w.journey.stage == settled
	}
	return o.state&(msg.NoDraw|msg.Hidden) == 0
}

// hand returns a holding location in the holder's own space.
func (o *object) hand(location uint32, seconds float64) (dat.Frame, bool) {
	setup := o.figure.model.Setup
	if setup == nil {
		return dat.Frame{}, false
	}
	grip, ok := setup.HoldingLocations.Get(location)
	hand := grip.Frame
	if pose := o.figure.pose(seconds); grip.PartID >= 0 && int(grip.PartID) < len(pose) {
		part := pose[grip.PartID]
		hand = dat.Frame{Origin: part.Origin.Add(part.Rotation.Rotate(hand.Origin)), Rotation: part.Rotation.Mul(hand.Rotation)}
	}
	hand.Origin = hand.Origin.Mul(o.scale)
	return hand, ok
}

func carry(at land.Position, hand dat.Frame) land.Position {
	at.Origin, at.Rotation = at.Origin.Add(at.Rotation.Rotate(hand.Origin)), at.Rotation.Mul(hand.Rotation)
	return at
}

func describeLink(s login.Status) string {
	reason := chat.Name(s.Reason)
	switch s.Phase {
	case login.Connecting:
		return "Connecting…"
	case login.Connected:
		return "Logging in…"
	case login.Entering:
		return cmp.Or(reason, "Entering the world as "+chat.Name(s.Character)+"…")
	case login.LoggingOff:
		return "Logging off…"
	case login.LoggedOff:
		return "Logged off"
	case login.Failed:
		if s.RetryIn > 0 {
			return fmt.Sprintf("Disconnected: %s (trying again in %v)", reason, s.RetryIn.Round(time.Second))
		}
		return "Disconnected: " + reason
	default:
		return ""
	}
}
