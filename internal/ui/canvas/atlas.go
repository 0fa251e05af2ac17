package canvas

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"
	"sync/atomic"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/gofont/gosmallcaps"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Font is one of the atlas's typefaces.
type Font uint8

// The fonts.
const (
	Regular Font = iota
	Bold
	Small
	Title
	Caps // a window's name
	Logo // has only the letters of LogoText
	numFonts
)

// LogoText is the program's name.
const LogoText = "Acdream"

// Sizes are in points, which are pixels at scale 1.
const (
	minScale, maxScale = 0.5, 4
	atlasWidthPt       = 640
	cornerPt           = 4
	dotPt              = 8 // radius
	gutterPx           = 1 // between sprites, so that a linear filter bleeds nothing in
)

// The characters that have glyphs, as far as the fonts do: every code point up to
// the end of Cyrillic, and the symbols.
const (
	endOfLetters = 0x500
	symbols      = "–—‘’‚“”„†‡•…‰‹›€№™←↑→↓"
)

// Atlas is one single-channel image that holds Latin, Greek and Cyrillic, and all
// of Windows-1252, the game's character set, at one scale. It is immutable.
type Atlas struct {
	// Image holds coverage, with no padding between rows: its red channel on
	// the GPU multiplies a vertex's alpha.
	Image *image.Alpha
	// Scale is framebuffer pixels to a point, as given to NewAtlas.
	Scale float32

	pxPerPt float64
	faces   [numFonts]face
	white   image.Rectangle
	disc    image.Rectangle // its quarters round a panel's corners
	ring    image.Rectangle // and these an outline's
	dot     image.Rectangle
	art     artwork
}

type face struct {
	letters        [endOfLetters]glyph // by code point
	symbols        map[rune]*glyph
	missing        glyph
	ascent, height int
}

type glyph struct {
	sprite  image.Rectangle
	offset  image.Point // from the pen, on the baseline
	advance int
}

// lastAtlas spares each new world, and each restart of render, drawing the glyphs again.
var lastAtlas atomic.Pointer[Atlas]

// NewAtlas returns the glyphs for a display with scale pixels to a point, which
// is held between 0.5 and 4.
func NewAtlas(scale float32) *Atlas {
	a := lastAtlas.Load()
	if a == nil || a.Scale != scale {
		a = drawAtlas(scale)
		lastAtlas.Store(a)
	}
	return a
}

func drawAtlas(scale float32) *Atlas {
	a := &Atlas{Scale: scale, pxPerPt: minScale}
	if scale > minScale { // false for NaN
		a.pxPerPt = min(float64(scale), maxScale)
	}
	sheet := newSheet(a.px(atlasWidthPt))
	a.drawArtwork(sheet)
	a.white = sheet.add(image.Opaque, image.Point{}, image.Pt(3, 3))
	round := func(radius, thickness int) image.Rectangle {
		return sheet.add(ring(radius, thickness), image.Point{}, image.Pt(2*radius, 2*radius))
	}
	corner, dot := a.px(cornerPt), a.px(dotPt)
	a.disc = round(corner, corner+1)
	a.ring = round(corner, a.px(1))
	a.dot = round(dot, dot+1)

	for f, style := range [numFonts]struct {
		ttf    []byte
		sizePt int
		only   string
	}{
		Regular: {goregular.TTF, 14, ""}, Bold: {gobold.TTF, 14, ""}, Small: {goregular.TTF, 12, ""},
		Title: {gosmallcaps.TTF, 26, ""}, Caps: {gosmallcaps.TTF, 17, ""}, Logo: {gosmallcaps.TTF, 64, LogoText},
	} {
		source, err := openFace(style.ttf, a.px(style.sizePt))
		if err != nil {
			panic(fmt.Errorf("ui: a font that is compiled in does not load: %w", err))
		}
		a.faces[f].draw(sheet, source, a.px(1), style.only)
	}
	a.Image = sheet.image
	return a
}

func openFace(ttf []byte, sizePx int) (font.Face, error) {
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(sizePx), DPI: 72, Hinting: font.HintingFull})
}

