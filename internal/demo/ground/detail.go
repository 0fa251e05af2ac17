package ground

import (
	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
)

// addDetail gives buildings and rooms a grain. Like the game's it is 256², dark
// and mostly clear, and repeats four times: its colour lightens, and its alpha darkens.
func addDetail(c *kit.Catalog, merge *dat.TexMerge) {
	const side = 256
	grit := paint.NewNoise(31, side, 24, 24, 3)
	texture := c.Texture(paint.New(side, side, func(u, v float32) paint.Color {
		return paint.RGB(0x2A2A2A).Alpha(0.27 * grit.At(u, v))
	}), dat.FormatA8R8G8B8)
	for _, kind := range []model.Detail{model.BuildingDetail, model.RoomDetail} {
		merge.TerrainDesc[kind].DetailTextureID, merge.TerrainDesc[kind].DetailTexTiling = texture, 4
	}
}
