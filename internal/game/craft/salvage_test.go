package craft_test

import (
	"testing"
	"time"

	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

func TestSalvagingAsksForWhatIsRareAndEndsWithoutAReport(t *testing.T) {
	const tool, rare, retained = 0x80000010, 0x80000011, 0x80000012
	r := gametest.Playing()
	r.Carry(rare, msg.WeenieDesc{Name: "Ring", Class: 2, Material: 60, Workmanship: 5, Traits: msg.VolatileRare})
	r.Carry(retained, msg.WeenieDesc{Name: "Cap", Class: 3, Material: 60, Workmanship: 5, Traits: msg.Retained})
	if r.Try(play.Salvage{Items: []play.GUID{rare}}).Err == nil {
		t.Fatal("it was taken with no tool")
	}
	r.Carry(tool, msg.WeenieDesc{Name: "Ust", Class: 1, ItemType: prop.ItemSalvagingTool, Usability: prop.UseCarried})
	r.Try(play.Use{GUID: tool})
	for _, guid := range []play.GUID{rare, retained, rare, tool} {
		r.Try(play.AddToSalvage{GUID: guid})
	}
	result := r.Try(play.Salvage{})
	if v := r.Views(); len(v.Salvaging.Items) != 1 || v.Salvaging.Items[0].MaterialName != "Gold" || !v.Prompts.First().Question || len(r.Sent) != 0 {
		t.Fatalf("it shows %+v, having sent %v", v.Salvaging, r.Sent)
	}
	r.Try(play.Answer{Yes: true})
	r.Hear(&msg.ItemRemoved{GUID: rare})
	r.Wait(2 * time.Second)
	if v := r.Views().Salvaging; !result.Done() || len(v.Items) != 0 || v.Working || len(gametest.SentOf[*msg.Salvage](r)) != 1 {
		t.Errorf("it ended as %v, showing %+v", result, v)
	}
}
