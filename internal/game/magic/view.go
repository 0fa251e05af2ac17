package magic

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"acdream/dat"
	"acdream/internal/game/feature"
	"acdream/internal/protocol/prop"
	"acdream/internal/protocol/safetext"
	"acdream/internal/rules"
	"acdream/messages/play"
)

// shown is the views, and what they were made from. A spellbook may have
// thousands of spells, so it is described again only when that can change it.
type shown struct {
	book  *play.Spellbook
	magic *play.Magic

	staleBook, staleMagic bool

	inventory *play.Inventory
	counts    map[uint32]int // of each component that is carried
	foci      [len(rules.Schools)]bool
	filter    uint32
	account   string
}

var schoolNames = [len(rules.Schools)]play.School{
	dat.SchoolWar: play.WarMagic, dat.SchoolLife: play.LifeMagic, dat.SchoolItem: play.ItemMagic,
	dat.SchoolCreature: play.CreatureMagic, dat.SchoolVoid: play.VoidMagic,
}

// View implements feature.Feature.
func (m *Magic) View(views *play.Views) {
	s := &m.shown
	if account := m.account(); account != s.account && account != "" {
		s.account = account
		s.staleBook = true
	}
	if s.staleBook || s.inventory != views.Inventory {
		s.inventory = views.Inventory
		m.refreshBook()
		s.staleMagic = true
	}
	if s.filter != m.filter {
		s.filter = m.filter
		s.book = &play.Spellbook{Spells: s.book.Spells, Filter: describeFilter(m.filter)}
	}
	if s.staleMagic || s.magic.Bar != m.bar || s.magic.Casting != m.castingSpell() {
		s.staleMagic = false
		if next := m.describeMagic(); !reflect.DeepEqual(next, s.magic) {
			s.magic = next
		}
	}
	views.Spellbook = s.book
	views.Magic = s.magic
}

func (m *Magic) refreshBook() {
	s := &m.shown
	counts, foci := m.countComponents(), m.findFoci()
	var spells []play.Spell
	switch {
	case s.staleBook || foci != s.foci:
		s.foci = foci
		spells = m.listSpells()
	case !maps.Equal(counts, s.counts):
		spells = slices.Clone(s.book.Spells)
	default:
		return
	}
	s.staleBook = false
	s.counts = counts
	for i := range spells {
		spells[i].Ready = m.free || len(m.lacking(spells[i].Formula)) == 0
	}
	if s.book == nil || !reflect.DeepEqual(spells, s.book.Spells) {
		s.book = &play.Spellbook{Spells: spells, Filter: describeFilter(m.filter)}
	}
}

func (m *Magic) countComponents() map[uint32]int {
	byClass := map[uint32]int{}
	for it := range m.shown.inventory.Carried() {
		byClass[it.Class] += it.Stack
	}
	counts := map[uint32]int{}
	for id, class := range m.tables.ComponentClasses {
		if n := byClass[class]; n > 0 {
			counts[id] = n
		}
	}
	return counts
}

// findFoci looks among the side packs, whose row a focus shares, and in the main pack.
func (m *Magic) findFoci() (foci [len(rules.Schools)]bool) {
	for i := dat.SchoolWar; i < len(foci); i++ {
		focus := m.shown.inventory.OfClass(rules.Schools[i].Focus)
		foci[i] = m.schools[i].augmented || focus != nil && focus.Container == m.objects.Self()
	}
	return foci
}

// lacking returns the components of a formula of which too few are carried.
func (m *Magic) lacking(formula []uint32) (ids []uint32) {
	for i, id := range formula {
		earlier := 0
		for _, other := range formula[:i] {
			if other == id {
				earlier++
			}
		}
		if earlier == m.shown.counts[id] {
			ids = append(ids, id)
		}
	}
	return ids
}

func (m *Magic) listSpells() (spells []play.Spell) {
	order := make(map[uint32]uint32, len(m.known))
	for id := range m.known {
		order[id] = m.tables.Spells[id].DisplayOrder
	}
	for _, id := range slices.SortedFunc(maps.Keys(order), func(a, b uint32) int { return cmp.Or(cmp.Compare(order[a], order[b]), cmp.Compare(a, b)) }) {
		spells = append(spells, m.describeSpell(id))
	}
	return spells
}

