package town_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/bsp"
	"acdream/internal/demo/places"
	"acdream/internal/demo/town"
	"acdream/internal/outdoors/land"
)

func TestTheTourHasRoomForABody(t *testing.T) {
	const strideM = 0.2
	r, tour := built(), places.Tour()
	all := r.outdoorSolids(places.HoltburgBlock, tour[1].Origin)
	for _, c := range slices.Collect(r.cellsOf(places.HoltburgBlock))[:places.HouseCells] {
		all = append(all, r.cellSolids(c)...)
	}
	bounds := make([]dat.Sphere, len(all))
	for i := range all {
		bounds[i] = bsp.Bounds(all[i : i+1])
	}
	feet := tour[0].Origin
	for _, w := range tour[1:] {
		for way := w.Origin.Sub(feet).Vec2(); way.Len() > 0.001; way = w.Origin.Sub(feet).Vec2() {
			feet = feet.Add(way.Normalize().Mul(min(strideM, way.Len())).Vec3(0))
			var solids []bsp.Polygon
			for i, b := range bounds {
				if b.Center.Sub(feet).Len() < b.Radius+bodyHeightM {
					solids = append(solids, all[i])
				}
			}
			switch drop := cast(solids, feet.Add(mgl32.Vec3{0, 0, stepUpM}), mgl32.Vec3{0, 0, -1}) - stepUpM; {
			case drop < stepUpM:
				feet[2] -= drop
			case mgl32.Abs(feet.Z()-places.HoltburgGroundM) > 0.01:
				t.Fatalf("no floor at %v", feet)
			}
			if cramped(solids, feet) {
				t.Fatalf("no room at %v on the way to %v", feet, w)
			}
		}
		if feet.Sub(w.Origin).Len() > 0.01 || w.Indoors() && !r.holds(r.cells[w.Cell], w.Origin) {
			t.Fatalf("came to %v, not to %v", feet, w)
		}
	}
}

func TestArrivalPointsAreClear(t *testing.T) {
	r := built()
	for _, p := range append(arrivals(), places.Lifestone(), places.DungeonPortal()) {
		feet := p.Origin.Vec2().Vec3(r.infos[p.Block()].Buildings[0].Frame.Origin.Z())
		solids := r.outdoorSolids(p.Block(), feet)
		if cramped(solids, feet) || cast(solids, feet, mgl32.Vec3{0, 0, 1}) < 1000 {
			t.Errorf("something stands on %v", p)
		}
	}
}

func TestVillagesKeepOffTheirRoads(t *testing.T) {
	r := built()
	for _, p := range arrivals() {
		if p.Block() == places.HoltburgBlock || p.Block() == places.FortBlock {
			continue
		}
		buildings := r.infos[p.Block()].Buildings
		if len(buildings) < 12 {
			t.Errorf("%v has only %d buildings", p.Block(), len(buildings))
		}
		for _, b := range buildings {
			for _, at := range slices.Concat(r.solids(b.ModelID, b.Frame)...) {
				if min(mgl32.Abs(at.X()-96), mgl32.Abs(at.Y()-96)) < 5 {
					t.Fatalf("%v: the building at %v is on the road", p.Block(), b.Frame.Origin)
				}
			}
		}
	}
}

// The client drops an object whose origin is outside its landblock.
func TestEverythingStandsInItsOwnLandblock(t *testing.T) {
	for block, info := range built().infos {
		var origins []mgl32.Vec3
		for _, o := range info.Objects {
			origins = append(origins, o.Frame.Origin)
		}
		for _, b := range info.Buildings {
			origins = append(origins, b.Frame.Origin)
		}
		for _, at := range origins {
			if min(at.X(), at.Y()) < 0 || max(at.X(), at.Y()) >= land.BlockSize {
				t.Errorf("%v has something at %v", block, at)
			}
		}
	}
}

