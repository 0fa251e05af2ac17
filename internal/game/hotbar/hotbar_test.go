package hotbar_test

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

const bread, apple, sack msg.GUID = 0x80000101, 0x80000102, 0x80000103

func food(guid msg.GUID) *msg.CreateObject {
	return gametest.Item(guid, msg.WeenieDesc{Name: "Food", Usability: prop.UseCarried})
}

func add(slot uint32, guid msg.GUID) msg.Message {
	return &msg.AddShortcut{Shortcut: msg.Shortcut{Slot: slot, GUID: guid}}
}

func sends(t *testing.T, r *gametest.Rig, want ...msg.Message) {
	t.Helper()
	if diff := cmp.Diff(want, r.Sent); diff != "" {
		t.Fatalf("sent (-want +got):\n%s", diff)
	}
	r.Sent = nil
}

func TestShortcutsAreStoredSwappedAndUsed(t *testing.T) {
	r := gametest.Carrying(5, food(bread), food(apple))
	r.Try(play.SetShortcut{Slot: 0, GUID: bread})
	r.Try(play.SetShortcut{Slot: 4, GUID: apple})
	sends(t, r, add(0, bread), add(4, apple))
	r.Try(play.SetShortcut{Slot: 4, GUID: bread})
	sends(t, r, &msg.RemoveShortcut{Slot: 0}, add(0, apple), &msg.RemoveShortcut{Slot: 4}, add(4, bread))
	r.Try(play.UseShortcut{Slot: 4})
	sends(t, r, &msg.Use{GUID: bread})
	for _, c := range []play.Command{play.UseShortcut{Slot: 1}, play.UseShortcut{Slot: -1}, play.SetShortcut{Slot: 18}, play.SetShortcut{GUID: sack}} {
		if r.Try(c).Err == nil {
			t.Errorf("%+v is not refused", c)
		}
	}
}

func TestAShortcutOutlastsASlowLoginButNotItsItem(t *testing.T) {
	r := gametest.Playing()
	d := gametest.Description()
	d.Inventory = []msg.Carried{{GUID: sack, Kind: prop.KindPack}}
	d.Options.Shortcuts = []msg.Shortcut{{Slot: 2, GUID: bread}, {Slot: 99, GUID: apple}}
	r.Hear(d, &msg.PlayerCreate{GUID: gametest.Me}, &msg.DeleteObject{GUID: gametest.Other})
	r.Wait(3 * time.Second)
	r.Hear(&msg.Contents{GUID: sack, Items: []msg.Carried{{GUID: bread}}}, food(bread))
	if got := r.Views().Hotbar.Slots[2]; got.Name != "Food" || len(gametest.SentOf[*msg.RemoveShortcut](r)) > 0 {
		t.Fatalf("the slot has %+v, after %v", got, r.Sent)
	}
	r.Sent = nil
	r.Hear(&msg.Dropped{GUID: sack})
	if r.Views().Hotbar.Slots[2].GUID != 0 {
		t.Error("the shortcut still shows")
	}
	r.Wait(3 * time.Second)
	sends(t, r, &msg.RemoveShortcut{Slot: 2})
}
