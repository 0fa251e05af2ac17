package flora

import "acdream/dat"

// A species is a model, and the sizes and ground that it is found in.
type species struct {
	model              uint32
	minScale, maxScale float32
	steepest           float32 // the least cosine of the slope
}

// A herbarium holds every species.
type herbarium struct {
	oak, elm, birch, maple, beech, spruce, fir, sapling, palm species
	hazel, rose, gorse, sage, fern, flowers, grass, reeds     species
	cactus, boulder, crag, stone, sandstone                   species
}

func (g *garden) grow() herbarium {
	var h herbarium
	g.growTrees(&h)
	g.growUndergrowth(&h)
	g.growRocks(&h)
	return h
}

func (g *garden) growTrees(h *herbarium) {
	furrowed := g.solid(bark(0x40342A, 0x76644E, 14, 2, 0.45), dat.FormatDXT1)
	papery := g.solid(bark(0x38342E, 0xDCD8C8, 3, 14, 0.25), dat.FormatP8)
	scaly := g.solid(bark(0x44302A, 0x7C5A40, 10, 5, 0.45), dat.FormatR5G6B5)
	ringed := g.solid(bark(0x6C5A40, 0xA08C68, 1, 12, 0.45), dat.FormatDXT1)
	leaves := func(f foliage, length float32) uint32 { return g.cutOut(g.spray(f, length), dat.FormatIndex16) }
	needles := func(f foliage) uint32 { return g.cutOut(g.bough(f), dat.FormatDXT5) }
	grown := func(model uint32) species { return species{model, 0.9, 1.5, 0.74} }

	h.oak = grown(g.broadleaf(tree{furrowed, leaves(foliage{0x284C1E, 0x74A03C}, 0.045), 14, 7, 3.6, 0.5}))
	h.elm = grown(g.broadleaf(tree{furrowed, leaves(foliage{0x244A24, 0x5C9444}, 0.04), 18, 5.8, 4.6, 0.45}))
	h.birch = grown(g.broadleaf(tree{papery, leaves(foliage{0x447028, 0xA4C454}, 0.035), 15, 4, 4.2, 0.24}))
	h.maple = grown(g.broadleaf(tree{furrowed, leaves(foliage{0x7C2C18, 0xE07830}, 0.045), 13, 5.8, 3.2, 0.38}))
	h.beech = grown(g.broadleaf(tree{papery, leaves(foliage{0x8C681C, 0xECC444}, 0.04), 15, 5, 3.8, 0.3}))
	h.spruce = grown(g.conifer(tree{scaly, needles(foliage{0x1C3C24, 0x548448}), 20, 4.6, 2.6, 0.36}))
	h.fir = grown(g.conifer(tree{scaly, needles(foliage{0x1C4030, 0x54886C}), 16, 4.2, 1.8, 0.3}))
	h.sapling = species{h.fir.model, 0.35, 0.75, 0.7}
	h.palm = grown(g.palm(tree{ringed, g.cutOut(g.frond(foliage{0x346024, 0x8CB448}), dat.FormatDXT3), 10, 4.6, 8, 0.24}))
}

func (g *garden) growUndergrowth(h *herbarium) {
	shrub := func(model uint32) species { return species{model, 0.7, 1.5, 0.8} }
	herb := func(model uint32) species { return species{model, 0.85, 1.25, 0.97} }
	green, meadow := foliage{0x2C5420, 0x78A440}, foliage{0x446C2C, 0x94B050}

	h.hazel = shrub(g.bush(g.cutOut(g.spray(green, 0.06), dat.FormatDXT1), 1.7))
	h.rose = shrub(g.bush(g.cutOut(g.blossom(g.spray(green, 0.055), 0xF4B4C8), dat.FormatIndex16), 1.3))
	h.gorse = shrub(g.bush(g.cutOut(g.blossom(g.spray(foliage{0x384C24, 0x748C3C}, 0.05), 0xF0D038), dat.FormatIndex16), 1.2))
	h.sage = shrub(g.bush(g.cutOut(g.spray(foliage{0x586444, 0xA4AC7C}, 0.05), dat.FormatP8), 1))
	h.fern = shrub(g.fern(g.cutOut(g.frond(foliage{0x38682C, 0x84B44C}), dat.FormatDXT3)))
	h.flowers = herb(g.tufts(g.cutOut(g.stalks(meadow, 0.028, 0.028, 0xF4F0E4, 0xF0D040, 0xD84838, 0x8C88E0), dat.FormatA4R4G4B4), 0.9))
	h.grass = herb(g.tufts(g.cutOut(g.stalks(meadow, 0.012, 0.05, 0xC0BC74), dat.FormatA4R4G4B4), 1))
	h.reeds = herb(g.tufts(g.cutOut(g.stalks(foliage{0x4C682C, 0xA0AC58}, 0.018, 0.05, 0x5C3C24), dat.FormatDXT5), 2))
	h.cactus = shrub(g.cactus(g.solid(bark(0x3C6038, 0x6C9454, 16, 1, 0.4), dat.FormatR5G6B5)))
}

func (g *garden) growRocks(h *herbarium) {
	granite := g.solid(stone(0x8C8A86, 0x6C7C4C), dat.FormatR8G8B8)
	h.boulder = species{g.rock(granite, vec{1.7, 1.4, 1.2}), 0.6, 1.7, 0.86}
	h.crag = species{g.rock(granite, vec{2, 1.7, 2.8}), 0.6, 1.8, 0.72}
	h.stone = species{g.rock(granite, vec{0.7, 0.55, 0.4}), 0.6, 1.3, 0.93}
	h.sandstone = species{g.rock(g.solid(stone(0xB88C60, 0x9C6844), dat.FormatJPEG), vec{1.8, 1.5, 1.5}), 0.5, 1.6, 0.85}
}
