package canvas

import (
	"image"
	"math"
)

// The sizes of the skin's pictures, in points.
const (
	// DialPt is the width of a dial, and BezelPt that of the ring round it.
	DialPt  = 128
	BezelPt = 7

	grainPt    = 96
	mouldingPt = 5
	ornamentPt = 34
	socketPt   = 36
	glossPt    = 32
)

// artwork is where the skin's pictures are in the atlas. A relief is a
// brightness, in which a half leaves a colour as it is. A mask is a coverage.
type artwork struct {
	grain, moulding, socket, gloss image.Rectangle // reliefs
	ornament, disc, bezel, glint   image.Rectangle // masks
	symbols                        [numSymbols]image.Rectangle
}

// A picture gives a value from 0 to 1 at each place, in points from its top left.
type picture func(x, y float64) float64

func (a *Atlas) drawArtwork(sheet *sheet) {
	add := func(widthPt, heightPt int, p picture) image.Rectangle {
		// A border of its own keeps the gutter out of a picture that is stretched.
		size := image.Pt(a.px(widthPt)+2, a.px(heightPt)+2)
		perPx := float64(heightPt) / float64(size.Y-2)
		img := image.NewAlpha(image.Rectangle{Max: size})
		for i := range img.Pix {
			x, y := float64(i%size.X)-0.5, float64(i/size.X)-0.5
			img.Pix[i] = uint8(255*clamp(p(x*perPx, y*perPx)) + 0.5)
		}
		return sheet.add(img, image.Point{}, size).Inset(1)
	}
	art := &a.art
	art.disc = add(DialPt, DialPt, func(x, y float64) float64 { return a.edge(rimDistance(x, y)) })
	art.bezel = add(DialPt, DialPt, a.bezel)
	art.glint = add(DialPt, DialPt, func(x, y float64) float64 { return a.bezel(x, y) * glint(x, y) })
	art.grain = add(grainPt, grainPt, grain)
	art.moulding = add(4*mouldingPt, 4*mouldingPt, moulding)
	art.socket = add(socketPt, socketPt, socket)
	art.gloss = add(2, glossPt, gloss)
	art.ornament = add(ornamentPt, ornamentPt, a.stroked(ornament(), 1.1))
	for symbol, strokes := range symbolStrokes() {
		art.symbols[symbol] = add(SymbolPt, SymbolPt, a.stroked(strokes, 0.75))
	}
}

func clamp(v float64) float64 { return min(max(v, 0), 1) }

// edge is the coverage of a pixel that is so far inside a shape.
func (a *Atlas) edge(insidePt float64) float64 { return clamp(insidePt*a.pxPerPt + 0.5) }

// grain is leather. It repeats without a seam.
func grain(x, y float64) float64 {
	return 0.5 + 0.05*noise(x, y, 4) + 0.05*noise(x, y, 12) + 0.06*noise(x, y, 48) + 0.03*noise(x, y, grainPt)
}

// noise is from -1 to 1, with so many cells across the grain.
func noise(x, y float64, cells int) float64 {
	at := func(i, j float64) float64 {
		h := uint32(int(i)%cells)*0x9E3779B1 + uint32(int(j)%cells)*0x85EBCA77 + uint32(cells)
		h = (h ^ h>>15) * 0x2C1B3C6D
		h = (h ^ h>>12) * 0x297A2D39
		return float64(h>>16)/(1<<15) - 1
	}
	i, across := math.Modf((x/grainPt + 1) * float64(cells))
	j, down := math.Modf((y/grainPt + 1) * float64(cells))
	upper := at(i, j)*(1-across) + at(i+1, j)*across
	lower := at(i, j+1)*(1-across) + at(i+1, j+1)*across
	return upper*(1-down) + lower*down
}

// inset returns how far a place is inside a square, and 1 if the nearest side is
// the top or the left, where the light comes from, or else -1.
func inset(x, y, side float64) (depth, facing float64) {
	near, far := min(x, y), side-max(x, y)
	if near < far {
		return near, 1
	}
	return far, -1
}

// moulding is a square frame: a round bead between two dark lines.
func moulding(x, y float64) float64 {
	depth, facing := inset(x, y, 4*mouldingPt)
	if depth < 1 || depth > mouldingPt-1 {
		return 0.07
	}
	slope := 1 - 2*(depth-1)/(mouldingPt-2)
	return 0.58 - 0.16*slope*slope + 0.32*slope*facing + 0.05*facing
}

// socket is a hollow with a lip.
func socket(x, y float64) float64 {
	depth, facing := inset(x, y, socketPt)
	if depth < 1 {
		return 0.55 - 0.45*facing
	}
	return 0.36 * (1 - 0.8*math.Exp(-min(x, y)/3.5))
}

// gloss is a rounded surface from top to bottom.
func gloss(_, y float64) float64 {
	down := y / glossPt
	return 0.6 - 0.26*down + 0.2*math.Exp(-14*max(down, 0))
}

func rimDistance(x, y float64) float64 { return DialPt/2 - math.Hypot(x-DialPt/2, y-DialPt/2) }

func (a *Atlas) bezel(x, y float64) float64 {
	depth := rimDistance(x, y)
	return a.edge(min(depth-1, BezelPt-1-depth))
}

// glint is the light on a bezel that is twisted like a rope.
func glint(x, y float64) float64 {
	const twists = 44
	slope := 1 - 2*rimDistance(x, y)/BezelPt
	angle := math.Atan2(y-DialPt/2, x-DialPt/2)
	towardsLight := -math.Cos(angle - math.Pi/4)
	return 0.3 + 0.55*slope*towardsLight + 0.12*towardsLight + 0.24*math.Sin(twists*angle+2.5*slope)
}

// ornament is the scrollwork in a frame's top left corner.
func ornament() []stroke {
	curl := stroke{{5, 5}, {11, 8.2}, {17, 8.6}}
	for i := range 16 {
		turn, radius := math.Pi/2-float64(i)*0.55, 3.4-0.16*float64(i)
		curl = append(curl, point{22 + radius*math.Cos(turn), 5 + radius*math.Sin(turn)})
	}
	strokes := []stroke{curl, {{26, 2.6}, {31, 2.6}}}
	for _, s := range strokes[:2] {
		var mirrored stroke
		for _, p := range s {
			mirrored = append(mirrored, point{p.y, p.x})
		}
		strokes = append(strokes, mirrored)
	}
	return append(strokes, stroke{{1.5, 1.5}, {8, 3}, {9, 9}, {3, 8}, {1.5, 1.5}}, circle(5.2, 5.2, 1.2))
}
