package inspect

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"

	"acdream/dat"
	"acdream/internal/testworld/dattest"
)

func verify(t *testing.T, dir string) *Report {
	t.Helper()
	var done, total int
	report, err := Verify(t.Context(), dir, func(d, n int) { done, total = d, n })
	must(t, err)
	if done != report.Records || total != report.Records {
		t.Errorf("progress ended at %d of %d, with %d records", done, total, report.Records)
	}
	return report
}

func TestVerifyReportsEachFault(t *testing.T) {
	dir := t.TempDir()
	w, err := dat.Create(filepath.Join(dir, "CLIENT_PORTAL.DAT"), dat.Portal)
	must(t, err)
	must(t, errors.Join(
		w.PutRaw(dat.SetupBase, nil),
		w.PutRaw(dat.PaletteBase, []byte{0, 0, 0, 4, 8: 0}),
		w.PutRaw(0x0E00001A, make([]byte, 40)),
		w.Put(dat.RenderSurfaceBase, &dat.RenderSurface{Width: 1, Height: 1, Format: dat.FormatA8}),
		w.PutRaw(0x0E00001E, []byte("a table")),
		w.Close(),
	))
	must(t, os.Truncate(dattest.Write(t, dir, dat.HighRes, nil), 2000))

	var out strings.Builder
	must(t, verify(t, dir).Print(&out))
	want := `failed: client_cell_1.dat: the file is missing
failed: client_highres.dat: cut short: it has 2000 of the 4096 bytes that its header promises
failed: CLIENT_PORTAL.DAT: record 04000000: at byte 8: 1 bytes are left after the last field
failed: CLIENT_PORTAL.DAT: record 06000000: 1×1 pixels of format 28 need 1 bytes, but there are 0
failed: CLIENT_PORTAL.DAT: record 0E00001A: it has zeros in place of data, as a download or copy that did not finish leaves
6 records: 5 failed, 2 skipped (empty, or of a type with no known layout)
`
	if diff := cmp.Diff(want, out.String()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestVerifyWithoutThePortalFile(t *testing.T) {
	dir := sampleDir(t)
	must(t, os.Remove(filepath.Join(dir, dat.Portal.FileName())))
	if r := verify(t, dir); r.Failed != 1 || r.Skipped != 1 {
		t.Errorf("got %+v; want the file's one failure, and the indexed image skipped", r)
	}
}

func TestVerifyStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Verify(ctx, sampleDir(t), func(int, int) {}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// fullRecords have something for every figure to count.
func fullRecords() (portal, cell dattest.Records) {
	vertices := dat.VertexArray{VertexType: dat.StandardVertexType, Vertices: dat.Map[uint16, dat.Vertex]{{Value: dat.Vertex{UVs: make([]dat.Vec2, 2)}}}}
	polygons := dat.Map[uint16, dat.Polygon]{{Value: dat.Polygon{
		SidesType: dat.SidesSeparate, VertexIDs: make([]uint16, 3), PosUVIndices: make([]uint8, 3), NegUVIndices: make([]uint8, 3),
	}}}
	leaf := &dat.BSPNode{Tag: dat.TagLeaf}
	tree := &dat.BSPNode{Tag: dat.TagBoth, Pos: leaf, Neg: &dat.BSPNode{Tag: dat.TagPos, Pos: leaf}}
	pose := dat.AnimFrame{Frames: make([]dat.Frame, 1), Hooks: make([]dat.Hook, 1)}
	motions := dat.Map[uint32, dat.MotionData]{{Value: dat.MotionData{Flags: dat.MotionHasVelocity | dat.MotionHasOmega, Anims: make([]dat.AnimData, 1)}}}
	masks := make([]dat.AlphaMap, 1)
	portal = dattest.Records{
		dat.IterationID: dat.CompleteIteration(2072),
		dat.GfxObjBase: &dat.GfxObj{
			Flags: 0xB, Surfaces: []uint32{5, 6}, VertexArray: vertices, DegradeID: 1,
			Polygons: polygons, PhysicsPolygons: polygons, PhysicsBSP: tree, DrawingBSP: leaf,
		},
		dat.EnvironmentBase: &dat.Environment{Cells: dat.Map[uint32, dat.CellStruct]{{Value: dat.CellStruct{
			VertexArray: vertices, Polygons: polygons, PhysicsPolygons: polygons, Portals: []uint16{0}, CellBSP: leaf, PhysicsBSP: tree, DrawingBSP: leaf,
		}}}},
		dat.SetupBase:     &dat.Setup{Parts: []uint32{1}, PlacementFrames: dat.Map[uint32, dat.AnimFrame]{{Value: pose}}, Lights: make(dat.Map[uint32, dat.Light], 1)},
		dat.AnimationBase: &dat.Animation{Flags: dat.AnimationHasPosFrames, NumParts: 1, PosFrames: pose.Frames, PartFrames: []dat.AnimFrame{pose}},
		dat.MotionTableBase: &dat.MotionTable{
			StyleDefaults: make(dat.Map[uint32, uint32], 1), Cycles: motions, Modifiers: motions, Links: dat.Map[uint32, dat.Link]{{Value: dat.Link{Motions: motions}}},
		},
		dat.SceneBase:             &dat.Scene{Objects: make([]dat.SceneObject, 1)},
		dat.GfxObjDegradeInfoBase: &dat.GfxObjDegradeInfo{Degrades: []dat.Degrade{{ID: 1, DegradeMode: 1}}},
		dat.SurfaceBase:           &dat.Surface{Type: dat.SurfaceImage, TextureID: 1, PaletteID: 1},
		dat.SurfaceBase + 1:       &dat.Surface{Color: 1},
		dat.SurfaceTextureBase:    &dat.SurfaceTexture{Textures: []uint32{1}},
		dat.RenderSurfaceBase:     &dat.RenderSurface{Width: 2, Height: 1, Format: dat.FormatA8, Data: []byte{200, 100}},
		dat.PaletteBase:           &dat.Palette{Colors: []uint32{0xFFFFFFFF, 2}},
		dat.RegionID: &dat.RegionDesc{
			PartsMask:    dat.RegionHasSky | dat.RegionHasSounds | dat.RegionHasScenes,
			Sky:          dat.Sky{DayGroups: []dat.DayGroup{{SkyObjects: make([]dat.SkyObject, 1), SkyTime: []dat.SkyTime{{SkyObjReplace: make([]dat.SkyReplace, 1)}}}}},
			SoundTables:  []dat.AmbientTable{{AmbientSounds: make([]dat.AmbientSound, 1)}},
			SceneTypes:   []dat.SceneType{{Scenes: []uint32{1}}},
			TerrainTypes: make([]dat.TerrainType, 1),
			TexMerge:     dat.TexMerge{CornerTerrainMaps: masks, SideTerrainMaps: masks, RoadMaps: masks, TerrainDesc: make([]dat.TerrainTex, 1)},
		},
	}
	upright := dat.Frame{Rotation: mgl32.QuatIdent()}
	stabs := []dat.Stab{{Frame: upright}}
	cell = dattest.Records{
		dat.IterationID: dat.CompleteIteration(982),
		0xA9B4FFFF:      &dat.LandBlock{HasObjects: 1, Terrain: [81]uint16{1}, Height: [81]uint8{200, 200}},
		0xA9B3FFFF:      &dat.LandBlock{Terrain: [81]uint16{1}, Height: [81]uint8{7}},
		0xA9B4FFFE: &dat.LandBlockInfo{
			NumCells: 1, Objects: stabs, Buildings: []dat.Building{{Frame: upright, Portals: []dat.BuildingPortal{{OtherCellID: 0x100}}}},
			PackMask: dat.LandBlockInfoHasRestrictions, Restrictions: dat.Map[uint32, uint32]{{Key: 0xA9B40001}},
		},
		0xA9B40100: &dat.EnvCell{
			Flags: 0xB, Surfaces: []uint16{1}, Position: upright, CellPortals: []dat.CellPortal{{OtherCellID: dat.Outdoors}},
			VisibleCells: []uint16{1}, StaticObjects: stabs,
		},
	}
	return portal, cell
}

func TestEndOfRetailFilesAreTallied(t *testing.T) {
	portal, cell := fullRecords()
	report := verify(t, dattest.Dir(t, portal, cell))
	if report.Failed != 0 {
		t.Fatalf("a difference must only warn: %v", report.Failures)
	}
	got := figures{}
	for _, w := range report.Warnings {
		got[w.Figure] = w.Got
		// Our writer leaves these header fields 0; any other 0 is a figure that nothing counts.
		if w.Got == 0 && !strings.Contains(w.Figure, ".free_") && w.Figure != "portal.master_map" {
			t.Errorf("%s was not counted", w.Figure)
		}
	}
	for name, want := range (figures{
		"cell.entries": 5, "LandBlock.height_index_sum": 407, "A9B3.height_index_sum": 7, "LandBlock.with_objects": 1,
		"GfxObj.surface_id_sum": 11, "GfxObj.polygon_vertices_both_lists": 6, "GfxObj.physics_bsp_nodes": 4,
		"Environment.max_bsp_depth": 3, "MotionTable.anims": 3, "Texture_portal.byte_sum": 300, "Palette.argb_sum": 1<<32 + 1,
	}) {
		if got[name] != want {
			t.Errorf("%s is %d, want %d", name, got[name], want)
		}
	}
}
