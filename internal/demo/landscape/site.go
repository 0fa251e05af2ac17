package landscape

import (
	"math"

	"acdream/internal/demo/places"
	"acdream/internal/outdoors/land"
)

// Kind is the size and sort of a settlement.
type Kind uint8

// The kinds of settlement. There is one each of the last three.
const (
	Village Kind = iota
	Hamlet
	Capital
	Fortress
	OldTown
)

// A Site is level, dry ground with a crossroads and no scenery: one landblock, or 3×3 for the fortress.
type Site struct {
	Kind    Kind
	Block   land.Block
	GroundM float32
}

// allSites returns a site for each of the game's outdoor towns, and for a hamlet and the old town near the capital.
func allSites() []Site {
	sites := []Site{{Kind: Hamlet, Block: 0xA6B6}, {OldTown, places.OldTownBlock, places.OldTownGroundM}}
	for _, town := range land.Towns() {
		switch block := town.Position.Block(); {
		case block == places.HoltburgBlock:
			sites = append(sites, Site{Capital, block, places.HoltburgGroundM})
		case block == places.FortBlock:
			sites = append(sites, Site{Fortress, block, places.FortGroundM})
		case !town.Position.Indoors():
			sites = append(sites, Site{Kind: Village, Block: block})
		}
	}
	return sites
}

func centreOf(b land.Block) point { return point{float32(b.X()) + 0.5, float32(b.Y()) + 0.5} }

func (s Site) centre() point { return centreOf(s.Block) }

// halfWidth is in landblocks.
func (s Site) halfWidth() float32 {
	if s.Kind == Fortress {
		return 1.5
	}
	return 0.5
}

// outside is the distance from p to the site's square, in landblocks.
func (s Site) outside(p point) float32 {
	d := p.minus(s.centre())
	return point{max(abs(d.x)-s.halfWidth(), 0), max(abs(d.y)-s.halfWidth(), 0)}.to(point{})
}

// fromCentre is the larger of the east and north distances to the site's middle.
func (s Site) fromCentre(p point) float32 { return max(abs(p.x-s.centre().x), abs(p.y-s.centre().y)) }

// dryRadius is how many landblocks of land the site needs about it.
func (s Site) dryRadius() float32 {
	if s.Kind == Fortress {
		return 9
	}
	return 2
}

// level flattens the site, choosing its height unless that is fixed, and blends it into the country round it.
func (g ground) level(s *Site) {
	const skirt = 0.9 // landblocks
	if s.GroundM == 0 {
		var sum, count, floodM float32
		g.heights.around(s.centre(), s.halfWidth(), func(i int, _ point) {
			sum, count = sum+g.heights.v[i], count+1
			if g.shore.v[i] < 6 {
				floodM = max(floodM, g.shoreLevelM.v[i])
			}
		})
		// A multiple of 4 m is in the height table at any height a village has.
		s.GroundM = 4 * float32(math.Round(float64(max(sum/count, floodM+4)/4)))
	}
	g.heights.around(s.centre(), s.halfWidth()+skirt, func(i int, p point) {
		out := s.outside(p)
		if out == 0 {
			g.heights.v[i], g.water[i] = s.GroundM, dry
			return
		}
		// Near water the skirt narrows, so that the water keeps its level.
		room := min(skirt, out+g.shore.v[i]/land.BlockCells)
		g.heights.v[i] = lerp(g.heights.v[i], s.GroundM, ramp(room, 0, out))
	})
}
