package effects

import (
	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/kit"
)

// BoltEffects returns the PhysicsScriptTable of one of the cast's bolts.
func BoltEffects(bolt uint32) uint32 { return dat.PhysicsScriptTableBase + bolt - dat.SetupBase }

// An effectTable is a PhysicsScriptTable being filled.
type effectTable struct {
	catalog *kit.Catalog
	entries dat.Map[uint32, dat.ScriptChoices]
}

// add gives a script to so many effects, a stride apart.
func (t *effectTable) add(script, first uint32, count int, stride uint32) {
	for i := range uint32(count) {
		t.entries = append(t.entries, dat.Pair[uint32, dat.ScriptChoices]{
			Key: first + i*stride, Value: dat.ScriptChoices{Scripts: []dat.ScriptMod{{Mod: 1, ScriptID: script}}},
		})
	}
}

// show adds a stream, and returns a script that emits it at a height and then does the rest.
func (t *effectTable) show(s stream, heightM float32, rest ...dat.ScriptStep) uint32 {
	id := t.catalog.NewID(dat.ParticleEmitterBase)
	s.put(t.catalog, id)
	return script(t.catalog, append([]dat.ScriptStep{emit(id, vec{0, 0, heightM})}, rest...)...)
}

// spiral is a ring of motes that winds up or down a body.
func spiral(sprite uint32, riseMPerSecond float32) stream {
	return stream{
		kind: swarming, sprite: sprite, burst: 36, life: 1.2, axis: vec{0, 0, 1}, ringM: [2]float32{0.4, 0.55},
		a: vec{0, 0, riseMPerSecond}, b: vec{6, 6, 0}, c: vec{0.12, 0.12, 0}, scale: [2]float32{1, 0.4}, clear: [2]float32{0, 0.9},
	}
}

func burst(sprite uint32, count int32, speed, fall float32) stream {
	return stream{
		kind: exploding, sprite: sprite, burst: count, life: 0.55, ringM: [2]float32{0, 0.12},
		a: vec{speed, 0, 0}, b: vec{0, 0, -fall}, c: vec{1, 1, 1}, scale: [2]float32{1.2, 0.4}, clear: [2]float32{0, 1},
	}
}

// putBodyEffects adds the table of what can befall a body, given the script of its arriving.
func putBodyEffects(c *kit.Catalog, arrival uint32) {
	t := effectTable{catalog: c}
	t.add(arrival, cast.EffectUnhide, 1, 0)
	var up, down [cast.Grey + 1]uint32
	for hue := range up {
		mote := glint(c, 0.22, cast.HueColor(uint32(hue)), 80)
		up[hue], down[hue] = t.show(spiral(mote, 1.5), 0.1, play(shimmer, 0.3)), t.show(spiral(mote, -1.5), 1.9, play(whoosh, 0.3))
	}
	pairs := func(first uint32, hues ...int) {
		for i, hue := range hues {
			t.add(up[hue], first+2*uint32(i), 1, 0)
			t.add(down[hue], first+2*uint32(i)+1, 1, 0)
		}
	}
	for _, first := range []uint32{cast.EffectAttribute, cast.EffectSkill, cast.EffectShield, cast.EffectEnchant} {
		pairs(first, cast.Red, cast.Orange, cast.Yellow, cast.Green, cast.Blue, cast.Purple)
	}
	pairs(cast.EffectShield+2*cast.Grey, cast.Grey)
	pairs(cast.EffectVital, cast.Red, cast.Blue, cast.Yellow)
	pairs(cast.EffectRenewal, cast.Red, cast.Blue, cast.Yellow)
	t.add(up[cast.Purple], cast.EffectSwap, 6, 1)
	t.add(down[cast.Purple], cast.EffectCursed, 1, 0)
	t.add(up[cast.Yellow], cast.EffectLevelUp, 1, 0)
	t.add(t.show(burst(puff(c, 0.3, 0x787880, 0.7, 60), 12, 0.8, -1), 1.3, play(swoosh, 0.3)), cast.EffectFizzle, 1, 0)
	blood := burst(puff(c, 0.09, 0xA01010, 1, 40), 14, 1.6, 7)
	for i, heightM := range []float32{0.4, 0.8, 1.3} {
		t.add(t.show(blood, heightM), cast.EffectSplatter+4*uint32(i), 4, 1)
	}
	c.Put(PersonEffects, &dat.PhysicsScriptTable{Table: t.entries})
}

func putBoltEffects(c *kit.Catalog) {
	for bolt := uint32(cast.AcidBolt); bolt <= cast.VoidBolt; bolt++ {
		t, spark := effectTable{catalog: c}, glint(c, 0.35, cast.BoltColor(bolt), 120)
		t.add(t.show(burst(spark, 8, 1, 0), 0, play(swoosh, 0.6)), cast.EffectLaunch, 1, 0)
		t.add(t.show(burst(spark, 40, 3.2, 2), 0, play(thump, 0.8)), cast.EffectExplode, 1, 0)
		c.Put(BoltEffects(bolt), &dat.PhysicsScriptTable{Table: t.entries})
	}
}

// The waves of a fight.
const (
	swoosh = dat.WaveBase + 0x40 + iota
	thump
)

// combatSounds adds those waves, and returns a body's sounds of them.
func combatSounds(c *kit.Catalog) []dat.SoundNode {
	const swooshSeconds = 0.28
	var air, slap resonator
	record(c, swoosh, swooshSeconds, func(t, noise float64) float64 {
		loud := swell(t / swooshSeconds)
		return air.pass(noise, 400+900*loud, 3) * loud * loud
	})
	record(c, thump, 0.3, func(t, noise float64) float64 {
		return sine(120*t-130*t*t)*struck(t, 0.06) + 1.5*slap.pass(noise, 900, 0.8)*struck(t, 0.025)
	})
	return []dat.SoundNode{sounds(cast.SoundSwing, 0.4, swoosh), sounds(cast.SoundHit, 0.7, thump)}
}
