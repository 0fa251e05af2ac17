package viewer

import (
	"acdream/internal/ui/canvas"
	"acdream/messages"
	"acdream/render/internal/gpu"
)

// surface is the canvas that all of the interface is drawn on, and its glyphs.
type surface struct {
	config *Config
	peers  *peers
	canvas canvas.Canvas
	atlas  *canvas.Atlas
}

// reset empties the canvas, with glyphs that suit the window as it is now.
func (s *surface) reset(scalePercent int) {
	width, height := s.config.Window.Size()
	scale := uiScale(s.config.Window.Scale(), scalePercent, width, height)
	if s.atlas == nil || s.atlas.Scale != scale && height > 0 {
		s.loadGlyphs(scale)
	}
	s.canvas.Reset(s.atlas, max(width, 1), max(height, 1))
}

// scale is pixels to a point.
func (s *surface) scale() float32 { return s.atlas.Scale }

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

func (s *surface) loadGlyphs(scale float32) {
	s.atlas = canvas.NewAtlas(scale)
	size := s.atlas.Image.Rect.Size()
	if err := s.config.Device.AllocTexture(gpu.Glyphs, gpu.Extent{Width: size.X, Height: size.Y, Layers: 1, Levels: 1}); err != nil {
		s.peers.Send(messages.App, messages.Quit{Err: err})
		return
	}
	s.config.Device.WriteTexture(gpu.Glyphs, gpu.Area{Width: size.X, Height: size.Y}, s.atlas.Image.Pix)
}
