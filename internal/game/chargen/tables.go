// Package chargen makes new characters: it offers the choices in the portal
// file's tables, checks them by a server's rules, and says how they look.
package chargen

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"slices"

	"acdream/dat"
	"acdream/internal/protocol/msg"
)

// Heritages that servers treat specially.
const (
	gearKnight = 6  // wears no clothes
	olthoi     = 12 // nor do these two, and a server sets their abilities itself
	olthoiAcid = 13
)

// Tables hold all that making a character needs. They never change, and read
// no file once loaded.
type Tables struct {
	heritages []heritage
	areas     []dat.StartArea
	skills    dat.Map[uint32, dat.Skill]
	vitals    *dat.VitalTable
	clothing  map[uint32]*dat.ClothingTable
	shades    map[uint32][]uint32 // the palettes of each PaletteSet
	swatches  map[dyed]color.RGBA
}

type heritage struct {
	dat.Heritage
	id    uint32
	towns []uint32 // indices of areas, its own first
}

// Load reads the tables. It leaves out a heritage or a sex that a server could
// not make, and its error says why there is none at all.
func Load(dats *dat.Set) (*Tables, error) {
	if dats == nil {
		return nil, errors.New("characters cannot be made without the game's data files")
	}
	t := &Tables{clothing: map[uint32]*dat.ClothingTable{}, shades: map[uint32][]uint32{}, swatches: map[dyed]color.RGBA{}}
	if err := t.load(dats); err != nil {
		return nil, fmt.Errorf("characters cannot be made with these data files: %w", err)
	}
	return t, nil
}

func (t *Tables) load(dats *dat.Set) error {
	record, err := dats.CharGen(dat.CharGenID)
	if err != nil {
		return err
	}
	skills, err := dats.SkillTable(dat.SkillTableID)
	if err != nil {
		return err
	}
	if t.vitals, err = dats.VitalTable(dat.VitalTableID); err != nil {
		return err
	}
	t.areas = record.StartAreas
	t.skills = slices.DeleteFunc(skills.Skills.Entries, func(s dat.Pair[uint32, dat.Skill]) bool { return s.Key >= msg.SkillCount })
	slices.SortFunc(t.skills, func(a, b dat.Pair[uint32, dat.Skill]) int { return cmp.Compare(a.Value.Name, b.Value.Name) })

	for _, entry := range byKey(record.Heritages) {
		h := t.usable(entry.Key, entry.Value)
		if len(h.Sexes) == 0 || len(h.Templates) == 0 || len(h.towns) == 0 {
			continue
		}
		for _, sex := range h.Sexes {
			if err := t.loadLooks(dats, &sex.Value); err != nil {
				return err
			}
			t.loadSwatches(dats, &sex.Value)
		}
		t.heritages = append(t.heritages, h)
	}
	if len(t.heritages) == 0 {
		return errors.New("no heritage has a body, a template and a town")
	}
	return nil
}

// byKey undoes the file's order, which is that of a hash table.
func byKey[V any](m dat.Map[uint32, V]) dat.Map[uint32, V] {
	slices.SortFunc(m, func(a, b dat.Pair[uint32, V]) int { return cmp.Compare(a.Key, b.Key) })
	return m
}

// usable keeps what can be chosen of a heritage.
func (t *Tables) usable(id uint32, record dat.Heritage) heritage {
	h := heritage{Heritage: record, id: id}
	for _, i := range slices.Concat(h.PrimaryStartAreas, h.SecondaryStartAreas) {
		if t.hasArea(i) && !slices.Contains(h.towns, i) {
			h.towns = append(h.towns, i)
		}
	}
	h.Sexes = slices.DeleteFunc(byKey(h.Sexes), func(p dat.Pair[uint32, dat.Sex]) bool {
		counts := faceOptions(&p.Value)
		return slices.Contains(counts[:], 0)
	})
	if id == gearKnight || h.isOlthoi() {
		for i := range h.Sexes {
			s := &h.Sexes[i].Value
			s.Headgear = nil
			s.Shirts = nil
			s.Trousers = nil
			s.Footwear = nil
		}
	}
	return h
}

func (h *heritage) isOlthoi() bool { return h.id == olthoi || h.id == olthoiAcid }

func (t *Tables) hasArea(i uint32) bool {
	return uint64(i) < uint64(len(t.areas)) && len(t.areas[i].Locations) > 0
}

// loadLooks reads what a sex refers to. A record that is missing changes nothing
// of a look; one that is damaged is an error.
func (t *Tables) loadLooks(dats *dat.Set, sex *dat.Sex) error {
	sets := append([]uint32{sex.SkinPaletteSetID}, sex.HairColors...)
	for _, gear := range slices.Concat(sex.Headgear, sex.Shirts, sex.Trousers, sex.Footwear) {
		if t.clothing[gear.ClothingTableID] != nil {
			continue
		}
		table, err := dats.ClothingTable(gear.ClothingTableID)
		if errors.Is(err, dat.ErrNotFound) {
			table = &dat.ClothingTable{}
		} else if err != nil {
			return err
		}
		t.clothing[gear.ClothingTableID] = table
		for _, entry := range table.Colors.Entries {
			for _, dye := range entry.Value.Dyes {
				sets = append(sets, dye.PaletteSetID)
			}
		}
	}
	for _, id := range sets {
		if t.shades[id] != nil {
			continue
		}
		if set, err := dats.PaletteSet(id); err == nil {
			t.shades[id] = set.Palettes
		} else if !errors.Is(err, dat.ErrNotFound) {
			return err
		}
	}
	return nil
}
