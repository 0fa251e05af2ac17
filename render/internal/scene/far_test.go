package scene_test

import (
	"slices"
	"testing"

	"acdream/dat"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/far/fartest"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream"
	"acdream/internal/stream/bundle"
	"acdream/internal/ui/camera"
	"acdream/render/internal/gpu"
	"acdream/render/internal/scene"
)

// mountains has far terrain and no landblocks. The map's own records are those round one.
func mountains(t *testing.T, round land.Block) (*rig, *bundle.Relief) {
	t.Helper()
	w := bare()
	w.Region().LandDefs.LandHeightTable = *fartest.Table()
	for b := range round.Window(4) {
		w.Cell[b.Cell(dat.LandBlockSuffix)] = &dat.LandBlock{Height: *fartest.Indices(b)}
	}
	r := newRig(t, w)
	return r, r.addRelief()
}

func (r *rig) addRelief() *bundle.Relief {
	relief := &bundle.Relief{Relief: fartest.Relief(), Paint: far.NewPaint(new(far.Palette))}
	relief.Paint.Finish(relief.Relief)
	r.upload(relief)
	return relief
}

// cover uploads the patches for a view, but for some that are still loading.
func (r *rig) cover(relief *bundle.Relief, v *scene.View, atHand func(far.Tile) bool) (leave func()) {
	var gone stream.Delivery
	held := map[far.Tile]bool{}
	wanted := new(far.Selector).Select(far.MapSeen(relief.Relief, &v.View, far.Detail{Tolerance: 4.0 / 623, Distance: v.Distance, Rings: v.Rings}, 2048))
	for _, w := range wanted {
		if held[w.Tile] = atHand(w.Tile); held[w.Tile] {
			r.upload(r.load(bundle.Job{Key: bundle.PatchKey(w.Tile), Relief: relief}))
			gone.Unloads = append(gone.Unloads, bundle.PatchKey(w.Tile))
		}
	}
	r.Apply(&stream.Delivery{Cover: far.NewCover(wanted, func(t far.Tile) bool { return held[t] }, nil)}, nil)
	return func() { r.Apply(&gone, nil) }
}

func TestFarTerrain(t *testing.T) {
	const valley land.Block = 0x8873
	r, relief := mountains(t, valley)
	eye := camera.Camera{Cell: valley.Cell(1), Origin: [3]float32{96, 96, relief.At(8*valley.X()+4, 8*valley.Y()+4) + 2}, Heading: 90}

	t.Run("covers the map once, whatever is still loading", func(t *testing.T) {
		random := seeded()
		for _, missing := range []float64{0, 0.05, 0.5} {
			leave := r.cover(relief, viewOf(eye, 0), func(tile far.Tile) bool { return tile == far.Root || random.Float64() >= missing })
			var layers [land.Blocks][land.Blocks]int
			for _, p := range r.draw(viewOf(eye, scene.Cull|scene.Occlusion)) {
				box := p.mesh.Shift(valley.OffsetFrom(0))
				for x := int(box.Min[0]) / land.BlockSize; p.op != gpu.Overlay && x < int(box.Max[0])/land.BlockSize; x++ {
					for y := int(box.Min[1]) / land.BlockSize; y < int(box.Max[1])/land.BlockSize; y++ {
						layers[x][y]++
					}
				}
			}
			for x := range layers {
				if y := slices.IndexFunc(layers[x][:], func(n int) bool { return n != 1 }); y >= 0 {
					t.Fatalf("with %v missing, landblock %d, %d is drawn %d times", missing, x, y, layers[x][y])
				}
			}
			if stats := r.frame(viewOf(eye, 0)); stats.Void {
				t.Errorf("with %v missing: %+v", missing, stats)
			}
			if leave(); r.Usage().Terrain > 0 {
				t.Errorf("%d bytes of patches stay", r.Usage().Terrain)
			}
		}
	})
	t.Run("patches that have left are drawn until they have merged, and then freed", func(t *testing.T) {
		v := viewOf(eye, scene.Cull|scene.Occlusion)
		v.Look.Enhanced = true
		coarse := func(tile far.Tile) bool { return tile.Level > 5 }
		leave := r.cover(relief, v, coarse)
		few, room := r.frame(v).Triangles, r.Usage().Terrain
		leave()
		leave = r.cover(relief, v, func(far.Tile) bool { return true })
		many := r.frame(v).Triangles

		var merge stream.Delivery
		wanted := new(far.Selector).Select(far.MapSeen(relief.Relief, &v.View, far.Detail{Tolerance: 4.0 / 623, Distance: v.Distance, Rings: v.Rings}, 2048))
		for _, w := range wanted {
			if !coarse(w.Tile) {
				merge.Unloads = append(merge.Unloads, bundle.PatchKey(w.Tile))
			}
		}
		merge.Cover = far.NewCover(wanted, coarse, nil)
		r.Apply(&merge, nil)
		v.Seconds += 0.6 * far.MorphSeconds
		if got := r.frame(v).Triangles; got < many*9/10 || many < 2*few {
			t.Errorf("half way there are %d triangles, between %d and %d", got, many, few)
		}
		v.Seconds += 0.6 * far.MorphSeconds
		if got := r.frame(v).Triangles; got != few || r.Usage().Terrain != room {
			t.Errorf("at the end there are %d triangles in %d bytes, want %d in %d", got, r.Usage().Terrain, few, room)
		}
		leave()
	})
	t.Run("in a valley the horizon halves the triangles", func(t *testing.T) {
		r.cover(relief, viewOf(eye, 0), func(far.Tile) bool { return true })
		if with, without := r.frame(viewOf(eye, 0)), r.frame(viewOf(eye, scene.Occlusion)); with.Triangles > without.Triangles/2 {
			t.Errorf("with it %+v, and without %+v", with, without)
		}
	})
}