// px turns a size in points into whole pixels, never rounding it away.
func (a *Atlas) px(pt int) int { return max(1, int(float64(pt)*a.pxPerPt+0.5)) }

// glyph returns r's glyph, or a box if r is a control character or has none.
func (f *face) glyph(r rune) *glyph {
	if r < endOfLetters {
		return &f.letters[r]
	}
	if g := f.symbols[r]; g != nil {
		return g
	}
	return &f.missing
}

// draw adds the glyphs of only or, if that is empty, all.
func (f *face) draw(sheet *sheet, source font.Face, strokePx int, only string) {
	metrics := source.Metrics()
	f.ascent = metrics.Ascent.Ceil() + strokePx
	f.height = f.ascent + metrics.Descent.Ceil()

	outline := box(metrics.CapHeight.Ceil(), strokePx)
	size := outline.Rect.Size()
	f.missing = glyph{sheet.add(outline, image.Point{}, size), image.Pt(strokePx, -size.Y), size.X + 2*strokePx}
	drawn := func(r rune) glyph {
		if unicode.IsControl(r) || only != "" && !strings.ContainsRune(only, r) {
			return f.missing
		}
		// Asking for the advance is far quicker than drawing a glyph that the font lacks.
		if _, ok := source.GlyphAdvance(r); !ok {
			return f.missing
		}
		bounds, mask, from, advance, _ := source.Glyph(fixed.Point26_6{}, r)
		return glyph{sheet.add(mask, from, bounds.Size()), bounds.Min, advance.Round()}
	}
	for r := range rune(endOfLetters) {
		f.letters[r] = drawn(r)
	}
	f.symbols = map[rune]*glyph{}
	for _, r := range symbols {
		g := drawn(r)
		f.symbols[r] = &g
	}
}

// box is the hollow rectangle that stands for a character with no glyph.
func box(height, strokePx int) *image.Alpha {
	img := image.NewAlpha(image.Rect(0, 0, height*2/3, height))
	draw.Draw(img, img.Rect, image.Opaque, image.Point{}, draw.Src)
	draw.Draw(img, img.Rect.Inset(strokePx), image.Transparent, image.Point{}, draw.Src)
	return img
}

// ring is a disc if it is thicker than its radius.
func ring(radius, thickness int) *image.Alpha {
	img := image.NewAlpha(image.Rect(0, 0, 2*radius, 2*radius))
	for y := range 2 * radius {
		for x := range 2 * radius {
			inside := float64(radius) - math.Hypot(float64(x-radius)+0.5, float64(y-radius)+0.5)
			img.SetAlpha(x, y, color.Alpha{A: uint8(255 * min(max(min(inside, float64(thickness)-inside)+0.5, 0), 1))})
		}
	}
	return img
}

// sheet packs sprites left to right in rows, and grows downwards.
type sheet struct {
	image *image.Alpha
	pen   image.Point
}

func newSheet(width int) *sheet {
	width = (width + 3) &^ 3 // GL's default row alignment
	return &sheet{image: image.NewAlpha(image.Rect(0, 0, width, 0)), pen: image.Pt(gutterPx, gutterPx)}
}

func (s *sheet) add(src image.Image, from, size image.Point) image.Rectangle {
	if size.X == 0 || size.Y == 0 {
		return image.Rectangle{}
	}
	img := s.image
	if s.pen.X+size.X+gutterPx > img.Rect.Dx() {
		s.pen = image.Pt(gutterPx, img.Rect.Dy())
	}
	sprite := image.Rectangle{Min: s.pen, Max: s.pen.Add(size)}
	if rows := sprite.Max.Y + gutterPx - img.Rect.Dy(); rows > 0 {
		img.Pix = append(img.Pix, make([]byte, rows*img.Stride)...)
		img.Rect.Max.Y += rows
	}
	draw.Draw(img, sprite, src, from, draw.Src)
	s.pen.X = sprite.Max.X + gutterPx
	return sprite
}
