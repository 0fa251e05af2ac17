package town

import (
	"acdream/dat"
	"acdream/internal/demo/town/material"
	"acdream/internal/demo/town/prop"
)

// The fort is a square of walls round a grid of wards, each two rows of houses back to back.
const (
	wallM              = 9 * prop.RampartM // from the middle
	wardsX, wardsY     = 3, 5              // in each quarter
	wardWideM          = 60
	wardDeepM          = 33
	laneM              = 7
	avenueM            = 8 // half the width of the two main streets
	marketRow, keepRow = 0, 2
)

// fort lays out Fort Tethana, which is several times as dense as any real town.
func (l *layout) fort() {
	centre := spot(middleM, middleM, 0)
	for side := range 4 {
		l.curtainWall(beside(centre, 0, 0, 90*float32(side)), side)
	}
	l.avenues(centre)
	district := 0
	for row := -wardsY; row < wardsY; row++ {
		for column := -wardsX; column < wardsX; column++ {
			at := beside(centre, wardMiddle(column, wardWideM), wardMiddle(row, wardDeepM), 0)
			switch onAvenue := column == -1 || column == 0; {
			case onAvenue && (row == marketRow || row == marketRow-1):
				l.market(at, column, district)
			case onAvenue && (row == keepRow || row == keepRow+1):
				l.camp(at, column, district)
			default:
				l.ward(at, district)
			}
			district++
		}
	}
	l.build(l.Keep, nil, beside(centre, 0, (wardMiddle(keepRow, wardDeepM)+wardMiddle(keepRow+1, wardDeepM))/2, south))
	l.put(l.Fountain, centre)
}

// wardMiddle returns how far from the avenue the middle of the nth ward is. The first on the other side is -1.
func wardMiddle(n int, sizeM float32) float32 {
	if n < 0 {
		return -wardMiddle(-n-1, sizeM)
	}
	return avenueM + sizeM/2 + float32(n)*(sizeM+laneM)
}

// curtainWall builds the south wall of a fort that is turned to put each side there in turn.
func (l *layout) curtainWall(centre dat.Frame, side int) {
	const last = wallM / prop.RampartM
	for i := -last; i < last; i++ {
		at := beside(centre, float32(i)*prop.RampartM, -wallM, 0)
		switch i {
		case 0:
			l.build(l.Gate, nil, at)
		case -last: // the two walls that meet at a corner each stop half a length short
			l.build(l.Towers[1], nil, at)
			l.put(l.HalfRampart, beside(at, prop.RampartM/4, 0, 0))
			l.put(l.HalfRampart, beside(at, 0, prop.RampartM/4, west))
		default:
			l.put(l.Rampart, at)
			if i%2 == 0 {
				l.build(material.Pick(l.Towers, side+(i+last)/2), nil, beside(at, 0, -1, 0))
			}
		}
	}
}

func (l *layout) avenues(centre dat.Frame) {
	const lengthM = 52
	l.pave(l.set.Cobbles[0], 2*avenueM, 2*avenueM, centre)
	for side := range 4 {
		out := beside(centre, 0, 0, 90*float32(side))
		for i := range 4 {
			at := beside(out, 0, -avenueM-(float32(i)+0.5)*lengthM, 0)
			l.pave(l.set.Cobbles[0], 2*avenueM, lengthM, at)
			if side == 2 && i == 2 { // the keep stands here
				continue
			}
			for _, x := range []float32{2 - avenueM, avenueM - 2} {
				l.put(l.Banners[(4*side+i)%len(l.Banners)], beside(at, x, -12, 0))
				l.put(l.Lamp, beside(at, x, 8, 0))
			}
		}
	}
}

// ward builds two rows of houses with crowded yards between them. Each district has its own trades.
func (l *layout) ward(at dat.Frame, district int) {
	l.pave(l.set.Cobbles[1], wardWideM, laneM, beside(at, 0, -(wardDeepM+laneM)/2.0, 0))
	for side := range 2 {
		row := beside(at, 0, 0, 180*float32(side))
		for x := float32(-wardWideM / 2); ; {
			d := l.houses[l.random.IntN(len(l.houses))]
			width, depth := d.Size()
			if x+width+1 > wardWideM/2 {
				break
			}
			lot := beside(row, x+width/2, (depth-wardDeepM)/2+l.between(0.6, 1.4), south)
			l.build(d.id, nil, lot)
			l.frontage(d, lot, 2*district+side)
			l.put(material.Pick(l.Stores, district), beside(lot, width/2+0.5, 0, east))
			x += width + l.between(1.8, 2.6)
		}
		l.yards(row, district)
		l.put(l.Lamp, beside(row, -wardWideM/2, -wardDeepM/2.0-1, 0))
		l.put(material.Pick(l.Banners, district), beside(row, wardWideM/2, -wardDeepM/2.0-1, 0))
	}
	l.run(l.Fence, beside(at, -wardWideM/2, 0, 0), wardWideM/prop.FenceM)
	for _, x := range []float32{-wardWideM/2 - 0.5, wardWideM/2 + 0.5} {
		l.run(l.Hedge, beside(at, x, -2*prop.FenceM, 90), 4)
	}
}

// yards fills the strip behind a row of houses.
func (l *layout) yards(row dat.Frame, district int) {
	const yardM, yards = 7.5, wardWideM / 7.5
	for i := range int(yards) {
		at := beside(row, (float32(i)+0.5)*yardM-wardWideM/2, -3.15, 0)
		switch luck := l.random.Float32(); {
		case luck < 0.25:
			l.put(l.Garden, at)
		case luck < 0.31:
			l.put(l.oneOf(l.trees), beside(at, 0, 1.5, 3600*luck))
		case luck < 0.4:
			l.put(material.Pick(l.Carts, district), beside(at, 0, 1, 0))
			l.put(l.Woodpile, beside(at, 0, -1.8, 0))
		default:
			for pile := range 3 { // in a zigzag, which goes on in the next yard
				x, y := float32(pile-1)*yardM/3, 2.4*float32((i+pile)%2)-1.1
				l.put(material.Pick(l.Piles, district), beside(at, x, y, l.between(0, 360)))
			}
		}
	}
}

// market fills a ward with rows of stalls, and has a belfry at the end away from the avenue.
func (l *layout) market(at dat.Frame, column, district int) {
	l.pave(l.set.Flagstones[0], wardWideM, wardDeepM, at)
	for i := range 24 {
		x, y := 7*(float32(i%8)-3.5), 10*float32(i/8-1)
		if i == 8+7*(column+1) {
			l.build(l.Belfry, nil, beside(at, x*1.05, y, south))
			continue
		}
		l.put(material.Pick(l.Stalls, district+i), beside(at, x, y, south))
	}
}

// camp pitches tents on the side of a ward that is away from the keep.
func (l *layout) camp(at dat.Frame, column, district int) {
	away := float32(2*column + 1)
	for i := range 15 {
		tent := beside(at, away*(8*float32(i%5)-6), 11*float32(i/5-1), south)
		l.put(material.Pick(l.Tents, district+i), tent)
		l.put(l.oneOf(l.Piles), beside(tent, 3.5, 4.5, 0))
	}
}
