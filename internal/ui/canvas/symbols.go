package canvas

import (
	"image"
	"math"
)

// SymbolPt is the side of a Symbol.
const SymbolPt = 20

// Symbol is a small line drawing, such as a button bears.
type Symbol uint8

// The symbols.
const (
	NoSymbol Symbol = iota
	PackSymbol
	PersonSymbol
	PeopleSymbol
	BookSymbol
	StarSymbol
	ScrollSymbol
	MapSymbol
	MoveSymbol
	HelpSymbol
	MenuSymbol
	numSymbols
)

// Symbol draws one in the middle of r.
func (c *Canvas) Symbol(r image.Rectangle, s Symbol, color Color) {
	sprite := c.atlas.art.symbols[s]
	at := r.Min.Add(r.Size().Sub(sprite.Size()).Div(2))
	c.sprite(image.Rectangle{at, at.Add(sprite.Size())}, sprite, color)
}

type point struct{ x, y float64 }

// A stroke is a line through some points.
type stroke []point

// arc goes clockwise from an angle to another, in turns from the right.
func arc(x, y, radius, from, to float64) (s stroke) {
	const pieces = 14
	for i := range pieces + 1 {
		sin, cos := math.Sincos(2 * math.Pi * (from + (to-from)*float64(i)/pieces))
		s = append(s, point{x + radius*cos, y + radius*sin})
	}
	return s
}

func circle(x, y, radius float64) stroke { return arc(x, y, radius, 0, 1) }

// stroked is the picture of some strokes, drawn with a round pen.
func (a *Atlas) stroked(strokes []stroke, radiusPt float64) picture {
	return func(x, y float64) float64 {
		nearest := math.Inf(1)
		for _, s := range strokes {
			for i := range len(s) - 1 {
				px, py := x-s[i].x, y-s[i].y
				dx, dy := s[i+1].x-s[i].x, s[i+1].y-s[i].y
				along := clamp((px*dx + py*dy) / (dx*dx + dy*dy))
				px -= along * dx
				py -= along * dy
				nearest = min(nearest, px*px+py*py)
			}
		}
		return a.edge(radiusPt - math.Sqrt(nearest))
	}
}

func symbolStrokes() [numSymbols][]stroke {
	return [numSymbols][]stroke{
		PackSymbol: {
			arc(10, 12, 6, -0.17, 0.67),
			{{7.2, 6.5}, {5.5, 2.5}, {10, 3.5}, {14.5, 2.5}, {12.8, 6.5}, {7.2, 6.5}},
			{{10, 6.5}, {11.5, 10.5}},
		},
		PersonSymbol: {circle(10, 6, 3.4), append(arc(10, 17.5, 6.4, 0.5, 1), point{3.6, 17.5})},
		PeopleSymbol: {circle(7, 7, 2.6), arc(7, 17, 5, 0.5, 1), circle(14, 5.5, 2.2), arc(13.5, 14.5, 4.6, 0.7, 1)},
		BookSymbol:   {{{10, 5.5}, {6, 3.5}, {2.5, 4}, {2.5, 15}, {6, 14.5}, {10, 16.5}, {14, 14.5}, {17.5, 15}, {17.5, 4}, {14, 3.5}, {10, 5.5}, {10, 16.5}}},
		StarSymbol:   {{{10, 1.5}, {12, 8}, {18.5, 10}, {12, 12}, {10, 18.5}, {8, 12}, {1.5, 10}, {8, 8}, {10, 1.5}}},
		ScrollSymbol: {
			{{4.5, 2.5}, {15.5, 2.5}, {15.5, 17.5}, {4.5, 17.5}, {4.5, 2.5}},
			{{7.5, 6.5}, {12.5, 6.5}}, {{7.5, 9.5}, {12.5, 9.5}}, {{7.5, 12.5}, {10.5, 12.5}},
		},
		MapSymbol: {
			{{2.5, 5}, {7.5, 3}, {12.5, 5}, {17.5, 3}, {17.5, 15}, {12.5, 17}, {7.5, 15}, {2.5, 17}, {2.5, 5}},
			{{7.5, 3}, {7.5, 15}}, {{12.5, 5}, {12.5, 17}},
		},
		MoveSymbol: {
			{{10, 2}, {10, 18}}, {{2, 10}, {18, 10}},
			{{7.5, 4.5}, {10, 2}, {12.5, 4.5}}, {{7.5, 15.5}, {10, 18}, {12.5, 15.5}},
			{{4.5, 7.5}, {2, 10}, {4.5, 12.5}}, {{15.5, 7.5}, {18, 10}, {15.5, 12.5}},
		},
		HelpSymbol: {append(arc(10, 6.8, 3.8, 0.5, 1.15), point{10, 11.5}, point{10, 13}), circle(10, 16.6, 0.4)},
		MenuSymbol: {{{4, 5.5}, {16, 5.5}}, {{4, 10.5}, {16, 10.5}}, {{4, 15.5}, {16, 15.5}}},
	}
}
