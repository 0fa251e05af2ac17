package icon

import (
	"image"
	"testing"
)

func TestEverySizeIsABrightPortalInAGoldRingWithClearCorners(t *testing.T) {
	for _, picture := range Sizes() {
		p := picture.(*image.NRGBA)
		size := p.Rect.Dx()
		corner, middle, ring := p.NRGBAAt(0, 0), p.NRGBAAt(size/2, size/2), p.NRGBAAt(size/2, size/16)
		if corner.A != 0 || middle.A != 255 || middle.G < 200 || ring.R <= ring.B {
			t.Errorf("at %d pixels the corner is %v, the middle %v and the ring %v", size, corner, middle, ring)
		}
	}
}
