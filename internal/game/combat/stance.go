package combat

import (
	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

var modeNumbers = map[play.CombatMode]int32{
	play.PeaceMode: prop.ModePeace, play.MeleeMode: prop.ModeMelee, play.MissileMode: prop.ModeMissile, play.MagicMode: prop.ModeMagic,
}

// needs says why a mode does not fit the main hand.
var needs = map[play.CombatMode]string{
	play.MeleeMode:   "Put away what you are holding first.",
	play.MissileMode: "Wield a missile weapon first.",
	play.MagicMode:   "Wield a wand, an orb or a staff first.",
}

func modeOf(number int32) play.CombatMode {
	for mode, n := range modeNumbers {
		if n == number {
			return mode
		}
	}
	return play.PeaceMode
}

// stance is the combat mode, and the change to it that has been asked for.
type stance struct {
	env  feature.Env
	mode play.CombatMode

	wanted     play.CombatMode
	request    *feature.Request
	unanswered int // changes, of which only the last has a request
}

// awaited returns the mode that there will be once the server has answered.
func (s *stance) awaited() play.CombatMode {
	if s.request.Open() {
		return s.wanted
	}
	return s.mode
}

func (s *stance) set(mode play.CombatMode, r *feature.Request) {
	fitting := s.fitting()
	if mode == "" {
		mode = fitting
	}
	switch {
	case modeNumbers[mode] == 0:
		r.Refuse("The combat modes are peace, melee, missile and magic.")
	case !s.env.InWorld():
		r.End(play.NotInWorld)
	case mode != play.PeaceMode && mode != fitting:
		r.Refuse(needs[mode])
	case mode == play.MissileMode && s.lacksAmmunition():
		r.Refuse("You have no ammunition ready.")
	case mode != s.awaited():
		s.ask(mode, r)
	case s.request.Open(): // the same change is under way
		s.request.Reword(func(result error) error {
			r.End(result)
			return result
		})
	default:
		r.Done()
	}
}

func (s *stance) ask(mode play.CombatMode, r *feature.Request) {
	if err := s.env.Act(&msg.SetCombatMode{Mode: uint32(modeNumbers[mode])}); err != nil {
		r.End(err)
		return
	}
	earlier := s.request
	if !earlier.Open() {
		s.unanswered = 0
	}
	s.unanswered++
	s.wanted = mode
	s.request = r
	earlier.End(play.Cancelled)
}

// changed takes the server's word, which also comes unasked.
func (s *stance) changed(mode play.CombatMode) {
	s.mode = mode
	s.unanswered--
	switch {
	case s.unanswered > 0:
	case mode == s.wanted:
		s.request.Done()
	default:
		s.request.Refuse("You cannot take up that stance now.")
	}
}

// fitting returns the mode for what is in the main hand.
func (s *stance) fitting() play.CombatMode {
	switch {
	case s.held(prop.SlotCaster) != nil:
		return play.MagicMode
	case s.held(prop.SlotMissileWeapon) != nil:
		return play.MissileMode
	}
	return play.MeleeMode
}

// lacksAmmunition reports whether a launcher is held with nothing to shoot.
func (s *stance) lacksAmmunition() bool {
	launcher := s.held(prop.SlotMissileWeapon)
	return launcher != nil && launcher.AmmoType != 0 && s.held(prop.SlotAmmunition) == nil
}

func (s *stance) held(slot uint32) *play.Item { return s.env.Views().Inventory.Worn(slot) }
