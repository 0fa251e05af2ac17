package dat

import (
	"encoding/binary"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var le = binary.LittleEndian

// writeFile has fill write a file of the given kind in dir, and returns its path.
func writeFile(tb testing.TB, dir string, kind Kind, fill func(*Writer)) string {
	tb.Helper()
	path := filepath.Join(dir, kind.FileName())
	w, err := Create(path, kind)
	must(tb, err)
	fill(w)
	must(tb, w.Close())
	return path
}

func putAll(tb testing.TB, records map[uint32]Record) func(*Writer) {
	return func(w *Writer) {
		for _, id := range slices.Sorted(maps.Keys(records)) {
			must(tb, w.Put(id, records[id]))
		}
	}
}

func cellFileBytes(tb testing.TB, fill func(*Writer)) []byte {
	tb.Helper()
	data, err := os.ReadFile(writeFile(tb, tb.TempDir(), Cell, fill))
	must(tb, err)
	return data
}

func openFile(tb testing.TB, kind Kind, fill func(*Writer)) *File {
	tb.Helper()
	f, err := Open(writeFile(tb, tb.TempDir(), kind, fill))
	must(tb, err)
	tb.Cleanup(func() { must(tb, f.Close()) })
	return f
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// wantError checks that err mentions each of the parts.
func wantError(tb testing.TB, err error, parts ...string) {
	tb.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			tb.Errorf("error is %v; want it to mention %q", err, part)
		}
	}
}

func words(values ...uint32) (data []byte) {
	for _, v := range values {
		data = le.AppendUint32(data, v)
	}
	return data
}

