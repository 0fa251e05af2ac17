package bundle_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/outdoors/far"
	"acdream/internal/stream/bundle"
	"acdream/internal/testworld"
)

func TestAPortraitShowsAModelFromEachSideAndSmallThingsHaveNone(t *testing.T) {
	const wall = dat.GfxObjBase + 0x900
	w := testworld.New()
	w.Fell()
	w.AddBox(wall, mgl32.Vec3{-8, -1, 0}, mgl32.Vec3{8, 1, 6})
	w.Place(testworld.Home, testworld.Crate, testworld.At(20, 20, 10))
	w.Place(testworld.Home, wall, testworld.At(30, 30, 10))
	loaded, _, err := bundle.NewSource(w.Open(t), 1<<20).Load(t.Context(), bundle.Job{Key: bundle.ImpostorsKey(far.TileOf(testworld.Home).Parent().Parent())})
	if err != nil {
		t.Fatal(err)
	}
	b, found := loaded.(*bundle.Impostors), false
	for _, placed := range b.Placed {
		if placed.Origin[0] == 20 {
			t.Error("the crate has an impostor")
		}
		if placed.Origin[0] != 30 {
			continue
		}
		found = true
		p := b.Portraits[placed.Portrait]
		// metres is how much of the middle row of a view is drawn on.
		metres := func(bearing int) (width float32) {
			tx := p.Texture
			cell := tx.Width / p.Bearings
			row := tx.Levels[0][4*((tx.Height/16+tx.Height/4)*tx.Width*9/8+tx.Width/16+bearing*cell):]
			for x := range cell {
				width += float32(row[4*x+3]) / 0xFF * 2 * p.RadiusM / float32(cell)
			}
			return width
		}
		if north, east := metres(0), metres(p.Bearings/4); north < 15.5 || north > 16.5 || east < 1.5 || east > 2.5 {
			t.Errorf("a wall of 16 by 2 m is %.1f m wide looking north, and %.1f looking east", north, east)
		}
	}
	if !found {
		t.Error("the wall has no impostor")
	}
}

func TestTheCanopyIsWhereTheSceneryGrows(t *testing.T) {
	source := bundle.NewSource(testworld.New().Open(t), 1<<20)
	relief, _, err := source.Load(t.Context(), bundle.Job{Key: bundle.ReliefKey})
	if err != nil {
		t.Fatal(err)
	}
	canopy, _, err := source.Load(t.Context(), bundle.Job{Key: bundle.CanopyKey, Relief: relief.(*bundle.Relief)})
	if err != nil {
		t.Fatal(err)
	}
	hidden := func(x, y int) uint8 { return canopy.(*bundle.Canopy).Levels[0][4*((4*x+1)*far.HalfSize+4*y+1)+3] }
	if woods, nothing := hidden(testworld.Home.X(), testworld.Home.Y()), hidden(250, 3); woods == 0 || nothing != 0 {
		t.Errorf("the canopy hides %d of the woods, and %d where there is no land", woods, nothing)
	}
}
