package land

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestBlock(t *testing.T) {
	b, ok := BlockAt(0xA9, 0xB4)
	if !ok || b.String() != "A9B4" || b.Ring(0xA7B7) != 3 || b.OffsetFrom(0xAAB2) != (mgl32.Vec3{-192, 384, 0}) {
		t.Errorf("block %v, %v: ring %d, offset %v", b, ok, b.Ring(0xA7B7), b.OffsetFrom(0xAAB2))
	}
	for _, at := range [][2]int{{-1, 0}, {0, -1}, {255, 0}, {0, 255}} {
		if _, ok := BlockAt(at[0], at[1]); ok {
			t.Errorf("%v is on the map", at)
		}
	}
}

func TestNormalizeAtTheEdges(t *testing.T) {
	for _, c := range []struct {
		x    float32
		cell uint32 // 0 if refused
	}{
		{-0.0001, 0x10100001},
		{-0.001, 0x0F100039},
		{math.Nextafter32(192, 0), 0x10100039},
		{192, 0x11100001},
		{1e30, 0},
		{float32(math.Inf(-1)), 0},
		{float32(math.NaN()), 0},
	} {
		got, ok := Position{Cell: 0x10100001, Origin: mgl32.Vec3{c.x, 1, 0}}.Normalize()
		if ok != (c.cell != 0) || ok && (got.Cell != c.cell || !inBlock(got.Origin, 0)) {
			t.Errorf("x = %v gives %v, %v, want cell %#x", c.x, got, ok, c.cell)
		}
	}
}

func TestRoomsKeepTheirLandblock(t *testing.T) {
	p := Position{0x01E901C2, mgl32.Vec3{1000, -1000, -12}, mgl32.QuatIdent()}
	if got, ok := p.Normalize(); !ok || got != p || p.Map() != "" {
		t.Errorf("got %v, %v, on the map at %q", got, ok, p.Map())
	}
}

func TestEveryRowOfTheMapReadsBack(t *testing.T) {
	for row := range Blocks * BlockCells {
		block, _ := BlockAt(row/BlockCells, row/BlockCells)
		middle := float32(row%BlockCells*CellSize + CellSize/2)
		p := Position{block.OutdoorCell(middle, middle), mgl32.Vec3{middle, middle, 0}, mgl32.QuatIdent()}
		if got, err := Parse(p.Map()); err != nil || got.Position != p {
			t.Fatalf("%v is %s, which reads back as %v, %v", p, p.Map(), got, err)
		}
	}
}
