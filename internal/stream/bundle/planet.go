package bundle

import (
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/planet"
	"acdream/internal/outdoors/planet/geology"
)

// PlanetPatch is the four children of one of the planet's tiles. It is of KindPatch.
type PlanetPatch struct {
	*planet.Patch
	Tile far.Tile
	Generated
}

// Key implements Bundle.
func (p *PlanetPatch) Key() Key { return PatchKey(p.Tile) }

// Field is the erosion and the rivers of one part of the planet, from which its patches and contacts are made.
type Field struct {
	*geology.Field
	Index int
	Generated
}

// FieldKey names a field of whichever planet is being streamed.
func FieldKey(index int) Key { return Key(KindField)<<kindShift | Key(index) }

// Key implements Bundle.
func (f *Field) Key() Key { return FieldKey(f.Index) }

// Contact is the ground of one of the planet's tiles, to stand on.
type Contact struct {
	*planet.Contact
	Tile far.Tile
	Generated
}

// ContactKey names a tile's contact.
func ContactKey(t far.Tile) Key { return tileKey(KindContact, t) }

// Key implements Bundle.
func (c *Contact) Key() Key { return ContactKey(c.Tile) }

// Globe is a picture of the whole planet and its clouds: see geology.World.Globe.
type Globe struct {
	Texels []byte
	Generated
}

// Key implements Bundle.
func (*Globe) Key() Key { return GlobeKey }

// Bytes implements Bundle.
func (g *Globe) Bytes() int64 { return int64(len(g.Texels)) }

// Generated marks a bundle of the planet.
type Generated struct{ Seed uint64 }

func (g *Generated) seedOf() uint64 { return g.Seed }

// SeedOf returns the seed of the planet that b is of, if it is of one.
func SeedOf(b Bundle) (seed uint64, ofPlanet bool) {
	if g, ok := b.(interface{ seedOf() uint64 }); ok {
		return g.seedOf(), true
	}
	return 0, false
}

// OfPlanet reports whether k names something that is made from the planet's seed.
func OfPlanet(k Key) bool {
	kind := k.Kind()
	return kind == KindField || kind == KindContact || kind == KindGlobe || kind == KindPatch && k.Tile().Face != far.Map
}

// Planet is what a job needs to make something of the planet.
type Planet struct {
	Seed uint64
	geology.Surface
}

func (l *load) planet(key Key, of *Planet) (Bundle, error) {
	mark, t := Generated{of.Seed}, key.Tile()
	if key.Kind() == KindField {
		defer timed(&l.cost.Erosion)()
		index := int(key - FieldKey(0))
		field, err := of.World.Erode(l.ctx, index)
		return &Field{field, index, mark}, err
	}
	defer timed(&l.cost.Generation)()
	switch key.Kind() {
	case KindContact:
		return &Contact{planet.NewContact(&of.Surface, t), t, mark}, nil
	case KindGlobe:
		texels, err := of.World.Globe(l.ctx, (*[33][3]uint8)(l.farColors()))
		return &Globe{texels, mark}, err
	}
	patch, err := planet.NewPatch(l.ctx, &of.Surface, l.farColors(), t)
	return &PlanetPatch{patch, t, mark}, err
}
