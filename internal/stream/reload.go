package stream

import (
	"maps"
	"slices"

	"acdream/internal/stream/bundle"
)

// Reload throws away a bundle whose records have changed. If it is wanted, it is loaded again.
func (c *Controller) Reload(key bundle.Key) {
	c.discard(key)
	if key.Kind().OnRequest() {
		c.Request(key)
	}
	c.stale = true
}

func (c *Controller) discard(key bundle.Key) {
	if e := c.entries[key]; e != nil {
		c.release(e)
	}
	if e := c.cache.take(key); e != nil {
		c.move(e, Unrequested)
	}
}

// ReloadAll is Reload for every bundle.
func (c *Controller) ReloadAll() {
	for _, key := range c.keys() {
		c.Reload(key)
	}
}

// keys returns those of every bundle that is wanted or cached, in order.
func (c *Controller) keys() []bundle.Key {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(c.entries)), maps.Keys(c.cache.byKey))
	slices.Sort(keys)
	return keys
}

// Wants reports whether a bundle is in the window.
func (c *Controller) Wants(key bundle.Key) bool { return c.entries[key] != nil }
