package dat

import "acdream/dat/internal/codec"

// AnimationHasPosFrames is the bit of Animation.Flags that stores PosFrames.
const AnimationHasPosFrames = 1

// An Animation moves the parts of a Setup.
type Animation struct {
	ID         uint32
	Flags      uint32
	NumParts   uint32
	PosFrames  []Frame // how the whole object moves in each of PartFrames
	PartFrames []AnimFrame
}

func (r *Animation) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	c.U32("flags", &r.Flags)
	c.U32("numParts", &r.NumParts)
	n := c.Count32(len(r.PartFrames))
	if c.Optional("posFrames", r.Flags&AnimationHasPosFrames != 0, len(r.PosFrames) > 0) {
		codec.Values(c, "posFrames", &r.PosFrames, n, frameSize, layoutFrame)
	}
	codec.Structs(c, "partFrames", &r.PartFrames, n, 4, func(f *AnimFrame, c *codec.Codec) { f.layout(c, int(r.NumParts)) })
}

// An AnimFrame is one pose: a Frame for each part, and what happens on reaching it.
type AnimFrame struct {
	Frames []Frame
	Hooks  []Hook
}

func (f *AnimFrame) layout(c *codec.Codec, parts int) {
	codec.Values(c, "frames", &f.Frames, parts, frameSize, layoutFrame)
	layoutList(c, "hooks", &f.Hooks, 8, (*Hook).layout)
}

// A MotionTable says which animations play for each stance and motion.
// Cycles, Modifiers and Links are keyed by [MotionKey].
type MotionTable struct {
	ID            uint32
	DefaultStyle  uint32
	StyleDefaults Map[uint32, uint32] // from a style to its resting motion
	Cycles        Map[uint32, MotionData]
	Modifiers     Map[uint32, MotionData]
	Links         Map[uint32, Link] // by the motion being left
}

// MotionKey returns the key of a motion within a style.
func MotionKey(style, motion uint32) uint32 { return style<<16 | motion&0xFFFFFF }

func (r *MotionTable) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	c.U32("defaultStyle", &r.DefaultStyle)
	layoutNumberMap(c, "styleDefaults", &r.StyleDefaults, c.Count32(len(r.StyleDefaults)))
	layoutMap32(c, "cycles", &r.Cycles, 4, (*MotionData).layout)
	layoutMap32(c, "modifiers", &r.Modifiers, 4, (*MotionData).layout)
	layoutMap32(c, "links", &r.Links, 4, (*Link).layout)
}

// A Link holds the transitions out of one motion.
type Link struct {
	Motions Map[uint32, MotionData] // by the full command being entered
}

func (l *Link) layout(c *codec.Codec) {
	layoutMap32(c, "motions", &l.Motions, 4, (*MotionData).layout)
}

// Bits of MotionData.Flags.
const (
	MotionHasVelocity = 1
	MotionHasOmega    = 2
)

// MotionData is a sequence of animations, and how the object moves meanwhile.
type MotionData struct {
	Bitfield uint8
	Flags    uint8
	Anims    []AnimData
	Velocity Vec3
	Omega    Vec3
}

func (m *MotionData) layout(c *codec.Codec) {
	n := c.Count8(len(m.Anims))
	c.U8("bitfield", &m.Bitfield)
	c.U8("flags", &m.Flags)
	c.Align()
	codec.Structs(c, "anims", &m.Anims, n, 16, (*AnimData).layout)
	if c.Optional("velocity", m.Flags&MotionHasVelocity != 0, m.Velocity != Vec3{}) {
		layoutVec3(c, "velocity", &m.Velocity)
	}
	if c.Optional("omega", m.Flags&MotionHasOmega != 0, m.Omega != Vec3{}) {
		layoutVec3(c, "omega", &m.Omega)
	}
}

// AnimData is a stretch of one Animation.
type AnimData struct {
	AnimID    uint32
	LowFrame  int32
	HighFrame int32   // -1 for the last
	Framerate float32 // negative to play backwards
}

func (a *AnimData) layout(c *codec.Codec) {
	c.U32("animId", &a.AnimID)
	c.I32("lowFrame", &a.LowFrame)
	c.I32("highFrame", &a.HighFrame)
	c.F32("framerate", &a.Framerate)
}
