package viewer

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"acdream/internal/ui/canvas"
	"acdream/messages/play"
)

// ladenSeat has 800 items and six windows open: the packs, a chest, a shop, the
// spellbook, the character and the map.
func ladenSeat(tb testing.TB) *seat {
	tb.Helper()
	s := newSeat(tb)
	s.size = image.Pt(1920, 1000) // at scale 1, where text can be found
	var made play.GUID = 1000
	items := func(n int) (all []play.Item) {
		for i := range n {
			made++
			all = append(all, play.Item{GUID: made, Name: fmt.Sprint("Item ", made), Stack: 1 + i%3*25, Icon: play.Icon{Style: play.ItemIcon, Image: uint32(made)}})
		}
		return all
	}
	pack := func(name string, n int) play.Pack {
		p := play.Pack{Item: items(1)[0], Items: items(n)}
		p.Name = name
		p.ItemCapacity = n
		return p
	}
	v := &s.state.Views
	v.Inventory = &play.Inventory{Packs: []play.Pack{pack("Hero", 102)}, Chest: []play.Pack{pack("Strongbox", 120)}, Capacity: 15000}
	for range 7 {
		v.Inventory.Packs = append(v.Inventory.Packs, pack("Sack", 24))
	}
	v.Shop = &play.Shop{Vendor: stranger, Name: "Smith", Currency: "pyreals"}
	for _, it := range items(410) {
		v.Shop.Stock = append(v.Shop.Stock, play.Ware{Item: it, Unlimited: true, Price: 1200, Rate: 1})
	}
	v.Spellbook = &play.Spellbook{}
	for id := range uint32(500) {
		v.Spellbook.Spells = append(v.Spellbook.Spells, play.Spell{ID: id + 1, Name: fmt.Sprint("Flame Bolt ", id), Level: 1, Mana: 5, Icon: play.Icon{Image: id + 1}})
	}
	v.Character = &play.Character{Vitals: v.Character.Vitals, Level: 20, Attributes: slices.Repeat([]play.Stat{{Name: "Strength"}}, 9)}
	s.hear(slices.Repeat([]string{`Ann says, "Has anyone been to the fort today? I lost my way."`}, 500)...)
	s.do(tap("F5"), tap("F8"), tap("M")) // the packs open with the shop
	for range 10 {
		for _, icon := range s.icons.Missing() {
			s.icons.Add(icon, false)
		}
		s.ladenFrame()
	}
	for _, text := range []string{"Inventory", "Strongbox", "Smith", "Flame Bolt 1", "Strength", "Dereth"} {
		if !s.shows(text) {
			tb.Fatalf("%q is not on the screen", text)
		}
	}
	return s
}

func (s *seat) ladenFrame() {
	s.icons.Begin()
	s.interfaceFrame()
}

func TestWith800ItemsAndSixWindowsTheInterfaceIsOneDrawAndAllocatesNothing(t *testing.T) {
	s := ladenSeat(t)
	allocations := testing.AllocsPerRun(20, s.ladenFrame)
	quads := len(s.surface.canvas.Vertices()) / 4
	if draws := s.Frame().Draws - len(s.list.Steps); draws != 1 || allocations != 0 || quads > canvas.MaxQuads/4 {
		t.Errorf("a frame takes %d draws, %v allocations and %d quads", draws, allocations, quads)
	}
}

func BenchmarkInterfaceWith800Items(b *testing.B) {
	s := ladenSeat(b)
	b.ReportAllocs()
	for b.Loop() {
		s.ladenFrame()
	}
	b.ReportMetric(float64(len(s.surface.canvas.Vertices())/4), "quads")
}
