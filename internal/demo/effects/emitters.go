package effects

import (
	"maps"
	"slices"

	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
)

// The emitters, whose ids are fixed so that any catalog's scripts can name them.
const (
	torchFlames = dat.ParticleEmitterBase + 1 + iota
	torchEmbers
	fireFlames
	fireEmbers
	smoke
	droplets
	portalDraught
	portalMotes
	portalBurst
	arrivalMotes
	lifeMotes
	beaconSmoke
)

// The game's types of particle.
const (
	thrown    = 3 // at a velocity A, with an acceleration B
	swarming  = 5 // round an ellipse C at the rates B, drifting by A
	exploding = 6 // any way within C, at the speed A.x
	imploding = 7 // swinging through the middle at the rate A.x
)

// A stream is an emitter in fewer words. Pairs are from and to.
type stream struct {
	kind      uint32
	sprite    uint32
	perSecond float64
	burst     int32 // if not 0, so many at once and no more
	life      float64
	axis      vec // of the ring that they start on; zero for a ball
	ringM     [2]float32
	a, b, c   vec
	scale     [2]float32
	clear     [2]float32
}

func (s stream) put(c *kit.Catalog, id uint32) {
	const perSecond, lifeSpread = 1, 0.25
	e := &dat.ParticleEmitter{
		ID: id, EmitterType: perSecond, ParticleType: s.kind, GfxObjID: s.sprite, HWGfxObjID: s.sprite,
		MaxParticles: s.burst, InitialParticles: s.burst, TotalParticles: s.burst,
		Lifespan: s.life, LifespanRand: lifeSpread * s.life,
		OffsetDir: s.axis, MinOffset: s.ringM[0], MaxOffset: s.ringM[1],
		A: s.a, MinA: 0.7, MaxA: 1.2, B: s.b, MinB: 0.7, MaxB: 1.2, C: s.c, MinC: 0.8, MaxC: 1,
		StartScale: s.scale[0], FinalScale: s.scale[1], ScaleRand: 0.15,
		StartTrans: s.clear[0], FinalTrans: s.clear[1],
	}
	if s.burst == 0 {
		e.Birthrate, e.MaxParticles = 1/s.perSecond, int32(s.perSecond*(e.Lifespan+e.LifespanRand))+1
	}
	c.Put(id, e)
}

