package model

// Look names a model and how it is dressed.
type Look struct {
	ID          uint32 // a GfxObj, a Setup, or a physics script, which has no parts
	Placement   uint32 // the rest pose; 0 for the usual one
	MotionTable uint32 // 0 for the Setup's own
	SoundTable  uint32 // likewise
	ScriptTable uint32 // likewise
	Shell       bool   // a building, whose untextured surfaces are its doorways
	Appearance  Appearance
}

// Appearance is what the protocol calls an ObjDesc: the changes that make one
// person of the Setup that all share. Where two changes overlap, the later wins.
type Appearance struct {
	Palette     uint32 // the base that SubPalettes are laid over
	SubPalettes []SubPalette
	Textures    []TextureSwap
	Parts       []PartSwap
}

// SubPalette dyes a range of the base palette with the same range of another.
type SubPalette struct {
	ID             uint32
	Offset, Length uint8 // in units of 8 colours; Length 0 means 256
}

// TextureSwap replaces one SurfaceTexture on one part.
type TextureSwap struct {
	Part     uint8
	Old, New uint32
}

// PartSwap replaces the GfxObj of one part.
type PartSwap struct {
	Part uint8
	ID   uint32
}

// Key is the Key of the Model that l describes, and is the same in every process.
func (l Look) Key() uint64 {
	a := &l.Appearance
	h := hash(0).ids(l.ID, l.Placement, l.MotionTable, l.SoundTable, l.ScriptTable, a.Palette).flag(l.Shell)
	h = h.add(uint64(len(a.SubPalettes)), uint64(len(a.Textures)))
	for _, s := range a.SubPalettes {
		h = h.ids(s.ID, uint32(s.Offset)<<8|uint32(s.Length))
	}
	for _, s := range a.Textures {
		h = h.ids(uint32(s.Part), s.Old, s.New)
	}
	for _, s := range a.Parts {
		h = h.ids(uint32(s.Part), s.ID)
	}
	return uint64(h)
}

// gfxObj returns what a part draws in place of original.
func (a *Appearance) gfxObj(part int, original uint32) uint32 {
	id := original
	for _, s := range a.Parts {
		if int(s.Part) == part {
			id = s.ID
		}
	}
	return id
}

// texture returns what a part shows in place of original. Swaps do not chain.
func (a *Appearance) texture(part int, original uint32) uint32 {
	id := original
	for _, s := range a.Textures {
		if int(s.Part) == part && s.Old == original {
			id = s.New
		}
	}
	return id
}
