package scene

import (
	"math"

	"acdream/internal/asset/effects"
	"acdream/render/internal/gpu"
)

// setStyle leaves the brush unstyled if the style changes nothing, which draws faster.
func (br *brush) setStyle(style gpu.Style) {
	br.style = style
	br.styled = style != gpu.Style{}
}

// hookedParts carries what hooks have done to an object into the brush of each
// of its parts. The zero hookedParts changes nothing.
type hookedParts struct {
	guise *effects.Guise
	now   float64 // on the guise's clock
	// scrolled is on a clock that like objects share, so that pieces of one stream meet.
	scrolled float64
	// The whole object's.
	lights  [gpu.MaxInstanceLights]uint8
	opacity uint8
}

// hooked returns the hookedParts of the object that the brush is set for.
func (br *brush) hooked(guise *effects.Guise, now, scrolled float64) hookedParts {
	if !guise.ChangesParts() {
		return hookedParts{}
	}
	h := hookedParts{guise: guise, now: now, scrolled: scrolled, opacity: br.opacity}
	if br.styled {
		h.lights = br.style.Lights
	}
	return h
}

// apply sets the brush for a part, and reports whether that shows.
func (h *hookedParts) apply(br *brush, part int) bool {
	if h.guise == nil {
		return true
	}
	shading := effects.ShadingOf(h.guise, h.now, part)
	style := gpu.Style{Lights: h.lights, Luminosity: byteOf(shading.Luminosity), Dim: byteOf(shading.Dim)}
	for axis, speed := range shading.Scroll {
		_, turn := math.Modf(float64(speed) * h.scrolled)
		style.Scroll[axis] = uint16(int32(turn * (1 << 16))) // a negative one wraps round
	}
	br.setStyle(style)
	br.opacity = min(h.opacity, byteOf(h.guise.Opacity(h.now, part)))
	return br.opacity > 0
}

// byteOf takes a share that is not negative to 0 to 255.
func byteOf(share float32) uint8 { return uint8(min(share, 1) * math.MaxUint8) }
