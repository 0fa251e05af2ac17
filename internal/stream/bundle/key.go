// Package bundle turns dat records into finished, immutable pieces of the
// world, which need no further reading or building to be drawn or walked on.
package bundle

import (
	"strconv"
	"strings"

	"acdream/internal/asset/model"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/land"
)

// Bundle is a *Region, *Relief, *Patch, *Landblock, *Model, *Icons, *Shade, *Impostors or *Canopy,
// or the planet's *PlanetPatch, *Field, *Contact or *Globe.
type Bundle interface {
	Key() Key
	// Bytes is the memory that the bundle keeps alive, counting in full the
	// assets that it shares with others.
	Bytes() int64
}

// Kind is a type of bundle.
type Kind uint8

// The kinds.
const (
	KindRegion Kind = iota
	KindRelief
	KindPatch
	KindLandblock
	KindModel
	KindIcons
	KindShade
	KindImpostors
	KindCanopy
	KindField
	KindContact
	KindGlobe
)

func (k Kind) String() string {
	return [...]string{"region", "relief", "patch", "landblock", "model", "icons", "shade", "impostors", "canopy", "field", "contact", "globe"}[k]
}

// Turn orders the kinds that are of equal priority. Patches wait for fields, and nobody moves without a contact.
func Turn(k Kind) int {
	if k == KindField || k == KindContact {
		return int(KindRelief)
	}
	return int(k)
}

// OnRequest reports whether such a bundle is asked for by name, handed over as
// soon as it has loaded, and not kept.
func (k Kind) OnRequest() bool { return k == KindModel || k == KindIcons }

// Key is a bundle's identity: its kind in the top bits, then which one it is.
type Key uint64

const kindShift = 60

// The bundles of which there is one.
const (
	RegionKey = Key(KindRegion) << kindShift
	ReliefKey = Key(KindRelief) << kindShift
	CanopyKey = Key(KindCanopy) << kindShift
	GlobeKey  = Key(KindGlobe) << kindShift
)

// LandblockKey names a landblock's bundle.
func LandblockKey(b land.Block) Key { return Key(KindLandblock)<<kindShift | Key(b) }

// PatchKey names the bundle that holds t's children.
func PatchKey(t far.Tile) Key { return tileKey(KindPatch, t) }

func tileKey(kind Kind, t far.Tile) Key { return Key(kind)<<kindShift | Key(t.Code()) }

// ModelKey names the bundle of an object with this look.
func ModelKey(look model.Look) Key {
	return Key(KindModel)<<kindShift | Key(look.Key())&(1<<kindShift-1)
}

// Kind returns the type of bundle that k names.
func (k Key) Kind() Kind { return Kind(k >> kindShift) }

// Block is for a key of KindLandblock.
func (k Key) Block() land.Block { return land.Block(k) }

// Tile is for a key of KindPatch, KindImpostors or KindContact.
func (k Key) Tile() far.Tile { return far.Decode(uint64(k)) }

// ID tells k from others of its kind, in words.
func (k Key) ID() string {
	switch k.Kind() {
	case KindLandblock:
		return k.Block().String()
	case KindPatch, KindImpostors, KindContact:
		return k.Tile().String()
	case KindModel, KindIcons, KindShade, KindField:
		return strconv.FormatUint(uint64(k)&(1<<kindShift-1), 16)
	}
	return ""
}

func (k Key) String() string { return strings.TrimSpace(k.Kind().String() + " " + k.ID()) }

// Faults returns the first few of the things that had to be left out of b.
func Faults(b Bundle) []error {
	switch b := b.(type) {
	case *Region:
		return b.Faults
	case *Landblock:
		return b.Faults
	case *Icons:
		return b.Faults
	case *Model:
		return b.Faults
	}
	return nil
}
