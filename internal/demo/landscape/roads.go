package landscape

import (
	"slices"

	"acdream/internal/outdoors/land"
)

// Roads are planned on a grid of every fourth vertex, which passes through the middle of every landblock.
const roadStride = (fullSide - 1) / (middleSide - 1)

func vertexOf(sample int) int { return roadStride * (sample/middleSide*fullSide + sample%middleSide) }

// surveyor finds the easiest way between sites.
type surveyor struct {
	heights field
	toll    field  // the cost of entering each sample, per step; 0 where no road can go
	road    []bool // by vertex
	inSite  []bool
}

// layRoads joins neighbouring sites that share a land mass, and reports which vertices are road.
func (a atlas) layRoads(g ground) []bool {
	s := a.newSurveyor(g)
	for _, lane := range a.lanes {
		for k := 1; k < len(lane); k++ {
			s.pave(s.route(lane[k-1], lane[k]))
		}
	}
	for _, pair := range neighbouringSites(a.sites) {
		s.pave(s.route(pair[0].centre(), pair[1].centre()))
	}
	road := s.road
	for _, site := range a.sites {
		centre := g.heights.near(site.centre())
		for k := range int(site.halfWidth()*land.BlockCells) + 1 {
			road[centre+k], road[centre-k], road[centre+k*fullSide], road[centre-k*fullSide] = true, true, true, true
		}
	}
	return road
}

func (s surveyor) pave(route []int) {
	for k := 1; k < len(route); k++ {
		from, to := vertexOf(route[k-1]), vertexOf(route[k])
		for step := range roadStride + 1 {
			s.road[from+(to-from)/roadStride*step] = true
		}
	}
}

func (a atlas) newSurveyor(g ground) surveyor {
	const cells = middleSide * middleSide
	s := surveyor{heights: fieldOf(middleSide, g.heights.at), road: make([]bool, fullSide*fullSide), inSite: make([]bool, cells)}
	s.toll = fieldOf(middleSide, func(p point) float32 {
		// Uneven going makes a road wind even across a plain.
		toll := 1.8 + 1.1*(a.seed+roadNoise).at(p, 2.2)
		switch i := g.heights.near(p); {
		case g.shore.v[i] > 2.5:
			return toll
		case g.shoreWater[i] == river:
			return toll + 7
		case g.shoreWater[i] == lake:
			return toll + 4 + 10*(2.5-g.shore.v[i])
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
	cost, previous := make([]float32, len(s.inSite)), make([]int32, len(s.inSite))
	done := make([]bool, len(s.inSite))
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
	// An existing road is worth a detour.
	if s.road[vertexOf(from)+(vertexOf(to)-vertexOf(from))/roadStride] {
		return 0.6 * length
	}
	grade := (s.heights.v[to] - s.heights.v[from]) / (length * s.heights.step() * land.BlockSize)
	return length * (s.toll.v[to] + 70*grade*grade)
}
