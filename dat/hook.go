package dat

import "acdream/dat/internal/codec"

// A HookType says what a Hook does, and so which of its fields are stored.
type HookType uint32

// The types of hook, with the fields of each.
const (
	HookNoOp                   HookType = iota
	HookSound                           // WaveID
	HookSoundTable                      // SoundType
	HookAttack                          // PartIndex, Left, Right, Radius, Height
	HookAnimationDone                   // none
	HookReplaceObject                   // PartIndex (below 256), GfxObjID
	HookEthereal                        // Ethereal
	HookTransparentPart                 // PartIndex, Start, End, Time
	HookLuminous                        // Start, End, Time
	HookLuminousPart                    // PartIndex, Start, End, Time
	HookDiffuse                         // Start, End, Time
	HookDiffusePart                     // PartIndex, Start, End, Time
	HookScale                           // End, Time
	HookCreateParticle                  // EmitterInfoID, PartIndex, Offset, EmitterID
	HookDestroyParticle                 // EmitterID
	HookStopParticle                    // EmitterID
	HookNoDraw                          // NoDraw
	HookDefaultScript                   // none
	HookDefaultScriptPart               // PartIndex
	HookCallPES                         // ScriptID, Pause
	HookTransparent                     // Start, End, Time
	HookSoundTweaked                    // WaveID, Probability, Priority, Volume
	HookSetOmega                        // Axis
	HookTextureVelocity                 // USpeed, VSpeed
	HookTextureVelocityPart             // PartIndex, USpeed, VSpeed
	HookSetLight                        // LightsOn
	HookCreateBlockingParticle          // as HookCreateParticle
)

// A Hook is an event in an Animation or a PhysicsScript. Fields that its Type does not use are zero.
type Hook struct {
	Type      HookType
	Direction int32 // of play in which it fires: 0 both, 1 forward, -1 backward, -2 unset

	PartIndex                     uint32
	WaveID, SoundType             uint32
	Probability, Priority, Volume float32
	Left, Right                   Vec2
	Radius, Height                float32
	GfxObjID                      uint32
	Ethereal, NoDraw, LightsOn    uint32
	Start, End, Time              float32
	EmitterInfoID, EmitterID      uint32
	Offset                        Frame
	ScriptID                      uint32
	Pause                         float32
	Axis                          Vec3
	USpeed, VSpeed                float32
}

func (h *Hook) layout(c *codec.Codec) {
	c.U32("type", (*uint32)(&h.Type))
	c.I32("direction", &h.Direction)
	switch h.Type {
	case HookNoOp, HookAnimationDone, HookDefaultScript:
	case HookSound:
		c.U32("waveId", &h.WaveID)
	case HookSoundTable:
		c.U32("soundType", &h.SoundType)
	case HookSoundTweaked:
		h.layoutTweakedSound(c)
	case HookAttack:
		h.layoutAttack(c)
	case HookReplaceObject:
		h.layoutReplacement(c)
	case HookEthereal:
		c.U32("ethereal", &h.Ethereal)
	case HookTransparentPart, HookLuminousPart, HookDiffusePart:
		c.U32("partIndex", &h.PartIndex)
		fallthrough
	case HookTransparent, HookLuminous, HookDiffuse:
		c.F32("start", &h.Start)
		fallthrough
	case HookScale:
		c.F32("end", &h.End)
		c.F32("time", &h.Time)
	case HookCreateParticle, HookCreateBlockingParticle:
		c.U32("emitterInfoId", &h.EmitterInfoID)
		c.U32("partIndex", &h.PartIndex)
		layoutFrame(c, "offset", &h.Offset)
		fallthrough
	case HookDestroyParticle, HookStopParticle:
		c.U32("emitterId", &h.EmitterID)
	case HookNoDraw:
		c.U32("noDraw", &h.NoDraw)
	case HookDefaultScriptPart:
		c.U32("partIndex", &h.PartIndex)
	case HookCallPES:
		c.U32("scriptId", &h.ScriptID)
		c.F32("pause", &h.Pause)
	case HookSetOmega:
		layoutVec3(c, "axis", &h.Axis)
	case HookTextureVelocityPart:
		c.U32("partIndex", &h.PartIndex)
		fallthrough
	case HookTextureVelocity:
		c.F32("uSpeed", &h.USpeed)
		c.F32("vSpeed", &h.VSpeed)
	case HookSetLight:
		c.U32("lightsOn", &h.LightsOn)
	default:
		c.Failf("hook type %d is unknown", h.Type) // and a hook has no length to skip it by
	}
}

func (h *Hook) layoutTweakedSound(c *codec.Codec) {
	c.U32("waveId", &h.WaveID)
	c.F32("probability", &h.Probability)
	c.F32("priority", &h.Priority)
	c.F32("volume", &h.Volume)
}

func (h *Hook) layoutAttack(c *codec.Codec) {
	c.U32("partIndex", &h.PartIndex)
	c.F32Array("left", h.Left[:])
	c.F32Array("right", h.Right[:])
	c.F32("radius", &h.Radius)
	c.F32("height", &h.Height)
}

func (h *Hook) layoutReplacement(c *codec.Codec) {
	part := uint8(h.PartIndex)
	if uint32(part) != h.PartIndex {
		c.Failf("partIndex %d does not fit the one byte of a replace-object hook", h.PartIndex)
	}
	if c.U8("partIndex", &part); c.Decoding() {
		h.PartIndex = uint32(part)
	}
	c.PackedID("gfxObjId", GfxObjBase, &h.GfxObjID)
	c.Align()
}