func addEmitters(c *kit.Catalog) {
	type pair = [2]float32
	up, ball := vec{0, 0, 1}, vec{1, 1, 1}
	flame, ember := flameSprite(c), glint(c, 0.07, 0xFF9030, 40)
	violet, blue := glint(c, 0.3, 0xB060FF, 120), glint(c, 0.16, 0x60A8FF, 60)
	streams := map[uint32]stream{
		torchFlames: {kind: thrown, sprite: flame, perSecond: 24, life: 0.55, axis: up, ringM: pair{0, 0.04},
			a: vec{0, 0, 0.35}, b: vec{0, 0, 1.3}, scale: pair{0.95, 0.3}, clear: pair{0.3, 0.9}},
		torchEmbers: {kind: swarming, sprite: ember, perSecond: 2, life: 1.2,
			a: vec{0, 0, 0.8}, b: vec{4, 3, 0}, c: vec{0.06, 0.08, 0}, scale: pair{0.8, 0.4}, clear: pair{0, 1}},
		fireFlames: {kind: thrown, sprite: flame, perSecond: 30, life: 0.85, axis: up, ringM: pair{0, 0.26},
			a: vec{0, 0, 0.35}, b: vec{0, 0, 1.1}, scale: pair{1.45, 0.4}, clear: pair{0.3, 0.95}},
		fireEmbers: {kind: swarming, sprite: ember, perSecond: 5, life: 1.8, axis: up, ringM: pair{0, 0.25},
			a: vec{0, 0, 1.1}, b: vec{3, 2, 0}, c: vec{0.12, 0.16, 0}, scale: pair{1.1, 0.5}, clear: pair{0, 1}},
		smoke: {kind: thrown, sprite: puff(c, 0.5, 0x484440, 0.4, 60), perSecond: 3, life: 2.6, ringM: pair{0, 0.12},
			a: vec{0, 0, 0.7}, b: vec{0.12, 0.04, 0}, scale: pair{0.8, 2.6}, clear: pair{0.3, 1}},
		droplets: {kind: exploding, sprite: puff(c, 0.3, 0xD8F0FF, 1, 80), perSecond: 30, life: 1.2,
			a: vec{1.15, 0, 3.4}, b: vec{0, 0, -4.6}, c: vec{1, 1, 0}, scale: pair{0.8, 1.7}, clear: pair{0, 0.7}},
		portalDraught: {kind: imploding, sprite: violet, perSecond: 26, life: 1.5, axis: vec{0, 1, 0}, ringM: pair{0.75, 1.05},
			a: vec{1.9, 0, 0}, c: ball, scale: pair{0.3, 1.3}, clear: pair{0.5, 0.1}},
		portalMotes: {kind: swarming, sprite: violet, perSecond: 10, life: 3, ringM: pair{0.2, 1.1},
			a: vec{0, 0, 0.3}, b: vec{2, 2, 0}, c: vec{0.5, 0.5, 0}, scale: pair{0.8, 0.3}, clear: pair{0.1, 1}},
		portalBurst: {kind: exploding, sprite: violet, burst: 70, life: 1, ringM: pair{0, 0.4},
			a: vec{3, 0, 0}, c: ball, scale: pair{1.6, 0.4}, clear: pair{0, 1}},
		arrivalMotes: {kind: swarming, sprite: violet, burst: 50, life: 1.6, ringM: pair{0.4, 0.7},
			a: vec{0, 0, 1.3}, b: vec{5, 5, 0}, c: vec{0.12, 0.12, 0}, scale: pair{0.9, 0.3}, clear: pair{0, 1}},
		lifeMotes: {kind: swarming, sprite: blue, perSecond: 5, life: 3.5, axis: up, ringM: pair{0.1, 0.5},
			a: vec{0, 0, 0.6}, b: vec{1.5, 1.5, 0}, c: vec{0.35, 0.35, 0}, scale: pair{1.1, 0.5}, clear: pair{0, 1}},
		beaconSmoke: {kind: thrown, sprite: puff(c, 2, 0x585450, 0.7, 300), perSecond: 2.5, life: 9, ringM: pair{0, 0.5},
			a: vec{0, 0, 2.2}, b: vec{0.12, 0.04, 0}, scale: pair{0.8, 5}, clear: pair{0.1, 1}},
	}
	for _, id := range slices.Sorted(maps.Keys(streams)) {
		streams[id].put(c, id)
	}
}

// sprite adds a card that is centred on its origin and faces the camera.
func sprite(c *kit.Catalog, widthM, heightM, maxM float32, finish kit.Finish, shade func(x, y float32) paint.Color) uint32 {
	finish.Texture = c.Texture(paint.New(32, 32, func(u, v float32) paint.Color { return shade(2*u-1, 1-2*v) }), dat.FormatA8R8G8B8)
	var m kit.Mesh
	m.Pen(c.Surface(finish)).Move(0, 0, -heightM/2).Card(widthM, heightM)
	return c.GfxObj(kit.Shape{Mesh: &m, Mode: kit.Billboard, MaxM: maxM})
}

// soft falls from 1 in the middle to 0 just short of a radius of 1.
func soft(x, y float32) float32 { return paint.Smooth(0.95, 0, paint.Hypot(x, y)) }

func flameSprite(c *kit.Catalog) uint32 {
	return sprite(c, 0.36, 0.52, 120, kit.Finish{Additive: true, Luminosity: 1}, func(x, y float32) paint.Color {
		heat := soft(x*(1.25+0.55*y), y) // narrower towards the tip
		return paint.Color{R: paint.Clamp(1.3 * heat), G: 0.42 * heat * heat, B: 0.08 * heat * heat * heat, A: 1}
	})
}

func glint(c *kit.Catalog, sizeM float32, hex uint32, maxM float32) uint32 {
	return sprite(c, sizeM, sizeM, maxM, kit.Finish{Additive: true, Luminosity: 1}, func(x, y float32) paint.Color {
		k := soft(x, y)
		return paint.RGB(hex).Mix(paint.RGB(0xFFFFFF), paint.Smooth(0.75, 1.1, k)).Shade(k * k)
	})
}

func puff(c *kit.Catalog, sizeM float32, hex uint32, alpha, maxM float32) uint32 {
	return sprite(c, sizeM, sizeM, maxM, kit.Finish{Alpha: true, Luminosity: 0.5}, func(x, y float32) paint.Color {
		return paint.RGB(hex).Alpha(alpha * soft(x, y))
	})
}
