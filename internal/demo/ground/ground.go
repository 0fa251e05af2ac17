// Package ground paints the demo world's terrain: a texture for each terrain type and the masks that blend them.
package ground

import (
	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
	"acdream/internal/demo/landscape"
)

// Build adds the textures and masks to a catalog, and returns the parts of the Region that name them.
// Every terrain type maps each scene slot to the scene type of the same number.
func Build(c *kit.Catalog) ([]dat.TerrainType, dat.TexMerge) {
	b := newBrush(newPatterns())
	merge := dat.TexMerge{BaseTexSize: 2 * size}
	var types []dat.TerrainType
	var slots []uint32
	for cover := range landscape.Covers {
		slots = append(slots, uint32(cover))
	}
	for i, r := range recipes() {
		r.paint(b)
		terrain := landscape.Terrain(i)
		merge.TerrainDesc = append(merge.TerrainDesc, dat.TerrainTex{
			TerrainType: uint32(terrain), TextureID: addTexture(c, terrain, b.Canvas), TexTiling: 2,
		})
		if terrain != landscape.Road {
			types = append(types, dat.TerrainType{TerrainName: r.name, TerrainColor: average(b.Canvas).ARGB(), SceneTypes: slots})
		}
	}

	mask := func(code uint32, shape outline, f fray) dat.AlphaMap {
		return dat.AlphaMap{Code: code, TextureID: c.Texture(b.mask(shape, f), dat.FormatLandscapeAlpha)}
	}
	wild, trodden := fray{wander: 0.5, tufts: 0.3, feather: 0.07}, fray{wander: 0.07, tufts: 0.12, feather: 0.025}
	for range 4 {
		merge.CornerTerrainMaps = append(merge.CornerTerrainMaps, mask(northWest, cornerOutline, wild))
	}
	for range 3 {
		merge.SideTerrainMaps = append(merge.SideTerrainMaps, mask(westSide, sideOutline, wild))
	}
	merge.RoadMaps = []dat.AlphaMap{
		mask(westSide, roadSideOutline, trodden),
		mask(diagonal, roadDiagonalOutline, trodden),
		mask(northWest, roadCornerOutline, trodden),
	}
	addDetail(c, &merge)
	return types, merge
}

// addTexture stores the types most often seen close up as the game does: in the high-res file,
// with a smaller copy to fall back on.
func addTexture(c *kit.Catalog, terrain landscape.Terrain, canvas *paint.Canvas) uint32 {
	switch terrain {
	case landscape.Grassland, landscape.ForestFloor, landscape.Road:
		return c.AddTexture(kit.Encode(canvas.Half(), dat.FormatR8G8B8), kit.Encode(canvas, dat.FormatA8R8G8B8))
	default:
		return c.Texture(canvas, dat.FormatLandscapeRGB)
	}
}

func average(canvas *paint.Canvas) paint.Color {
	for canvas.W > 1 {
		canvas = canvas.Half()
	}
	return canvas.Pix[0]
}
