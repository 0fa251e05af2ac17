package inspect

import "acdream/dat"

// figures are counts and sums over a file, by name.
type figures map[string]uint64

// The landblocks whose own figures are known: Holtburg and the one south of it.
const (
	holtburg        = 0xA9B40000
	southOfHoltburg = 0xA9B30000
)

func iterationFigure(kind dat.Kind) string { return kind.String() + ".iteration" }

// tallyFile returns the figures of the header and the directory.
func tallyFile(f listedFile) figures {
	h, t := f.Header(), figures{}
	for name, v := range map[string]uint32{
		"block_size": h.BlockSize, "file_size": h.FileSize, "data_set": h.DataSet, "subset": h.Subset,
		"free_head": h.FreeHead, "free_tail": h.FreeTail, "free_count": h.FreeCount, "root": h.Root,
		"master_map": h.MasterMapID, "engine_version": h.EngineVersion, "entries": uint32(len(f.entries)),
	} {
		t[f.Kind().String()+"."+name] = uint64(v)
	}
	var ids, sizes uint64
	for _, e := range f.entries {
		ids += uint64(e.ID)
		sizes += uint64(e.Size)
	}
	t[f.Kind().String()+".id_sum"], t[f.Kind().String()+".size_sum"] = ids, sizes
	if it, err := f.Iteration(); err == nil { // a damaged one fails in its turn
		t[iterationFigure(f.Kind())] = uint64(it.Total)
	}
	return t
}

func (t figures) add(name string, n int) { t[name] += uint64(n) }

func (t figures) addIf(name string, holds bool) {
	if holds {
		t[name]++
	}
}

func sum[T uint8 | uint16 | uint32](values []T) (total uint64) {
	for _, v := range values {
		total += uint64(v)
	}
	return total
}

func (t figures) addRecord(kind dat.Kind, id uint32, record dat.Record) {
	switch r := record.(type) {
	case *dat.LandBlock:
		t.addLandBlock(id, r)
	case *dat.LandBlockInfo:
		t.addLandBlockInfo(id, r)
	case *dat.EnvCell:
		t.addEnvCell(r)
	case *dat.Environment:
		t.addEnvironment(r)
	case *dat.GfxObj:
		t.addGfxObj(r)
	case *dat.Setup:
		t.addSetup(r)
	case *dat.Animation:
		t.addAnimation(r)
	case *dat.MotionTable:
		t.addMotionTable(r)
	case *dat.GfxObjDegradeInfo:
		t.addDegradeInfo(r)
	case *dat.Surface:
		t.addSurface(r)
	case *dat.RenderSurface:
		t.addImage("Texture_"+kind.String(), r)
	case *dat.RegionDesc:
		t.addRegion(r)
	case *dat.Scene:
		t["Scene.n"]++
		t.add("Scene.objects", len(r.Objects))
	case *dat.SurfaceTexture:
		t["SurfaceTexture.n"]++
		t.add("SurfaceTexture.textures", len(r.Textures))
		t["SurfaceTexture.texture_id_sum"] += sum(r.Textures)
	case *dat.Palette:
		t["Palette.n"]++
		t.add("Palette.colours", len(r.Colors))
		t["Palette.argb_sum"] += sum(r.Colors)
	}
}

func (t figures) addLandBlock(id uint32, r *dat.LandBlock) {
	heights, terrain := sum(r.Height[:]), sum(r.Terrain[:])
	t["LandBlock.n"]++
	t.addIf("LandBlock.with_objects", r.HasObjects != 0)
	t["LandBlock.height_index_sum"] += heights
	t["LandBlock.terrain_word_sum"] += terrain
	switch id {
	case holtburg | dat.LandBlockSuffix:
		t["A9B4.height_index_sum"], t["A9B4.terrain_word_sum"] = heights, terrain
	case southOfHoltburg | dat.LandBlockSuffix:
		t["A9B3.height_index_sum"], t["A9B3.terrain_word_sum"] = heights, terrain
	}
}