// sampleRecords has a record of every type, with something in its deeper lists.
// The cell file's are those with ids from 0xA0000000, the Iteration aside.
func sampleRecords() map[uint32]Record {
	vertices := VertexArray{StandardVertexType, Map[uint16, Vertex]{{7, Vertex{UVs: []Vec2{{1, 2}}}}}}
	polygons := Map[uint16, Polygon]{{3, Polygon{VertexIDs: []uint16{7}, PosUVIndices: []uint8{0}}}}
	tree := &BSPNode{Tag: TagPortal, Pos: &BSPNode{Tag: TagLeaf}, Neg: &BSPNode{Tag: TagNeither}}
	poses := []AnimFrame{{Frames: make([]Frame, 1), Hooks: []Hook{{}, {Type: HookReplaceObject, GfxObjID: 0x01010123}}}}
	motions := Map[uint32, MotionData]{{1, MotionData{Flags: MotionHasOmega, Anims: make([]AnimData, 1)}}}
	look := ObjDesc{PaletteBase, []SubPalette{{PaletteBase + 0x8000, 1, 2}}, []TextureChange{{1, SurfaceTextureBase, SurfaceTextureBase + 1}}, []PartChange{{2, GfxObjBase}}}
	sex := Sex{
		Name: "Mâle", Base: look, HairColors: []uint32{1}, HairStyles: []HairStyle{{Bald: 1, Look: look}, {}},
		Eyes: []EyeStrip{{BaldLook: look}}, Mouths: make([]FaceStrip, 2), Footwear: make([]Gear, 2),
	}
	heritage := Heritage{SkillCosts: make([]SkillCost, 1), Templates: []Template{{Trained: []uint32{6}}, {}}, Sexes: Map[uint32, Sex]{{1, sex}, {Key: 2}}}
	spell := Spell{Name: "Épée", Description: "Cuts.", Type: SpellTypeEnchantment, Duration: 60}
	spell.SetFormula([8]uint32{1, 63, 7})
	spells := Map[uint32, Spell]{{1, spell}, {2, Spell{Type: SpellTypePortalSummon, PortalLifetime: 5}}, {Key: 3}}
	contracts := Map[uint32, Contract]{{1, Contract{QuestFlags: make([]string, 6)}}}
	one := []uint32{0}
	return map[uint32]Record{
		SpellTableID:      &SpellTable{SpellTableID, HashTable[Spell]{8, spells}, HashTable[SpellSet]{4, Map[uint32, SpellSet]{{1, SpellSet{Map[uint32, []uint32]{{2, one}}}}}}},
		ComponentTableID:  &ComponentTable{ComponentTableID, HashTable[Component]{8, Map[uint32, Component]{{Key: 1}}}},
		ExperienceTableID: &ExperienceTable{ExperienceTableID, one, one, one, []uint32{0, 5}, []uint64{1 << 40}, one},
		ContractTableID:   &ContractTable{ContractTableID, HashTable[Contract]{8, contracts}},
		PoseTableID:       &PoseTable{PoseTableID, TextTable[string]{8, []TextPair[string]{{"\x1B", ""}}}, TextTable[Emote]{8, make([]TextPair[Emote], 1)}},
		CombatTableBase:   &CombatTable{CombatTableBase, make([]Maneuver, 1)},
		IDMapBase:         &IDMap{ID: IDMapBase, IDs: Map[uint32, uint32]{{1, 2}}, ServerNames: Map[uint32, string]{{Key: 1}}, Sizes: [4]uint8{1, 2, 3, 4}},
		TitleNamesID:      &EnumNames{TitleNamesID, 0, 1, Map[uint32, string]{{1, "a"}}},
		TitleTextsID:      &StringTable{TitleTextsID, 1, 2, Map[uint32, Text]{{1, Text{Strings: []string{"世界 🜁", ""}, Flag: 1}}, {Key: 2}}},
		CharGenID:         &CharGen{ID: CharGenID, StartAreas: []StartArea{{"Yaraq", make([]Position, 1)}}, Heritages: Map[uint32, Heritage]{{1, heritage}, {Key: 2}}},
		SkillTableID:      &SkillTable{SkillTableID, HashTable[Skill]{32, Map[uint32, Skill]{{24, Skill{Name: "Run", LearnMod: 1}}, {Key: 22}}}},
		VitalTableID:      &VitalTable{ID: VitalTableID, Health: Formula{Weight1: 1, Divisor: 2, Attribute1: 2}},
		ClothingTableBase: &ClothingTable{
			ID:     ClothingTableBase,
			Fits:   HashTable[ClothingFit]{8, Map[uint32, ClothingFit]{{SetupBase, ClothingFit{[]ClothingPart{{9, GfxObjBase, Map[uint32, uint32]{{1, 2}}}}}}}},
			Colors: HashTable[ClothingColor]{8, Map[uint32, ClothingColor]{{2, ClothingColor{Dyes: []ClothingDye{{[]ColorRange{{8, 16}}, PaletteSetBase}}}}}},
		},
		GfxObjBase: &GfxObj{
			ID: GfxObjBase, Flags: GfxObjHasPhysics | GfxObjHasDrawing, Surfaces: make([]uint32, 130), VertexArray: vertices,
			PhysicsPolygons: polygons, PhysicsBSP: tree, Polygons: polygons, DrawingBSP: tree,
		},
		SetupBase:             &Setup{ID: SetupBase, Parts: []uint32{1}, PlacementFrames: Map[uint32, AnimFrame]{{PlacementResting, poses[0]}}},
		AnimationBase:         &Animation{ID: AnimationBase, NumParts: 1, PartFrames: poses},
		PaletteBase:           &Palette{PaletteBase, []uint32{1, 2}},
		SurfaceTextureBase:    &SurfaceTexture{ID: SurfaceTextureBase, Textures: []uint32{RenderSurfaceBase}},
		RenderSurfaceBase:     &RenderSurface{ID: RenderSurfaceBase, Width: 1, Height: 1, Format: FormatP8, Data: []byte{1}, DefaultPaletteID: PaletteBase},
		SurfaceBase:           &Surface{Type: SurfaceImage, TextureID: SurfaceTextureBase},
		MotionTableBase:       &MotionTable{ID: MotionTableBase, Cycles: motions, Links: Map[uint32, Link]{{1, Link{motions}}}},
		WaveBase:              &Wave{WaveBase, []byte{1}, []byte{2, 3}},
		EnvironmentBase:       &Environment{EnvironmentBase, Map[uint32, CellStruct]{{0, CellStruct{VertexArray: vertices, Polygons: polygons, CellBSP: tree, PhysicsBSP: tree}}}},
		PaletteSetBase:        &PaletteSet{PaletteSetBase, []uint32{PaletteBase}},
		GfxObjDegradeInfoBase: &GfxObjDegradeInfo{GfxObjDegradeInfoBase, make([]Degrade, 2)},
		SceneBase:             &Scene{SceneBase, make([]SceneObject, 1)},
		RegionID: &RegionDesc{
			ID: RegionID, RegionName: "Déreth™", PartsMask: RegionHasSky,
			GameTime: GameTime{DaysOfWeek: []string{"a"}}, Sky: Sky{DayGroups: []DayGroup{{SkyTime: make([]SkyTime, 1)}}},
		},
		SoundTableBase:         &SoundTable{SoundTableBase, SoundNode{Children: []SoundNode{{Children: []SoundNode{{Entries: make([]SoundEntry, 1)}}}}}},
		ParticleEmitterBase:    &ParticleEmitter{ID: ParticleEmitterBase, Birthrate: 0.2},
		PhysicsScriptBase:      &PhysicsScript{PhysicsScriptBase, []ScriptStep{{1, Hook{Type: HookCallPES, ScriptID: 5}}}},
		PhysicsScriptTableBase: &PhysicsScriptTable{PhysicsScriptTableBase, Map[uint32, ScriptChoices]{{4, ScriptChoices{make([]ScriptMod, 1)}}}},
		0xA9B4FFFF:             &LandBlock{ID: 0xA9B4FFFF},
		0xA9B4FFFE:             &LandBlockInfo{ID: 0xA9B4FFFE, Buildings: []Building{{Portals: []BuildingPortal{{StabList: []uint16{1}}}}}},
		0xA9B40100:             &EnvCell{ID: 0xA9B40100, Flags: EnvCellHasStatics, Surfaces: []uint16{1}, StaticObjects: make([]Stab, 1)},
		IterationID:            &Iteration{Total: 5, Runs: []IterationRun{{-2, 1}, {-3, 7}}},
	}
}

func sampleKind(id uint32) Kind {
	if id >= 0xA0000000 {
		return Cell
	}
	if id&TypeMask == StringTableBase {
		return Local
	}
	return Portal
}
