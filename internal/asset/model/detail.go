package model

import (
	"acdream/dat"
	"acdream/internal/asset/model/internal/mip"
)

// Detail says which of the Region's detail textures, a fine grain, lies over a
// mesh. Its value is the place of the terrain descriptor that names the texture.
// The first descriptor names one for the land, which the game never draws.
type Detail uint8

// The kinds of detail.
const (
	NoDetail Detail = iota
	BuildingDetail
	RoomDetail
	DetailKinds
)

func (g *geometry) detail() Detail {
	switch {
	case g.room:
		return RoomDetail
	case g.shell:
		return BuildingDetail
	}
	return NoDetail
}

// DetailTexture is an image that repeats Tiling times in each of a surface's own.
type DetailTexture struct {
	*Texture
	Tiling float32
}

// DetailTexture returns the Region's texture of a kind, which is zero if it has none.
func (j *Job) DetailTexture(maps *dat.TexMerge, kind Detail) (DetailTexture, error) {
	defer j.letGo(len(j.held))
	if kind == NoDetail || int(kind) >= len(maps.TerrainDesc) {
		return DetailTexture{}, nil
	}
	desc := &maps.TerrainDesc[kind]
	if desc.DetailTextureID&dat.TypeMask != dat.SurfaceTextureBase || desc.DetailTexTiling == 0 {
		return DetailTexture{}, nil
	}
	image, err := j.image(desc.DetailTextureID)
	if err != nil {
		return DetailTexture{}, err
	}
	texture, err := j.texture(textureSpec{image: image, style: mip.Style{Wrap: true}, palette: image.palette})
	if err != nil {
		return DetailTexture{}, err
	}
	return DetailTexture{texture, float32(desc.DetailTexTiling)}, nil
}