func (t figures) addLandBlockInfo(id uint32, r *dat.LandBlockInfo) {
	t["LandBlockInfo.n"]++
	t["LandBlockInfo.num_cells_sum"] += uint64(r.NumCells)
	t.add("LandBlockInfo.objects", len(r.Objects))
	t.add("LandBlockInfo.buildings", len(r.Buildings))
	t.add("LandBlockInfo.restrictions", len(r.Restrictions))
	for _, b := range r.Buildings {
		t.add("LandBlockInfo.building_portals", len(b.Portals))
	}
	if id == holtburg|dat.LandBlockInfoSuffix {
		t["A9B4.num_cells"] = uint64(r.NumCells)
		t.add("A9B4.objects", len(r.Objects))
		t.add("A9B4.buildings", len(r.Buildings))
	}
}

func (t figures) addEnvCell(r *dat.EnvCell) {
	t["EnvCell.n"]++
	t.add("EnvCell.surfaces", len(r.Surfaces))
	t.add("EnvCell.portals", len(r.CellPortals))
	t.add("EnvCell.visible_cells", len(r.VisibleCells))
	t.add("EnvCell.statics", len(r.StaticObjects))
	t.addIf("EnvCell.restricted", r.Flags&dat.EnvCellHasRestriction != 0)
	t.addIf("EnvCell.seen_outside", r.Flags&dat.EnvCellSeenOutside != 0)
}

func (t figures) addEnvironment(r *dat.Environment) {
	t["Environment.n"]++
	t.add("Environment.cell_structs", len(r.Cells))
	for _, pair := range r.Cells {
		s := pair.Value
		t.addVertices("Environment", s.VertexArray)
		t.add("Environment.polygons", len(s.Polygons))
		t.add("Environment.physics_polygons", len(s.PhysicsPolygons))
		t.add("Environment.portals", len(s.Portals))
		t.addIf("Environment.with_drawing_bsp", s.DrawingBSP != nil)
		t["Environment.max_bsp_depth"] = max(t["Environment.max_bsp_depth"],
			t.addTree("Environment.cell_bsp_nodes", s.CellBSP),
			t.addTree("Environment.physics_bsp_nodes", s.PhysicsBSP),
			t.addTree("Environment.drawing_bsp_nodes", s.DrawingBSP))
	}
}

func (t figures) addVertices(owner string, a dat.VertexArray) {
	uvs := 0
	for _, v := range a.Vertices {
		uvs += len(v.Value.UVs)
	}
	t.add(owner+".vertices", len(a.Vertices))
	t.add(owner+".uvs", uvs)
}

// addTree counts a tree's nodes, and returns its depth.
func (t figures) addTree(name string, n *dat.BSPNode) uint64 {
	if n == nil {
		return 0
	}
	t[name]++
	return 1 + max(t.addTree(name, n.Pos), t.addTree(name, n.Neg))
}

func (t figures) addGfxObj(r *dat.GfxObj) {
	t["GfxObj.n"]++
	t.add("GfxObj.surfaces", len(r.Surfaces))
	t["GfxObj.surface_id_sum"] += sum(r.Surfaces)
	t.addVertices("GfxObj", r.VertexArray)
	t.add("GfxObj.polygons", len(r.Polygons))
	t.add("GfxObj.physics_polygons", len(r.PhysicsPolygons))
	for _, polygons := range []dat.Map[uint16, dat.Polygon]{r.Polygons, r.PhysicsPolygons} {
		for _, p := range polygons {
			t.add("GfxObj.polygon_vertices_both_lists", len(p.Value.VertexIDs))
			t.add("GfxObj.pos_uv_indices", len(p.Value.PosUVIndices))
			t.add("GfxObj.neg_uv_indices", len(p.Value.NegUVIndices))
		}
	}
	t.addIf("GfxObj.with_degrade", r.DegradeID != 0)
	t.addTree("GfxObj.physics_bsp_nodes", r.PhysicsBSP)
	t.addTree("GfxObj.drawing_bsp_nodes", r.DrawingBSP)
}

