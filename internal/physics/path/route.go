package path

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/interior"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
)

const (
	// strideM is how much nearer one leg of a long way outdoors must come.
	strideM = 30
	// nearFloorM is how far above or below a room's point a body may be and count as there.
	nearFloorM = 2
	// maxBarred openings may prove impassable before a route gives up.
	maxBarred = 12
)

// Route leads to a destination in legs, each of which is one Search.
type Route struct {
	To      land.Position
	WithinM float32

	block     land.Block // whose rooms the crossings are of
	crossings []Crossing
	barred    map[*interior.Portal]bool
}

// Locate returns a position with the cell of the room that holds it, if a loaded one does.
// A dungeon's rooms lie far outside its landblock, so that of the body is tried first.
func Locate(scene physics.Scene, body, p land.Position) land.Position {
	const waistM = 0.9
	for _, block := range [...]land.Block{body.Block(), p.Block()} {
		if set := scene[block]; set != nil && !p.Indoors() {
			point := p.OriginFrom(block)
			if cell := set.Rooms().LocateBody(interior.Outside, point.Add(mgl32.Vec3{0, 0, waistM})); cell != interior.Outside {
				p.Cell = set.Rooms().Cells[cell].ID
				p.Origin = point
			}
		}
	}
	return p
}

// Arrived reports whether a body is near enough to the destination.
func (r *Route) Arrived(at land.Position) bool {
	left := r.To.OriginFrom(at.Block()).Sub(at.Origin)
	if !r.To.Indoors() && !at.Indoors() {
		return left.Vec2().Len() <= r.WithinM
	}
	return left.Vec2().Len() <= r.WithinM && max(left.Z(), -left.Z()) <= nearFloorM
}

// Next returns the goal of the leg that starts at a position, or false if there is no way on foot.
func (r *Route) Next(scene physics.Scene, at land.Position) (Goal, bool) {
	block := at.Block()
	if !at.Indoors() {
		block = r.To.Block()
	}
	switch set := scene[block]; {
	case at.Cell == r.To.Cell, !at.Indoors() && (!r.To.Indoors() || set == nil):
		r.crossings = nil
		return r.stride(at, Goal{Toward: r.To, Reached: r.Arrived}), true
	case set == nil || !r.plan(set, at):
		return Goal{}, false
	default:
		return r.stride(at, r.cross(set.Rooms())), true
	}
}

// Failed tells that the last leg has no way, and reports whether another may.
func (r *Route) Failed() bool {
	if len(r.crossings) == 0 || len(r.barred) == maxBarred {
		return false
	}
	if r.barred == nil {
		r.barred = map[*interior.Portal]bool{}
	}
	r.barred[r.crossings[0].Portal] = true
	r.crossings = nil
	return true
}

// plan brings the crossings up to date. They are found afresh only if the body has left them.
func (r *Route) plan(set *physics.Set, at land.Position) bool {
	g := set.Rooms()
	end := func(p land.Position) End {
		cell, _ := g.Find(p.Cell)
		return End{cell, p.OriginFrom(set.Block())}
	}
	from := end(at)
	passed := slices.IndexFunc(r.crossings, func(c Crossing) bool { return c.Portal.To == from.Cell })
	if r.block == set.Block() && passed >= 0 && passed < len(r.crossings)-1 {
		r.crossings = r.crossings[passed+1:]
		return true
	}
	r.block = set.Block()
	r.crossings, _ = Crossings(g, from, end(r.To), r.barred)
	return len(r.crossings) > 0
}

// cross returns the goal of getting through the next opening. A doorway's cell can be stepped over.
func (r *Route) cross(g *interior.Graph) Goal {
	const lookAhead = 3
	next := r.crossings[:min(lookAhead, len(r.crossings))]
	toward := land.Position{Cell: r.block.Cell(1), Origin: next[0].Beyond}
	if cell := next[0].Portal.To; cell != interior.Outside {
		toward.Cell = g.Cells[cell].ID
	}
	return Goal{Toward: toward, Reached: func(at land.Position) bool {
		cell, _ := g.Find(at.Cell)
		through := slices.ContainsFunc(next, func(c Crossing) bool { return c.Portal.To == cell })
		// Well through, or a body that stops short would still be on this side.
		return r.Arrived(at) || through && (cell != next[0].Portal.To || next[0].Portal.Plane.Distance(at.OriginFrom(r.block)) < -paceM)
	}}
}

// stride lets a leg outdoors end early, so that no search is long.
func (r *Route) stride(from land.Position, goal Goal) Goal {
	left := func(p land.Position) float32 { return goal.Toward.OriginFrom(p.Block()).Sub(p.Origin).Vec2().Len() }
	enough := left(from) - strideM
	if from.Indoors() || enough < strideM/2 {
		return goal
	}
	goal.Reached = func(at land.Position) bool { return !at.Indoors() && left(at) <= enough }
	return goal
}
