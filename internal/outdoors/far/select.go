package far

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
	"acdream/internal/outdoors/land"
)

const (
	// baseLevel is the lowest level that is split wherever the camera is.
	baseLevel = 6
	// mergeAt is the share of the tolerance that a split tile's error must fall
	// below before it merges again.
	mergeAt = 0.7
)

// View is a camera, measured from the corner of a landblock.
type View struct {
	Block   land.Block
	Eye     mgl32.Vec3
	Frustum geom.Frustum
}

// Detail says how fine the far terrain must be. The zero Detail is none at all.
type Detail struct {
	// Tolerance is the angle, in radians, that a tile's error may span.
	Tolerance float32
	// Distance is how far the terrain can be seen, in metres.
	Distance float32
	// Rings is how many landblocks round the camera have every vertex.
	Rings int
}

// Need is why a patch is wanted.
type Need uint8

// The needs, most pressing first.
const (
	// Always is for the coarsest levels, and the way down to the camera.
	Always Need = iota
	// Seen is for an error that shows.
	Seen
	// Kept is for a patch that was seen, and would be again if the camera turned.
	Kept
)

// Want is a patch that the view calls for.
type Want struct {
	Tile Tile
	Need Need
}

// Selector chooses patches. It remembers its last choice, for hysteresis.
type Selector struct {
	chosen, last Cover
	wanted       []Want
	queue, aside []Tile
	limit        int
}

// Select returns at most limit patches, each after those that it needs for
// balance. When the limit is short, the finest levels go without. The result
// is valid until the next call.
func (s *Selector) Select(r *Relief, view *View, detail Detail, limit int) []Want {
	s.last, s.chosen = s.chosen, Cover{}
	s.wanted, s.limit = s.wanted[:0], limit

	// Level 1 takes one more ring, so that no tile within Rings is stitched.
	s.descend(Always, []Tile{Root}, func(t Tile) bool {
		return t.Level >= baseLevel || t.Ring(view.Block) <= detail.Rings+1
	})
	s.aside = s.aside[:0]
	s.descend(Seen, []Tile{Root}, func(t Tile) bool {
		box := r.Bounds(t, view.Block)
		if !s.tooCoarse(r, t, box.Distance(view.Eye), detail) {
			return false
		}
		if view.Frustum.Overlap(&box) == geom.Outside {
			s.aside = append(s.aside, t)
			return false
		}
		return true
	})
	s.descend(Kept, s.aside, func(t Tile) bool {
		return s.last.Split(t) && s.tooCoarse(r, t, r.Bounds(t, view.Block).Distance(view.Eye), detail)
	})
	return s.wanted
}

// Forget has the next Select choose as if it were the first.
func (s *Selector) Forget() { s.chosen = Cover{} }

func (s *Selector) tooCoarse(r *Relief, t Tile, distance float32, detail Detail) bool {
	allowed, reach := detail.Tolerance*distance, detail.Distance
	if s.last.Split(t) {
		allowed, reach = allowed*mergeAt, reach/mergeAt
	}
	return distance < reach && r.Error(t) > allowed
}

// descend splits the tiles that pass the test, a level at a time.
func (s *Selector) descend(need Need, from []Tile, test func(Tile) bool) {
	s.queue = append(s.queue[:0], from...)
	for i := 0; i < len(s.queue); i++ {
		t := s.queue[i]
		if test(t) && s.split(t, need) && t.Level > 1 {
			s.queue = append(s.queue, t.Child(0), t.Child(1), t.Child(2), t.Child(3))
		}
	}
}

// split splits t, and first whatever keeps its neighbours within one level.
func (s *Selector) split(t Tile, need Need) bool {
	if s.chosen.Split(t) {
		return true
	}
	if t != Root {
		flanks, _ := t.flanks()
		if !s.split(t.Parent(), need) || !s.split(flanks[0], need) || !s.split(flanks[1], need) {
			return false
		}
	}
	if len(s.wanted) >= s.limit {
		return false
	}
	s.chosen.add(t)
	s.wanted = append(s.wanted, Want{t, need})
	return true
}
