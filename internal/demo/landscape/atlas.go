package landscape

import (
	"acdream/internal/demo/places"
	"acdream/internal/outdoors/land"
)

// An atlas is the broad design of the map, which noise and erosion then fill in. It is drawn so that
// every town of the game stands on land.
type atlas struct {
	seed              noise
	lands             []stroke
	ranges            []stroke
	peaks             []peak // stand over the rest, in view of the capital
	desert            stroke
	valley            stroke // brings a river down from the northern range past the capital
	lakes             []stroke
	lanes             [][]point // roads that the shortest ways between towns would not give
	sites             []Site
	capital, fortress point
}

type peak struct {
	point
	heightM float32
}

func newAtlas(seed noise, sites []Site) atlas {
	return atlas{
		seed: seed, sites: sites, capital: centreOf(places.HoltburgBlock), fortress: centreOf(places.FortBlock),
		lands: []stroke{
			{29, []point{{150, 42}, {185, 36}, {214, 48}}},
			{33, []point{{158, 90}, {205, 92}, {188, 130}}},
			{27, []point{{142, 140}, {160, 165}, {190, 160}}},
			{29, []point{{108, 208}, {150, 207}, {188, 203}}},
			{19, []point{{74, 185}, {108, 205}}},
			{12, []point{{126, 100}, {140, 112}}},
			{7, []point{{222, 76}, {245, 89}}},
			{22, []point{{38, 132}, {42, 95}, {36, 56}, {56, 44}}},
			{13, []point{{42, 20}, {66, 32}, {96, 26}}},
			{10, []point{{46, 142}, {66, 160}, {73, 183}}},
			{7, []point{{22, 178}, {34, 175}, {43, 181}}},
			{9, []point{{51, 217}, {35, 219}, {38, 236}}},
			{9, []point{{68, 241}, {80, 239}}},
			{11, []point{{92, 100}, {95, 106}}},
			{7, []point{{232, 212}, {238, 196}}},
		},
		ranges: []stroke{
			{23, []point{{112, 208}, {136, 213}, {160, 204}, {178, 203}, {198, 209}}},
			{13, []point{{150, 200}, {144, 178}, {141, 158}}},
			{18, []point{{158, 42}, {182, 38}, {206, 42}}},
			{16, []point{{46, 102}, {40, 80}, {40, 58}}},
			{11, []point{{176, 82}, {188, 100}}},
			{12, []point{{92, 100}, {95, 105}}},
			{11, []point{{76, 190}, {94, 199}}},
		},
		peaks:  []peak{{point{176, 199}, 700}, {point{161.5, 194.5}, 630}},
		desert: stroke{34, []point{{140, 105}, {150, 72}}},
		valley: stroke{3, []point{{165, 203}, {166, 195}, {169.5, 188}, {171.6, 182.5}, {172.2, 179}, {177, 174}, {190, 177}, {204, 181}, {222, 182}}},
		lanes: [][]point{
			{{169.5, 180.5}, {169.5, 182.5}, {169, 185.5}, {164.5, 196}},
			{{169.5, 180.5}, {169.5, 179}, {168.5, 177.5}},
			{{169.5, 180.5}, {171, 180.5}, {176, 179.5}, {198.5, 169.5}},
			{{38.5, 129.5}, {38.5, 124}, {30, 112}},
		},
		lakes: []stroke{
			{3.2, []point{{167, 191.5}, {169, 188.5}}},
			{5, []point{{176, 146}, {181, 150}}},
			{4, []point{{122, 196}, {128, 194}}},
			{4, []point{{198, 70}, {203, 76}}},
			{3.5, []point{{52, 112}, {50, 116}}},
		},
	}
}

// inland is roughly the distance from the coast in landblocks, negative at sea.
func (a atlas) inland(p point) float32 {
	bent := (a.seed + coastBend).bend(p, 30, 8)
	d := float32(-land.Blocks)
	for _, l := range a.lands {
		d = max(d, l.depth(bent))
	}
	rough := (a.seed + coastNoise).fractal(p, 14, 5)
	islets := 17*(a.seed+isletNoise).fractal(p, 17, 2) - 11
	d = max(d, islets) + 6*rough
	for _, s := range a.sites {
		d = max(d, s.dryRadius()+2+1.5*rough-p.to(s.centre()))
	}
	// Open sea all round the edge, wide enough for the dungeon's landblock.
	edge := min(p.x, p.y, land.Blocks-p.x, land.Blocks-p.y)
	return min(d, edge-5+1.5*rough)
}

// mountain is 1 along the crests of the ranges and 0 in the lowlands.
func (a atlas) mountain(p point) float32 {
	bent := (a.seed + rangeBend).bend(p, 16, 4)
	var m float32
	for _, r := range a.ranges {
		m = max(m, r.weight(bent))
	}
	return m * ramp(4, 11, p.to(a.capital))
}

// steepness is the slope that the land takes at the head of a stream, before running water flattens it.
func (a atlas) steepness(p point, mountain float32) float32 {
	hills := ramp(-0.3, 0.7, (a.seed+hillNoise).fractal(p, 26, 2))
	hills = max(hills, 0.6*ramp(16, 6, p.to(a.capital)))
	lowland := lerp(0.04, 0.24, hills) * lerp(0.3, 1, ramp(8, 20, p.to(a.fortress)))
	return lerp(lowland, 1.05, mountain) * (1 - 0.75*a.valley.weight(p))
}

// basinM is how far the ground is hollowed out to hold a lake.
func (a atlas) basinM(p point) float32 {
	bent := (a.seed + basinNoise).bend(p, 4, 1.2)
	depth := 0.7 * ramp(0.62, 0.9, (a.seed+basinNoise).fractal(p, 13, 2))
	for _, l := range a.lakes {
		depth = max(depth, l.weight(bent))
	}
	if depth == 0 {
		return 0
	}
	return 34 * depth * a.wildness(p)
}

// aridity is 1 in the heart of the desert and 0 outside it.
func (a atlas) aridity(p point) float32 { return a.desert.weight((a.seed + rainNoise).bend(p, 15, 6)) }

// mesaM is the height of the table mountains that stand about the desert.
func (a atlas) mesaM(p point) float32 {
	depth := a.desert.depth(p)
	if depth < 12 {
		return 0
	}
	rock := (a.seed+mesaNoise).fractal(p, 5, 3) - 1.5*ramp(22, 12, depth)
	if rock < 0.3 {
		return 0
	}
	rock *= a.wildness(p)
	return 14*ramp(0.3, 0.45, rock) + 48*ramp(0.45, 0.53, rock) + 36*ramp(0.72, 0.8, rock)
}

// wildness is 0 round the sites, which need ordinary ground, and 1 away from them.
func (a atlas) wildness(p point) float32 {
	w := float32(1)
	for _, s := range a.sites {
		w *= ramp(s.dryRadius(), s.dryRadius()+3, p.to(s.centre()))
	}
	return w
}
