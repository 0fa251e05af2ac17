package inventory_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"acdream/internal/game/gametest"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

const (
	apples, pears, gem, sack, chest msg.GUID = 0x80000101, 0x80000102, 0x80000103, 0x80000104, 0x80000105
)

func fruit(guid msg.GUID, n uint16) *msg.CreateObject {
	return gametest.Item(guid, msg.WeenieDesc{Name: "Apple", Class: 258, StackSize: n, MaxStackSize: 10, Burden: 50 * n, Usability: prop.UseCarried})
}

func stone(guid msg.GUID) *msg.CreateObject {
	return gametest.Item(guid, msg.WeenieDesc{Name: "Agate", Class: 2413, Usability: prop.UseNever})
}

func sackFor(capacity uint8) *msg.CreateObject {
	return gametest.Item(sack, msg.WeenieDesc{Name: "Sack", ItemType: prop.ItemContainer, ItemCapacity: capacity})
}

func lying(m *msg.CreateObject) *msg.CreateObject {
	m.Physics = gametest.Post(m.GUID, gametest.At(gametest.Home, 101, 100)).Physics
	return m
}

func contents(r *gametest.Rig, container msg.GUID) (guids []msg.GUID) {
	for _, it := range r.Views().Inventory.Pack(container).Items {
		guids = append(guids, it.GUID)
	}
	return guids
}

// sends checks the actions since the last check, but for reports of movement.
func sends(t *testing.T, r *gametest.Rig, want ...msg.Message) {
	t.Helper()
	r.Serve()
	got := slices.DeleteFunc(r.Sent, func(m msg.Message) bool {
		switch m.(type) {
		case *msg.MoveToState, *msg.AutonomousPosition:
			return true
		}
		return false
	})
	r.Sent = nil
	if len(got)+len(want) > 0 {
		if diff := cmp.Diff(want, got, cmpopts.EquateComparable(msg.Ping{})); diff != "" {
			t.Fatalf("sent (-want +got):\n%s", diff)
		}
	}
}

func put(guid, container msg.GUID, slot uint32) msg.Message {
	return &msg.PutInContainer{GUID: guid, Container: container, Slot: slot}
}

func refusedWith(t *testing.T, result *gametest.Result, words string) {
	t.Helper()
	if result.Err == nil || !strings.Contains(result.Err.Error(), words) {
		t.Fatalf("the result is %+v, and should say %q", result, words)
	}
}

func openChest(r *gametest.Rig, items ...*msg.CreateObject) {
	box := lying(gametest.Item(chest, msg.WeenieDesc{Name: "Chest", Traits: msg.Stuck, ItemCapacity: 120, UseRadius: 1}))
	listing := &msg.Contents{GUID: chest}
	for _, it := range items {
		it.Weenie.Container = chest
		listing.Items = append(listing.Items, msg.Carried{GUID: it.GUID})
	}
	r.Hear(box, listing)
	for _, it := range items {
		r.Hear(it)
	}
}

func TestMovesGoOneAtATimeAndChangeNothingUntilAnswered(t *testing.T) {
	r := gametest.Carrying(5, fruit(apples, 3), stone(gem), sackFor(2))
	first := r.Try(play.MoveItem{GUID: apples, Container: gametest.Me, Slot: 99})
	second := r.Try(play.MoveItem{GUID: gem, Container: sack})
	sends(t, r, put(apples, gametest.Me, 1))
	if got := contents(r, gametest.Me); !slices.Equal(got, []msg.GUID{apples, gem}) || !slices.Equal(r.Views().Inventory.Moving, got) {
		t.Fatalf("before the answer: %X, moving %X", got, r.Views().Inventory.Moving)
	}
	r.Hear(gametest.Contained(apples, gametest.Me, 1))
	sends(t, r, put(gem, sack, 0))
	r.Hear(&msg.Notice{Text: "No.\x1b"}, &msg.MoveRefused{})
	if got := contents(r, gametest.Me); !first.Done() || !errors.Is(second.Err, play.Refusal("No.")) || !slices.Equal(got, []msg.GUID{gem, apples}) {
		t.Errorf("%+v, %+v, %X", first, second, got)
	}
}

// A move planned before a late answer could aim at a pack that is full by then.
func TestAfterSilenceNothingIsSentUntilTheServerHasCaughtUp(t *testing.T) {
	r := gametest.Carrying(5, fruit(apples, 3), stone(gem), sackFor(1))
	first := r.Try(play.MoveItem{GUID: apples, Container: sack})
	second := r.Try(play.MoveItem{GUID: gem, Container: sack})
	r.Wait(9 * time.Second)
	sends(t, r, put(apples, sack, 0), &msg.Ping{})
	r.Hear(gametest.Contained(apples, sack, 0), &msg.Pong{})
	sends(t, r)
	refusedWith(t, second, "Sack is full")
	if got := contents(r, sack); !errors.Is(first.Err, play.NoAnswer) || !slices.Equal(got, []msg.GUID{apples}) {
		t.Errorf("%+v, and the sack holds %X", first, got)
	}
}