func (t figures) addSetup(r *dat.Setup) {
	t["Setup.n"]++
	t.add("Setup.parts", len(r.Parts))
	t.add("Setup.placements", len(r.PlacementFrames))
	t.add("Setup.lights", len(r.Lights))
	for _, p := range r.PlacementFrames {
		t.add("Setup.placement_hooks", len(p.Value.Hooks))
	}
}

func (t figures) addAnimation(r *dat.Animation) {
	t["Animation.n"]++
	t["Animation.parts"] += uint64(r.NumParts)
	t.add("Animation.pos_frames", len(r.PosFrames))
	t.add("Animation.part_frames", len(r.PartFrames))
	for _, f := range r.PartFrames {
		t.add("Animation.frames", len(f.Frames))
		t.add("Animation.hooks", len(f.Hooks))
	}
}

func (t figures) addMotionTable(r *dat.MotionTable) {
	t["MotionTable.n"]++
	t.add("MotionTable.style_defaults", len(r.StyleDefaults))
	t.add("MotionTable.links", len(r.Links))
	t.addMotions("MotionTable.cycles", r.Cycles)
	t.addMotions("MotionTable.modifiers", r.Modifiers)
	for _, link := range r.Links {
		t.addMotions("MotionTable.link_targets", link.Value.Motions)
	}
}

func (t figures) addMotions(name string, motions dat.Map[uint32, dat.MotionData]) {
	t.add(name, len(motions))
	for _, m := range motions {
		t.add("MotionTable.anims", len(m.Value.Anims))
		t.addIf("MotionTable.with_velocity", m.Value.Flags&dat.MotionHasVelocity != 0)
		t.addIf("MotionTable.with_omega", m.Value.Flags&dat.MotionHasOmega != 0)
	}
}

func (t figures) addDegradeInfo(r *dat.GfxObjDegradeInfo) {
	t["DegradeInfo.n"]++
	t.add("DegradeInfo.levels", len(r.Degrades))
	for _, d := range r.Degrades {
		t["DegradeInfo.id_sum"] += uint64(d.ID)
		t["DegradeInfo.mode_sum"] += uint64(d.DegradeMode)
	}
}

func (t figures) addSurface(r *dat.Surface) {
	t["Surface.n"]++
	t["Surface.type_sum"] += uint64(r.Type)
	t["Surface.texture_id_sum"] += uint64(r.TextureID)
	t["Surface.palette_id_sum"] += uint64(r.PaletteID)
	t["Surface.colour_sum"] += uint64(r.Color)
}

func (t figures) addImage(group string, r *dat.RenderSurface) {
	t[group+".n"]++
	t[group+".width_sum"] += uint64(r.Width)
	t[group+".height_sum"] += uint64(r.Height)
	t.add(group+".data_bytes", len(r.Data))
	t[group+".byte_sum"] += sum(r.Data)
}

func (t figures) addRegion(r *dat.RegionDesc) {
	t.add("Region.day_groups", len(r.Sky.DayGroups))
	for _, day := range r.Sky.DayGroups {
		t.add("Region.sky_objects", len(day.SkyObjects))
		t.add("Region.sky_times", len(day.SkyTime))
		for _, at := range day.SkyTime {
			t.add("Region.sky_replacements", len(at.SkyObjReplace))
		}
	}
	t.add("Region.sound_tables", len(r.SoundTables))
	for _, table := range r.SoundTables {
		t.add("Region.ambient_sounds", len(table.AmbientSounds))
	}
	t.add("Region.scene_types", len(r.SceneTypes))
	for _, sceneType := range r.SceneTypes {
		t.add("Region.scene_refs", len(sceneType.Scenes))
	}
	t.add("Region.terrain_types", len(r.TerrainTypes))
	t.add("Region.corner_maps", len(r.TexMerge.CornerTerrainMaps))
	t.add("Region.side_maps", len(r.TexMerge.SideTerrainMaps))
	t.add("Region.road_maps", len(r.TexMerge.RoadMaps))
	t.add("Region.terrain_descs", len(r.TexMerge.TerrainDesc))
}
