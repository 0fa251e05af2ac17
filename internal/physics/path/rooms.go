// Package path finds ways on foot. [Crossings] chooses the openings to pass from
// room to room, and a [Search] finds the steps to the next one by trying them.
package path

import (
	"container/heap"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/interior"
)

// Crossing is one opening of a route.
type Crossing struct {
	Portal *interior.Portal
	Beyond mgl32.Vec3 // a point just past its sill
}

// End is where a route begins or ends, in a graph's coordinates.
type End struct {
	Cell  interior.Index
	Point mgl32.Vec3
}

// Crossings returns the openings of the shortest route through one landblock's
// rooms that uses none of those barred, or false if there is none.
func Crossings(g *interior.Graph, from, to End, barred map[*interior.Portal]bool) ([]Crossing, bool) {
	type step struct {
		Crossing
		cell   interior.Index
		metres float32
		before int
	}
	steps := []step{{Crossing: Crossing{Beyond: from.Point}, cell: from.Cell}}
	open := queue{{}}
	crossed := map[*interior.Portal]bool{}
	for len(open) > 0 {
		i := heap.Pop(&open).(entry).index
		at := steps[i]
		if crossed[at.Portal] {
			continue
		}
		crossed[at.Portal] = true
		if at.cell == to.Cell {
			var route []Crossing
			for ; i > 0; i = steps[i].before {
				route = append(route, steps[i].Crossing)
			}
			slices.Reverse(route)
			return route, true
		}
		portals := portalsOf(g, at.cell)
		for n := range portals {
			p := &portals[n]
			if crossed[p] || barred[p] {
				continue
			}
			next := step{Crossing: Crossing{p, beyond(p)}, cell: p.To, before: i}
			next.metres = at.metres + next.Beyond.Sub(at.Beyond).Len() + doubt(p, at.Beyond)
			heap.Push(&open, entry{len(steps), next.metres + next.Beyond.Sub(to.Point).Len()})
			steps = append(steps, next)
		}
	}
	return nil, false
}

func portalsOf(g *interior.Graph, cell interior.Index) []interior.Portal {
	if cell == interior.Outside {
		return g.Entrances
	}
	return g.Cells[cell].Portals
}

func beyond(p *interior.Portal) mgl32.Vec3 {
	const pastM = 0.6
	sill := p.Bounds.Min.Add(p.Bounds.Max).Mul(0.5)
	sill[2] = p.Bounds.Min[2]
	return sill.Sub(p.Plane.Normal.Mul(pastM))
}

// doubt returns the metres of detour that are better than trying what may be a
// window or a hole in a roof. Only a Search can tell for sure.
func doubt(p *interior.Portal, from mgl32.Vec3) (metres float32) {
	const bodyHighM, bodyWideM, detourM = 1.8, 0.9, 60
	size := p.Bounds.Max.Sub(p.Bounds.Min)
	way := beyond(p).Sub(from)
	if size.Z() < bodyHighM || size.Vec2().Len() < bodyWideM {
		metres += detourM
	}
	if way.Z() > way.Vec2().Len()+1 {
		metres += detourM
	}
	return metres
}
