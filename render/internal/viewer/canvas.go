package viewer

import (
	"acdream/internal/ui/canvas"
	"acdream/messages"
	"acdream/render/internal/gpu"
)

// resetCanvas empties the canvas, with glyphs that suit the window as it is now.
func (v *Viewer) resetCanvas() {
	width, height := v.Window.Size()
	if scale := uiScale(v.Window.Scale(), v.menus.window.UIScale, width, height); v.atlas == nil || v.atlas.Scale != scale && height > 0 {
		v.loadGlyphs(scale)
	}
	v.hud.canvas.Reset(v.atlas, max(width, 1), max(height, 1))
}

// uiScale returns pixels to a point: the display's, times a setting in percent
// or, if that is 0, more in a tall window. It shrinks until the screens fit, and
// moves in steps, so that a window being resized seldom needs new glyphs.
func uiScale(display float32, percent, width, height int) float32 {
	const leastWidthPt, leastHeightPt, roomyHeightPt = 640, 480, 850
	stepped := func(scale float32) float32 { return float32(int(4*scale)) / 4 }
	wanted := display * float32(percent) / 100
	if percent == 0 {
		wanted = max(display, stepped(float32(height)/roomyHeightPt))
	}
	return min(wanted, max(1, stepped(min(float32(width)/leastWidthPt, float32(height)/leastHeightPt))))
}

func (v *Viewer) loadGlyphs(scale float32) {
	v.atlas = canvas.NewAtlas(scale)
	size := v.atlas.Image.Rect.Size()
	if err := v.Device.AllocTexture(gpu.Glyphs, gpu.Extent{Width: size.X, Height: size.Y, Layers: 1, Levels: 1}); err != nil {
		v.send(messages.App, messages.Quit{Err: err})
		return
	}
	v.Device.WriteTexture(gpu.Glyphs, gpu.Area{Width: size.X, Height: size.Y}, v.atlas.Image.Pix)
}
