// Package icon puts icons together from the images in the data files, as the game does.
package icon

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math/bits"

	"golang.org/x/image/draw"

	"acdream/dat"
	"acdream/messages/play"
)

// Sizes, in pixels. The border repeats the edge, so that an icon drawn larger
// takes nothing from its neighbour on a sheet.
const (
	SidePx   = 32
	BorderPx = 1
	PaddedPx = SidePx + 2*BorderPx
)

// The entries of the master map that list the parts of icons.
const (
	itemBackgrounds  = 0x10000004
	itemOutlines     = 0x10000005
	spellBackgrounds = 0x10000006
	spellMarks       = 0x10000007
)

// Entries of those lists.
const (
	noBits = 0x21

	reversedOutline = 1
	spellOutline    = 2
	selfMark        = 3
	fellowshipMark  = 4
)

var face = image.Rect(0, 0, SidePx, SidePx)

// Compose returns an icon with its border. Parts that cannot be read are left out,
// and the error names the first. The picture is nil only if that is its own image.
func Compose(dats *dat.Set, icon play.Icon) (*image.RGBA, error) {
	c := composer{dats: dats}
	picture := c.read(icon.Image)
	if picture == nil {
		return nil, cmp.Or(c.fault, fmt.Errorf("the icon %+v has no image", icon))
	}
	switch icon.Style {
	case play.ItemIcon:
		background := c.read(c.part(itemBackgrounds, lowestBit(icon.ItemType)))
		picture = stack(background, c.read(icon.Underlay), c.item(picture, icon))
	case play.DraggedIcon:
		picture = c.item(picture, icon)
	case play.SpellIcon:
		picture = c.spell(picture, icon)
	case play.ComponentIcon:
		replaceWhite(picture, black())
	case play.PlainIcon:
	}
	return bordered(picture), c.fault
}

type composer struct {
	dats  *dat.Set
	fault error
}

func (c *composer) item(picture *image.RGBA, icon play.Icon) *image.RGBA {
	outline := c.part(itemOutlines, lowestBit(icon.Effects))
	if outline == 0 {
		outline = c.part(itemOutlines, noBits)
	}
	picture = stack(picture, c.read(icon.Overlay))
	replaceWhite(picture, c.read(outline))
	return picture
}

func (c *composer) spell(picture *image.RGBA, icon play.Icon) *image.RGBA {
	outline := uint32(spellOutline)
	if icon.SpellFlags&dat.SpellReversed != 0 {
		outline = reversedOutline
	}
	var mark uint32
	if icon.SpellFlags&dat.SpellFellowship != 0 {
		mark = c.part(spellMarks, fellowshipMark)
	} else if icon.SpellFlags&dat.SpellSelf != 0 {
		mark = c.part(spellMarks, selfMark)
	}
	picture = stack(c.read(c.part(spellBackgrounds, icon.Power)), picture)
	replaceWhite(picture, c.read(c.part(spellMarks, outline)))
	return stack(picture, c.read(mark))
}

// lowestBit numbers the lowest bit that is set from 1, which for none gives noBits.
func lowestBit(set uint32) uint32 { return uint32(bits.TrailingZeros32(set)) + 1 }

// part returns the id of an image in one of the master map's lists, or 0.
func (c *composer) part(list, entry uint32) uint32 {
	master, err := c.dats.MasterMap()
	if c.failed("the master map, which lists the parts of icons", err) {
		return 0
	}
	id, _ := master.IDs.Get(list)
	parts, err := c.dats.IDMap(id)
	if c.failed("a list of the parts of icons", err) {
		return 0
	}
	id, _ = parts.IDs.Get(entry)
	return id
}

// read returns an image at an icon's size, or nil for id 0 or a fault.
func (c *composer) read(id uint32) *image.RGBA {
	if id == 0 {
		return nil
	}
	record, err := c.dats.RenderSurface(id)
	if c.failed("an icon's image", err) {
		return nil
	}
	stored, err := c.dats.Image(record, dat.ImageOptions{})
	if c.failed("an icon's image", err) {
		return nil
	}
	sized := image.NewRGBA(face)
	draw.NearestNeighbor.Scale(sized, face, stored, stored.Rect, draw.Src, nil)
	return sized
}

func (c *composer) failed(what string, err error) bool {
	if err != nil && c.fault == nil {
		c.fault = fmt.Errorf("reading %s: %w", what, err)
	}
	return err != nil
}

// stack draws layers from the bottom up, passing over any that is nil.
func stack(layers ...*image.RGBA) *image.RGBA {
	all := image.NewRGBA(face)
	for _, layer := range layers {
		if layer != nil {
			draw.Draw(all, face, layer, image.Point{}, draw.Over)
		}
	}
	return all
}

func black() *image.RGBA {
	all := image.NewRGBA(face)
	draw.Draw(all, face, image.Black, image.Point{}, draw.Src)
	return all
}

// replaceWhite gives each opaque white pixel the colour that outline has there.
func replaceWhite(picture, outline *image.RGBA) {
	if outline == nil {
		return
	}
	for y := range SidePx {
		for x := range SidePx {
			if picture.RGBAAt(x, y) == (color.RGBA{255, 255, 255, 255}) {
				picture.SetRGBA(x, y, outline.RGBAAt(x, y))
			}
		}
	}
}

func bordered(picture *image.RGBA) *image.RGBA {
	padded := image.NewRGBA(image.Rect(0, 0, PaddedPx, PaddedPx))
	within := func(n int) int { return min(max(n-BorderPx, 0), SidePx-1) }
	for y := range PaddedPx {
		for x := range PaddedPx {
			padded.SetRGBA(x, y, picture.RGBAAt(within(x), within(y)))
		}
	}
	return padded
}
