package land

import "acdream/dat"

// palCodeMark is set in every pal code, and feeds its hash.
const palCodeMark = 1 << 28

func roadShift(corner int) int { return 26 - 2*corner }
func typeShift(corner int) int { return 15 - 5*corner }

// roadMask returns a bit for each corner that has a road.
func roadMask(palCode uint32) uint32 {
	var mask uint32
	for corner := range 4 {
		if palCode>>roadShift(corner)&3 != 0 {
			mask |= 1 << corner
		}
	}
	return mask
}

// MapList names one of the Region's three lists of alpha maps.
type MapList uint8

// The lists of a dat.TexMerge.
const (
	CornerMaps MapList = iota
	SideMaps
	RoadMaps
)

// Layer is a texture painted over a cell through an alpha map, where alpha 255
// keeps what is underneath.
type Layer struct {
	Type int // of terrain
	List MapList
	Map  int // an index into List
	// Rotation 0 to 3 samples the map at (u,v), (1-v,u), (1-u,1-v) or (v,1-u),
	// with u running east and v south.
	Rotation int
}

// Blending is how a cell is textured: Base, then Overlays, then Roads.
type Blending struct {
	Base         int // a terrain type
	Overlays     [3]Layer
	Roads        [2]Layer
	OverlayCount int
	RoadCount    int
}

// Blend works out the textures of a cell from its pal code. A layer for which
// the Region has no alpha map is left out.
func Blend(palCode uint32, maps *dat.TexMerge) Blending {
	roads := roadMask(palCode)
	if roads == allCorners {
		return Blending{Base: RoadType}
	}
	var types [4]int
	for corner := range types {
		types[corner] = int(palCode >> typeShift(corner) & 31)
	}
	b := Blending{Base: baseType(types)}
	pick := fraction(1379576222*palCode - 1372186442)

	for corner := 0; corner < len(types); corner++ {
		if types[corner] == b.Base {
			continue
		}
		mask, list, choices := uint32(1)<<corner, CornerMaps, maps.CornerTerrainMaps
		if corner+1 < len(types) && types[corner+1] == types[corner] {
			mask, list, choices = mask|mask<<1, SideMaps, maps.SideTerrainMaps
			corner++
		}
		if len(choices) == 0 {
			continue
		}
		index := int(pick * float64(len(choices)))
		if rotation, ok := rotationTo(choices[index].Code, mask); ok {
			b.Overlays[b.OverlayCount] = Layer{types[corner], list, index, rotation}
			b.OverlayCount++
		}
	}
	for _, mask := range roadLayers(roads) {
		if layer, ok := roadLayer(mask, maps.RoadMaps, pick); ok {
			b.Roads[b.RoadCount] = layer
			b.RoadCount++
		}
	}
	return b
}

// baseType returns the first type that two corners share, or else the first.
func baseType(types [4]int) int {
	for i, a := range types {
		for _, b := range types[i+1:] {
			if a == b {
				return a
			}
		}
	}
	return types[southWest]
}

// roadLayers splits a bend into its two sides, since no map has three corners.
func roadLayers(mask uint32) [2]uint32 {
	const south, east, north, west = 0b0011, 0b0110, 0b1100, 0b1001
	switch mask {
	case south | east:
		return [2]uint32{south, east}
	case west | south:
		return [2]uint32{west, south}
	case west | north:
		return [2]uint32{west, north}
	case east | north:
		return [2]uint32{east, north}
	}
	return [2]uint32{mask}
}

func roadLayer(mask uint32, maps []dat.AlphaMap, pick float64) (Layer, bool) {
	if mask == 0 {
		return Layer{}, false
	}
	first := int(pick * float64(len(maps)))
	for i := range maps {
		index := (first + i) % len(maps)
		if rotation, ok := rotationTo(maps[index].Code, mask); ok {
			return Layer{RoadType, RoadMaps, index, rotation}, true
		}
	}
	return Layer{}, false
}

// rotationTo returns the fewest quarter turns that take one set of corners to another.
func rotationTo(code, mask uint32) (int, bool) {
	for turns := range 4 {
		if code == mask {
			return turns, true
		}
		code = (code<<1 | code>>3) & allCorners
	}
	return 0, false
}
