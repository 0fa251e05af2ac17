package conformance

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"acdream/internal/game"
	"acdream/internal/game/gametest"
	"acdream/internal/protocol/capture"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

type companyLine struct {
	Scene, Name, Dir, Hex, After string
	Index                        int
}

// body returns nil for a line that is no message.
func (l companyLine) body(t *testing.T) msg.Message {
	t.Helper()
	return msg.Body(decodeHex(t, l.Dir, l.Hex))
}

func connected() *gametest.Rig {
	r := gametest.New(game.Config{Live: true})
	r.SetLink(login.Status{Phase: login.InWorld})
	return r
}

func fellowNames(v play.Views) string {
	var names []string
	for _, m := range v.Fellowship.Members {
		names = append(names, m.Name)
	}
	return strings.Join(names, " ")
}

func TestCompanyInWholePlayOnACE(t *testing.T) {
	r := connected()
	var sizes []int
	checked := 0
	for _, l := range vectorLines[companyLine](t, "play/ace-play.jsonl") {
		if l.Dir == "s2c" {
			r.Hear(l.body(t))
		}
		v := r.Views()
		sizes = slices.Compact(append(sizes, len(v.Fellowship.Members)))
		switch a := v.Allegiance; l.After {
		case "swear":
			checked++
			if a.Self.GUID != v.Objects.Player.GUID || a.Patron.GUID == 0 || a.Patron != a.Monarch || a.Members != 2 || a.Self.Rank != 1 {
				t.Errorf("after the oath: %+v", a)
			}
		case "house query, age, title, friend":
			checked++
			if !v.House.Known || v.House.Owned || len(v.Friends.All) != 1 || !v.Friends.All[0].Online {
				t.Errorf("the house is %+v, and the friends are %+v", v.House, v.Friends)
			}
		}
	}
	if want := []int{0, 1, 2, 0}; !slices.Equal(sizes, want) || checked != 2 {
		t.Errorf("the fellowship had %v members, want %v; %d checkpoints", sizes, want, checked)
	}
}

func TestBothSidesOfAFellowshipOnACE(t *testing.T) {
	type state struct {
		Fullest struct {
			Name    string
			Members []string
		} `json:"fellowship_at_its_fullest"`
	}
	fullest := vectorJSON[state](t, "ace/16-fellowship.json").Fullest
	both := strings.Join(fullest.Members, " ")
	for who, want := range map[string][]string{"gil": {"", "Gil", both, "Gil", ""}, "hal": {"", both, ""}} {
		r := connected()
		var got []string
		_, err := capture.Replay(bytes.NewReader(vectorBytes(t, "ace/16-fellowship-"+who+".jsonl")), func(d capture.Decoded) {
			if d.Direction != capture.FromServer || d.Err != nil {
				return
			}
			r.Hear(d.Body)
			v := r.Views()
			got = slices.Compact(append(got, fellowNames(v)))
			if f := v.Fellowship; len(f.Members) > 0 && (f.Name != fullest.Name || f.Find(f.Leader).Name != "Gil" || f.Members[0].Vitals.Health.Max != 40) {
				t.Errorf("%s sees %+v", who, f)
			}
		})
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", who, err, diff)
		}
	}
}

