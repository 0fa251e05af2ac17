package town

import (
	"acdream/internal/demo/places"
	"acdream/internal/demo/town/material"
)

// holtburg lays out a street that runs north from the arrival point to a market square.
func (l *layout) holtburg() {
	for n, at := range places.HoltburgHouses() {
		at.Origin[2] = 0
		l.build(l.homes[n].id, l.homes[n].rooms, at)
		l.frontage(l.homes[n].design, at, n)
		l.put(l.Stores[n], beside(at, 0, 5.2, 0))
	}
	l.build(l.Belfry, nil, spot(86.5, 120, south))
	l.build(l.houses[8].id, nil, spot(76, 121, south))
	l.mainStreet()
	l.marketSquare()
	l.outskirts()
	l.holtburgSights()
}

func (l *layout) mainStreet() {
	const middleX = 89.5
	l.pave(l.set.Cobbles[0], 19, 80, spot(middleX, 40, 0))
	for _, y := range []float32{19, 49.5, 78} {
		l.put(l.Lamp, spot(82, y, 0))
		l.put(l.Lamp, spot(97, y+3, 0))
	}
	for _, y := range []float32{30, 44, 72} {
		l.put(l.Bunting, spot(middleX, y, 0))
	}
	for _, x := range []float32{91, 97} { // either side of the portal
		l.put(l.Brazier, spot(x, 37, 0))
	}
	l.put(l.Banners[0], spot(81.5, 35, south))
	l.put(l.Banners[1], spot(98, 19, south))
	l.put(l.Stalls[4], spot(95.5, 26.5, west+30))
	l.put(l.Planters[0], spot(81, 14.5, 0))
	l.put(l.Carts[3], spot(88.5, 47, 150))
	l.put(l.Carts[0], spot(96.5, 58, 100))
	l.put(l.Piles[0], spot(79, 34.5, 0))
	l.put(l.Piles[3], spot(100, 38, 0))
	l.put(l.Well, spot(103, 58.5, west))
	l.put(l.trees[0], spot(109, 59, 0))
}

func (l *layout) marketSquare() {
	l.pave(l.set.Flagstones[0], 54, 36.5, spot(91, 98.25, 0))
	l.put(l.Fountain, spot(86, 98, 0))
	for i := range 4 {
		along := 5.5 * float32(i)
		l.put(l.Stalls[2*i], spot(68.5+along*0.9, 110, south))
		l.put(l.Stalls[2*i+1], spot(112, 84+along*1.5, west))
	}
	l.put(l.Stalls[8], spot(72, 86, north))
	l.put(l.Tents[2], spot(105, 110, south))
	l.put(l.Piles[5], spot(67, 84, 0))
	l.put(l.Carts[1], spot(106, 83, 20))
	for i, x := range []float32{81.5, 91.5} {
		l.put(l.Banners[3+i], spot(x, 114.5, south))
	}
	l.put(l.Lamp, spot(76, 98, 0))
	l.put(l.Lamp, spot(103, 102, 0))
}

// outskirts places the cottages, which as statics cannot be entered, with their gardens and trees.
func (l *layout) outskirts() {
	for n, at := range [][3]float32{
		{59.5, 83, east}, {44, 84, north}, {29, 85, north}, {43, 108, south}, {27, 107, south}, {123, 83, west},
		{139, 84, north}, {155, 85, north}, {141, 108, south}, {158, 107, south}, {63, 123, south},
		{84, 140, east}, {83, 156, east}, {108, 138, west}, {56, 52, south + 10}, {126, 50, south - 15},
	} {
		frame := spot(at[0], at[1], at[2])
		l.put(l.houses[9+n].id, frame)
		if n > 0 && n != 5 {
			l.put(l.yardThing(), beside(frame, 0, 10, 0))
		}
	}
	l.put(l.Windmill, spot(106, 176, south-20))
	l.put(l.Haystack, spot(116, 10, 0))
	l.put(l.Garden, spot(105, 17, west))
	l.put(l.Garden, spot(74, 15.5, east))
	l.run(l.Hedge, spot(79, 2, 90), 3)
	for n, at := range [][2]float32{{64, 20}, {63, 36}, {65, 66}, {115, 36}, {116, 68}, {72, 134}, {120, 128}, {122, 22}} {
		l.put(material.Pick(l.trees, n), spot(at[0], at[1], 70*float32(n)))
	}
}
