package live

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"acdream/internal/demo/cast"
	"acdream/messages/play"
)

// scripted is a player with one of the shipped scripts, which is blank until launch.
type scripted struct {
	*player
	path string
}

func (s *server) joinScripted(n newcomer, script string, files map[string]string) scripted {
	s.t.Helper()
	folder := filepath.Join(s.t.TempDir(), script)
	n.script = folder + ".lua"
	err := errors.Join(os.Mkdir(folder, 0o700), os.WriteFile(n.script, nil, 0o600))
	for name, text := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	if err != nil {
		s.t.Fatal(err)
	}
	return scripted{s.joinAs(n), n.script}
}

func (p scripted) launch() {
	p.t.Helper()
	source, err := os.ReadFile(filepath.Join("..", "..", "docs", "scripts", filepath.Base(p.path)))
	if err = errors.Join(err, os.WriteFile(p.path, source, 0o600)); err != nil {
		p.t.Fatal(err)
	}
	p.until("the script to start", func(v play.Views) bool { return len(v.Scripts.Running) == 1 })
	time.Sleep(time.Second)
}

// stocks makes an item in the packs, and returns it.
func (p *player) stocks(class uint32, amount int) play.Item {
	p.t.Helper()
	before := p.view().Inventory.Count(class)
	p.types("@ci %d %d", class, amount)
	return *p.until("the item", func(v play.Views) bool { return v.Inventory.Count(class) == before+amount }).Inventory.OfClass(class)
}

// readies learns a spell, and stocks its components.
func (p *player) readies(spell uint32) {
	p.t.Helper()
	p.types("@addspell %d", spell)
	views := p.until("the spell", func(v play.Views) bool { return v.Spellbook.Find(spell) != nil })
	for _, id := range views.Spellbook.Find(spell).Formula {
		p.stocks(views.Magic.Component(id).Class, 20)
	}
}

func TestTheBuffBotAnswersATell(t *testing.T) {
	scenario(t, func(s *server) {
		const wand = 2472
		bot := s.joinScripted(newcomer{name: "Bot", template: "Scholar"}, "buff", nil)
		ann := s.join("Ann")
		bot.do(play.Wield{GUID: bot.stocks(wand, 1).GUID})
		bot.launch()
		ann.do(play.Tell{Name: bot.name, Text: " Buff"})
		ann.hears("You are buffed")
		caster := bot.view().Objects.Player.GUID
		if active := ann.view().Enchantments.Active; !slices.ContainsFunc(active, func(e play.Enchantment) bool { return e.Caster == caster }) {
			s.t.Errorf("she has %+v", active)
		}
	})
}

func TestTheTradeBotSellsAtItsPrice(t *testing.T) {
	scenario(t, func(s *server) {
		const wand, pyreal = 2472, 273
		bot := s.joinScripted(newcomer{name: "Bot", template: "Guard"}, "trade", map[string]string{"prices.txt": "# wares\r\nWand = 40\r\n"})
		ann := s.joinAs(newcomer{name: "Ann", template: "Guard"})
		ware := bot.stocks(wand, 1)
		coins := ann.stocks(pyreal, 100)
		bot.launch()
		takings := bot.view().Inventory.Coins + 40
		ann.do(play.Tell{Name: bot.name, Text: "list"})
		ann.hears("For sale: Wand 40")
		ann.do(play.OpenTrade{Partner: ann.find(bot.name).GUID})
		ann.hears("I take pyreals")
		ann.do(play.Tell{Name: bot.name, Text: "add wand"})
		ann.hears("Wand costs 40")
		for i, pay := range []int{30, 10} {
			ann.do(play.AddToTrade{GUID: coins.GUID, Amount: pay})
			offers := ann.until("the offers", func(v play.Views) bool { return len(v.Trade.Mine) == i+1 && len(v.Trade.Theirs) == 1 })
			time.Sleep(time.Second) // ACE shows the partner an offer a moment late
			ann.do(play.AcceptTrade{Revision: offers.Trade.Revision})
			ann.hears([]string{"10 pyreals short", "Thank you"}[i])
		}
		ann.until("the wand", func(v play.Views) bool { return v.Inventory.Own(ware.GUID) != nil })
		bot.until("the money", func(v play.Views) bool { return v.Inventory.Coins == takings })
	})
}

// circuit returns a circular route through places of the landblock south of Holtburg.
func circuit(places ...[2]float64) string {
	text := fmt.Sprintf("uTank2 NAV 1.2\r\n1\r\n%d\r\n", len(places))
	for _, p := range places {
		text += fmt.Sprintf("0\r\n%v\r\n%v\r\n0.39\r\n0\r\n", (0xA9*192+p[0])/240-101.95, (0xB3*192+p[1])/240-101.95)
	}
	return text
}

func TestTheHunterBuffsTravelsFightsLootsAndOutlivesADeath(t *testing.T) {
	scenario(t, func(s *server) {
		const wand, sword = 2472, 350
		const anythingLight = "UTL\n1\n2\nRed\n\n0;1;14\n20\n255\n0\n0\n10\n0.1\nLight\n\n0;1;2\n8\n100\n5\n"
		bot := s.joinScripted(newcomer{name: "Bot", template: "Guard"}, "hunter", map[string]string{
			"route.nav": circuit([2]float64{96, 185}, [2]float64{72, 160}, [2]float64{120, 160}), "loot.utl": anythingLight,
		})
		bot.types("@grantxp 50000000")
		bot.until("the experience", func(v play.Views) bool { return v.Character.SkillCredits >= 12 })
		for _, attribute := range []string{"Strength", "Endurance", "Coordination", "Focus", "Self"} {
			bot.do(play.RaiseAttribute{Name: attribute, Ranks: 60})
		}
		bot.do(play.TrainSkill{Name: "Creature Enchantment", Sure: true})
		bot.stocks(wand, 1)
		bot.readies(cast.SpellStrengthSelf)
		bot.do(play.Wield{GUID: bot.stocks(sword, 1).GUID})
		bot.launch()
		bot.hears(`The hunter ignores rule 1, "Red"`)
		bot.until("a buff", func(v play.Views) bool { return len(v.Enchantments.Active) > 0 })
		tally := func(v play.Views) (kills, looted int) {
			if running := v.Scripts.Running; len(running) == 0 {
				s.t.Fatalf("the hunter has stopped:%s", bot.lastLines())
			} else if lines := running[0].Lines; len(lines) == 3 {
				_, _ = fmt.Sscanf(lines[1]+" "+lines[2], "Kills: %d Looted: %d", &kills, &looted) // zero if it is not that
			}
			return kills, looted
		}
		for least := range 3 {
			bot.until("another kill", func(v play.Views) bool {
				kills, _ := tally(v)
				return kills > least
			})
		}
		bot.until("some loot", func(v play.Views) bool {
			_, looted := tally(v)
			return looted > 0
		})

		bot.until("its death", func(v play.Views) bool {
			bot.do(play.Die{Sure: true}) // which the server refuses while it is busy
			return v.Death.Deaths > 0
		})
		bot.hears("The hunter has died, and goes on.")
		bot.until("its emptied corpse to go", func(v play.Views) bool { return v.Death.Corpse.Cell == 0 })
		before, _ := tally(bot.view())
		bot.until("a kill after its death", func(v play.Views) bool {
			kills, _ := tally(v)
			return kills > before
		})
	})
}
