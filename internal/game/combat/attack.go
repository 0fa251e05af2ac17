package combat

import (
	"cmp"
	"time"

	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

const (
	twoWeaponFillSeconds = 0.8
	// cancelWait is longer than any swing. A cancel that finds no attack gets no reply.
	cancelWait = 4 * time.Second
)

var heightNumbers = map[play.AttackHeight]uint32{
	play.HighAttack: prop.HeightHigh, play.MiddleAttack: prop.HeightMiddle, play.LowAttack: prop.HeightLow,
}

// series is how far the server is with the attacks that it was sent.
type series uint8

const (
	idle      series = iota
	striking         // or closing in
	refilling        // between two repeats
	stopping         // it has been cancelled
)

// attack is the one Attack command that may be open, and the server's series.
// They are apart because a new command must wait for the old series to end.
type attack struct {
	env     feature.Env
	objects *object.Store
	stance  *stance
	power   float32
	height  play.AttackHeight

	fills       uint64
	fillSeconds float32

	request *feature.Request
	wanted  msg.GUID // the request's creature
	sent    bool     // the series is the request's

	series  series
	victim  msg.GUID // the latest series', which an arrow may hit after it has ended
	cancels int
}

func (a *attack) stage() (play.AttackStage, msg.GUID) {
	switch {
	case a.series == striking:
		return play.Striking, a.victim
	case a.series == stopping:
		return play.Stopping, a.victim
	case a.request.Open():
		return play.Filling, a.wanted
	}
	return play.NotAttacking, 0
}

// fill starts the bar, and returns how long it takes to reach the chosen power.
func (a *attack) fill() time.Duration {
	a.fills++
	a.fillSeconds = 1
	if offHand := a.stance.held(prop.SlotShield); offHand != nil && offHand.Type&prop.ItemMeleeWeapon != 0 {
		a.fillSeconds = twoWeaponFillSeconds
	}
	return time.Duration(a.power * a.fillSeconds * float32(time.Second))
}

func checkPower(power float32) error {
	if power >= 0 && power <= 1 {
		return nil
	}
	return play.Refusal("The power of an attack is from 0 to 1.")
}

func (a *attack) setPower(power float32) error {
	if err := checkPower(power); err != nil || power == a.power {
		return err
	}
	a.power = power
	if a.request.Open() && a.sent {
		a.send() // for the next repeat
	}
	return nil
}

func (a *attack) start(c play.Attack, r *feature.Request) {
	victim, err := a.check(c)
	if err != nil {
		r.End(err)
		return
	}
	a.height = cmp.Or(c.Height, a.height)
	a.power = cmp.Or(c.Power, a.power)
	a.env.Do(play.Select{GUID: victim.GUID}, func(error) {})

	earlier := a.request
	continues := earlier.Open() && a.sent && a.victim == victim.GUID
	a.request = r
	a.wanted = victim.GUID
	a.sent = false
	earlier.End(play.Cancelled)
	// However the request ends, by a movement key for one, the series must too.
	r.Reword(func(result error) error {
		if a.request == r {
			a.stop()
		}
		return result
	})
	switch {
	case continues:
		a.send()
	case a.series != idle:
		a.stop() // a server ignores a new target until the series is over
	default:
		a.prepare()
	}
}

// check returns the creature that a command is for, if it can be carried out.
func (a *attack) check(c play.Attack) (*object.Object, error) {
	switch err := checkPower(c.Power); {
	case err != nil:
		return nil, err
	case c.Height != "" && heightNumbers[c.Height] == 0:
		return nil, play.Refusal("The heights of an attack are high, middle and low.")
	case !a.env.InWorld() || a.objects.Player() == nil:
		return nil, play.NotInWorld
	case a.objects.Player().IsDead():
		return nil, feature.Outcome(notice.Dead)
	case a.stance.fitting() == play.MagicMode:
		return nil, play.Refusal("Cast a spell, or wield a weapon to attack with.")
	}
	return feature.Foe(a.env, a.objects, c.GUID)
}

// prepare takes up the stance, fills the bar and sends the attack.
func (a *attack) prepare() {
	r := a.request
	if !r.Open() {
		return
	}
	a.env.Do(play.SetCombatMode{}, func(result error) {
		if result != nil {
			r.End(result)
		}
		if !r.Open() {
			return
		}
		a.env.After(a.fill(), func() {
			if r.Open() && !a.sent && a.series == idle {
				a.send()
			}
		})
	})
}

func (a *attack) send() {
	r := a.request
	blow := msg.Attack{Target: a.wanted, Height: heightNumbers[a.height], Power: a.power}
	var action msg.Message
	switch a.stance.awaited() {
	case play.MeleeMode:
		action = &msg.MeleeAttack{Attack: blow}
	case play.MissileMode:
		action = &msg.MissileAttack{Attack: blow}
	default: // the stance was left while the bar filled
		r.End(play.Cancelled)
		return
	}
	a.env.Approach(r)
	if err := a.env.Act(action); err != nil {
		r.End(err)
		return
	}
	r.Prolong()
	a.sent = true
	a.victim = a.wanted
	if a.series == idle {
		a.series = striking
	}
}

func (a *attack) cancel() { a.request.End(play.Cancelled) }

// stop tells the server to end the series.
func (a *attack) stop() {
	if a.series == idle || a.series == stopping {
		return
	}
	_ = a.env.Act(&msg.CancelAttack{}) // with no server there is no series
	a.series = stopping
	a.cancels++
	cancel := a.cancels
	a.env.After(cancelWait, func() {
		if a.series == stopping && a.cancels == cancel {
			a.done(notice.Cancelled)
		}
	})
}

// begins takes the start of a repeat.
func (a *attack) begins() { a.goOn(striking) }

// done takes the end of one attack, or with any code but zero of the series.
func (a *attack) done(code uint32) {
	switch {
	case code == notice.None:
		a.goOn(refilling)
	case a.series == idle: // ACE ends a series twice if it is cancelled between repeats
	case a.request.Open() && !a.sent:
		a.series = idle
		a.prepare()
	case code == notice.Cancelled:
		a.series = idle
		a.request.Done()
	default:
		a.series = idle
		a.request.End(feature.Outcome(code))
	}
}

func (a *attack) goOn(stage series) {
	if a.series == stopping {
		return
	}
	a.series = stage
	if !a.request.Open() || !a.sent {
		a.stop() // nobody wants this series
		return
	}
	a.request.Prolong()
	if stage == refilling {
		a.fill()
	}
}
