package stream

import (
	"container/list"

	"acdream/internal/stream/bundle"
)

// cache holds the bundles that left the window most recently.
type cache struct {
	order list.List // of *entry, oldest first
	byKey map[bundle.Key]*list.Element
	bytes int64
}

func (c *cache) init() { c.byKey = map[bundle.Key]*list.Element{} }

func (c *cache) put(e *entry) {
	c.byKey[e.Key] = c.order.PushBack(e)
	c.bytes += e.bundle.Bytes()
}

// peek returns the entry with this key, or nil.
func (c *cache) peek(key bundle.Key) *entry {
	if element := c.byKey[key]; element != nil {
		return element.Value.(*entry)
	}
	return nil
}

// take removes and returns the entry with this key, or nil.
func (c *cache) take(key bundle.Key) *entry {
	element := c.byKey[key]
	if element == nil {
		return nil
	}
	delete(c.byKey, key)
	e := c.order.Remove(element).(*entry)
	c.bytes -= e.bundle.Bytes()
	return e
}

func (c *cache) takeOldest() *entry { return c.take(c.order.Front().Value.(*entry).Key) }
