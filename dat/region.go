package dat

import "acdream/dat/internal/codec"

// Bits of RegionDesc.PartsMask, each saying that a field is stored.
const (
	RegionHasSounds = 0x1
	RegionHasScenes = 0x2
	RegionHasSky    = 0x10
	RegionHasMisc   = 0x200
)

// A RegionDesc holds what the whole world shares. The game has one, RegionID.
type RegionDesc struct {
	ID              uint32
	RegionNumber    uint32
	Version         uint32
	RegionName      string
	LandDefs        LandDefs
	GameTime        GameTime
	PartsMask       uint32
	Sky             Sky
	SoundTables     []AmbientTable
	SceneTypes      []SceneType
	TerrainTypes    []TerrainType
	LandSurfaceType uint32 // only 0 is known
	TexMerge        TexMerge
	Misc            RegionMisc
}

func (r *RegionDesc) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	c.U32("regionNumber", &r.RegionNumber)
	c.U32("version", &r.Version)
	c.Text("regionName", &r.RegionName)
	codec.Struct(c, "landDefs", &r.LandDefs, (*LandDefs).layout)
	codec.Struct(c, "gameTime", &r.GameTime, (*GameTime).layout)
	c.U32("partsMask", &r.PartsMask)
	if c.Optional("sky", r.PartsMask&RegionHasSky != 0, len(r.Sky.DayGroups) > 0) {
		codec.Struct(c, "sky", &r.Sky, (*Sky).layout)
	}
	if c.Optional("soundTables", r.PartsMask&RegionHasSounds != 0, len(r.SoundTables) > 0) {
		layoutList(c, "soundTables", &r.SoundTables, 8, (*AmbientTable).layout)
	}
	if c.Optional("sceneTypes", r.PartsMask&RegionHasScenes != 0, len(r.SceneTypes) > 0) {
		layoutList(c, "sceneTypes", &r.SceneTypes, 8, (*SceneType).layout)
	}
	layoutList(c, "terrainTypes", &r.TerrainTypes, 12, (*TerrainType).layout)
	if c.U32("landSurfaceType", &r.LandSurfaceType); r.LandSurfaceType != 0 {
		c.Failf("landSurfaceType is %d, and only 0 is known", r.LandSurfaceType)
	}
	codec.Struct(c, "texMerge", &r.TexMerge, (*TexMerge).layout)
	if c.Optional("misc", r.PartsMask&RegionHasMisc != 0, r.Misc != RegionMisc{}) {
		codec.Struct(c, "misc", &r.Misc, (*RegionMisc).layout)
	}
}

// LandDefs are the dimensions of the world.
type LandDefs struct {
	NumBlockLength  int32
	NumBlockWidth   int32
	SquareLength    float32
	LBlockLength    int32
	VertexPerCell   int32
	MaxObjHeight    float32
	SkyHeight       float32
	RoadWidth       float32
	LandHeightTable [256]float32 // metres, by LandBlock.Height
}

func (d *LandDefs) layout(c *codec.Codec) {
	c.I32("numBlockLength", &d.NumBlockLength)
	c.I32("numBlockWidth", &d.NumBlockWidth)
	c.F32("squareLength", &d.SquareLength)
	c.I32("lBlockLength", &d.LBlockLength)
	c.I32("vertexPerCell", &d.VertexPerCell)
	c.F32("maxObjHeight", &d.MaxObjHeight)
	c.F32("skyHeight", &d.SkyHeight)
	c.F32("roadWidth", &d.RoadWidth)
	c.F32Array("landHeightTable", d.LandHeightTable[:])
}

// An AmbientTable is the sounds of one kind of place.
type AmbientTable struct {
	SoundTableID  uint32
	AmbientSounds []AmbientSound
}

func (t *AmbientTable) layout(c *codec.Codec) {
	c.U32("soundTableId", &t.SoundTableID)
	layoutList(c, "ambientSounds", &t.AmbientSounds, 20, (*AmbientSound).layout)
}

// An AmbientSound plays now and then, or all the time.
type AmbientSound struct {
	SoundType  uint32
	Volume     float32
	BaseChance float32 // 0 for continuous
	MinRate    float32
	MaxRate    float32
}

