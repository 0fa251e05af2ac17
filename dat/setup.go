package dat

import "acdream/dat/internal/codec"

// Bits of Setup.Flags.
const (
	SetupHasParents    = 1
	SetupHasScales     = 2
	SetupFreeHeading   = 4
	SetupHasPhysicsBSP = 8
)

// Keys of Setup.PlacementFrames.
const (
	PlacementDefault = 0
	PlacementResting = 0x65
)

// NoParent is the Setup.ParentIndex of a root part.
const NoParent = 0xFFFFFFFF

// A Setup is a model made of GfxObj parts.
type Setup struct {
	ID                 uint32
	Flags              uint32
	Parts              []uint32
	ParentIndex        []uint32 // one a part, with SetupHasParents
	DefaultScale       []Vec3   // one a part, with SetupHasScales
	HoldingLocations   Map[uint32, Location]
	ConnectionPoints   Map[uint32, Location]
	PlacementFrames    Map[uint32, AnimFrame]
	CylSpheres         []CylSphere
	Spheres            []Sphere
	Height             float32
	Radius             float32
	StepUpHeight       float32
	StepDownHeight     float32
	SortingSphere      Sphere
	SelectionSphere    Sphere
	Lights             Map[uint32, Light]
	DefaultAnimation   uint32
	DefaultScript      uint32
	DefaultMotionTable uint32
	DefaultSoundTable  uint32
	DefaultScriptTable uint32
}

func (r *Setup) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	c.U32("flags", &r.Flags)
	layoutNumbers(c, "parts", &r.Parts)
	parts := len(r.Parts)
	if c.Optional("parentIndex", r.Flags&SetupHasParents != 0, len(r.ParentIndex) > 0) {
		c.U32s("parentIndex", &r.ParentIndex, parts)
	}
	if c.Optional("defaultScale", r.Flags&SetupHasScales != 0, len(r.DefaultScale) > 0) {
		codec.Values(c, "defaultScale", &r.DefaultScale, parts, 12, layoutVec3)
	}
	layoutMap32(c, "holdingLocations", &r.HoldingLocations, 4+frameSize, (*Location).layout)
	layoutMap32(c, "connectionPoints", &r.ConnectionPoints, 4+frameSize, (*Location).layout)
	layoutMap32(c, "placementFrames", &r.PlacementFrames, 4, func(f *AnimFrame, c *codec.Codec) { f.layout(c, parts) })
	layoutList(c, "cylSpheres", &r.CylSpheres, 20, (*CylSphere).layout)
	codec.Values(c, "spheres", &r.Spheres, c.Count32(len(r.Spheres)), 16, layoutSphere)
	c.F32("height", &r.Height)
	c.F32("radius", &r.Radius)
	c.F32("stepUpHeight", &r.StepUpHeight)
	c.F32("stepDownHeight", &r.StepDownHeight)
	layoutSphere(c, "sortingSphere", &r.SortingSphere)
	layoutSphere(c, "selectionSphere", &r.SelectionSphere)
	layoutMap32(c, "lights", &r.Lights, 16+frameSize, (*Light).layout)
	c.U32("defaultAnimation", &r.DefaultAnimation)
	c.U32("defaultScript", &r.DefaultScript)
	c.U32("defaultMotionTable", &r.DefaultMotionTable)
	c.U32("defaultSoundTable", &r.DefaultSoundTable)
	c.U32("defaultScriptTable", &r.DefaultScriptTable)
}

// A Location is where on a part something is held or attached.
type Location struct {
	PartID int32
	Frame  Frame
}

func (l *Location) layout(c *codec.Codec) {
	c.I32("partId", &l.PartID)
	layoutFrame(c, "frame", &l.Frame)
}

// A CylSphere is an upright cylinder to collide with, standing on Origin.
type CylSphere struct {
	Origin Vec3
	Radius float32
	Height float32
}

func (s *CylSphere) layout(c *codec.Codec) {
	layoutVec3(c, "origin", &s.Origin)
	c.F32("radius", &s.Radius)
	c.F32("height", &s.Height)
}

// A Light is carried by a Setup.
type Light struct {
	Frame     Frame
	Color     uint32 // 0xAARRGGBB
	Intensity float32
	Falloff   float32
	ConeAngle float32 // often uninitialised
}

func (l *Light) layout(c *codec.Codec) {
	layoutFrame(c, "frame", &l.Frame)
	c.U32("color", &l.Color)
	c.F32("intensity", &l.Intensity)
	c.F32("falloff", &l.Falloff)
	c.F32("coneAngle", &l.ConeAngle)
}

// A GfxObjDegradeInfo lists a mesh's levels of detail, nearest first.
type GfxObjDegradeInfo struct {
	ID       uint32
	Degrades []Degrade
}

func (r *GfxObjDegradeInfo) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	layoutList(c, "degrades", &r.Degrades, 20, (*Degrade).layout)
}

// A Degrade is one level of detail.
type Degrade struct {
	ID          uint32 // a GfxObj, or 0 to draw nothing
	DegradeMode uint32
	MinDist     float32
	IdealDist   float32
	MaxDist     float32
}

func (d *Degrade) layout(c *codec.Codec) {
	c.U32("id", &d.ID)
	c.U32("degradeMode", &d.DegradeMode)
	c.F32("minDist", &d.MinDist)
	c.F32("idealDist", &d.IdealDist)
	c.F32("maxDist", &d.MaxDist)
}

// A Scene is a group of plants and rocks that is scattered over terrain.
type Scene struct {
	ID      uint32
	Objects []SceneObject
}

func (r *Scene) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	layoutList(c, "objects", &r.Objects, 76, (*SceneObject).layout)
}

// A SceneObject is the rule for placing one model of a Scene.
type SceneObject struct {
	ObjectID             uint32 // may be 0
	BaseLoc              Frame
	Frequency            float32
	DisplaceX, DisplaceY float32
	MinScale, MaxScale   float32
	MaxRotation          float32
	MinSlope, MaxSlope   float32
	Align                uint32
	Orient               uint32
	WeenieObj            uint32
}

func (o *SceneObject) layout(c *codec.Codec) {
	c.U32("objectId", &o.ObjectID)
	layoutFrame(c, "baseLoc", &o.BaseLoc)
	c.F32("frequency", &o.Frequency)
	c.F32("displaceX", &o.DisplaceX)
	c.F32("displaceY", &o.DisplaceY)
	c.F32("minScale", &o.MinScale)
	c.F32("maxScale", &o.MaxScale)
	c.F32("maxRotation", &o.MaxRotation)
	c.F32("minSlope", &o.MinSlope)
	c.F32("maxSlope", &o.MaxSlope)
	c.U32("align", &o.Align)
	c.U32("orient", &o.Orient)
	c.U32("weenieObj", &o.WeenieObj)
}
