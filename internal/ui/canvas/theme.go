package canvas

import "image"

// Spacing, in points.
const (
	marginPt = 10 // between a panel and the window's edge
	gapPt    = 6  // between things in a panel
)

// The palette, and the styles of text.
var (
	Ink     = Color{240, 232, 214, 255}
	DimInk  = Color{178, 164, 140, 255}
	Gold    = Color{232, 190, 104, 255}
	Alarm   = Color{255, 122, 106, 255}
	Gain    = Color{146, 232, 146, 255} // what is better, or agreed
	Bronze  = Color{156, 114, 58, 255}
	Glass   = Color{18, 13, 10, 216}
	Night   = Color{12, 9, 7, 255}
	Etching = Color{255, 226, 170, 42} // tracks and rules

	Health  = Color{176, 44, 44, 255}
	Stamina = Color{160, 112, 16, 255}
	Mana    = Color{44, 92, 188, 255}

	Body    = Style{Regular, Ink}
	Aside   = Style{Regular, DimInk}
	Heading = Style{Bold, Gold}
	Figure  = Style{Small, Ink}
	Caption = Style{Small, DimInk}
)

// SafeArea is the window less its margin. It is empty in a tiny window.
func (c *Canvas) SafeArea() image.Rectangle { return c.screen.Inset(c.Px(marginPt)) }

// Meter draws a track, filled from the left by fraction.
func (c *Canvas) Meter(track image.Rectangle, fraction float32, color, trackColor Color) {
	filled := int(unit(fraction) * float32(track.Dx()))
	c.Rect(rect(track.Min.X, track.Min.Y, filled, track.Dy()), color)
	track.Min.X += filled
	c.Rect(track, trackColor)
}

// Faded returns color at a fraction of its opacity.
func Faded(color Color, opacity float32) Color {
	color[3] = uint8(float32(color[3])*unit(opacity) + 0.5)
	return color
}

// unit holds v between 0 and 1, and makes NaN 0.
func unit(v float32) float32 {
	if v > 0 {
		return min(v, 1)
	}
	return 0
}
