package dat

import "acdream/dat/internal/codec"

// A LandBlock is the terrain of one landblock: 9×9 vertices, indexed x*9 + y.
type LandBlock struct {
	ID         uint32
	HasObjects uint32     // not 0 if the landblock has a LandBlockInfo
	Terrain    [81]uint16 // bits 0-1 road, 2-6 terrain type, 11-15 scene type
	Height     [81]uint8  // indices into LandDefs.LandHeightTable
}

func (r *LandBlock) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	c.U32("hasObjects", &r.HasObjects)
	c.U16Array("terrain", r.Terrain[:])
	c.U8Array("height", r.Height[:])
	c.Align()
}

// LandBlockInfoHasRestrictions is the bit of LandBlockInfo.PackMask that stores Restrictions.
const LandBlockInfoHasRestrictions = 1

// A LandBlockInfo is what stands on a landblock.
type LandBlockInfo struct {
	ID           uint32
	NumCells     uint32 // EnvCells, numbered from FirstEnvCell
	Objects      []Stab
	PackMask     uint16
	Buildings    []Building
	Restrictions Map[uint32, uint32] // from a cell to the object that guards it
}

func (r *LandBlockInfo) layout(c *codec.Codec) {
	const hashBuckets = 8
	c.U32("id", &r.ID)
	c.U32("numCells", &r.NumCells)
	layoutList(c, "objects", &r.Objects, 4+frameSize, (*Stab).layout)
	buildings := c.Count16(len(r.Buildings))
	c.U16("packMask", &r.PackMask)
	codec.Structs(c, "buildings", &r.Buildings, buildings, 12+frameSize, (*Building).layout)
	if c.Optional("restrictions", r.PackMask&LandBlockInfoHasRestrictions != 0, len(r.Restrictions) > 0) {
		n := c.Count16(len(r.Restrictions))
		c.Filler(2, hashBuckets)
		layoutNumberMap(c, "restrictions", &r.Restrictions, n)
	}
}

// A Building is a shell whose portals lead to EnvCells.
type Building struct {
	ModelID   uint32
	Frame     Frame
	NumLeaves uint32
	Portals   []BuildingPortal
}

func (b *Building) layout(c *codec.Codec) {
	c.U32("modelId", &b.ModelID)
	layoutFrame(c, "frame", &b.Frame)
	c.U32("numLeaves", &b.NumLeaves)
	layoutList(c, "portals", &b.Portals, 8, (*BuildingPortal).layout)
}

// Bits of BuildingPortal.Flags and CellPortal.Flags.
const (
	PortalExactMatch = 1
	PortalSide       = 2 // the game's "portal side" is the inverse of this bit
)

// A BuildingPortal is an opening from outdoors into a building.
type BuildingPortal struct {
	Flags         uint16
	OtherCellID   uint16
	OtherPortalID uint16
	StabList      []uint16 // the cells that can be seen through it
}

func (p *BuildingPortal) layout(c *codec.Codec) {
	c.U16("flags", &p.Flags)
	c.U16("otherCellId", &p.OtherCellID)
	c.U16("otherPortalId", &p.OtherPortalID)
	c.U16s("stabList", &p.StabList, c.Count16(len(p.StabList)))
	c.Align()
}

// Bits of EnvCell.Flags.
const (
	EnvCellSeenOutside    = 1
	EnvCellHasStatics     = 2
	EnvCellHasRestriction = 8
)

// An EnvCell is a room of a building or a dungeon. Its 16-bit references are as stored:
// add SurfaceBase, EnvironmentBase or the landblock's XXYY0000 to get an id.
type EnvCell struct {
	ID             uint32
	Flags          uint32
	Surfaces       []uint16
	EnvironmentID  uint16
	CellStructure  uint16 // a key of Environment.Cells
	Position       Frame
	CellPortals    []CellPortal
	VisibleCells   []uint16
	StaticObjects  []Stab
	RestrictionObj uint32
}

func (r *EnvCell) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	c.U32("flags", &r.Flags)
	c.Filler(4, r.ID)
	surfaces, portals, visible := c.Count8(len(r.Surfaces)), c.Count8(len(r.CellPortals)), c.Count16(len(r.VisibleCells))
	c.U16s("surfaces", &r.Surfaces, surfaces)
	c.U16("environmentId", &r.EnvironmentID)
	c.U16("cellStructure", &r.CellStructure)
	layoutFrame(c, "position", &r.Position)
	codec.Structs(c, "cellPortals", &r.CellPortals, portals, 8, (*CellPortal).layout)
	c.U16s("visibleCells", &r.VisibleCells, visible)
	if c.Optional("staticObjects", r.Flags&EnvCellHasStatics != 0, len(r.StaticObjects) > 0) {
		layoutList(c, "staticObjects", &r.StaticObjects, 4+frameSize, (*Stab).layout)
	}
	if c.Optional("restrictionObj", r.Flags&EnvCellHasRestriction != 0, r.RestrictionObj != 0) {
		c.U32("restrictionObj", &r.RestrictionObj)
	}
}

// Outdoors is the CellPortal.OtherCellID of a portal that leaves the building.
const Outdoors = 0xFFFF

// A CellPortal is an opening from an EnvCell into another, or to Outdoors.
type CellPortal struct {
	Flags         uint16
	PolygonID     uint16 // a key of CellStruct.Polygons
	OtherCellID   uint16
	OtherPortalID uint16
}

func (p *CellPortal) layout(c *codec.Codec) {
	c.U16("flags", &p.Flags)
	c.U16("polygonId", &p.PolygonID)
	c.U16("otherCellId", &p.OtherCellID)
	c.U16("otherPortalId", &p.OtherPortalID)
}
