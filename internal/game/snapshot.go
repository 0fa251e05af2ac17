package game

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"acdream/internal/asset/effects"
	"acdream/internal/game/figure"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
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
	Status string // the link in words; empty if there is nothing to say

	Player     msg.GUID      // 0 if there is none
	Position   land.Position // the player's; with no cell if unknown
	JumpCharge float32       // 0 to 1

	// Arrival rises with each login or teleport, once Position is its destination.
	Arrival uint64
	// PortalSpace holds from a departure until the arrival is confirmed, or has
	// failed with a line in Chat.
	PortalSpace bool

	Objects []Object      // those to draw, in order of guid
	Ground  physics.Scene // for keeping a camera out of walls

	// Deprecated: use Views.Chat.
	Chat []play.Line
	// Deprecated: use Views.Chat.
	ReplyTo string
	// Deprecated: use Views.Prompts.
	Prompt play.Prompt
	// Deprecated: use Views.Examine.
	Examined *play.Examination
	// Deprecated: use Views.Character.
	Vitals play.Vitals
}

// Object is one thing to draw.
type Object = figure.Drawn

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

// Moment returns when to draw an object's effects, for a frame's Blend.
func (s *Snapshot) Moment(o *Object, blend float32, still bool) effects.Moment {
	if still {
		return o.Show.Frozen()
	}
	return o.Show.At(s.Seconds - float64(1-blend)*s.Step.Seconds())
}

// Changed reports whether a snapshot could differ from the last.
func (w *World) Changed() bool { return w.dirty }

// Snapshot returns the world as it is.
func (w *World) Snapshot() *Snapshot {
	s := &Snapshot{
		Time: cmp.Or(w.clock.stepped, w.clock.now), Step: physics.Tick, Seconds: w.figures.Seconds(),
		Views: w.Views(), Link: w.link, Status: describeLink(w.link), Player: w.objects.Self(),
		Arrival: w.motion.Arrival(), PortalSpace: w.motion.InPortalSpace(), Ground: w.ground.Scene(),
	}
	s.Objects = w.figures.Draw(s.PortalSpace)
	if c := &w.clock; c.serverSeconds != 0 {
		s.ServerSeconds = c.serverSeconds + s.Time.Sub(c.serverAt).Seconds()
	}
	if player := w.objects.Player(); player != nil {
		s.Position = player.At
	}
	if f := w.figures.Get(s.Player); f != nil {
		s.JumpCharge = f.Charge()
	}
	s.fillDeprecated()
	w.dirty = false
	return s
}

func (s *Snapshot) fillDeprecated() {
	s.Chat = s.Views.Chat.Lines
	s.ReplyTo = s.Views.Chat.ReplyTo
	s.Prompt = s.Views.Prompts.First()
	s.Vitals = s.Views.Character.Vitals
	if s.Views.Examine.GUID != 0 {
		s.Examined = s.Views.Examine
	}
}

func describeLink(s login.Status) string {
	reason := safetext.Name(s.Reason)
	switch s.Phase {
	case login.Connecting:
		return "Connecting…"
	case login.Connected:
		return "Logging in…"
	case login.Patching:
		return fmt.Sprintf("Downloading the server's patches: %d%%", s.PatchPercent)
	case login.Entering:
		return cmp.Or(reason, "Entering the world as "+safetext.Name(s.Character)+"…")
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
