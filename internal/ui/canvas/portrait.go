package canvas

import "image"

type portrait struct {
	area    image.Rectangle
	degrees float32
	after   int
}

// Portrait leaves r for the player's figure, turned by some degrees. The renderer
// draws that over what has been drawn so far, and under the rest. A frame has one.
func (c *Canvas) Portrait(r image.Rectangle, degrees float32) {
	if !r.Empty() && r.In(c.clip) {
		c.portrait = portrait{r, degrees, len(c.vertices)}
	}
}

// WantedPortrait returns what Portrait was given, and how many vertices came before it.
// The area is empty if there is none.
func (c *Canvas) WantedPortrait() (area image.Rectangle, degrees float32, after int) {
	return c.portrait.area, c.portrait.degrees, c.portrait.after
}
