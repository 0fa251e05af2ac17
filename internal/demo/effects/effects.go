// Package effects makes the demo world's particles, physics scripts and sounds.
package effects

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/kit"
)

type vec = mgl32.Vec3

// Scripts and tables for the Setups of other catalogs to name.
const (
	PortalScript    = dat.PhysicsScriptBase + 1
	LifestoneScript = dat.PhysicsScriptBase + 2

	PersonEffects = dat.PhysicsScriptTableBase + 1
	PortalEffects = dat.PhysicsScriptTableBase + 2

	PersonSounds = dat.SoundTableBase + 1
	PortalSounds = dat.SoundTableBase + 2
	DoorSounds   = dat.SoundTableBase + 3
)

// PortalMiddleM is the height of the middle of a portal.
const PortalMiddleM = 1.45

// Build adds every emitter, wave and table to a catalog, and gives the kinds of
// country in a Region their sounds.
func Build(c *kit.Catalog, region *dat.RegionDesc) {
	addEmitters(c)
	addWaves(c)
	addAmbience(c, region)

	middle := vec{0, 0, PortalMiddleM}
	putScript(c, PortalScript, emit(portalDraught, middle), emit(portalMotes, middle), murmur(c, hum, 0.35))
	putScript(c, LifestoneScript, emit(lifeMotes, vec{0, 0, 0.6}))
	putEffect(c, PortalEffects, cast.EffectPortalEntry, script(c, emit(portalBurst, middle)))
	putBodyEffects(c, script(c,
		dat.ScriptStep{Hook: dat.Hook{Type: dat.HookTransparent, Start: 0.9, Time: 1}},
		emit(arrivalMotes, vec{0, 0, 0.1}), play(shimmer, 0.6)))
	putBoltEffects(c)

	putSounds(c, PersonSounds, append(combatSounds(c), sounds(cast.SoundFootstep, 0.3, step1, step2, step3))...)
	putSounds(c, PortalSounds, sounds(cast.SoundEnterPortal, 0.8, whoosh))
	putSounds(c, DoorSounds, sounds(cast.SoundOpen, 0.6, creak), sounds(cast.SoundClose, 0.8, slam))
}

// Torch adds the script of one small flame at a point of a model, and returns its id.
func Torch(c *kit.Catalog, at vec) uint32 {
	return script(c, emit(torchFlames, at), emit(torchEmbers, at), murmur(c, crackle, 0.1))
}

// Fire is Torch for a brazier or a hearth, with smoke unless there is a chimney to take it.
func Fire(c *kit.Catalog, at vec, chimney bool) uint32 {
	steps := []dat.ScriptStep{emit(fireFlames, at), murmur(c, crackle, 0.25)}
	if !chimney {
		steps = append(steps, emit(fireEmbers, at), emit(smoke, at.Add(vec{0, 0, 0.8})))
	}
	return script(c, steps...)
}

// Fountain adds the script of a jet of water from a point of a model, and returns its id.
func Fountain(c *kit.Catalog, at vec) uint32 {
	return script(c, emit(droplets, at), murmur(c, splash, 0.25))
}

// Beacon adds the script of a fire whose smoke shows from far away, and returns its id.
func Beacon(c *kit.Catalog, at vec) uint32 {
	return script(c, emit(fireFlames, at), emit(beaconSmoke, at.Add(vec{0, 0, 1})))
}

// Flow adds the script that scrolls a part's images along v, so many times a second, and returns its id.
func Flow(c *kit.Catalog, part uint32, speed float32) uint32 {
	return script(c, dat.ScriptStep{Hook: dat.Hook{Type: dat.HookTextureVelocityPart, PartIndex: part, VSpeed: speed}})
}

func emit(emitter uint32, at vec) dat.ScriptStep {
	const wholeObject = 0xFFFFFFFF
	return dat.ScriptStep{Hook: dat.Hook{
		Type: dat.HookCreateParticle, EmitterInfoID: emitter, PartIndex: wholeObject, Offset: kit.Frame(at[0], at[1], at[2], 0),
	}}
}

func play(wave uint32, volume float32) dat.ScriptStep {
	return dat.ScriptStep{Hook: dat.Hook{Type: dat.HookSoundTweaked, WaveID: wave, Probability: 1, Volume: volume}}
}

func call(seconds float64, script uint32) dat.ScriptStep {
	return dat.ScriptStep{StartTime: seconds, Hook: dat.Hook{Type: dat.HookCallPES, ScriptID: script}}
}

// murmur starts a swelling wave again and again, so that it never seems to end.
func murmur(c *kit.Catalog, wave uint32, volume float32) dat.ScriptStep {
	id := c.NewID(dat.PhysicsScriptBase)
	putScript(c, id, play(wave, volume), call(swellSeconds/2, id))
	return call(0, id)
}

func script(c *kit.Catalog, steps ...dat.ScriptStep) uint32 {
	id := c.NewID(dat.PhysicsScriptBase)
	putScript(c, id, steps...)
	return id
}

func putScript(c *kit.Catalog, id uint32, steps ...dat.ScriptStep) {
	c.Put(id, &dat.PhysicsScript{ID: id, Steps: steps})
}

func putEffect(c *kit.Catalog, id, effect, script uint32) {
	choices := dat.ScriptChoices{Scripts: []dat.ScriptMod{{Mod: 1, ScriptID: script}}}
	c.Put(id, &dat.PhysicsScriptTable{ID: id, Table: dat.Map[uint32, dat.ScriptChoices]{{Key: effect, Value: choices}}})
}

func sounds(soundType uint32, volume float32, waves ...uint32) dat.SoundNode {
	node := dat.SoundNode{Key: soundType}
	for _, wave := range waves {
		node.Entries = append(node.Entries, dat.SoundEntry{WaveID: wave, Probability: 1, Volume: volume})
	}
	return node
}

func putSounds(c *kit.Catalog, id uint32, nodes ...dat.SoundNode) {
	c.Put(id, &dat.SoundTable{ID: id, Root: dat.SoundNode{Entries: []dat.SoundEntry{{}}, Children: nodes}})
}
