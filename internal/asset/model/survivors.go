package model

import (
	"runtime"
	"sync"
	"weak"
)

// survivors finds the textures that are still in memory, without keeping any there.
// Landblocks in view outlive their textures' places in the cache, and a wide view
// would otherwise decode, and then hold, many copies of each.
type survivors struct {
	mu       sync.Mutex
	textures map[uint64]weak.Pointer[Texture]
}

// find returns nil if there is no such texture.
func (s *survivors) find(key uint64) *Texture {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.textures[key].Value()
}

func (s *survivors) add(t *Texture) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.textures[t.Key] = weak.Make(t)
	runtime.AddCleanup(t, s.forget, t.Key)
}

func (s *survivors) forget(key uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.textures[key].Value() == nil { // it may have been built again since
		delete(s.textures, key)
	}
}
