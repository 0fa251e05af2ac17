package conformance

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"acdream/dat"
	"acdream/internal/asset/tables"
	"acdream/internal/game"
	"acdream/internal/game/gametest"
	"acdream/internal/protocol/capture"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

func TestPricesAreACEs(t *testing.T) {
	const ware, own = 0x80000010, 0x80000011
	formulas := vectorJSON[struct {
		Prices []struct {
			Value, ItemType   uint32
			BuyRate, SellRate float32
			Expect            struct{ Pay, Receive int }
		}
	}](t, "play/formulas.json")
	r := gametest.Playing()
	for _, c := range formulas.Prices {
		thing := msg.WeenieDesc{Name: "Thing", Class: 1, ItemType: c.ItemType, Value: c.Value}
		r.Carry(own, thing)
		r.Hear(&msg.Shop{
			GUID: gametest.Other, ItemTypes: c.ItemType, BuyRate: c.BuyRate, SellRate: c.SellRate,
			Items: []msg.Stock{{Amount: msg.Unlimited, GUID: ware, Weenie: &thing}},
		})
		shop := r.Views().Shop
		if shop.Stock[0].Price != c.Expect.Pay {
			t.Errorf("%+v: it costs %d", c, shop.Stock[0].Price)
		}
		// ACE has a price for what is worthless, but will not buy it.
		if worthless := c.Value == 0; worthless != (len(shop.Quotes) == 0) || !worthless && shop.Quotes[0].Price != c.Expect.Receive {
			t.Errorf("%+v: it fetches %+v", c, shop.Quotes)
		}
	}
	if len(formulas.Prices) < 100 {
		t.Errorf("only %d prices", len(formulas.Prices))
	}
}

// linesOfPlay passes on the body of each message in a file of vectors, in order.
func linesOfPlay(t *testing.T, name string, each func(m msg.Message, fromServer bool)) {
	t.Helper()
	for _, line := range vectorLines[struct{ Dir, Hex string }](t, name) {
		if m := decodeHex(t, line.Dir, line.Hex); m != nil { // a checkpoint has no message
			each(msg.Body(m), line.Dir != "c2s")
		}
	}
}

// A shopper gives, for each action of a recorded client, the command that means the same.
type shopper struct {
	*gametest.Rig
	t       *testing.T
	settle  func()
	results []string
}

func newShopper(t *testing.T) *shopper {
	r := gametest.New(game.Config{Live: true})
	r.SetLink(login.Status{Phase: login.InWorld})
	return &shopper{Rig: r, t: t, settle: func() {}}
}

func (s *shopper) follow(m msg.Message, fromServer bool) {
	if fromServer {
		s.Hear(m)
		return
	}
	v := s.Views()
	switch m := m.(type) {
	case *msg.Buy:
		lot := m.Items[0]
		s.deal("buy", play.Buy{GUID: lot.GUID, Amount: int(lot.Amount)}, -v.Shop.Ware(lot.GUID).Cost(int(lot.Amount)))
	case *msg.Sell: // ACE takes the whole stack
		pay := 0
		if i := slices.IndexFunc(v.Shop.Quotes, func(l play.Lot) bool { return l.GUID == m.Items[0].GUID }); i >= 0 {
			pay = v.Shop.Quotes[i].Price
		}
		s.deal("sell", play.Sell{GUID: m.Items[0].GUID}, pay)
	case *msg.AddToTrade:
		s.deal("offer", play.AddToTrade{GUID: m.GUID, Sure: true}, 0)
	case *msg.AcceptTrade:
		s.deal("accept", play.AcceptTrade{Revision: v.Trade.Revision}, 0)
	case *msg.CloseTrade:
		s.deal("close", play.CloseTrade{}, 0)
	case *msg.Give, *msg.SetCombatMode, *msg.LogOff:
		s.finish()
	}
}

// deal gives a command that, if it is done, must change the player's money by an amount.
func (s *shopper) deal(name string, c play.Command, gain int) {
	s.finish()
	before := s.Views().Inventory.Coins
	result := s.Try(c)
	s.settle = func() {
		if !result.Done() {
			name += " refused"
			gain = 0
		}
		if got := s.Views().Inventory.Coins - before; !result.Ended || got != gain {
			s.t.Errorf("%#v ended as %+v, and brought %d pyreals, want %d", c, result, got, gain)
		}
		s.results = append(s.results, name)
	}
}

