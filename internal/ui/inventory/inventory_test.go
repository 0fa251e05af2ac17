package inventory

import (
	"image"
	"slices"
	"strconv"
	"testing"
	"time"

	"acdream/internal/protocol/prop"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/hotbar"
	"acdream/internal/ui/input"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

const me, crier, box, sack, apples, more, sword, helm, loot play.GUID = 1, 2, 3, 4, 5, 6, 7, 8, 9

// Each item of the tests has a count of its own, by which it is found on the screen.
func thing(guid play.GUID, name string, count int) play.Item {
	return play.Item{GUID: guid, Name: name, Class: uint32(len(name)), Stack: count, MaxStack: 1000, Icon: play.Icon{Image: uint32(guid)}}
}

func views() play.Views {
	blade := thing(sword, "Broad Sword", 333)
	blade.Slots = prop.SlotMeleeWeapon
	helmet := thing(helm, "Helmet", 444)
	helmet.WornOn = prop.SlotHead
	side := thing(sack, "Sack", 555)
	side.ItemCapacity = 24
	side.TakesPackSlot = true
	main := play.Pack{Item: play.Item{GUID: me, ItemCapacity: 102, PackCapacity: 7}, Items: []play.Item{thing(apples, "Apple", 111), blade}}
	main.Items[0].Container = me
	return play.Views{
		Inventory: &play.Inventory{
			Packs: []play.Pack{main, {Item: side, Items: []play.Item{thing(more, "Apple", 222)}}}, Equipped: []play.Item{helmet},
			Burden: 7500, Capacity: 15000, Coins: 1234567,
		},
		Hotbar:  &play.Hotbar{Slots: make([]play.Item, play.HotbarSlots)},
		Target:  &play.Target{},
		Objects: &play.Objects{Player: play.Object{GUID: me}, Others: []play.Object{{GUID: crier, Kind: play.KindNPC}}},
	}
}

type desk struct {
	*windowtest.Rig
	testing.TB
}

func newDesk(tb testing.TB, v play.Views) desk {
	tb.Helper()
	r := windowtest.New(v, hotbar.Window(), Window(), Chest(), Aim())
	r.Obey(keymap.Inventory)
	r.Frame()
	return desk{r, tb}
}

func (d desk) at(text string) image.Point {
	d.Helper()
	found := d.Find(text)
	if found.Empty() {
		d.Fatalf("%q is not shown", text)
	}
	return found.Min.Add(found.Max).Div(2)
}

// asks checks the commands given since the last check, but for selections.
func (d desk) asks(want ...play.Command) {
	d.Helper()
	got := slices.DeleteFunc(d.Commands(), func(c play.Command) bool { _, ok := c.(play.Select); return ok })
	if !slices.Equal(got, want) {
		d.Errorf("asked for %+v, not %+v", got, want)
	}
}

func right(p image.Point, slots int) image.Point { return p.Add(image.Pt(slots*widget.SlotPt, 0)) }

func TestDraggingAnItem(t *testing.T) {
	d := newDesk(t, views())
	world := image.Pt(50, 50)
	d.Drag(d.at("111"), right(d.at("111"), 3))
	d.asks(play.MoveItem{GUID: apples, Container: me, Slot: 3})
	d.Drag(d.at("111"), d.at("555"))
	d.asks(play.MoveItem{GUID: apples, Container: sack})
	d.Drag(d.at("555"), right(d.at("555"), 2))
	d.asks(play.MoveItem{GUID: sack, Container: me, Slot: 2})
	d.Drag(d.at("333"), d.at("Off"))
	d.asks(play.Wield{GUID: sword, Slot: prop.SlotShield})
	figure, _, _ := d.Canvas.WantedPortrait()
	d.Drag(d.at("333"), figure.Min.Add(image.Pt(9, 9)))
	d.asks(play.Wield{GUID: sword})
	d.Drag(d.at("444"), d.at("111"))
	d.asks(play.MoveItem{GUID: helm, Container: me})
	d.Drag(d.at("111"), world)
	d.asks(play.Drop{GUID: apples})
	d.Pick = func(image.Point) play.GUID { return crier }
	d.Drag(d.at("111"), world)
	d.asks(play.Give{GUID: apples, To: crier})
}

func TestSearchingAllPacksAndMerging(t *testing.T) {
	d := newDesk(t, views())
	if !d.Shows("Burden 50%") || !d.Shows("1,234,567 pyreals") || d.Shows("222") {
		t.Error("the load is not shown, or a closed pack is")
	}
	d.ClickOn("Search all packs")
	d.Type(" aPP")
	d.Frame()
	if d.Shows("333") {
		t.Error("the sword is found")
	}
	d.Drag(d.at("222"), d.at("111"))
	d.asks(play.Merge{GUID: more, Onto: apples})
}

func TestTheMaterialIsSearchedAndInTheTooltip(t *testing.T) {
	const iron = 61
	v := views()
	v.Inventory.Packs[0].Items[1].Material = iron
	d := newDesk(t, v)
	d.ClickOn("Search all packs")
	d.Type("iron")
	d.Frame()
	if d.Shows("111") || !d.Shows("333") {
		t.Fatal("the search does not find the sword alone")
	}
	d.Move(d.at("333"))
	d.Frame()
	d.Wait(time.Second)
	if !d.Shows("Iron Broad Sword") {
		t.Error("the tooltip lacks the material")
	}
}

func TestClicksTheMenuAndSplitting(t *testing.T) {
	d := newDesk(t, views())
	d.DoubleClick(d.at("333"))
	d.asks(play.Use{GUID: sword})
	d.Move(d.at("111"))
	d.Frame()
	d.Wait(time.Second)
	if !d.Shows("Apple (111)") {
		t.Error("there is no tooltip")
	}
	d.RightClick(d.at("111"))
	d.ClickOn("Split…")
	d.Key(input.Enter)
	d.asks(play.Split{GUID: apples, Amount: 55, Container: me, Slot: 1})
	d.Frame()
	d.ClickOn("555")
	if !d.Shows("222") || d.Shows("111") {
		t.Error("the side pack has not opened")
	}
	d.Obey(keymap.PickUp)
	d.asks(play.PickUp{})
}

func TestAnItemWithNoIconShowsItsName(t *testing.T) {
	v := views()
	v.Inventory.Equipped[0] = play.Item{GUID: helm, Name: "Cap", WornOn: prop.SlotHead}
	if d := newDesk(t, v); !d.Shows("Cap") {
		t.Error("the slot looks empty")
	}
}

func TestAimingTakesTheNextClick(t *testing.T) {
	v := views()
	v.Inventory.Aiming = apples
	if newDesk(t, v).Shows("Myself") {
		t.Error("what cannot be used on the player offers that")
	}
	kit := v.Inventory.Own(apples)
	kit.TargetType = prop.ItemCreature
	kit.Usability = prop.UseSelf << prop.UseTargetShift
	d := newDesk(t, v)
	d.Click(d.at("333"))
	d.ClickOn("Myself")
	d.Pick = func(image.Point) play.GUID { return crier }
	d.Frame()
	d.ClickWorld(window.Click{Button: input.MouseLeft})
	d.asks(play.UseOn{GUID: apples, Target: sword}, play.UseOn{GUID: apples, Target: me}, play.UseOn{GUID: apples, Target: crier})
}

func withChest(v play.Views) play.Views {
	v.Inventory.Chest = []play.Pack{{Item: play.Item{GUID: box, Name: "Chest", ItemCapacity: 120}, Items: []play.Item{thing(loot, "Gem", 666)}}}
	return v
}

func TestAChest(t *testing.T) {
	d := newDesk(t, withChest(views()))
	d.Drag(d.at("666"), d.at("333"))
	d.Drag(d.at("333"), right(d.at("666"), 1))
	d.ClickOn("Take all")
	d.Escape()
	d.asks(play.MoveItem{GUID: loot, Container: me, Slot: 1}, play.MoveItem{GUID: sword, Container: box, Slot: 1}, play.TakeAll{}, play.CloseChest{})
}

func TestTheHotbar(t *testing.T) {
	v := views()
	v.Hotbar.Slots[1] = thing(more, "Apple", 777)
	d := newDesk(t, v)
	d.Drag(d.at("333"), right(d.at("777"), 2))
	d.Drag(d.at("777"), right(d.at("777"), -1))
	d.Drag(d.at("777"), image.Pt(50, 50))
	d.Obey(keymap.Shortcuts[0])
	d.Obey(keymap.Shortcuts[1])
	d.asks(play.SetShortcut{Slot: 3, GUID: sword}, play.SetShortcut{GUID: more}, play.SetShortcut{Slot: 1}, play.UseShortcut{Slot: 1})
}

// laden returns a desk with 800 items, all windows open and a tooltip showing.
func laden(tb testing.TB) desk {
	tb.Helper()
	v := withChest(views())
	v.Inventory.Aiming = apples
	for len(v.Inventory.Packs) < 8 {
		v.Inventory.Packs = append(v.Inventory.Packs, v.Inventory.Packs[1])
	}
	for i := range 800 {
		pack := &v.Inventory.Packs[i%8]
		pack.Items = append(slices.Clip(pack.Items), thing(play.GUID(100+i), "Item "+strconv.Itoa(i), i%99))
	}
	copy(v.Hotbar.Slots, v.Inventory.Packs[2].Items[1:])
	d := newDesk(tb, v)
	d.Size = image.Pt(1920, 1080)
	d.Frame()
	d.Move(d.at("111"))
	d.Frame()
	d.Wait(time.Second)
	return d
}

func TestASteadyFrameAllocatesNothingAndIsOneBatch(t *testing.T) {
	d := laden(t)
	if n := testing.AllocsPerRun(10, d.Frame); n > 0 || !d.Shows("Apple (111)") || !d.Shows("Take all") {
		t.Errorf("%v allocations", n)
	}
	if quads := len(d.Canvas.Vertices()) / 4; quads > canvas.MaxQuads/4 {
		t.Errorf("%d quads leave too little of the batch for other windows", quads)
	}
}

func BenchmarkFrameWith800Items(b *testing.B) {
	d := laden(b)
	b.ReportAllocs()
	for b.Loop() {
		d.Frame()
	}
}
