package room

import (
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// trackingDoors is how many doors away a room is listed even if it cannot be
// seen, because movers and light reach round corners.
const trackingDoors = 2

// TraceSight lists for each room the others that some straight line reaches
// through doors. It looks at the plan from above and ignores heights, which
// can only add rooms to a list.
func (p Plan) TraceSight() {
	const farM, steep = 1e4, 1.001
	for i := range p {
		seen := map[int]bool{}
		p.markNear(i, trackingDoors, seen)
		for _, ahead := range []mgl64.Vec2{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			s := sight{plan: p, ahead: ahead, seen: seen}
			s.follow([]int{i}, lines{{-steep, -farM}, {steep, -farM}, {steep, farM}, {-steep, farM}})
		}
		delete(seen, i)
		p[i].Visible = slices.Sorted(maps.Keys(seen))
	}
}

func (p Plan) markNear(room, doors int, seen map[int]bool) {
	seen[room] = true
	for _, d := range p[room].Doors {
		if doors > 0 && d.To != Outdoors {
			p.markNear(d.To, doors-1, seen)
		}
	}
}

// lines is a set of lines, left = slope·ahead + offset, as a convex polygon of
// (slope, offset) points. Passing one side of a door post cuts it by a half-plane.
type lines []mgl64.Vec2

// A sight follows the lines that run within 45° of one direction.
type sight struct {
	plan  Plan
	ahead mgl64.Vec2
	seen  map[int]bool
}

func (s sight) follow(path []int, through lines) {
	for _, d := range s.plan[path[len(path)-1]].Doors {
		if d.To == Outdoors || slices.Contains(path, d.To) {
			continue
		}
		left, right := mgl64.Vec2{float64(d.Max[X]), float64(d.Max[Y])}, mgl64.Vec2{float64(d.Min[X]), float64(d.Min[Y])}
		if (d.Axis == X) != d.High {
			left, right = right, left
		}
		if rest := s.passing(s.passing(through, left, 1), right, -1); len(rest) > 0 {
			s.seen[d.To] = true
			s.follow(append(path, d.To), rest)
		}
	}
}

// passing keeps the lines that have a post on their left (side 1) or right (side -1).
func (s sight) passing(all lines, post mgl64.Vec2, side float64) lines {
	const slackM = 0.01
	ahead, left := post.Dot(s.ahead), s.ahead[0]*post[1]-s.ahead[1]*post[0]
	room := func(line mgl64.Vec2) float64 { return side*(left-line[0]*ahead-line[1]) + slackM }
	var kept lines
	for i, a := range all {
		b := all[(i+1)%len(all)]
		if room(a) >= 0 {
			kept = append(kept, a)
		}
		if (room(a) >= 0) != (room(b) >= 0) {
			kept = append(kept, a.Add(b.Sub(a).Mul(room(a)/(room(a)-room(b)))))
		}
	}
	return kept
}