func TestALateRefusalOfAnotherItemEndsNothing(t *testing.T) {
	r := gametest.Carrying(5, fruit(apples, 3), stone(gem))
	result := r.Try(play.MoveItem{GUID: gem})
	r.Hear(&msg.MoveRefused{GUID: apples, Code: notice.Cancelled})
	if result.Ended {
		t.Fatalf("ended as %+v", result)
	}
	r.Hear(&msg.MoveRefused{GUID: gem, Code: notice.Attuned})
	refusedWith(t, result, "attuned")
}

func TestABusyServerIsAskedAgain(t *testing.T) {
	r := gametest.Carrying(5, stone(gem))
	result := r.Try(play.Drop{GUID: gem})
	r.Hear(&msg.Failure{Code: notice.Busy}, &msg.MoveRefused{GUID: gem})
	r.Wait(time.Second)
	sends(t, r, &msg.Drop{GUID: gem}, &msg.Drop{GUID: gem})
	r.Hear(&msg.Dropped{GUID: gem}, lying(stone(gem)))
	if !result.Done() {
		t.Errorf("%+v", result)
	}
}

func TestALostLinkEndsTheQueueAndKeepsThePacks(t *testing.T) {
	r := gametest.Carrying(5, fruit(apples, 3), stone(gem))
	results := []*gametest.Result{r.Try(play.Drop{GUID: gem}), r.Try(play.Drop{GUID: apples})}
	r.SetLink(login.Status{Phase: login.Failed})
	for _, result := range results {
		if !errors.Is(result.Err, play.CutOff) {
			t.Errorf("%+v", result)
		}
	}
	if got := contents(r, gametest.Me); len(got) != 2 || len(r.Views().Inventory.Moving) > 0 {
		t.Errorf("the pack holds %X", got)
	}
}

func TestPickingUpJoinsAStackOrFindsAPackWithRoom(t *testing.T) {
	r := gametest.Carrying(1, fruit(apples, 3), sackFor(1))
	r.Hear(lying(fruit(pears, 7)))
	r.Try(play.PickUp{})
	sends(t, r, &msg.Merge{From: pears, To: apples, Amount: 7})
	r.Hear(&msg.ItemRemoved{GUID: pears}, &msg.SetStackSize{GUID: apples, Size: 10, Value: 70}, lying(fruit(pears, 7)))
	if v := r.Views(); len(v.Objects.Others) > 0 || v.Inventory.Own(apples).Burden != 500 {
		t.Fatalf("on the ground: %+v; carried: %+v", v.Objects.Others, v.Inventory.Own(apples))
	}
	r.Hear(lying(stone(gem)), lying(stone(gametest.Third)))
	r.Try(play.Use{GUID: gem})
	sends(t, r, put(gem, sack, 0))
	r.Hear(gametest.Contained(gem, sack, 0))
	refusedWith(t, r.Try(play.PickUp{GUID: gametest.Third}), "packs are full")
}

func TestMessagesThatOvertakeADescription(t *testing.T) {
	r := gametest.Carrying(5, stone(gem))
	again := stone(gem)
	again.Weenie.Container = gametest.Me
	r.Hear(gametest.Contained(apples, gametest.Me, 0), &msg.SetStackSize{GUID: apples, Size: 2, Value: 14}, fruit(apples, 5))
	r.Hear(gametest.Contained(gem, gametest.Me, 1), &msg.DeleteObject{GUID: gem}, again)
	r.Hear(&msg.Contents{GUID: sack, Items: []msg.Carried{{GUID: pears}}})
	r.Receive(gametest.Me, sackFor(2))
	v := r.Views().Inventory
	if !slices.Equal(contents(r, gametest.Me), []msg.GUID{apples, gem}) || v.Own(apples).Stack != 2 || v.Own(pears) == nil || len(v.Chest) > 0 {
		t.Errorf("%+v", v)
	}
}

func TestTheViewIsReplacedOnlyWhenItDiffers(t *testing.T) {
	r := gametest.Carrying(5, stone(gem))
	before := r.Views().Inventory
	r.Hear(gametest.Contained(gem, gametest.Me, 0), stone(gem), gametest.Creature(gametest.Other, gametest.At(gametest.Home, 90, 90)))
	if r.Views().Inventory != before {
		t.Error("the view is new")
	}
}

