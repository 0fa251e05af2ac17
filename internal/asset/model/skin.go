package model

import (
	"slices"
	"time"
	"unsafe"

	"acdream/internal/asset/model/internal/mip"
)

// Skin is a mesh with a material for each of its slots. Dyes and texture swaps
// make another Skin of the same Mesh.
type Skin struct {
	Key       uint64 // the same in every process; equal keys mean equal skins
	Mesh      *Mesh
	Materials []Material
}

func (s *Skin) ownBytes() int64 { return int64(unsafe.Sizeof(*s)) + sliceBytes(s.Materials) }

// faults collects what had to be left out of something.
type faults []error

// maxFaults keeps a hopeless record from filling memory and logs.
const maxFaults = 16

// add records the errors that are not nil, and reports whether there was one.
func (f *faults) add(errs ...error) (failed bool) {
	for _, err := range errs {
		if err == nil {
			continue
		}
		failed = true
		if len(*f) < maxFaults && !slices.ContainsFunc(*f, func(old error) bool { return old.Error() == err.Error() }) {
			*f = append(*f, err)
		}
	}
	return failed
}

// mesh builds a mesh whose surfaces have these ids, unless it is cached.
func (j *Job) mesh(key uint64, surfaceIDs []uint32, g geometry) (*Mesh, error) {
	return fetch(j, keyOf(kindMesh, key), func() (*Mesh, int64, error) {
		defer addSince(&j.Cost.Meshes, time.Now())
		var faults faults
		g.surfaces = j.surfaces(surfaceIDs, &faults)
		m, err := buildMesh(key, g)
		if err != nil {
			return nil, 0, err
		}
		m.faults = faults
		return m, m.Bytes(), nil
	})
}

// outfit is the share of an Appearance that reaches one part.
type outfit struct {
	appearance *Appearance
	part       int
	dye        *dye // nil if the part is not dyed
}

func undressed() outfit { return outfit{appearance: &Appearance{}} }

// skin gives a mesh its materials. It returns nil if the mesh has nothing to draw.
func (j *Job) skin(m *Mesh, o outfit, faults *faults) *Skin {
	faults.add(m.faults...)
	if len(m.Indices) == 0 {
		return nil
	}
	skin := &Skin{Mesh: m, Materials: make([]Material, len(m.slots))}
	key := hash(0).add(m.Key)
	for i, s := range m.slots {
		material := Material{nil, s.color, s.opacity, s.luminosity, float32(s.cutoff) / 0xFF, s.wrap}
		if s.texture != 0 {
			material.Texture = j.slotTexture(s, o, faults)
		}
		switch {
		case material.Texture != nil:
			key = key.add(material.Texture.Key)
		case s.textured:
			material.Color = standIn().color
		}
		skin.Materials[i] = material
	}
	skin.Key = uint64(key)
	return skin
}

// slotTexture returns a slot's texture as an outfit has it, failing that as it
// was, and failing that nil.
func (j *Job) slotTexture(s slot, o outfit, faults *faults) *Texture {
	for _, id := range slices.Compact([]uint32{o.appearance.texture(o.part, s.texture), s.texture}) {
		image, err := j.image(id)
		if faults.add(err) {
			continue
		}
		spec := textureSpec{image: image, style: mip.Style{Wrap: s.wrap, Holes: s.clipMap, Cutoff: s.cutoff}}
		if image.indexed {
			spec.palette, spec.dye = s.paletteOf(image), o.dye
			if o.dye != nil {
				spec.palette = o.appearance.Palette
			}
		}
		if texture, err := j.texture(spec); !faults.add(err) {
			return texture
		}
	}
	return nil
}

func (s *surface) paletteOf(image *imageInfo) uint32 {
	if s.palette != 0 {
		return s.palette
	}
	return image.palette
}
