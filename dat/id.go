package dat

// In the portal file the top byte of an id gives the record's type. These are the first id of each.
const (
	GfxObjBase             = 0x01000000
	SetupBase              = 0x02000000
	AnimationBase          = 0x03000000
	PaletteBase            = 0x04000000
	SurfaceTextureBase     = 0x05000000
	RenderSurfaceBase      = 0x06000000 // and the next top byte too
	SurfaceBase            = 0x08000000
	MotionTableBase        = 0x09000000
	WaveBase               = 0x0A000000
	EnvironmentBase        = 0x0D000000
	PaletteSetBase         = 0x0F000000
	ClothingTableBase      = 0x10000000
	GfxObjDegradeInfoBase  = 0x11000000
	SceneBase              = 0x12000000
	RegionDescBase         = 0x13000000
	SoundTableBase         = 0x20000000
	EnumNamesBase          = 0x22000000
	StringTableBase        = 0x23000000 // in the language file
	IDMapBase              = 0x25000000
	DualIDMapBase          = 0x27000000 // IDMaps too
	CombatTableBase        = 0x30000000
	ParticleEmitterBase    = 0x32000000
	PhysicsScriptBase      = 0x33000000
	PhysicsScriptTableBase = 0x34000000

	// TypeMask leaves the base of a portal id: id&TypeMask == SetupBase.
	TypeMask = 0xFF000000
)

// In the cell file an id is XXYYnnnn: a landblock's east and north index, then one of these.
const (
	FirstEnvCell        = 0x0100
	LastEnvCell         = 0xFFFD
	LandBlockInfoSuffix = 0xFFFE
	LandBlockSuffix     = 0xFFFF
)

// Ids of single records.
const (
	RegionID           = RegionDescBase // the game's one RegionDesc
	CharGenID          = 0x0E000002
	VitalTableID       = 0x0E000003
	SkillTableID       = 0x0E000004
	PoseTableID        = 0x0E000007
	SpellTableID       = 0x0E00000E
	ComponentTableID   = 0x0E00000F
	ExperienceTableID  = 0x0E000018
	ContractTableID    = 0x0E00001D
	TitleNamesID       = 0x22000041 // the EnumNames of characters' titles
	TitleTextsID       = 0x2300000E // the StringTable that has those names as its keys
	MaterialNamesID    = 0x27000000 // the IDMap that names what items are made of
	ComponentClassesID = 0x27000002 // the IDMap from a component to its item's class
	IterationID        = 0xFFFF0001 // in every file
)

var (
	iterationType     = typeFor[Iteration]()
	landBlockType     = typeFor[LandBlock]()
	landBlockInfoType = typeFor[LandBlockInfo]()
	envCellType       = typeFor[EnvCell]()
	stringTableType   = typeFor[StringTable]()
	idMapType         = typeFor[IDMap]().named("IdMap")

	// Each id with the top byte of CharGenID has a type of its own.
	tableTypes = map[uint32]*recordType{
		CharGenID:         typeFor[CharGen](),
		VitalTableID:      typeFor[VitalTable](),
		SkillTableID:      typeFor[SkillTable](),
		PoseTableID:       typeFor[PoseTable](),
		SpellTableID:      typeFor[SpellTable](),
		ComponentTableID:  typeFor[ComponentTable](),
		ExperienceTableID: typeFor[ExperienceTable](),
		ContractTableID:   typeFor[ContractTable](),
	}

	portalTypes = [256]*recordType{
		GfxObjBase >> 24:             typeFor[GfxObj](),
		SetupBase >> 24:              typeFor[Setup](),
		AnimationBase >> 24:          typeFor[Animation](),
		PaletteBase >> 24:            typeFor[Palette](),
		SurfaceTextureBase >> 24:     typeFor[SurfaceTexture](),
		RenderSurfaceBase >> 24:      typeFor[RenderSurface](),
		RenderSurfaceBase>>24 + 1:    typeFor[RenderSurface](),
		SurfaceBase >> 24:            typeFor[Surface](),
		MotionTableBase >> 24:        typeFor[MotionTable](),
		WaveBase >> 24:               typeFor[Wave](),
		EnvironmentBase >> 24:        typeFor[Environment](),
		PaletteSetBase >> 24:         typeFor[PaletteSet](),
		ClothingTableBase >> 24:      typeFor[ClothingTable](),
		GfxObjDegradeInfoBase >> 24:  typeFor[GfxObjDegradeInfo](),
		SceneBase >> 24:              typeFor[Scene](),
		RegionDescBase >> 24:         typeFor[RegionDesc](),
		SoundTableBase >> 24:         typeFor[SoundTable](),
		EnumNamesBase >> 24:          typeFor[EnumNames](),
		IDMapBase >> 24:              idMapType,
		DualIDMapBase >> 24:          idMapType,
		CombatTableBase >> 24:        typeFor[CombatTable](),
		ParticleEmitterBase >> 24:    typeFor[ParticleEmitter](),
		PhysicsScriptBase >> 24:      typeFor[PhysicsScript](),
		PhysicsScriptTableBase >> 24: typeFor[PhysicsScriptTable](),
	}
)

// typeOf returns the type that id has in a file of this kind, or nil if its layout is unknown.
func (k Kind) typeOf(id uint32) *recordType {
	switch suffix := uint16(id); {
	case id == IterationID:
		return iterationType
	case k == Portal && id>>24 == CharGenID>>24:
		return tableTypes[id]
	case k == Portal || k == HighRes:
		return portalTypes[id>>24]
	case k == Local && id&TypeMask == StringTableBase:
		return stringTableType
	case k != Cell || suffix < FirstEnvCell:
		return nil
	case suffix == LandBlockSuffix:
		return landBlockType
	case suffix == LandBlockInfoSuffix:
		return landBlockInfoType
	}
	return envCellType
}

// TypeName returns the name of the Record that id stands for in a file of this kind,
// such as "GfxObj", or "" if its layout is unknown.
func (k Kind) TypeName(id uint32) string {
	if t := k.typeOf(id); t != nil {
		return t.name
	}
	return ""
}
