package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// hash accumulates a key. It has no seed, because keys decide the order of
// drawing, and a frame must be the same in every run.
type hash uint64

func (h hash) add(values ...uint64) hash {
	for _, v := range values {
		x := (uint64(h) ^ v) + 0x9E3779B97F4A7C15 // then SplitMix64's finalizer
		x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
		x = (x ^ x>>27) * 0x94D049BB133111EB
		h = hash(x ^ x>>31)
	}
	return h
}

func (h hash) ids(ids ...uint32) hash {
	for _, id := range ids {
		h = h.add(uint64(id))
	}
	return h
}

func (h hash) flag(set bool) hash {
	if set {
		return h.add(1)
	}
	return h.add(0)
}

func (h hash) vector(v mgl32.Vec3) hash {
	return h.ids(math.Float32bits(v[0]), math.Float32bits(v[1]), math.Float32bits(v[2]))
}