// Each command must send the bytes that the retail client sent for the same thing,
// and the views must follow what the server then said.
func TestCompanyAsRetailKeptIt(t *testing.T) {
	const aaa, bbb, ccccc = 0x5000001E, 0x5000001F, 0x50000020
	commands := map[int]play.Command{
		417: play.AddFriend{Name: "Aaa"},
		433: play.Squelch{Name: "Ccccc", On: true},
		446: play.Squelch{Name: "Ccccc"},
		487: play.Squelch{Name: "Ccccc", On: true, WholeAccount: true},
		582: play.FormFellowship{Name: "Fellowshipx"},
		597: play.Recruit{GUID: aaa},
		612: play.Recruit{GUID: ccccc},
		622: play.AppointLeader{GUID: ccccc},
	}
	checks := map[int]func(play.Views) bool{
		418: func(v play.Views) bool {
			return slices.Equal(v.Friends.All, []play.Friend{{GUID: aaa, Name: "Aaa", Online: true}})
		},
		435: func(v play.Views) bool {
			return len(v.Squelches.Characters) == 1 && v.Squelches.Characters[0].Types == nil
		},
		448: func(v play.Views) bool { return len(v.Squelches.Characters) == 0 },
		489: func(v play.Views) bool { return v.Squelches.Characters[0].WholeAccount },
		614: func(v play.Views) bool { return fellowNames(v) == "Aaa Bbb Ccccc" && v.Fellowship.Leader == bbb },
		625: func(v play.Views) bool { return v.Fellowship.Leader == ccccc },
		628: func(v play.Views) bool { return fellowNames(v) == "" },
		276: func(v play.Views) bool {
			return len(v.Allegiance.Vassals) == 2 && v.Allegiance.Self.Rank == 2 && v.Allegiance.Patron.GUID == 0
		},
		289: func(v play.Views) bool { return len(v.Allegiance.Vassals) == 1 && v.Allegiance.Monarch.GUID == bbb },
	}
	r := connected()
	r.Hear(&msg.PlayerCreate{GUID: bbb})
	for _, guid := range []msg.GUID{bbb, aaa, ccccc} {
		r.Hear(gametest.Creature(guid, gametest.At(gametest.Home, 100, 100)))
	}
	r.Try(play.SetOption{Option: play.OptionShareExperience, On: true})
	for _, l := range vectorLines[companyLine](t, "play/real-messages.jsonl") {
		if !slices.ContainsFunc([]string{"friends and", "a fellowship is", "a second vassal"}, func(s string) bool { return strings.HasPrefix(l.Scene, s) }) {
			continue
		}
		if l.Dir == "s2c" {
			r.Hear(l.body(t))
		}
		if c := commands[l.Index]; c != nil && l.Dir == "c2s" {
			delete(commands, l.Index)
			r.Sent = nil
			if result := r.Try(c); len(r.Sent) == 0 || !reflect.DeepEqual(r.Sent[0], l.body(t)) {
				t.Errorf("%#v sent %+v and ended as %v; retail sent %+v", c, r.Sent, result, l.body(t))
			}
		}
		if check := checks[l.Index]; check != nil {
			delete(checks, l.Index)
			if v := r.Views(); !check(v) {
				t.Errorf("after %s %d: %+v %+v %+v %+v", l.Name, l.Index, v.Friends, v.Squelches, v.Fellowship, v.Allegiance)
			}
		}
	}
	if len(commands)+len(checks) > 0 {
		t.Errorf("%d commands and %d checks met no message", len(commands), len(checks))
	}
}

// Retail offered trade notes and a writ for a house. With those in its packs, BuyHouse must offer the same.
func TestBuyingAHouseAsRetailDid(t *testing.T) {
	lines := vectorLines[companyLine](t, "play/real-messages.jsonl")
	i := slices.IndexFunc(lines, func(l companyLine) bool { return l.Name == "ActionBuyHouse" })
	retail := lines[i].body(t).(*msg.BuyHouse)

	r := gametest.Carrying(10)
	r.Hear(gametest.Post(retail.GUID, gametest.At(gametest.Home, 102, 100)))
	const writ, note = 11710, 2627
	for n, guid := range retail.Items {
		item := msg.WeenieDesc{Name: "Writ of Refuge", Class: writ}
		if n < len(retail.Items)-1 {
			item = msg.WeenieDesc{Name: "Trade Note", Class: note + uint32(n), ItemType: 0x40000, Flags: msg.HasValue, Value: uint32(50_000 * (n + 1))}
		}
		r.Receive(gametest.Me, gametest.Item(guid, item))
	}
	r.Hear(&msg.HouseProfile{GUID: retail.GUID, Buy: []msg.Payment{{Needed: 150_000, Class: 273}, {Needed: 1, Class: writ}}})
	r.Sent = nil
	if result := r.Try(play.BuyHouse{Sure: true}); len(r.Sent) == 0 || !reflect.DeepEqual(r.Sent[0], retail) {
		t.Errorf("sent %+v and ended as %v; retail sent %+v", r.Sent, result, retail)
	}
}

func TestHousesAndContractsAsACEWritesThem(t *testing.T) {
	seen := map[string]bool{}
	for _, l := range vectorLines[companyLine](t, "play/ace-messages.jsonl") {
		if !strings.HasPrefix(l.Name, "House") && !strings.HasPrefix(l.Name, "Contract") {
			continue
		}
		r := gametest.Playing()
		var agrees bool
		switch m := l.body(t).(type) {
		case *msg.HouseProfile:
			r.Hear(gametest.Post(m.GUID, gametest.At(gametest.Home, 102, 100)), m)
			offer := r.Views().House.Offer
			agrees = offer.GUID == m.GUID && offer.Owner == m.Owner && offer.Kind != "" && len(offer.Price) == len(m.Buy)
		case *msg.HouseData:
			r.Hear(m)
			house := r.Views().House
			agrees = house.Owned && house.Position.Cell == m.Position.Cell && house.DueUnix > int64(m.RentTime)
		case *msg.HouseGuests:
			r.Hear(m)
			agrees = len(r.Views().House.Guests) == len(m.Guests)
		case *msg.Contracts:
			r.Hear(m)
			agrees = len(r.Views().Contracts.All) == len(m.Contracts)
		default:
			continue
		}
		seen[l.Name] = true
		if !agrees {
			t.Errorf("%s %+v is seen as %+v %+v", l.Name, l.body(t), r.Views().House, r.Views().Contracts)
		}
	}
	if len(seen) != 4 {
		t.Errorf("met only %v", seen)
	}
}
