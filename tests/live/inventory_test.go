package live

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

// The game's classes.
const (
	itemPyreal, itemPack, itemApple, itemHealingKit            = 273, 136, 258, 628
	itemSword, itemBuckler, itemLongbow, itemArrow, itemHelmet = 350, 44, 306, 300, 75
)

func (p *player) packs() *play.Inventory {
	p.t.Helper()
	p.sync()
	return p.view().Inventory
}

// conjure has the server put a new stack in the player's pack.
func (p *player) conjure(class uint32, amount int) (made play.Item) {
	p.t.Helper()
	before := p.packs()
	p.types("@ci %d %d", class, amount)
	p.until(fmt.Sprint("an item of class ", class), func(v play.Views) bool {
		for it := range v.Inventory.Carried() {
			if it.Class == class && before.Own(it.GUID) == nil {
				made = *it
			}
		}
		return made.GUID != 0
	})
	return made
}

// checkPacksOutlastALogin compares what the client has worked out with what the server then lists.
func (p *player) checkPacksOutlastALogin() {
	p.t.Helper()
	listing := func(v *play.Inventory) (lines []string) {
		for it := range v.Carried() {
			lines = append(lines, fmt.Sprintf("%X %s ×%d in %X on %#x", it.GUID, it.Name, it.Stack, it.Container, it.WornOn))
		}
		return append(lines, fmt.Sprint("burden ", v.Burden, ", coins ", v.Coins))
	}
	ours := listing(p.packs())
	p.logOff()
	p.logIn()
	if diff := cmp.Diff(listing(p.packs()), ours); diff != "" {
		p.t.Errorf("(-the server's +ours):\n%s", diff)
	}
}

func stacksIn(pack *play.Pack) (sizes []int) {
	for _, it := range pack.Items {
		sizes = append(sizes, it.Stack)
	}
	return sizes
}

func TestPacksOnAPoorLink(t *testing.T) {
	scenario(t, func(s *server) {
		ann := s.joinAs(newcomer{name: "Ann", latency: 100 * time.Millisecond, loss: 0.02})
		pack := ann.conjure(itemPack, 1).GUID
		apples := ann.conjure(itemApple, 10).GUID
		holds := func(want ...int) *play.Pack {
			t.Helper()
			got := ann.packs().Pack(pack)
			if !slices.Equal(stacksIn(got), want) {
				t.Fatalf("the pack holds stacks of %v, not %v", stacksIn(got), want)
			}
			return got
		}
		ann.do(play.MoveItem{GUID: apples, Container: pack})
		ann.do(play.Split{GUID: apples, Amount: 3, Container: pack, Slot: 50})
		ann.do(play.Split{GUID: apples, Amount: 2, Container: pack, Slot: 2})
		items := holds(5, 3, 2).Items
		ann.do(play.MoveItem{GUID: apples, Container: pack, Slot: 1})
		ann.do(play.Merge{GUID: items[1].GUID, Onto: apples, Amount: 1})
		holds(2, 6, 2)
		ann.do(play.Merge{GUID: items[2].GUID, Onto: apples})
		ann.do(play.Use{GUID: items[1].GUID})
		holds(1, 8)

		burden := ann.packs().Burden
		ann.do(play.Drop{GUID: apples, Amount: 4})
		ann.find("Apple")
		if now := ann.packs().Burden; now != burden-4*50 {
			t.Errorf("the burden went from %d to %d", burden, now)
		}
		ann.do(play.PickUp{})
		holds(5, 4)
		ann.do(play.Drop{GUID: pack}) // while the server is still busy with the stoop
		if ann.packs().Own(apples) != nil {
			t.Error("the apples did not go with their pack")
		}
		ann.runTo(beside(ann.position(), 0, -4))
		ann.do(play.PickUp{GUID: pack})
		holds(5, 4)
		dropped := func(o play.Object) bool { return o.Class == itemApple && o.Distance < 8 } // the town has its own
		if v := ann.view(); v.Inventory.Burden != burden || slices.ContainsFunc(v.Objects.Others, dropped) {
			t.Errorf("the burden was %d and is %d, and these are about: %+v", burden, v.Inventory.Burden, v.Objects.Others)
		}

		sword := ann.conjure(itemSword, 1).GUID
		ann.do(play.SetShortcut{Slot: 0, GUID: apples})
		ann.do(play.SetShortcut{Slot: 8, GUID: sword})
		ann.do(play.SetShortcut{Slot: 3, GUID: items[1].GUID})
		ann.do(play.Merge{GUID: items[1].GUID, Onto: apples})
		ann.do(play.UseShortcut{Slot: 0})
		ann.do(play.UseShortcut{Slot: 8})
		holds(8)
		time.Sleep(2 * time.Second) // a shortcut outlives its item for a moment
		ann.checkPacksOutlastALogin()
		descriptions := received[*msg.PlayerDescription](ann)
		v := ann.view()
		if stored := descriptions[len(descriptions)-1].Options.Shortcuts; len(stored) != 2 || v.Hotbar.Slots[0].Stack != 8 || v.Hotbar.Slots[8].WornOn == 0 {
			t.Errorf("the server has kept %+v, and the hotbar is %+v", stored, v.Hotbar.Slots)
		}
	})
}

