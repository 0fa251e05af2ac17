package opengl

import (
	"log/slog"

	"github.com/go-gl/gl/v3.3-core/gl"

	"acdream/render/internal/gpu"
)

// The atlas reserves pages as they are written to. Growing copies it, which is a
// hitch on a software renderer, so behind the fade it grows ahead of need.
const (
	firstPages = 5 // a town of the game fills four
	morePages  = 2
)

// atlasUse is how many pages the atlas may have, and how many have been written to.
type atlasUse struct{ limit, written int }

// reserveAtlas makes sure of so many pages, within the limit.
func (d *device) reserveAtlas(pages int) {
	t := &d.textures[gpu.Atlas]
	if min(pages, d.atlas.limit) <= t.size.Layers {
		return
	}
	old, size := *t, t.size
	size.Layers = min(max(pages, size.Layers+morePages), d.atlas.limit)
	gl.GenTextures(1, &t.id)
	if err := d.allocTexture(gpu.Atlas, size); err != nil {
		slog.Error("the atlas cannot grow; try a smaller gpu-textures budget", "error", err)
		gl.DeleteTextures(1, &t.id)
		*t, d.atlas.limit = old, old.size.Layers
		d.bind(gpu.Atlas)
		return
	}
	copyLayers(old.id, old.size)
}

// copyLayers copies a texture array into the one that is bound, and deletes it.
func copyLayers(from uint32, size gpu.Extent) {
	var reader uint32
	gl.GenFramebuffers(1, &reader)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, reader)
	for level := range int32(size.Levels) {
		for layer := range int32(size.Layers) {
			gl.FramebufferTextureLayer(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, from, level, layer)
			gl.CopyTexSubImage3D(gl.TEXTURE_2D_ARRAY, level, 0, 0, layer, 0, 0, int32(size.Width)>>level, int32(size.Height)>>level)
		}
	}
	gl.DeleteFramebuffers(1, &reader)
	gl.DeleteTextures(1, &from)
}
