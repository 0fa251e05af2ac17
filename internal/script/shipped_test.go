package script_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"acdream/messages/play"
)

func startTrader(t *testing.T, prices string) *host {
	source, err := os.ReadFile("../../docs/scripts/trade.lua")
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "prices.txt"), []byte(prices), 0o600); err != nil {
		t.Fatal(err)
	}
	return start(t, folder, string(source))
}

func TestTheTradeBotMisreadsNoPrice(t *testing.T) {
	for prices, want := range map[string]string{
		"  # Wand = 1\r\nWand = 40\r\n  # Wand = 1": "<nil>",
		"Wand = 40\nSword = 1,000":                  "line 2 of prices.txt is not",
		"Wand = 40\rSword = 50":                     "line 1 of prices.txt is not",
		"Wand = 40\nwand = 4":                       "line 2 of prices.txt lists wand again",
		"\xc9p\xe9e = 40":                           "line 1 is not UTF-8",
	} {
		if err := fmt.Sprint(startTrader(t, prices).Err()); !strings.Contains(err, want) {
			t.Errorf("%q gave %s, want %q", prices, err, want)
		}
	}
}

func TestTheTradeBotTakesNothingButThePrice(t *testing.T) {
	coins, sword := play.Item{Name: "Pyreal", Class: 273, Stack: 40}, play.Item{Name: "Sword", Class: 350, Stack: 1}
	for _, offer := range [][]play.Item{{coins}, {coins, sword}} {
		h := startTrader(t, "Wand = 40")
		h.Hear(play.TradeChanged{Trade: play.Trade{PartnerAccepted: true, Mine: []play.Item{{Name: "Wand", Stack: 1}}, Theirs: offer}})
		h.wait(time.Second)
		if accepted := slices.Contains(h.done[1:], play.Command(play.AcceptTrade{})); accepted != (len(offer) == 1) || h.Err() != nil {
			t.Errorf("for %d things it did %+v; %v", len(offer), h.done, h.Err())
		}
	}
}