func TestEquipmentAndGifts(t *testing.T) {
	scenario(t, func(s *server) {
		ann := s.joinAs(newcomer{name: "Ann", template: "Guard"})
		bob := s.join("Bob")
		bob.runTo(beside(bob.position(), 0, 3))
		annGUID := ann.view().Objects.Player.GUID
		bobGUID := ann.find(bob.name).GUID
		wears := func(slots uint32, want play.GUID) {
			t.Helper()
			var got play.GUID
			if it := ann.packs().Worn(slots); it != nil {
				got = it.GUID
			}
			if got != want {
				t.Fatalf("%X is on %#x, not %X", got, slots, want)
			}
		}
		sword := ann.conjure(itemSword, 1).GUID
		buckler := ann.conjure(itemBuckler, 1).GUID
		bow := ann.conjure(itemLongbow, 1).GUID
		arrows := ann.conjure(itemArrow, 30).GUID
		helmet := ann.conjure(itemHelmet, 1).GUID
		ann.do(play.Wield{GUID: sword, Slot: prop.SlotShield})
		ann.do(play.Wield{GUID: sword, Slot: prop.SlotsMainHand})
		ann.do(play.Use{GUID: buckler})
		wears(prop.SlotShield, buckler)
		ann.do(play.Wield{GUID: bow})
		wears(prop.SlotsMainHand, bow)
		wears(prop.SlotShield, 0)
		ann.do(play.Wield{GUID: arrows, Amount: 10})
		ann.do(play.Wield{GUID: arrows})
		if quiver := ann.packs().Worn(prop.SlotAmmunition); quiver == nil || quiver.Stack != 30 {
			t.Fatalf("the quiver holds %+v", quiver)
		}
		ann.do(play.Wield{GUID: helmet})
		wears(prop.SlotHead, helmet)
		shirt := ann.packs().Worn(prop.SlotChest).GUID
		ann.do(play.Unwield{GUID: shirt})
		wears(prop.SlotChest, 0)

		bob.sync()
		looks := slices.DeleteFunc(received[*msg.ObjDescEvent](bob), func(m *msg.ObjDescEvent) bool { return m.GUID != annGUID })
		held := slices.ContainsFunc(received[*msg.CreateObject](bob), func(m *msg.CreateObject) bool { return m.GUID == bow && m.Physics.Parent.GUID == annGUID })
		if !held || cmp.Equal(looks[0].ObjDesc, looks[len(looks)-1].ObjDesc) {
			t.Errorf("Bob sees the bow: %v, and %d changes of looks", held, len(looks))
		}

		asked := make(chan error, 1)
		go func() { asked <- ann.try(play.Give{GUID: helmet, To: bobGUID}) }()
		ann.until("the question", func(v play.Views) bool { return strings.Contains(v.Prompts.First().Text, "is worn") })
		ann.do(play.Answer{Yes: true})
		if err := <-asked; err != nil {
			t.Fatal(err)
		}
		coins := bob.packs().Coins
		ann.do(play.Give{GUID: ann.conjure(itemPyreal, 100).GUID, To: bobGUID, Amount: 40})
		bob.until("the gifts", func(v play.Views) bool { return v.Inventory.Coins == coins+40 && v.Inventory.Count(itemHelmet) == 1 })
		bob.do(play.Give{GUID: helmet, To: annGUID})
		ann.until("the helmet", func(v play.Views) bool { return v.Inventory.Count(itemHelmet) == 1 })

		ann.do(play.UseOn{GUID: ann.conjure(itemHealingKit, 1).GUID, Target: annGUID})
		ann.hears("needs no healing")
		ann.checkPacksOutlastALogin()
	})
}

func TestLootingAChest(t *testing.T) {
	scenario(t, func(s *server) {
		ann := s.join("Ann")
		apples := ann.conjure(itemApple, 5).GUID
		sword := ann.conjure(itemSword, 1).GUID
		chest := ann.findWhere("the chest", func(o play.Object) bool { return o.Kind == play.KindChest }).GUID
		open := func() *play.Pack {
			t.Helper()
			ann.do(play.Use{GUID: chest})
			return &ann.packs().Chest[0]
		}
		there := len(open().Items)
		ann.do(play.MoveItem{GUID: sword, Container: chest})
		ann.do(play.Split{GUID: apples, Amount: 2, Container: chest})
		if got := ann.packs().Chest[0].Items; len(got) != there+2 || got[0].Stack != 2 || got[1].GUID != sword {
			t.Fatalf("the chest holds %+v", got)
		}
		ann.do(play.TakeAll{})
		if v := ann.packs(); len(v.Chest[0].Items) > 0 || v.Own(apples).Stack != 5 || v.Own(sword) == nil || len(events[play.ChestOpened](ann)) != 1 {
			t.Fatalf("after taking all: %+v", v)
		}
		ann.do(play.CloseChest{})
		time.Sleep(3 * time.Second) // for the lid
		open()
		ann.runTo(beside(ann.position(), -8, 0))
		ann.until("the chest to close", func(v play.Views) bool { return len(v.Inventory.Chest) == 0 })
		ann.sync()
		if !poll(func() bool { return len(received[*msg.ContainerClosed](ann)) == 2 }) {
			t.Errorf("the server closed it %d times", len(received[*msg.ContainerClosed](ann)))
		}
		ann.checkPacksOutlastALogin()
	})
}
