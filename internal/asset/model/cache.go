package model

import (
	"container/list"
	"sync"
	"sync/atomic"
)

// Stats is the state of a Library's cache.
type Stats struct {
	Bytes, Budget           int64
	Hits, Misses, Evictions int64
}

// assetKind keeps apart the assets that are made from the same id.
type assetKind uint8

const (
	kindRecord assetKind = iota // a decoded dat record, by id
	kindImage
	kindTexture
	kindMesh
	kindShape
	kindCell
	kindMotions
	kindModel
	kindFootprint
	kindWave
	kindSounds
	kindPortrait
)

type assetKey struct {
	kind assetKind
	key  uint64
	bare bool
}

func keyOf(kind assetKind, key uint64) assetKey { return assetKey{kind: kind, key: key} }

// asset is a boxed value of the type that its key's kind implies.
type asset interface{ size() int64 }

// entryBytes is about what the cache spends on keeping one asset.
const entryBytes = 256

// entry is an asset that is built or being built.
type entry struct {
	key   assetKey
	built chan struct{} // closed when the builder is done, however it ends
	asset asset         // nil if the build failed
	err   error         // why; nil with a nil asset after a panic
	parts []*entry      // the assets that this one points at
	holds int           // by jobs, and by the entries that have it as a part
	idle  *list.Element // its place in the queue for eviction, while not held
}

// cache builds each asset once and keeps the recently used within a budget.
//
// An asset holds its parts, and only what nothing holds is evicted: dropping a
// texture that a cached model points at would free no memory, and the budget
// would mean nothing. So the budget is exceeded only by builds in progress.
type cache struct {
	budgetBytes int64

	mu      sync.Mutex // never held during a build
	entries map[assetKey]*entry
	idle    list.List // of *entry, most recently used first

	bytes, hits, misses, evictions atomic.Int64
}

// hold returns the entry for key, which the caller must release. If it is new
// the caller must also build it and call finish; if not, wait for it to be built.
func (c *cache) hold(key assetKey) (e *entry, isNew bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e, ok := c.entries[key]
	if !ok {
		c.misses.Add(1)
		e = &entry{key: key, built: make(chan struct{}), holds: 1}
		c.entries[key] = e
		return e, true
	}
	c.hits.Add(1)
	e.holds++
	if e.idle != nil {
		c.idle.Remove(e.idle)
		e.idle = nil
	}
	return e, false
}

// finish publishes the outcome of a build, taking over the holds on its parts.
// A failure is forgotten, so that the cache holds only what it has counted.
func (c *cache) finish(e *entry) {
	defer close(e.built)
	c.mu.Lock()
	defer c.mu.Unlock()
	if e.asset == nil {
		delete(c.entries, e.key)
		c.unhold(e.parts, c.idle.PushFront)
	} else {
		c.bytes.Add(e.size())
	}
	c.evict()
}

// release gives up one hold on each of the entries.
func (c *cache) release(entries []*entry) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.unhold(entries, c.idle.PushFront)
	c.evict()
}

func (c *cache) unhold(entries []*entry, enqueue func(any) *list.Element) {
	for _, e := range entries {
		if e.holds--; e.holds == 0 && e.asset != nil {
			e.idle = enqueue(e)
		}
	}
}

func (c *cache) evict() {
	for c.bytes.Load() > c.budgetBytes && c.idle.Len() > 0 {
		e, _ := c.idle.Remove(c.idle.Back()).(*entry)
		delete(c.entries, e.key)
		c.bytes.Add(-e.size())
		c.evictions.Add(1)
		c.unhold(e.parts, c.idle.PushBack) // they are as stale as their last user
	}
}

func (e *entry) size() int64 {
	const pointerBytes = 8
	return entryBytes + int64(cap(e.parts))*pointerBytes + e.asset.size()
}

func (c *cache) stats() Stats {
	return Stats{c.bytes.Load(), c.budgetBytes, c.hits.Load(), c.misses.Load(), c.evictions.Load()}
}
