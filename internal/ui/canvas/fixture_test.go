package canvas

import "image"

func newCanvas(width, height int) *Canvas {
	c := new(Canvas)
	c.Reset(NewAtlas(1), width, height)
	return c
}

// quads returns the upright quads' places on the screen.
func quads(c *Canvas) (places []image.Rectangle) {
	for v := c.Vertices(); len(v) > 0; v = v[4:] {
		places = append(places, image.Rect(int(v[0].X), int(v[0].Y), int(v[2].X), int(v[2].Y)))
	}
	return places
}

func extent(c *Canvas) (all image.Rectangle) {
	for _, q := range quads(c) {
		all = all.Union(q)
	}
	return all
}

// paint blends the upright quads over img, as a device would.
func paint(img *image.RGBA, c *Canvas) {
	atlas := c.atlas.Image
	for i, q := range quads(c) {
		from, to, shown := c.Vertices()[4*i], c.Vertices()[4*i+2], q.Intersect(img.Rect)
		for y := shown.Min.Y; y < shown.Max.Y; y++ {
			for x := shown.Min.X; x < shown.Max.X; x++ {
				u := from.U + (to.U-from.U)*(float32(x-q.Min.X)+0.5)/float32(q.Dx())
				v := from.V + (to.V-from.V)*(float32(y-q.Min.Y)+0.5)/float32(q.Dy())
				alpha := int(atlas.AlphaAt(int(u*float32(atlas.Rect.Dx())), int(v*float32(atlas.Rect.Dy()))).A) * int(from.Color[3]) / 255
				for k, p := 0, img.Pix[img.PixOffset(x, y):]; k < 3; k++ {
					p[k] = uint8((int(from.Color[k])*alpha + int(p[k])*(255-alpha)) / 255)
				}
			}
		}
	}
}