func triangles(g *dat.GfxObj) (count, surfaces int) {
	used := map[int16]bool{}
	for _, p := range g.Polygons {
		count, used[p.Value.PosSurface] = count+len(p.Value.VertexIDs)-2, true
	}
	return count, len(used)
}

// Retail's Holtburg has 12 buildings and 114 statics, and a house of 176 triangles in 10 surfaces.
func TestHoltburgHasRetailsMagnitudes(t *testing.T) {
	r := built()
	info := r.infos[places.HoltburgBlock]
	if len(info.Buildings) != 12 || len(info.Objects) < 105 || len(info.Objects) > 125 {
		t.Errorf("%d buildings and %d statics", len(info.Buildings), len(info.Objects))
	}
	var houses, allTriangles, allSurfaces int
	for id, record := range r.portal {
		g, _ := record.(*dat.GfxObj)
		if g == nil || g.DegradeID == 0 {
			continue
		}
		levels := lookUp[*dat.GfxObjDegradeInfo](r, g.DegradeID).Degrades
		if len(levels) != 4 {
			continue
		}
		count, surfaces := triangles(g)
		houses, allTriangles, allSurfaces = houses+1, allTriangles+count, allSurfaces+surfaces
		far, _ := triangles(lookUp[*dat.GfxObj](r, levels[2].ID))
		if far < 10 || far > 30 || levels[0].MaxDist != 48 || levels[1].MaxDist != 64 || levels[2].MaxDist != 390 || levels[3].ID != 0 {
			t.Errorf("house %08X has the levels %+v, and %d triangles from afar", id, levels, far)
		}
	}
	mean, surfaces := allTriangles/houses, float32(allSurfaces)/float32(houses)
	t.Logf("%d statics; %d houses of %d triangles in %.1f surfaces on average", len(info.Objects), houses, mean, surfaces)
	if mean < 160 || mean > 195 || surfaces < 9 || surfaces > 12 {
		t.Error("not retail's magnitudes")
	}
}

func TestDoorsFillTheirDoorwaysUntilTheyOpen(t *testing.T) {
	r := built()
	door := lookUp[*dat.Setup](r, places.DoorSetup)
	table := lookUp[*dat.MotionTable](r, door.DefaultMotionTable)
	const on, off = 0x4000000B, 0x4000000C
	link, _ := table.Links.Get(dat.MotionKey(table.DefaultStyle, off))
	opening, _ := link.Motions.Get(on)
	frames := lookUp[*dat.Animation](r, opening.Anims[0].AnimID).PartFrames
	hooks := []dat.Hook{{Type: dat.HookEthereal, Direction: 1, Ethereal: 1}, {Type: dat.HookEthereal, Direction: -1}}
	if !slices.Equal(frames[1].Hooks, hooks) {
		t.Errorf("the door's hooks are %+v", frames[1].Hooks)
	}
	for i, p := range places.Doors() {
		entry := r.cells[places.HoltburgBlock.Cell(r.infos[places.HoltburgBlock].Buildings[i].Portals[0].OtherCellID)]
		doorway := r.opening(entry, entry.CellPortals[0])
		blocks := func(leaf []bsp.Polygon) bool {
			return cast(leaf, middle(doorway).Add(doorway.Normal()), doorway.Normal().Mul(-1)) < 2
		}
		frame := dat.Frame{Origin: p.Origin, Rotation: p.Rotation}
		if !blocks(r.solids(door.ID, frame)) || blocks(r.solids(door.Parts[0], kit.Within(frame, frames[len(frames)-1].Frames[0]))) {
			t.Errorf("door %d does not shut and open its doorway", i)
		}
	}
}

func BenchmarkBuild(b *testing.B) {
	for b.Loop() {
		builder := town.New(kit.NewCatalog(kit.Town), 1)
		builder.Settle(town.Site{Kind: town.Fortress, Block: places.FortBlock}, []uint32{dat.SetupBase})
	}
}
