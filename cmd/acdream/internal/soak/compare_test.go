package soak

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"acdream/internal/protocol/msg"
	"acdream/internal/sandbox"
	"acdream/messages/play"
)

func TestEveryLostOrDoubledThingIsADifference(t *testing.T) {
	server := sandbox.Holdings{
		Items:        []sandbox.HeldItem{{GUID: 2, Name: "Apple", Stack: 3, Pack: 1}, {GUID: 3, Name: "Wand", Stack: 1, WornOn: 4}},
		Enchantments: []msg.Layer{{Spell: 24, Layer: 1}},
	}
	for want, spoil := range map[string]func(play.Views){
		"": func(play.Views) {},
		"only the server has 3 of Apple (00000002) in slot 0 of 00000001": func(v play.Views) { v.Inventory.Packs[0].Items = nil },
		"only the client has 1 of Wand (00000003) worn on 0x4": func(v play.Views) {
			v.Inventory.Equipped = append(v.Inventory.Equipped, v.Inventory.Equipped...)
		},
		"only the server has spell 24 in layer 1": func(v play.Views) { v.Enchantments.Active = nil },
	} {
		views := play.Views{
			Inventory: &play.Inventory{
				Packs:    []play.Pack{{Item: play.Item{GUID: 1}, Items: []play.Item{{GUID: 2, Name: "Apple", Stack: 3}}}},
				Equipped: []play.Item{{GUID: 3, Name: "Wand", Stack: 1, WornOn: 4}},
			},
			Enchantments: &play.Enchantments{Active: []play.Enchantment{{Spell: 24, Layer: 1}}},
		}
		spoil(views)
		if diff := cmp.Diff(want, strings.Join(differences(believed(views), server), ", ")); diff != "" {
			t.Error(diff)
		}
	}
}