func TestPartingWithWhatIsPreciousAsksFirst(t *testing.T) {
	kept := stone(gem)
	kept.Weenie.Traits = msg.Retained
	r := gametest.Carrying(5, sackFor(2))
	r.Receive(sack, kept)
	r.Hear(gametest.Creature(gametest.Other, gametest.At(gametest.Home, 101, 100)))
	for _, c := range []play.Command{play.Drop{GUID: gem}, play.Drop{GUID: sack}, play.Give{GUID: gem, To: gametest.Other}} {
		result := r.Try(c)
		if question := r.Views().Prompts.First().Text; !strings.HasSuffix(question, " Agate? That item is retained.") {
			t.Fatalf("%+v asks %q", c, question)
		}
		r.Try(play.Answer{})
		if !errors.Is(result.Err, play.Cancelled) {
			t.Errorf("after a no: %+v", result)
		}
	}
	ignored := r.Try(play.Drop{GUID: gem})
	r.Wait(21 * time.Second)
	if !errors.Is(ignored.Err, play.Cancelled) || len(r.Views().Prompts.Waiting) > 0 {
		t.Errorf("unanswered: %+v, %+v", ignored, r.Views().Prompts)
	}
	sends(t, r)
	r.Try(play.Drop{GUID: gem})
	r.Try(play.Answer{Yes: true})
	r.Hear(&msg.MoveRefused{GUID: gem})
	r.Try(play.Give{GUID: gem, To: gametest.Other, Sure: true})
	sends(t, r, &msg.Drop{GUID: gem}, &msg.Give{Target: gametest.Other, GUID: gem, Amount: 1})
}

func TestWhatCannotBeDoneIsRefusedAtOnce(t *testing.T) {
	r := gametest.Carrying(3, fruit(apples, 3), fruit(pears, 10), stone(gem), sackFor(2))
	for words, c := range map[string]play.Command{
		"From 1 to 2":          play.Split{GUID: apples, Amount: 3},
		"Main Pack is full":    play.Split{GUID: apples, Amount: 1, Container: gametest.Me},
		"from 1 to 3":          play.Drop{GUID: apples, Amount: -1},
		"does not stack":       play.Merge{GUID: gem, Onto: apples},
		"Apple is full":        play.Merge{GUID: apples, Onto: pears},
		"cannot go in Sack":    play.MoveItem{GUID: sack, Container: sack},
		"cannot be worn":       play.Wield{GUID: gem},
		"somebody to give":     play.Give{GUID: gem, To: gametest.Me},
		"not used on other":    play.UseOn{GUID: gem, Target: apples},
		"no use by itself":     play.Use{GUID: gem},
		"No chest":             play.TakeAll{},
		"no such thing":        play.MoveItem{GUID: gametest.Third},
		"Nothing to pick up":   play.PickUp{},
		"not wearing":          play.Unwield{GUID: gem},
		"not one of your pack": play.MoveItem{GUID: gem, Container: apples},
	} {
		refusedWith(t, r.Try(c), words)
	}
	sends(t, r)
}

func TestAToolIsAimedAndThenUsedOnWhatItSuits(t *testing.T) {
	kit := gametest.Item(gem, msg.WeenieDesc{Name: "Kit", Usability: 0x220008, TargetType: prop.ItemCreature, UsesLeft: 20})
	r := gametest.Carrying(3, kit, fruit(apples, 1))
	r.Try(play.Use{GUID: gem})
	if r.Views().Inventory.Aiming != gem {
		t.Fatal("it is not aimed")
	}
	refusedWith(t, r.Try(play.UseOn{GUID: gem, Target: apples}), "Kit cannot be used on Apple")
	result := r.Try(play.UseOn{GUID: gem, Target: gametest.Me})
	sends(t, r, &msg.UseOn{Source: gem, Target: gametest.Me})
	r.Hear(&msg.ObjectInt{ObjectKey: msg.ObjectKey{GUID: gem, Key: uint32(prop.UsesLeft)}, Value: 19}, &msg.UseDone{})
	if v := r.Views().Inventory; !result.Done() || v.Aiming != 0 || v.Own(gem).UsesLeft != 19 {
		t.Errorf("%+v, %+v", result, v)
	}
}

func TestTakeAllLeavesWhatIsRefused(t *testing.T) {
	r := gametest.Carrying(5)
	openChest(r, stone(gem), fruit(apples, 2))
	result := r.Try(play.TakeAll{})
	r.Hear(&msg.Notice{Text: "Too heavy."}, &msg.MoveRefused{GUID: gem}, gametest.Contained(apples, gametest.Me, 0))
	sends(t, r, put(gem, gametest.Me, 0), put(apples, gametest.Me, 0))
	refusedWith(t, result, "Too heavy.")
	if got := contents(r, chest); !slices.Equal(got, []msg.GUID{gem}) {
		t.Errorf("the chest holds %X", got)
	}
}

func TestAChestClosesBehindThePlayerAndALateItemKeepsItsName(t *testing.T) {
	r := gametest.Carrying(5)
	openChest(r, stone(gem), fruit(apples, 2))
	r.Wait(time.Second)
	sends(t, r)
	r.Try(play.Move{Forward: 1})
	r.Wait(3 * time.Second)
	sends(t, r, &msg.StopViewing{GUID: chest})
	r.Try(play.Move{})
	r.Hear(gametest.Contained(gem, gametest.Me, 0))
	r.Wait(31 * time.Second)
	if v := r.Views().Inventory; len(v.Chest) > 0 || v.Own(gem).Name != "Agate" || r.Objects().Get(apples) != nil {
		t.Errorf("%+v", v)
	}
}
