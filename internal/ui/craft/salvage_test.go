package craft

import (
	"reflect"
	"testing"

	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

func TestRemovingAndSalvagingByMouse(t *testing.T) {
	mace := play.Scrap{Item: play.Item{GUID: 2, Name: "Mace", Workmanship: 6}, MaterialName: "Iron"}
	r := windowtest.New(play.Views{Salvaging: &play.Salvaging{Tool: 1, Items: []play.Scrap{mace}}}, Window())
	for _, text := range []string{"Remove", "Iron 6", "Remove", "Salvage all"} {
		r.ClickOn(text)
	}
	if got := r.Commands(); !reflect.DeepEqual(got, []play.Command{play.RemoveFromSalvage{GUID: 2}, play.Salvage{}}) {
		t.Errorf("the commands are %#v", got)
	}
	r.Steady(t)
}