func (s *shopper) finish() {
	s.Wait(time.Second / 10)
	s.settle()
	s.settle = func() {}
}

func TestShoppingAndTradeAgreeWithACE(t *testing.T) {
	s := newShopper(t)
	linesOfPlay(t, "play/ace-play.jsonl", s.follow)
	s.finish()
	if diff := cmp.Diff([]string{"buy", "buy refused", "sell", "offer", "accept", "accept", "close"}, s.results); diff != "" {
		t.Error(diff)
	}
	done := gametest.Told[play.TradeCompleted](s.Rig)
	if len(done) != 1 || len(done[0].Gave) != 1 || len(done[0].Got) != 1 || done[0].Got[0].Name == "" || done[0].Partner != 0x50000002 {
		t.Errorf("the trade was completed as %+v", done)
	}

	s = newShopper(t)
	_, err := capture.Replay(bytes.NewReader(vectorBytes(t, "ace/11-vendor-give-chest.jsonl")), func(d capture.Decoded) {
		s.follow(msg.Body(d.Body), d.Direction == "s2c")
	})
	if diff := cmp.Diff([]string{"buy", "sell", "buy", "buy refused", "sell refused"}, s.results); diff != "" || err != nil {
		t.Error(diff, err)
	}
}

// Each real appraisal must become words, with a name wherever the server gives a number for one.
func TestRealAppraisalsAreWorded(t *testing.T) {
	bare := regexp.MustCompile(`(?i)^[0-9,]*$|unknown|server's own|files lack|0x|%!|NaN`)
	named := []string{"Material", "Set", "Set with", "Skill", "Class", "Damage type", "Imbued", "Kind", "Heritage", "Workmanship", "Slayer of"}
	worded := map[string]string{}
	count := 0
	check := func(m msg.Message, _ bool) {
		a, ok := m.(*msg.Appraisal)
		if !ok {
			return
		}
		count++
		spells := map[uint32]dat.Spell{} // retail's table is not among the vectors
		for _, id := range a.Spells {
			spells[id&0x7FFFFFFF] = dat.Spell{Name: "Some Spell"}
		}
		r := gametest.Playing()
		r.SetTables(&tables.Tables{Spells: spells}, nil)
		r.Carry(a.GUID, msg.WeenieDesc{Name: "Thing", Class: 1})
		r.Try(play.Examine{GUID: a.GUID})
		r.Hear(a)
		words, listed := r.Views().Examine, r.Views().Appraisals.Find(a.GUID)
		spellsShown := 0
		for _, f := range words.Facts {
			if bare.MatchString(f.Label) || slices.Contains(named, f.Label) && bare.MatchString(f.Value) {
				t.Errorf("%X has %+v", a.GUID, f)
			}
			if f.Label == "Some Spell" {
				spellsShown++
			}
			if a.Ints[19] == 38944 {
				worded[strings.TrimSpace(f.Section+" "+f.Label)] = f.Value
			}
		}
		if len(words.Facts) == 0 || spellsShown != len(a.Spells) || len(listed.Ints) != len(a.Ints) || len(listed.Spells)+len(listed.Enchantments) != len(a.Spells) {
			t.Errorf("%X reads %+v", a.GUID, words)
		}
	}
	linesOfPlay(t, "play/real-messages.jsonl", check)
	linesOfPlay(t, "net/real-session-messages.jsonl", check)
	if count != 43 {
		t.Errorf("%d appraisals", count)
	}
	for label, want := range map[string]string{
		"Value": "38,944", "Material": "Silver", "Workmanship": "Utterly flawless (8)", "Set with": "2 Sunstone", "Set": "Acid Proof",
		"Armour Armour level": "861", "Armour Nether": "Average (861)", "Magic Mana": "2,186 / 2,629", "Magic Burns": "1 mana every 15 s",
		"To wield Level": "1,000", "To wield Enlightenment": "1", "To activate Melee Defense": "383", "Properties Damage resistance": "+54",
	} {
		if worded[label] != want {
			t.Errorf("a breastplate's %s is %q, want %q", label, worded[label], want)
		}
	}
}
