package dat

import "acdream/dat/internal/codec"

// A ParticleEmitter describes a stream of particles.
type ParticleEmitter struct {
	ID                                uint32
	Unknown                           uint32
	EmitterType                       uint32 // 1 gives birth by time, 2 by distance
	ParticleType                      uint32 // which formula moves a particle by A, B and C
	GfxObjID, HWGfxObjID              uint32
	Birthrate                         float64 // seconds, or metres, per particle
	MaxParticles                      int32
	InitialParticles                  int32
	TotalParticles                    int32
	TotalSeconds                      float64
	Lifespan, LifespanRand            float64
	OffsetDir                         Vec3
	MinOffset, MaxOffset              float32
	A                                 Vec3
	MinA, MaxA                        float32
	B                                 Vec3
	MinB, MaxB                        float32
	C                                 Vec3
	MinC, MaxC                        float32
	StartScale, FinalScale, ScaleRand float32
	StartTrans, FinalTrans, TransRand float32
	IsParentLocal                     uint32
}

func (r *ParticleEmitter) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	c.U32("unknown", &r.Unknown)
	c.U32("emitterType", &r.EmitterType)
	c.U32("particleType", &r.ParticleType)
	c.U32("gfxObjId", &r.GfxObjID)
	c.U32("hwGfxObjId", &r.HWGfxObjID)
	c.F64("birthrate", &r.Birthrate)
	c.I32("maxParticles", &r.MaxParticles)
	c.I32("initialParticles", &r.InitialParticles)
	c.I32("totalParticles", &r.TotalParticles)
	c.F64("totalSeconds", &r.TotalSeconds)
	c.F64("lifespan", &r.Lifespan)
	c.F64("lifespanRand", &r.LifespanRand)
	layoutVec3(c, "offsetDir", &r.OffsetDir)
	c.F32("minOffset", &r.MinOffset)
	c.F32("maxOffset", &r.MaxOffset)
	layoutVec3(c, "a", &r.A)
	c.F32("minA", &r.MinA)
	c.F32("maxA", &r.MaxA)
	layoutVec3(c, "b", &r.B)
	c.F32("minB", &r.MinB)
	c.F32("maxB", &r.MaxB)
	layoutVec3(c, "c", &r.C)
	c.F32("minC", &r.MinC)
	c.F32("maxC", &r.MaxC)
	c.F32("startScale", &r.StartScale)
	c.F32("finalScale", &r.FinalScale)
	c.F32("scaleRand", &r.ScaleRand)
	c.F32("startTrans", &r.StartTrans)
	c.F32("finalTrans", &r.FinalTrans)
	c.F32("transRand", &r.TransRand)
	c.U32("isParentLocal", &r.IsParentLocal)
}

// A PhysicsScript is an effect: hooks that fire at set times.
type PhysicsScript struct {
	ID    uint32
	Steps []ScriptStep
}

func (r *PhysicsScript) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	layoutList(c, "steps", &r.Steps, 16, (*ScriptStep).layout)
}

// A ScriptStep fires its Hook StartTime seconds into the script.
type ScriptStep struct {
	StartTime float64
	Hook      Hook
}

func (s *ScriptStep) layout(c *codec.Codec) {
	c.F64("startTime", &s.StartTime)
	codec.Struct(c, "hook", &s.Hook, (*Hook).layout)
}

// A PhysicsScriptTable holds an object's effects.
type PhysicsScriptTable struct {
	ID    uint32
	Table Map[uint32, ScriptChoices] // by the play-script number that a server sends
}

func (r *PhysicsScriptTable) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	layoutMap32(c, "table", &r.Table, 4, (*ScriptChoices).layout)
}

// ScriptChoices are the versions of one effect.
type ScriptChoices struct {
	Scripts []ScriptMod
}

func (s *ScriptChoices) layout(c *codec.Codec) {
	layoutList(c, "scripts", &s.Scripts, 8, (*ScriptMod).layout)
}

// A ScriptMod is the PhysicsScript for one strength of an effect.
type ScriptMod struct {
	Mod      float32
	ScriptID uint32
}

func (s *ScriptMod) layout(c *codec.Codec) {
	c.F32("mod", &s.Mod)
	c.U32("scriptId", &s.ScriptID)
}
