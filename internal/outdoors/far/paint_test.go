package far_test

import (
	"testing"

	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/land"
)

func TestPaintHasEachVertexsGroundRoadAndSlope(t *testing.T) {
	const block, snow, road = land.Block(0xFE03), 15, 1
	palette := far.Palette{0: {0, 120, 0}, snow: {240, 240, 240}, land.RoadType: {120, 0, 0}}
	paint := far.NewPaint(&palette)
	paint.Set(block, &[81]uint16{1*9 + 2: snow << 2, 3*9 + 4: road})
	paint.Finish(relief())
	texel := func(vx, vy int) int { return (block.X()*8+vx)*far.MapSize + block.Y()*8 + vy }
	color := func(vx, vy int) [3]uint8 { return [3]uint8(paint.Color[0][3*texel(vx, vy):]) }
	if paved := color(3, 4); color(1, 2) != palette[snow] || color(2, 1) != palette[0] || paved[0] == 0 || paved[1] == 0 {
		t.Errorf("snow is %v, grass %v, and a road over grass %v", color(1, 2), color(2, 1), paved)
	}
	for v := 1; v < land.BlockCells; v++ {
		x, y := block.X()*8+v, block.Y()*8+v
		falls := [2]float32{relief().At(x-1, y) - relief().At(x+1, y), relief().At(x, y-1) - relief().At(x, y+1)}
		for axis, fall := range falls {
			if leans := float32(paint.Slope[0][2*texel(v, v)+axis]) - 127; leans*fall <= 0 && fall*fall > 1 {
				t.Errorf("vertex %d falls by %v along axis %d, and its normal leans %v", v, fall, axis, leans)
			}
		}
	}
	if last := paint.Color[len(paint.Color)-1]; len(last) != 3 || [3]uint8(last) != palette[0] {
		t.Errorf("the smallest level is %v", last)
	}
}

func TestTheOpenSeaIsWaterWhateverLiesOnTheMapsEdge(t *testing.T) {
	const shallows, deep, corner = 18, 20, far.MapSize*far.MapSize - 1
	palette := far.Palette{0: {0, 120, 0}, shallows: {0, 90, 150}, deep: {0, 20, 90}}
	for edge, want := range map[uint16]int{0: deep, shallows << 2: shallows} {
		paint := far.NewPaint(&palette)
		paint.Set(0x0010, &[81]uint16{edge})
		paint.Finish(relief())
		if got := [3]uint8(paint.Color[0][3*corner:]); got != palette[want] || paint.Water[0][corner] != 0xFF {
			t.Errorf("with the word %#x on an edge of grass, the open sea is %v", edge, got)
		}
	}
}

func TestASlimPaintKnowsTheSameSlopesAndWater(t *testing.T) {
	const block, water = land.Block(0x1020), 16 << 2
	paint := far.NewPaint(new(far.Palette))
	paint.Set(block, &[81]uint16{6*9 + 3: water}) // two vertices from the next landblock east
	paint.Finish(relief())
	slim, random := paint.Slim(), seeded()
	for range 100_000 {
		x, y := random.IntN(far.MapSize), random.IntN(far.MapSize)
		texel := paint.Slope[0][2*(x*far.MapSize+y):]
		if n := slim.Normal(x, y); n[0] != float32(texel[0])/127-1 || n[1] != float32(texel[1])/127-1 {
			t.Fatalf("at %d, %d the normal is %v, and the texel %v", x, y, n, texel[:2])
		}
	}
	for b := range block.Window(2) {
		if got := slim.Wet(far.TileOf(b)); got != (b == block || b == block+0x100) {
			t.Errorf("%v is wet: %v", b, got)
		}
	}
	if !slim.Wet(far.TileOf(block).Parent().Parent()) || slim.Wet(far.TileOf(block+4).Parent()) || slim.Bytes() > paint.Bytes()/100 {
		t.Errorf("larger tiles are wrongly wet, or it holds %d of %d bytes", slim.Bytes(), paint.Bytes())
	}
}
