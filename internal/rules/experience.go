package rules

import (
	"math"
	"sort"

	"acdream/dat"
	"acdream/internal/protocol/prop"
)

// Ranks is the experience that each rank takes in all, from rank 0.
type Ranks []uint32

// SkillRanks returns the list for a skill's state. An untrained skill has none.
func SkillRanks(t *dat.ExperienceTable, state uint32) Ranks {
	switch state {
	case prop.Trained:
		return t.Trained
	case prop.Specialized:
		return t.Specialized
	}
	return nil
}

// Rank returns the rank that some experience has bought.
func (r Ranks) Rank(spent uint32) int {
	return max(sort.Search(len(r), func(i int) bool { return r[i] > spent })-1, 0)
}

// Left returns how many ranks can still be bought.
func (r Ranks) Left(spent uint32) int { return max(len(r)-1-r.Rank(spent), 0) }

// Cost returns the experience for n more ranks, or for all that are left if they are fewer.
func (r Ranks) Cost(spent uint32, n int) int64 {
	if n = min(n, r.Left(spent)); n <= 0 {
		return 0
	}
	return max(int64(r[r.Rank(spent)+n])-int64(spent), 0)
}

// VitaeStep is how much of the penalty one pool of experience works off.
const VitaeStep = 0.01

// VitaePool returns the experience that works off the next step of vitae, for a
// character who died at a level.
func VitaePool(vitae float32, deathLevel int) int64 {
	pool := (2.5*math.Pow(float64(deathLevel), 2.5)+20)*math.Pow(float64(vitae), 5) + 0.5
	if !(pool > 0) {
		return 0
	}
	return int64(min(pool, math.MaxInt32))
}
