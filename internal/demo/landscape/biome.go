package landscape

import "acdream/internal/outdoors/land"

// Terrain is a terrain type: the texture of a vertex. The numbers are the game's.
type Terrain uint8

// The terrain types. The last is the road's texture, which no vertex has as its type.
const (
	BarrenRock Terrain = iota
	Grassland
	Ice
	LushGrass
	Marsh
	Mud
	Obsidian
	PackedDirt
	PatchyDirt
	PatchyGrass
	YellowSand
	GreySand
	RockySand
	SedimentaryRock
	SemiBarrenRock
	Snow
	RunningWater
	StandingWater
	ShallowSea
	StillShallowSea
	DeepSea
	ForestFloor
	PineFloor
	Heath
	AlpineTurf
	FlowerMeadow
	DryGrass
	Wheat
	Ploughland
	LeafLitter
	Scree
	Dunes
	Road
)

// Cover is what grows about a vertex. It is stored as the scene slot, and means the same on every terrain type.
type Cover uint8

// The kinds of cover. Covers counts them.
const (
	Bare Cover = iota
	Meadow
	Copse
	OakWood
	BirchWood
	AutumnWood
	PineWood
	Wildwood
	Treeline
	Scrub
	Boulders
	Palms
	Reeds
	Badlands
	Covers
)

// climate decides what each dry vertex is made of and what grows there.
type climate struct {
	atlas
	ground
	inland, mountain field
	rain, woods      field // both about -1 to 1
}

func (a atlas) newClimate(g ground, r relief) climate {
	c := climate{atlas: a, ground: g, inland: r.inland, mountain: r.mountain}
	c.rain = fieldOf(middleSide, func(p point) float32 {
		rain := 0.15 + 0.6*(a.seed+rainNoise).fractal(p, 34, 4) - 1.7*a.aridity(p)
		return lerp(rain, 0.35, ramp(22, 6, min(p.to(a.capital), p.to(a.fortress))))
	})
	// Open meadows lead the eye from the capital's street to the mountains.
	vista := stroke{2.2, []point{a.capital.plus(point{0.4, 1.4}), a.capital.plus(point{1.5, 5})}}
	c.woods = fieldOf(middleSide, func(p point) float32 {
		woods := (a.seed+woodNoise).fractal(p, 9, 4) + 0.5*c.rain.at(p)
		return lerp(lerp(woods, 0.35, ramp(7, 2, p.to(a.capital))), -0.35, vista.weight(p))
	})
	return c
}

// at classifies the vertex with index i at p.
func (c *climate) at(i int, p point) (Terrain, Cover) {
	if c.water[i] != dry {
		return c.waterAt(i, p), Bare
	}
	v := vertex{
		p: p, heightM: c.heights.v[i], rain: c.rain.at(p), shore: c.shore.v[i],
		patch: (c.seed + patchNoise).fractal(p, 0.9, 2),
	}
	h := c.heights.v
	east, north := h[i+1]-h[i-1], h[i+fullSide]-h[i-fullSide]
	v.slope = sqrt(east*east+north*north) / (2 * land.CellSize)
	v.hollowM = (h[i+1]+h[i-1]+h[i+fullSide]+h[i-fullSide])/4 - h[i]
	// Snow and trees reach lower on slopes that face north, and in the north of the map.
	v.chillM = v.heightM + 38*v.patch - 0.9*north + 0.3*(p.y-200)
	switch beach := c.shoreWater[i] == sea && v.shore < 2.6+2*v.patch; {
	case p.to(c.fortress) < 10 && c.nearFortress(v):
		return c.fortressLand(v)
	case beach && v.slope < 0.4:
		return v.beach()
	case v.rain < -0.55+0.12*v.patch:
		return v.desert()
	case v.chillM > treelineM || v.slope > 0.8:
		return v.highland()
	}
	return c.lowland(v)
}

func (c *climate) waterAt(i int, p point) Terrain {
	switch c.water[i] {
	case river:
		return RunningWater
	case lake:
		if c.heights.v[i] > snowlineM {
			return Ice
		}
		return StandingWater
	case sea, dry:
	}
	switch out := -c.inland.at(p); {
	case out < 0.45:
		return StillShallowSea
	case out < 2:
		return ShallowSea
	}
	return DeepSea
}

