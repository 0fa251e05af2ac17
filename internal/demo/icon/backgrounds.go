package icon

import (
	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/kit/paint"
)

// The master map's keys.
const (
	itemBackgrounds  = 0x10000004 // by 1 + the lowest bit of the item's type
	itemOutlines     = 0x10000005 // by 1 + the lowest bit of its effects
	spellBackgrounds = 0x10000006 // by the scarab's power
	spellExtras      = 0x10000007 // the outlines of a reversed spell and of any other, then the badges of self and fellowship

	noBits = 0x21 // stands for a type or effects of 0
)

func (s *Set) backgrounds() {
	master := dat.IDMap{IDs: dat.Map[uint32, uint32]{{Key: model.InterfaceAssets, Value: cast.InterfaceMap}}}
	// list adds a map whose keys count from 1.
	list := func(key uint32, images ...uint32) *dat.IDMap {
		m, id := &dat.IDMap{}, cast.MasterMap+key&0xFF
		for i, image := range images {
			m.IDs = append(m.IDs, dat.Pair[uint32, uint32]{Key: uint32(i) + 1, Value: image})
		}
		s.catalog.Put(id, m)
		master.IDs = append(master.IDs, dat.Pair[uint32, uint32]{Key: key, Value: id})
		return m
	}
	const arms, armor, cloth, jewel, alive, food, plain, paper, magic = 0x684038, 0x405068, 0x406058, 0x604870, 0x506040, 0x686038, 0x585450, 0x686050, 0x484078
	list(itemBackgrounds, s.each(tile,
		arms, armor, cloth, jewel, alive, food, food, plain, arms, paper, plain, jewel, magic, paper, plain, magic,
		magic, plain, paper, magic, plain, plain, food, cloth, arms, plain, cloth, arms, magic, plain, plain, plain, plain)...)

	// Magical, poisoned, health, mana, stamina, fire, lightning, frost, acid, bludgeoning, slashing, piercing, nether.
	outlines := list(itemOutlines, s.each(shimmer,
		0x48A0FF, 0x88B020, 0xF03030, 0x3060FF, 0xF0D030, 0xFF7820, 0xC868FF, 0xB0E8FF, 0x58E830, 0xB0A898, 0xF0A070, 0xF0E090, 0x8030C0)...)
	outlines.IDs = append(outlines.IDs, dat.Pair[uint32, uint32]{Key: noBits, Value: s.add(shimmer(0x100C0C))})

	list(spellBackgrounds, s.each(tile, 0x485060, 0x585048, 0x804828, 0x707880, 0x887020, 0x287050, 0x487888, 0x606888, 0x382848, 0x2848A0)...)
	list(spellExtras, s.add(shimmer(0xD02020)), s.add(shimmer(0x100C0C)), s.add(badge(gold, 26.5)), s.add(badge(leaf, 21, 27)))
	s.catalog.Put(cast.MasterMap, &master)
}

// each adds a picture once for each different colour, and returns an id for every colour given.
func (s *Set) each(picture func(hex uint32) *paint.Canvas, colors ...uint32) (ids []uint32) {
	added := map[uint32]uint32{}
	for _, hex := range colors {
		if added[hex] == 0 {
			added[hex] = s.add(picture(hex))
		}
		ids = append(ids, added[hex])
	}
	return ids
}

// tile is grained, and darkens towards its edges.
func tile(hex uint32) *paint.Canvas {
	return paint.New(size, size, func(u, v float32) paint.Color {
		grain := 0.07 * paint.Hash(hex, int(u*size), int(v*size))
		c := paint.RGB(hex).Shade(1.2 - 0.95*paint.Hypot(u-0.45, v-0.42) + grain)
		switch {
		case max(u, v) > 1-1.0/size:
			return c.Shade(0.55)
		case min(u, v) < 1.0/size:
			return c.Shade(1.5)
		}
		return c
	})
}

func shimmer(hex uint32) *paint.Canvas {
	return paint.New(size, size, func(u, v float32) paint.Color { return paint.RGB(hex).Shade(1.2 - 0.25*(u+v)) })
}

// badge is small figures in the bottom corner.
func badge(hex uint32, xs ...float32) *paint.Canvas {
	b := newBrush()
	for _, x := range xs {
		figure := disc(x, 23.5, 2).with(disc(x, 30.5, 3.8).without(below(30.5)))
		b.flat(0x100C0C, figure.grown(1.1))
		b.flat(hex, figure)
	}
	return b.canvas
}
