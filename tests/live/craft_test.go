package live

import (
	"strings"
	"testing"

	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

func TestReadingWritingAndInscribing(t *testing.T) {
	const bookClass, boardClass = 364, 1137
	scenario(t, func(s *server) {
		t := s.t
		ann := s.join("Ann")
		book := ann.obtains(bookClass, "@ci %d", bookClass)
		ann.do(play.Examine{GUID: book.GUID})
		if !ann.view().Examine.CanInscribe {
			t.Fatal("her new book cannot be inscribed")
		}
		ann.do(play.Inscribe{Text: "Ann’s diary: 100%s privé"})
		if e := ann.view().Examine; e.Inscription != "Ann’s diary: 100%s privé" || !strings.Contains(e.Scribe, ann.name) || !e.CanInscribe {
			t.Errorf("it is inscribed as %+v", e)
		}

		ann.do(play.Use{GUID: book.GUID})
		for page, text := range []string{"First.", "Second,\r\nin two lines.", "Third."} {
			ann.do(play.AddPage{})
			ann.do(play.WritePage{Page: page + 1, Text: text})
		}
		if err := ann.answers(play.DeletePage{Page: 1}, "Tear page 1", true); err != nil {
			t.Fatal(err)
		}
		ann.do(play.CloseBook{})
		ann.do(play.Use{GUID: book.GUID})
		ann.do(play.TurnPage{Page: 2})
		if b := ann.view().Book; len(b.Pages) != 2 || b.Page != 2 || b.Pages[0].Text != "Second,\nin two lines." || b.Pages[1].Text != "Third." || !b.Pages[1].CanWrite {
			t.Errorf("opened again, it is %+v", b)
		}
		ann.do(play.Inscribe{GUID: book.GUID})
		if e := ann.view().Examine; e.Inscription != "" || e.Scribe != "" {
			t.Errorf("erased, it is %+v", e)
		}

		board := ann.spawn(boardClass)
		ann.do(play.Use{GUID: board.GUID})
		if b := ann.view().Book; b.GUID != board.GUID || len(b.Pages) == 0 || b.Pages[0].Text == "" || b.CanAddPage {
			t.Fatalf("the board reads %+v", b)
		}
		ann.refused(play.WritePage{Page: 1, Text: "Ann was here"})
		ann.runTo(beside(ann.position(), 0, -12))
		ann.until("the board to be left behind", func(v play.Views) bool { return v.Book.GUID == 0 })

		if facts := ann.examines(ann.view().Objects.Player.GUID); facts["Strength"].Value == "" || facts["Status"].Value != "Not a player killer" {
			t.Errorf("she is %v", facts)
		}
		if facts := ann.examines(ann.find("Veterans").GUID); facts["Lowest level"].Value != "50" {
			t.Errorf("the portal is %v", facts)
		}
	})
}

func TestCraftingTinkeringAndSalvage(t *testing.T) {
	const knifeClass, lanternClass, ustClass, ironClass = 4757, 8253, 20646, 20986
	scenario(t, func(s *server) {
		t := s.t
		ann := s.join("Ann")
		knife := ann.obtains(knifeClass, "@ci %d", knifeClass)
		pumpkin := ann.obtains(pumpkinClass, "@ci %d", pumpkinClass)
		ann.do(play.UseOn{GUID: knife.GUID, Target: pumpkin.GUID})
		ann.until("the lantern", func(v play.Views) bool {
			return v.Inventory.Count(lanternClass) == 1 && v.Inventory.Count(pumpkinClass) == 0
		})

		sword := ann.obtains(swordClass, "@lootgen %d 1", swordClass)
		scrap := ann.obtains(swordClass, "@lootgen %d 1", swordClass)
		iron := ann.obtains(ironClass, "@cisalvage iron")
		ann.mastersTinkering()
		ann.do(play.SetOption{Option: play.OptionCraftChance, On: true})
		ann.do(play.Examine{GUID: sword.GUID})
		for _, yes := range []bool{false, true} {
			ann.do(play.UseOn{GUID: iron.GUID, Target: sword.GUID})
			ann.until("the chance", func(v play.Views) bool { return strings.Contains(v.Prompts.First().Text, "percent chance") })
			ann.sync() // ACE is busy for a tick after it asks
			ann.do(play.Answer{Yes: yes})
			ann.sync()
		}
		v := ann.until("the panel to show the tinkering", func(v play.Views) bool {
			times, _ := v.Appraisals.Find(sword.GUID).Int(uint32(prop.TimesTinkered))
			return times == 1 && v.Inventory.Own(iron.GUID) == nil
		})
		if first := v.Inventory.Packs[0].Items[0]; first.GUID != sword.GUID {
			t.Errorf("the first slot has %s, where the server has put the sword", first.Name)
		}

		ann.do(play.Use{GUID: ann.obtains(ustClass, "@ci %d", ustClass).GUID})
		ann.refused(play.AddToSalvage{GUID: knife.GUID})
		ann.do(play.AddToSalvage{GUID: scrap.GUID})
		ann.do(play.Salvage{})
		ann.hears("of workmanship")
		v = ann.view()
		bag, yield := v.Inventory.Packs[0].Items[0], events[play.Salvaged](ann)
		if len(yield) != 1 || bag.Material != scrap.Material || bag.UsesLeft != yield[0].Units || v.Inventory.Own(scrap.GUID) != nil || len(v.Salvaging.Items) != 0 {
			t.Errorf("salvaging yielded %+v, in %+v, and left %+v", yield, bag, v.Salvaging)
		}
	})
}

// mastersTinkering makes a failure to tinker a weapon very unlikely.
func (p *player) mastersTinkering() {
	const skill = "Weapon Tinkering"
	p.t.Helper()
	p.types("@grantxp 2000000000")
	p.until("a high level", func(v play.Views) bool { return v.Character.Level > 50 })
	p.do(play.TrainSkill{Name: skill, Sure: true})
	p.do(play.RaiseSkill{Name: skill, Ranks: 160})
	p.do(play.RaiseAttribute{Name: "Strength", Ranks: 150})
	p.do(play.RaiseAttribute{Name: "Focus", Ranks: 150})
}
