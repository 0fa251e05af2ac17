package path

import (
	"container/heap"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
)

const (
	// paceM is one step at a run, and gridM the distance between the places tried.
	paceM = 0.25
	gridM = 1
	// storeyM tells apart two floors of one place.
	storeyM = 1.5
	// maxPlaces are tried before a search gives up: a square of about 70 m.
	maxPlaces = 5000
	// greed favours places near the goal, which finds a slightly longer way much sooner.
	greed = 1.5
	// maxFallSteps is how long a body may drop on its way.
	maxFallSteps = 20
	// maxStraightM is the longest stretch that is tried as one.
	maxStraightM = 60
)

// Goal is where a Search is to end.
type Goal struct {
	Toward  land.Position
	Reached func(land.Position) bool
	// Shuns, if set, names places to keep out of.
	Shuns func(land.Position) bool
}

// State says how far a Search has got.
type State uint8

// The states.
const (
	Searching State = iota
	Found
	NoWay
)

// Search looks for a way by walking a copy of a body, so what it finds can be walked.
type Search struct {
	goal   Goal
	origin land.Position
	places []place
	open   queue
	seen   map[spot]bool
	steps  int // taken in this Run
	way    []land.Position
}

type place struct {
	body   physics.Body
	metres float32
	before int
}

// spot is a square of the grid, on one storey.
type spot [3]int32

// NewSearch returns a search from where a body stands.
func NewSearch(body physics.Body, goal Goal) *Search {
	s := &Search{goal: goal, origin: body.Position(), places: []place{{body: body}}, open: queue{{}}, seen: map[spot]bool{}}
	s.seen[s.spotOf(s.point(s.origin))] = true
	return s
}

// Way returns the corners of the way that was Found. The last is in the goal.
func (s *Search) Way() []land.Position { return s.way }

// Run searches on, for about so many steps of physics.
func (s *Search) Run(space *physics.Space, steps int) State {
	for s.steps = 0; s.steps < steps; {
		if len(s.open) == 0 || len(s.places) > maxPlaces {
			return NoWay
		}
		i := heap.Pop(&s.open).(entry).index
		body := s.places[i].body
		// From the start, and from near the goal, a straight line often does.
		if i == 0 || s.metresLeft(body.Position()) < 2*gridM {
			s.walk(space, &body, s.point(s.goal.Toward))
		}
		if s.goal.Reached(body.Position()) {
			s.places = append(s.places, place{body: body, before: i})
			s.straighten(space)
			return Found
		}
		s.spread(space, i)
	}
	return Searching
}

func (s *Search) spread(space *physics.Space, from int) {
	start := s.point(s.places[from].body.Position())
	for _, d := range [...]mgl32.Vec3{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		to := start.Add(d.Mul(gridM))
		if s.seen[s.spotOf(to)] {
			continue
		}
		next := place{body: s.places[from].body, before: from}
		s.walk(space, &next.body, to)
		at := next.body.Position()
		if spot := s.spotOf(s.point(at)); next.body.Grounded() && (!s.seen[spot] || s.goal.Reached(at)) {
			s.seen[spot] = true
			next.metres = s.places[from].metres + s.point(at).Sub(start).Len()
			heap.Push(&s.open, entry{len(s.places), next.metres + greed*s.metresLeft(at)})
			s.places = append(s.places, next)
		}
	}
}

// walk heads for a point, sliding along what it meets, and reports whether it got
// there or into the goal.
func (s *Search) walk(space *physics.Space, body *physics.Body, to mgl32.Vec3) bool {
	for range int(maxStraightM / paceM) {
		before := *body
		ahead := to.Sub(s.point(before.Position()))
		ahead[2] = 0
		left := ahead.Len()
		if left < paceM/2 {
			return math.Abs(float64(to.Z()-before.Position().Origin.Z())) < storeyM
		}
		body.Face(land.HeadingOf(ahead))
		s.step(space, body, min(paceM, left))
		at := body.Position()
		if !body.Grounded() || s.goal.Shuns != nil && s.goal.Shuns(at) {
			*body = before
			return false
		}
		if s.goal.Reached(at) {
			return true
		}
		if gained := left - to.Sub(s.point(at)).Vec2().Len(); gained < min(paceM, left)/4 {
			return false
		}
	}
	return false
}

func (s *Search) step(space *physics.Space, body *physics.Body, metres float32) {
	space.Step(body, mgl32.Vec3{0, metres, 0}, mgl32.QuatIdent())
	s.steps++
	for fall := 0; fall < maxFallSteps && !body.Grounded(); fall++ {
		space.Step(body, mgl32.Vec3{}, mgl32.QuatIdent())
		s.steps++
	}
}

// straighten makes the way to the last place, less the corners that can be cut.
func (s *Search) straighten(space *physics.Space) {
	const longestCut = 8
	var bodies []*physics.Body
	for i := len(s.places) - 1; i > 0; i = s.places[i].before {
		bodies = append(bodies, &s.places[i].body)
	}
	bodies = append(bodies, &s.places[0].body)
	slices.Reverse(bodies)
	for from := 0; from < len(bodies)-1; {
		to := min(from+longestCut, len(bodies)-1)
		for ; to > from+1; to-- {
			if body := *bodies[from]; s.walk(space, &body, s.point(bodies[to].Position())) {
				break
			}
		}
		s.way = append(s.way, bodies[to].Position())
		from = to
	}
}

func (s *Search) point(p land.Position) mgl32.Vec3 { return p.OriginFrom(s.origin.Block()) }

func (s *Search) metresLeft(p land.Position) float32 {
	left := s.point(s.goal.Toward).Sub(s.point(p))
	if !s.goal.Toward.Indoors() { // its height may be unknown
		left[2] = 0
	}
	return left.Len()
}

func (s *Search) spotOf(p mgl32.Vec3) spot {
	p = p.Sub(s.origin.Origin)
	round := func(x float32) int32 { return int32(math.Round(float64(x))) }
	return spot{round(p.X() / gridM), round(p.Y() / gridM), round(p.Z() / storeyM)}
}
