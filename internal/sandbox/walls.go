package sandbox

import (
	"context"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/stream/bundle"
)

// maxSolids landblocks are kept for looking across.
const maxSolids = 16

// solidsOf returns a Scene's Solids. A landblock is loaded when a fight first needs it.
func solidsOf(dats *dat.Set) func(land.Block) *physics.Set {
	const cacheBytes = 1 << 20
	var mu sync.Mutex
	source, loaded := bundle.NewSource(dats, cacheBytes), physics.Scene{}
	return func(block land.Block) *physics.Set {
		mu.Lock()
		defer mu.Unlock()
		if set, ok := loaded[block]; ok {
			return set
		}
		if len(loaded) >= maxSolids {
			clear(loaded)
		}
		loaded[block] = nil
		if b, _, err := source.Load(context.Background(), bundle.Job{Key: bundle.LandblockKey(block)}); err == nil {
			loaded[block] = b.(*bundle.Landblock).Solid
		}
		return loaded[block]
	}
}

// sameRoom counts all outdoors as one.
func sameRoom(a, b land.Position) bool { return a.Cell == b.Cell || !a.Indoors() && !b.Indoors() }

// inTheOpen reports whether a creature can go straight from one place to another.
func (r *realm) inTheOpen(from, to land.Position) bool {
	return sameRoom(from, to) && !r.walledOff(from, to)
}

// walledOff reports whether a house, a tree or a hill stands between two places outdoors, at the height of a chest.
func (r *realm) walledOff(from, to land.Position) bool {
	const slackM, farthestM = 0.6, 96
	way := to.OriginFrom(from.Block()).Sub(from.Origin)
	if r.scene.Solids == nil || from.Indoors() || to.Indoors() || way.Len() > farthestM {
		return false
	}
	ground := physics.Scene{}
	for _, corner := range []mgl32.Vec3{{}, {way.X(), 0, 0}, {0, way.Y(), 0}, way} {
		at := from
		at.Origin = at.Origin.Add(corner)
		at, _ = at.Normalize()
		ground[at.Block()] = r.scene.Solids(at.Block())
		if ground[at.Block()] == nil {
			return false
		}
	}
	chest := mgl32.Vec3{0, 0, 1.3}
	end := r.boom.Sweep(ground, from, chest, way)
	return end.OriginFrom(to.Block()).Sub(to.Origin.Add(chest)).Len() > slackM
}