func (s *AmbientSound) layout(c *codec.Codec) {
	c.U32("soundType", &s.SoundType)
	c.F32("volume", &s.Volume)
	c.F32("baseChance", &s.BaseChance)
	c.F32("minRate", &s.MinRate)
	c.F32("maxRate", &s.MaxRate)
}

// A SceneType lists the Scenes that may grow on a vertex.
type SceneType struct {
	StbIndex uint32 // into RegionDesc.SoundTables
	Scenes   []uint32
}

func (t *SceneType) layout(c *codec.Codec) {
	c.U32("stbIndex", &t.StbIndex)
	layoutNumbers(c, "scenes", &t.Scenes)
}

// A TerrainType is a kind of ground.
type TerrainType struct {
	TerrainName  string
	TerrainColor uint32   // 0xAARRGGBB
	SceneTypes   []uint32 // indices into RegionDesc.SceneTypes
}

func (t *TerrainType) layout(c *codec.Codec) {
	c.Text("terrainName", &t.TerrainName)
	c.U32("terrainColor", &t.TerrainColor)
	layoutNumbers(c, "sceneTypes", &t.SceneTypes)
}

// TexMerge holds the terrain textures and the masks that blend them.
type TexMerge struct {
	BaseTexSize       uint32
	CornerTerrainMaps []AlphaMap
	SideTerrainMaps   []AlphaMap
	RoadMaps          []AlphaMap
	TerrainDesc       []TerrainTex
}

func (m *TexMerge) layout(c *codec.Codec) {
	c.U32("baseTexSize", &m.BaseTexSize)
	layoutList(c, "cornerTerrainMaps", &m.CornerTerrainMaps, 8, (*AlphaMap).layout)
	layoutList(c, "sideTerrainMaps", &m.SideTerrainMaps, 8, (*AlphaMap).layout)
	layoutList(c, "roadMaps", &m.RoadMaps, 8, (*AlphaMap).layout)
	layoutList(c, "terrainDesc", &m.TerrainDesc, 44, (*TerrainTex).layout)
}

// An AlphaMap is a blend mask for the corners that Code names.
type AlphaMap struct {
	Code      uint32
	TextureID uint32 // a SurfaceTexture
}

func (m *AlphaMap) layout(c *codec.Codec) {
	c.U32("code", &m.Code)
	c.U32("textureId", &m.TextureID)
}

// A TerrainTex is the look of one terrain type.
type TerrainTex struct {
	TerrainType     uint32 // 32 for roads
	TextureID       uint32 // a SurfaceTexture
	TexTiling       uint32
	MaxVertBright   uint32
	MinVertBright   uint32
	MaxVertSaturate uint32
	MinVertSaturate uint32
	MaxVertHue      uint32
	MinVertHue      uint32
	DetailTexTiling uint32
	DetailTextureID uint32
}

func (t *TerrainTex) layout(c *codec.Codec) {
	c.U32("terrainType", &t.TerrainType)
	c.U32("textureId", &t.TextureID)
	c.U32("texTiling", &t.TexTiling)
	c.U32("maxVertBright", &t.MaxVertBright)
	c.U32("minVertBright", &t.MinVertBright)
	c.U32("maxVertSaturate", &t.MaxVertSaturate)
	c.U32("minVertSaturate", &t.MinVertSaturate)
	c.U32("maxVertHue", &t.MaxVertHue)
	c.U32("minVertHue", &t.MinVertHue)
	c.U32("detailTexTiling", &t.DetailTexTiling)
	c.U32("detailTextureId", &t.DetailTextureID)
}

// RegionMisc names the map images and a few special models.
type RegionMisc struct {
	Version         uint32
	GameMapID       uint32
	AutotestMapID   uint32
	AutotestMapSize uint32
	ClearCellID     uint32
	ClearMonsterID  uint32
}

func (m *RegionMisc) layout(c *codec.Codec) {
	c.U32("version", &m.Version)
	c.U32("gameMapId", &m.GameMapID)
	c.U32("autotestMapId", &m.AutotestMapID)
	c.U32("autotestMapSize", &m.AutotestMapSize)
	c.U32("clearCellId", &m.ClearCellID)
	c.U32("clearMonsterId", &m.ClearMonsterID)
}