func (m *Magic) describeSpell(id uint32) play.Spell {
	s := play.Spell{ID: id, Name: feature.SpellName(m.tables, id)}
	entry, found := m.tables.Spells[id]
	if !found {
		return s
	}
	school := entry.School
	if school >= uint32(len(rules.Schools)) {
		school = 0
	}
	s.Description = safetext.Text(entry.Description)
	s.Icon = feature.SpellIcon(&entry)
	s.School = schoolNames[school]
	s.Skill = uint32(rules.Schools[school].Skill)
	s.Level = rules.ScarabOf(entry.Formula()).Level
	s.Mana = int(entry.Mana)
	s.Target = targetOf(&entry)
	s.Beneficial = entry.Flags&dat.SpellBeneficial != 0
	s.Projectile = entry.Flags&dat.SpellIsProjectile != 0
	s.Fellowship = entry.Flags&dat.SpellFellowship != 0
	s.Category = entry.Category
	s.Power = int(entry.Power)
	s.Seconds = max(int(entry.Duration), 0)
	s.Range = rules.RangeM(&entry, m.schools[school].ranks)
	s.Words = safetext.Name(rules.Words(&entry, m.tables.Components))
	if m.shown.foci[school] {
		s.Formula = rules.FocusFormula(&entry)
	} else {
		s.Formula = rules.AccountFormula(&entry, m.shown.account)
	}
	return s
}

func targetOf(s *dat.Spell) play.SpellTarget {
	const fixtures = prop.ItemCreature | prop.ItemPortal | prop.ItemLifestone
	switch {
	case s.Flags&dat.SpellSelf != 0:
		return play.OnSelf
	case s.TargetType == 0:
		return play.OnNothing
	case s.TargetType&fixtures == 0:
		return play.OnItem
	}
	return play.OnOther
}

func (m *Magic) describeMagic() *play.Magic {
	v := &play.Magic{Bar: m.bar, Casting: m.castingSpell(), Components: m.listComponents()}
	for _, bar := range m.bars {
		v.Bars = append(v.Bars, play.SpellBar{Spells: bar})
	}
	for i, has := range m.shown.foci {
		if has {
			v.Foci = append(v.Foci, schoolNames[i])
		}
	}
	if caster := m.shown.inventory.Worn(prop.SlotCaster); caster != nil {
		v.Caster = caster.GUID
		if caster.Spell != 0 {
			v.CasterSpell = m.describeSpell(caster.Spell)
			v.CasterSpell.Formula = nil
			v.CasterSpell.Ready = true
		}
	}
	return v
}

var componentKinds = map[uint32]string{
	dat.ComponentScarab: "scarab", dat.ComponentHerb: "herb", dat.ComponentPowder: "powder", dat.ComponentPotion: "potion",
	dat.ComponentTalisman: "talisman", dat.ComponentTaper: "taper", dat.ComponentPea: "pea",
}

func (m *Magic) listComponents() (list []play.Component) {
	var needed [256]bool // the table's formulas name no higher
	for i := range m.shown.book.Spells {
		for _, id := range m.shown.book.Spells[i].Formula {
			if id < uint32(len(needed)) {
				needed[id] = true
			}
		}
	}
	for id, entry := range m.tables.Components {
		class := m.tables.ComponentClasses[id]
		c := play.Component{ID: id, Class: class, Count: m.shown.counts[id], Wanted: int(m.wanted[class]), Needed: id < uint32(len(needed)) && needed[id]}
		if c.Needed || c.Count > 0 || c.Wanted > 0 {
			c.Name = safetext.Name(entry.Name)
			c.Kind = componentKinds[entry.Type]
			c.Icon = play.Icon{Style: play.ComponentIcon, Image: entry.Icon}
			list = append(list, c)
		}
	}
	slices.SortFunc(list, func(a, b play.Component) int {
		kinds := cmp.Compare(m.tables.Components[a.ID].Type, m.tables.Components[b.ID].Type)
		return cmp.Or(kinds, cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	return list
}
