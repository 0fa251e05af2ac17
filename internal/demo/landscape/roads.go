package landscape

import (
	"slices"

	"acdream/internal/land"
)

// Roads are planned on a grid of every fourth vertex, which passes through the middle of every landblock.
const roadStride = (fullSide - 1) / (middleSide - 1)

// surveyor finds the easiest way between sites.
type surveyor struct {
	heights field
	toll    field // the cost of entering each sample, per step; 0 where no road can go
	paved   []bool
	inSite  []bool
}

// layRoads joins neighbouring sites that share a land mass, and reports which vertices are road.
func (a atlas) layRoads(g ground) []bool {
	s := a.newSurveyor(g)
	road := make([]bool, fullSide*fullSide)
	for _, pair := range neighbouringSites(a.sites) {
		route := s.route(pair[0].centre(), pair[1].centre())
		for k := 1; k < len(route); k++ {
			s.paved[route[k]] = true
			from, to := g.heights.near(s.heights.pointOf(route[k-1])), g.heights.near(s.heights.pointOf(route[k]))
			for step := range roadStride + 1 {
				road[from+(to-from)/roadStride*step] = true
			}
		}
	}
	for _, site := range a.sites {
		centre := g.heights.near(site.centre())
		for k := range int(site.halfWidth()*land.BlockCells) + 1 {
			road[centre+k], road[centre-k], road[centre+k*fullSide], road[centre-k*fullSide] = true, true, true, true
		}
	}
	return road
}

func (a atlas) newSurveyor(g ground) surveyor {
	const cells = middleSide * middleSide
	s := surveyor{heights: fieldOf(middleSide, g.heights.at), paved: make([]bool, cells), inSite: make([]bool, cells)}
	s.toll = fieldOf(middleSide, func(p point) float32 {
		// Uneven going makes a road wind even across a plain.
		toll := 1.5 + 0.6*(a.seed+roadNoise).at(p, 3)
		switch i := g.heights.near(p); {
		case g.shore.v[i] > 2.5:
			return toll
		case g.shoreWater[i] == river:
			return toll + 7
		}
		return 0
	})
	for _, site := range a.sites {
		s.toll.around(site.centre(), site.halfWidth(), func(i int, p point) {
			s.inSite[i], s.toll.v[i] = true, 0
			if c := site.centre(); p.x == c.x || p.y == c.y {
				s.toll.v[i] = 1
			}
		})
	}
	return s
}

// neighbouringSites pairs sites that have no other within the circle between them, nearest pairs first.
func neighbouringSites(sites []Site) [][2]Site {
	const longest = 85 // landblocks
	var pairs [][2]Site
	length := func(pair [2]Site) float32 { return pair[0].centre().to(pair[1].centre()) }
	for i, a := range sites {
		for _, b := range sites[:i] {
			pair := [2]Site{a, b}
			middle := a.centre().plus(b.centre()).times(0.5)
			between := func(c Site) bool { return c != a && c != b && c.centre().to(middle) < length(pair)/2 }
			if length(pair) <= longest && !slices.ContainsFunc(sites, between) {
				pairs = append(pairs, pair)
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b [2]Site) int { return int(length(a)) - int(length(b)) })
	return pairs
}

// route is an A* search. It gives nil where the only way is across the sea or a long way round.
func (s surveyor) route(from, to point) []int {
	start, goal := s.toll.near(from), s.toll.near(to)
	limit := 60 + 7*from.to(to)/s.toll.step()
	cost, previous := make([]float32, len(s.paved)), make([]int32, len(s.paved))
	done := make([]bool, len(s.paved))
	var open queue
	for open.push(0, start); len(open) > 0 && !done[goal]; {
		i := open.pop()
		if done[i] {
			continue
		}
		done[i] = true
		for k, step := range neighbours(middleSide) {
			j := i + step
			if done[j] || s.toll.v[j] == 0 || k >= 4 && (s.inSite[i] || s.inSite[j]) {
				continue
			}
			c := cost[i] + s.stepCost(i, j, neighbourDistance(k))
			if estimate := c + s.toll.pointOf(j).to(to)/s.toll.step(); estimate < limit && (cost[j] == 0 || c < cost[j]) {
				cost[j], previous[j] = c, int32(i)
				open.push(estimate, j)
			}
		}
	}
	if !done[goal] {
		return nil
	}
	route := []int{goal}
	for i := goal; i != start; i = int(previous[i]) {
		route = append(route, int(previous[i]))
	}
	return route
}

func (s surveyor) stepCost(from, to int, length float32) float32 {
	if s.paved[from] && s.paved[to] {
		return length
	}
	grade := (s.heights.v[to] - s.heights.v[from]) / (length * s.heights.step() * land.BlockSize)
	return length * (s.toll.v[to] + 160*grade*grade)
}