const (
	treelineM = 290
	snowlineM = 395
)

// vertex is what is known of one dry vertex.
type vertex struct {
	p       point
	heightM float32
	chillM  float32 // the height that it feels like
	slope   float32 // rise over run
	hollowM float32 // how far it lies below its neighbours; snow and stones gather there
	rain    float32
	shore   float32 // vertices to the nearest water
	patch   float32 // small-scale noise, which frays every boundary
}

func (v vertex) beach() (Terrain, Cover) {
	switch {
	case v.p.y > 200:
		return GreySand, Bare
	case v.p.y < 125 && v.shore > 1.5:
		return YellowSand, Palms
	}
	return YellowSand, Bare
}

func (v vertex) desert() (Terrain, Cover) {
	switch {
	case v.shore < 2.5+2*v.patch:
		return PatchyGrass, Palms
	case v.slope > 0.3:
		return SedimentaryRock, Badlands
	case v.rain > -0.75+0.2*v.patch:
		return PatchyDirt, Badlands
	case v.slope > 0.17+0.1*v.patch:
		return RockySand, Badlands
	case v.patch > 0.1:
		return Dunes, Bare
	}
	return YellowSand, Bare
}

func (v vertex) highland() (Terrain, Cover) {
	switch {
	case v.chillM > snowlineM && v.slope < 0.68+(v.chillM-snowlineM)/650*(1.5+2*v.patch), v.chillM > snowlineM && v.hollowM > 1.5:
		return Snow, Bare
	case v.slope > 0.9 && v.hollowM > 0.5:
		return Scree, Bare
	case v.slope > 0.9:
		return BarrenRock, Bare
	case v.chillM > snowlineM-45:
		return Scree, Boulders
	case v.slope > 0.68:
		return SemiBarrenRock, Boulders
	case v.chillM > treelineM+40:
		return AlpineTurf, Boulders
	}
	return AlpineTurf, Treeline
}

func (c *climate) lowland(v vertex) (Terrain, Cover) {
	woods := c.woods.at(v.p) + 0.5*ramp(0.15, 0.45, v.slope) - 0.5*ramp(3, 1, v.shore)
	if woods > -0.3 {
		woods += 0.45*(c.seed+gladeNoise).at(v.p, 1.7) + 0.15*v.patch
	}
	switch {
	case v.heightM < 9+4*v.patch && v.rain > 0.3 && v.slope < 0.08:
		if v.shore < 1.5 {
			return Mud, Reeds
		}
		return Marsh, Reeds
	case woods > 0.2:
		return c.forest(v)
	case v.shore < 2:
		return LushGrass, Reeds
	case woods > 0.05:
		return LushGrass, Copse
	case v.rain < -0.25+0.15*v.patch:
		return DryGrass, Scrub
	case v.rain < -0.1+0.15*v.patch:
		return PatchyGrass, Meadow
	case v.chillM > 190 && v.patch > 0:
		return Heath, Scrub
	case v.patch > 0.42:
		return FlowerMeadow, Meadow
	}
	return Grassland, Meadow
}

func (c *climate) forest(v vertex) (Terrain, Cover) {
	species := (c.seed+speciesNoise).at(v.p, 5) + 0.3*v.patch
	switch {
	case v.chillM+110*species > 165:
		return PineFloor, PineWood
	case species < -0.62:
		return LeafLitter, AutumnWood
	case species > 0.25:
		return ForestFloor, BirchWood
	}
	return ForestFloor, OakWood
}

// nearFortress reports whether v is in the fortress's forest or plain, whose outer edge is frayed.
func (c *climate) nearFortress(v vertex) bool {
	d := v.p.minus(c.fortress)
	return max(abs(d.x), abs(d.y+0.5)) < 7.4+0.5*v.patch || v.p.to(c.fortress) < 9+v.patch
}

func (c *climate) fortressLand(v vertex) (Terrain, Cover) {
	switch south := c.fortress.y - v.p.y; {
	case south < 1.05+0.3*v.patch+0.35*(c.seed+gladeNoise).at(v.p, 2.5):
		return ForestFloor, Wildwood
	case v.patch > 0.35:
		return PatchyGrass, Bare
	}
	return Grassland, Bare
}
