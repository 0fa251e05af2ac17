package demo

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/effects"
	"acdream/internal/asset/model"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/places"
	"acdream/internal/interior"
	"acdream/internal/outdoors/land"
	"acdream/internal/outdoors/sky"
	"acdream/internal/stream/bundle"
)

// testSights checks the traits of the game's files that are awkward to draw.
func (w openedWorld) testSights(t *testing.T) {
	source := bundle.NewSource(w.Set, 256<<20)
	load := func(key bundle.Key) bundle.Bundle {
		b, _, err := source.Load(t.Context(), bundle.Job{Key: key})
		must(t, err)
		return b
	}
	catacomb := load(bundle.LandblockKey(places.CatacombBlock)).(*bundle.Landblock)
	t.Run("coarse rooms and long darkness", func(t *testing.T) { checkCoarseAndDark(t, catacomb) })
	t.Run("fierce lights", func(t *testing.T) { checkFierceLights(t, catacomb) })
	t.Run("zero normals and a missing part", func(t *testing.T) { checkBrokenModels(t, catacomb) })
	t.Run("carried lights", w.testCarriedLights)
	t.Run("rain", w.testRain)
	t.Run("scrolling water and far smoke", func(t *testing.T) {
		checkFixtures(t, load(bundle.LandblockKey(places.HoltburgBlock)).(*bundle.Landblock))
	})
	t.Run("detail", func(t *testing.T) {
		for _, detail := range load(bundle.RegionKey).(*bundle.Region).Details[model.BuildingDetail:] {
			if detail.Texture == nil || detail.Tiling != 4 {
				t.Errorf("a detail texture is %+v", detail)
			}
		}
	})
}

func checkCoarseAndDark(t *testing.T, b *bundle.Landblock) {
	var dark, longest int
	for i := range b.Interior.Cells {
		cell, corners := &b.Interior.Cells[i], map[mgl32.Vec3]bool{}
		for _, v := range cell.Structure.VertexArray.Vertices {
			corners[v.Value.Origin] = true
		}
		if len(corners) < 5 || len(corners) > 13 || cell.Bounds.Half().Vec2() != (mgl32.Vec2{5, 5}) {
			t.Errorf("cell %08X has %d corners in %v", cell.ID, len(corners), cell.Bounds)
		}
		dark++
		if len(b.Rooms[i].Lights) > 0 {
			dark = 0
		}
		longest = max(longest, dark)
	}
	if longest < 7 || !b.Dungeon {
		t.Errorf("the longest dark stretch is %d rooms, and dungeon is %v", longest, b.Dungeon)
	}
	at := places.Catacomb(6)
	if room, ok := b.Interior.Find(at.Cell); !ok || !b.Interior.Cells[room].Contains(at.Origin) || len(b.Rooms[room].Lights) > 0 {
		t.Errorf("%v is in no dark room", at)
	}
}

func checkFierceLights(t *testing.T, b *bundle.Landblock) {
	for _, l := range b.Lights {
		if l.Intensity != 100 || l.Falloff != 5 || slices.Max(l.Color[:])-slices.Min(l.Color[:]) < 0.7 {
			t.Errorf("a light is %+v", l)
		}
		if b.Interior.Locate(interior.Outside, l.Position) == interior.Outside {
			t.Errorf("a light at %v is in no room", l.Position)
		}
	}
	if len(b.Lights) != 323 {
		t.Errorf("%d lights, want 323", len(b.Lights))
	}
}

func checkBrokenModels(t *testing.T, b *bundle.Landblock) {
	var unlit, missing int
	for _, shape := range b.Shapes {
		if len(shape.Levels) == 0 {
			missing++
		} else if !slices.ContainsFunc(shape.Levels[0].Skin.Mesh.Vertices, func(v model.Vertex) bool { return v.Normal != [3]int8{} }) {
			unlit++
		}
	}
	if unlit != 1 || missing != 1 || len(b.Faults) != 1 || len(b.Objects) != len(b.Lights)+2 {
		t.Errorf("of %d objects, %d have no normals and %d a missing part; faults: %v", len(b.Objects), unlit, missing, b.Faults)
	}
}

func (w openedWorld) testCarriedLights(t *testing.T) {
	for _, id := range []uint32{cast.Portal, cast.Creatures()[cast.Golem].Setup, cast.Torch} {
		if lights := w.model(t, model.Look{ID: id}).Setup.Lights; len(lights) != 1 || lights[0].Value.Intensity < 20 {
			t.Errorf("%08X has lights %+v", id, lights)
		}
	}
}

func (w openedWorld) testRain(t *testing.T) {
	const days = 60
	var rainy int
	for day := range days {
		var sheets []sky.Properties
		for _, o := range sky.AppendObjects(nil, w.region, sky.Clock{Day: day, Fraction: 0.5}) {
			if o.Properties&sky.Weather == 0 {
				continue
			}
			sheets = append(sheets, o.Properties)
			g, err := w.GfxObj(o.ID)
			must(t, err)
			if radius := g.VertexArray.Vertices[0].Value.Origin.Vec2().Len(); mgl32.Abs(radius-113) > 0.1 || o.UVVelocity[1] == 0 {
				t.Errorf("a sheet of rain has radius %v and scrolls by %v", radius, o.UVVelocity)
			}
		}
		if slices.Equal(sheets, []sky.Properties{sky.Weather, sky.Weather | sky.InFront}) {
			rainy++
		} else if len(sheets) > 0 {
			t.Errorf("day %d has weather %v", day, sheets)
		}
	}
	if rainy == 0 || rainy > days/3 {
		t.Errorf("it rains on %d of %d days", rainy, days)
	}
}

func checkFixtures(t *testing.T, b *bundle.Landblock) {
	fixtureAt := func(p land.Position) *bundle.Fixture {
		i := slices.IndexFunc(b.Fixtures, func(f bundle.Fixture) bool { return f.Origin == p.Origin })
		if i < 0 {
			t.Fatalf("nothing has effects at %v", p)
		}
		return &b.Fixtures[i]
	}
	guise, now := fixtureAt(places.Cascade()).GuiseAt(0)
	if stone, water := effects.ShadingOf(guise, now, 0), effects.ShadingOf(guise, now, 1); stone.Scroll != (mgl32.Vec2{}) || water.Scroll[1] == 0 {
		t.Errorf("the cascade's stone is %+v, and its water %+v", stone, water)
	}
	if emitters := fixtureAt(places.Beacon()).Sprays; emitters[len(emitters)-1].Range != 300 {
		t.Errorf("the beacon's smoke shows to %v m", emitters[len(emitters)-1].Range)
	}
}
