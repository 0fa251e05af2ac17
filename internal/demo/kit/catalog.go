// Package kit turns meshes and paintings into the dat records of the demo world.
//
// It is used only by generators with fixed inputs, so a misuse is a bug and panics.
package kit

import (
	"fmt"

	"acdream/dat"
)

// A Range is a share of every type's ids. Catalogs with different ranges can be
// filled at the same time and never clash. Ids below the first range are left
// for records that must have a particular id.
type Range uint32

// The ranges of the demo's generators.
const (
	Landscape Range = iota + 1
	Flora
	Sky
	Creatures
	Town
	Flourishes
)

// rangeSize keeps ids within the 16 bits that an EnvCell has for naming them.
const rangeSize = 0x2000

// An Entry is a record and where it is stored.
type Entry struct {
	File   dat.Kind
	ID     uint32
	Record dat.Record
}

// A Catalog collects records. The same calls in the same order give the same
// ids. It is not safe for concurrent use.
type Catalog struct {
	ids      Range
	used     map[uint32]uint32 // by the type's base id
	entries  []Entry
	extents  map[uint32]extent // of GfxObjs, for sizing Setups
	surfaces map[Finish]uint32
}

// NewCatalog returns an empty catalog that takes its ids from a range.
func NewCatalog(ids Range) *Catalog {
	return &Catalog{ids: ids, used: map[uint32]uint32{}, extents: map[uint32]extent{}, surfaces: map[Finish]uint32{}}
}

// NewID returns the next unused id of a type of portal record, such as dat.SceneBase.
func (c *Catalog) NewID(base uint32) uint32 {
	n := c.used[base]
	if n == rangeSize {
		panic(fmt.Sprintf("kit: range %d has no ids left of type %08X", c.ids, base))
	}
	c.used[base]++
	return base + uint32(c.ids)*rangeSize + n
}

// Put adds a record of the portal file.
func (c *Catalog) Put(id uint32, record dat.Record) { c.PutIn(dat.Portal, id, record) }

// PutIn adds a record of any file.
func (c *Catalog) PutIn(file dat.Kind, id uint32, record dat.Record) {
	c.entries = append(c.entries, Entry{file, id, record})
}

// Entries returns the records in the order in which they were added.
func (c *Catalog) Entries() []Entry { return c.entries }
