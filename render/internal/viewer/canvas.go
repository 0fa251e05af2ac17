package viewer

import (
	"acdream/messages"
	"acdream/render/internal/gpu"
	"acdream/render/internal/ui"
)

// resetCanvas empties the canvas, with glyphs that suit the window as it is now.
func (v *Viewer) resetCanvas() {
	width, height := v.Window.Size()
	if scale := v.Window.Scale(); v.atlas == nil || v.atlas.Scale != scale {
		v.loadGlyphs(scale)
	}
	v.hud.canvas.Reset(v.atlas, max(width, 1), max(height, 1))
}

func (v *Viewer) loadGlyphs(scale float32) {
	v.atlas = ui.NewAtlas(scale)
	size := v.atlas.Image.Rect.Size()
	if err := v.Device.AllocTexture(gpu.Glyphs, gpu.Extent{Width: size.X, Height: size.Y, Layers: 1, Levels: 1}); err != nil {
		v.send(messages.App, messages.Quit{Err: err})
		return
	}
	v.Device.WriteTexture(gpu.Glyphs, gpu.Area{Width: size.X, Height: size.Y}, v.atlas.Image.Pix)
}
