package main

import (
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"acdream/dat"
)

// editions is how many copies of the art there may be. More would pass retail's count of meshes.
const editions = 24

// An edition is one copy of the art. The demo's own is 0.
type edition int

type reprint struct {
	original uint32
	edition  edition
}

// A press writes the portal and high-res files: the demo's records, and copies of them under new ids.
type press struct {
	demo            *dat.Set
	portal, highRes shelf
	originals       map[uint32][]uint32 // the portal file's ids, by type
	lastID          map[uint32]uint32   // in either file, by type
	added           map[uint32]int      // by type
	reprints        map[reprint]uint32
}

// A shelf is a file being written, with a count of its images.
type shelf struct {
	*dat.Writer
	images pile
}

func (s *shelf) put(id uint32, record dat.Record) {
	if image, ok := record.(*dat.RenderSurface); ok {
		s.images.count++
		s.images.bytes += len(image.Data)
	}
	check(s.Put(id, record))
}

// copyFrom takes a record as it is, even one whose layout is unknown.
func (s *shelf) copyFrom(from *dat.File, id uint32) {
	record, err := from.Record(id)
	if errors.Is(err, dat.ErrNoLayout) {
		check(s.PutRaw(id, must(from.Read(id, nil))))
		return
	}
	s.put(id, must(record, err))
}

// newPress copies all but the region, which is the world's to change.
func newPress(demo *dat.Set, portal, highRes *dat.Writer) *press {
	p := &press{
		demo: demo, portal: shelf{Writer: portal}, highRes: shelf{Writer: highRes},
		originals: map[uint32][]uint32{}, lastID: map[uint32]uint32{},
		added: map[uint32]int{}, reprints: map[reprint]uint32{},
	}
	for _, id := range ids(demo.Portal) {
		if id != dat.RegionID {
			p.portal.copyFrom(demo.Portal, id)
			p.originals[id&dat.TypeMask] = append(p.originals[id&dat.TypeMask], id)
			p.lastID[id&dat.TypeMask] = id
		}
	}
	for _, id := range ids(demo.HighRes) {
		p.highRes.copyFrom(demo.HighRes, id)
		p.lastID[id&dat.TypeMask] = max(id, p.lastID[id&dat.TypeMask])
	}
	return p
}

func ids(f *dat.File) (all []uint32) {
	for entry, err := range f.Entries(0, math.MaxUint32) {
		all = append(all, must(entry, err).ID)
	}
	return all
}

func (p *press) newID(base uint32) uint32 {
	p.added[base]++
	p.lastID[base]++
	return p.lastID[base]
}

// copy returns the id of a record in an edition, copying it and all that it is drawn with the first time.
func (p *press) copy(id uint32, e edition) uint32 {
	if id == 0 || e == 0 {
		return id
	}
	if copied, done := p.reprints[reprint{id, e}]; done {
		return copied
	}
	copied := p.newID(id & dat.TypeMask)
	p.reprints[reprint{id, e}] = copied // now, as a mesh and its levels of detail name each other

	from, to := p.demo.Portal, &p.portal
	if _, found, err := p.demo.HighRes.Lookup(id); must(found, err) {
		from = p.demo.HighRes
		to = &p.highRes
	}
	record := must(from.Record(id))
	for _, reference := range references(record) {
		*reference = p.copy(*reference, e)
	}
	to.put(copied, record)
	return copied
}

// references returns where a record names the art that it is drawn with.
func references(record dat.Record) (found []*uint32) {
	each := func(list []uint32) {
		for i := range list {
			found = append(found, &list[i])
		}
	}
	switch r := record.(type) {
	case *dat.Scene:
		for i := range r.Objects {
			found = append(found, &r.Objects[i].ObjectID)
		}
	case *dat.Setup:
		each(r.Parts)
	case *dat.GfxObj:
		each(r.Surfaces)
		found = append(found, &r.DegradeID)
	case *dat.GfxObjDegradeInfo:
		for i := range r.Degrades {
			found = append(found, &r.Degrades[i].ID)
		}
	case *dat.Surface:
		found = append(found, &r.TextureID)
	case *dat.SurfaceTexture:
		each(r.Textures)
	}
	return found
}

// fill adds records that nothing uses, as most of the game's are unused in any one place.
func (p *press) fill(want size) {
	for _, base := range slices.Sorted(maps.Keys(want.records)) {
		originals := p.originals[base]
		for i := len(originals) + p.added[base]; i < want.records[base]; i++ {
			p.portal.put(p.newID(base), must(p.demo.Portal.Record(originals[i%len(originals)])))
		}
	}
	p.fillImages(&p.portal, want.images)
	p.fillImages(&p.highRes, want.highRes)
}

// fillImages adds large images of noise until small ones will make up both the count and the bytes.
func (p *press) fillImages(s *shelf, want pile) {
	const small, large = 32, 256 // pixels a side; DXT5 takes a byte for each
	random := rand.NewChaCha8([32]byte{})
	noise := make([]byte, large*large)
	for s.images.count < want.count {
		side := uint32(small)
		if want.bytes-s.images.bytes > (want.count-s.images.count)*small*small {
			side = large
		}
		must(random.Read(noise[:side*side]))
		s.put(p.newID(dat.RenderSurfaceBase), &dat.RenderSurface{Width: side, Height: side, Format: dat.FormatDXT5, Data: noise[:side*side]})
	}
}
