package far

// mergeAt is the share of the tolerance that a split tile's error must fall
// below before it merges again.
const mergeAt = 0.7

// Detail says how fine the far terrain must be. The zero Detail is none at all.
type Detail struct {
	// Tolerance is the angle, in radians, that a tile's error may span.
	Tolerance float32
	// Distance is how far the terrain can be seen, in metres.
	Distance float32
	// Rings is how many landblocks round the camera have every vertex.
	Rings int
}

// Terrain is the map or the planet, as one camera sees it.
type Terrain interface {
	Roots() []Tile
	// Limits returns how fine it must be, and the most patches that it may have.
	Limits() (detail Detail, patches int)
	// Hidden reports whether a tile is so far beyond the horizon that nothing may split it.
	Hidden(Tile) bool
	// Underfoot reports whether a tile is split whatever its error and whichever way
	// the camera looks, and Ahead whether it soon will be.
	Underfoot(Tile) bool
	Ahead(Tile) bool
	// Measure returns how far a tile is from the eye and from the true ground, in metres.
	Measure(Tile) (distance, err float32)
	InView(Tile) bool
}

// Need is why a patch is wanted.
type Need uint8

// The needs, most pressing first.
const (
	// Always is for the coarsest levels, and the way down to the camera.
	Always Need = iota
	// Seen is for an error that shows.
	Seen
	// Soon is for where the camera is heading.
	Soon
	// Kept is for a patch that was seen, and would be again if the camera turned.
	Kept
)

// Want is a patch that the view calls for.
type Want struct {
	Tile Tile
	Need Need
	// Hidden is the sides whose neighbours are left coarse, beyond the horizon.
	Hidden Edges
}

// Selector chooses patches. It remembers its last choice, for hysteresis.
type Selector struct {
	chosen, last Cover
	wanted       []Want
	queue, aside []Tile

	terrain Terrain // the one being chosen for
	detail  Detail
	limit   int
}

// Select returns patches, each after those that it needs for balance. When a
// terrain's limit is short, its finest levels go without. The result is valid
// until the next call.
func (s *Selector) Select(terrains ...Terrain) []Want {
	s.last, s.chosen = s.chosen, s.last
	s.chosen.empty()
	s.wanted = s.wanted[:0]
	for _, terrain := range terrains {
		s.choose(terrain)
	}
	s.terrain = nil
	return s.wanted
}

// Forget has the next Select choose as if it were the first.
func (s *Selector) Forget() { s.chosen.empty() }

func (s *Selector) choose(terrain Terrain) {
	s.terrain = terrain
	s.detail, s.limit = terrain.Limits()
	s.limit += len(s.wanted)
	s.aside = s.aside[:0]
	s.descend(Always, terrain.Roots(), terrain.Underfoot)
	s.descend(Seen, terrain.Roots(), func(t Tile) bool {
		if !s.tooCoarse(t) {
			return false
		}
		if !terrain.InView(t) {
			s.aside = append(s.aside, t)
			return false
		}
		return true
	})
	s.descend(Soon, terrain.Roots(), terrain.Ahead)
	s.descend(Kept, s.aside, func(t Tile) bool { return s.last.Split(t) && s.tooCoarse(t) })
}

func (s *Selector) tooCoarse(t Tile) bool {
	distance, err := s.terrain.Measure(t)
	allowed, reach := s.detail.Tolerance*distance, s.detail.Distance
	if distance < reach && err > allowed {
		return true
	}
	return distance < reach/mergeAt && err > allowed*mergeAt && s.last.Split(t)
}

// descend splits the tiles that pass the test, a level at a time.
func (s *Selector) descend(need Need, from []Tile, test func(Tile) bool) {
	s.queue = append(s.queue[:0], from...)
	for i := 0; i < len(s.queue); i++ {
		t := s.queue[i]
		if test(t) && s.split(t, need) == done && t.Level > 1 {
			s.queue = append(s.queue, t.Child(0), t.Child(1), t.Child(2), t.Child(3))
		}
	}
}

// outcome is what came of splitting a tile.
type outcome uint8

const (
	done outcome = iota
	hidden
	overLimit
)

// split splits t, and first whatever keeps its neighbours within one level.
func (s *Selector) split(t Tile, need Need) outcome {
	if s.chosen.Split(t) {
		return done
	}
	if s.terrain.Hidden(t) {
		return hidden
	}
	want := Want{Tile: t, Need: need}
	if !t.IsRoot() {
		if parent := s.split(t.Parent(), need); parent != done {
			return parent
		}
		flanks, sides := t.flanks()
		for i, flank := range flanks {
			switch s.split(flank, need) {
			case overLimit:
				return overLimit
			case hidden:
				want.Hidden |= sides[i]
			}
		}
	}
	if len(s.wanted) >= s.limit {
		return overLimit
	}
	s.chosen.add(t)
	s.wanted = append(s.wanted, want)
	return done
}
