package physics

import "math"

// Ability is what a character's skills and burden let it do. The zero value is an unskilled character carrying nothing.
type Ability struct {
	Run, Jump int     // skills
	Load      float32 // see Load
	Exhausted bool    // out of stamina: both skills count as 0
	PK        bool    // player killers pay more for a jump
}

// Capacity returns the burden that a character carries at a load of 1.
func Capacity(strength, augmentations int) int {
	return strength * (150 + min(150, 30*augmentations))
}

// Load returns burden as a share of capacity. A character slows from 1 and crawls from 2.
func Load(burden, capacity int) float32 {
	if capacity <= 0 {
		return 3
	}
	return float32(burden) / float32(capacity)
}

// LoadMod returns the share of its skills that the load leaves the character.
func (a Ability) LoadMod() float32 { return clamp(2-a.Load, 0, 1) }

// RunRate returns the speed at which the run cycle plays. Players pass a scale of 1.
func (a Ability) RunRate(scale float32) float32 {
	run := a.usable(a.Run)
	if run == 800 { // retail tests for equality, so a higher skill is slower
		return 4.5
	}
	return (a.LoadMod()*11*run/(run+200) + 4) / (4 * scale)
}

// JumpHeight returns the metres that a jump rises, for a power from 0 to 1. Players pass a scale of 1.
func (a Ability) JumpHeight(power, scale float32) float32 {
	jump := a.usable(a.Jump)
	return max(0.35, a.LoadMod()*(22.2*jump/(jump+1300)+0.05)*clamp(power, 0, 1)/scale)
}

// JumpStamina returns the stamina that a jump costs.
func (a Ability) JumpStamina(power float32) int {
	if a.PK {
		return int(100 * (power + 1))
	}
	return int(math.Ceil(float64((a.Load+0.5)*power*8 + 2)))
}

func (a Ability) usable(skill int) float32 {
	if a.Exhausted {
		return 0
	}
	return float32(max(skill, 0))
}
