package character_test

import (
	"errors"
	"math"
	"strings"
	"testing"
	"time"

	"acdream/dat"
	"acdream/internal/asset/tables"
	"acdream/internal/game/character"
	"acdream/internal/game/feature"
	"acdream/internal/game/gametest"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

func key[K ~uint32](k K) msg.OwnKey { return msg.OwnKey{Key: uint32(k)} }

// student has 1,000 experience and 4 credits to spend.
func student() *gametest.Rig {
	r := gametest.Playing()
	d := gametest.Description()
	d.Ints = map[uint32]int32{uint32(prop.Level): 1, uint32(prop.SkillCredits): 4}
	d.Int64s = map[uint32]int64{uint32(prop.TotalExperience): 1000, uint32(prop.UnspentExperience): 1000}
	d.Skills = map[uint32]msg.Skill{21: {State: prop.Untrained}, 24: {State: prop.Trained}, 34: {State: prop.Untrained}, 1: {}}
	r.Hear(d)
	return r
}

func withTables(r *gametest.Rig) *gametest.Rig {
	r.SetTables(&tables.Tables{
		Experience: dat.ExperienceTable{Attributes: []uint32{0, 100, 300, 600}, Trained: []uint32{0, 5000}, Levels: []uint64{0, 0, 4000}},
		Skills:     map[uint32]dat.Skill{21: {Name: "Healing", TrainCost: 4}, 24: {Name: "Run"}, 34: {Name: "War Magic", TrainCost: 16}},
		Titles:     map[uint32]string{7: "Wanderer"},
	}, nil)
	return r
}

func TestRaisesSentTogetherGoOnFromEachOther(t *testing.T) {
	r := withTables(student())
	first, rest := r.Try(play.RaiseAttribute{Name: " focus"}), r.Try(play.RaiseAttribute{Name: "Focus", Ranks: 10})
	sent := gametest.SentOf[*msg.RaiseAttribute](r)
	if len(sent) != 2 || *sent[0] != (msg.RaiseAttribute{Attribute: prop.Focus, Experience: 100}) || sent[1].Experience != 500 {
		t.Fatalf("sent %+v", sent)
	}
	if beyond := r.Try(play.RaiseAttribute{Name: "Self", Ranks: 3}); !errors.Is(beyond.Err, play.Refusal("That takes 600 experience, and you have 400 to spend.")) {
		t.Errorf("spending what is promised: %v", beyond.Err)
	}
	r.Hear(&msg.AttributeUpdate{OwnKey: key(prop.Focus), Value: msg.Attribute{Base: 100, Ranks: 1, Experience: 100}})
	if focus := r.Views().Character.Attributes[4]; !first.Done() || rest.Ended || focus.Base != 101 || focus.CostOfOne != 200 || focus.CostOfTen != 500 {
		t.Errorf("%+v and %+v, with %+v", first, rest, focus)
	}
}

func TestWhatAServerWouldIgnoreIsRefusedInWords(t *testing.T) {
	r := withTables(student())
	for words, c := range map[string]play.Command{
		"The attributes are":       play.RaiseAttribute{Name: "Luck"},
		"cannot be taken back":     play.RaiseAttribute{Name: "Self", Ranks: -1},
		"The vitals are":           play.RaiseVital{},
		"Train Healing first":      play.RaiseSkill{Name: "healing"},
		"no skill called Axe":      play.RaiseSkill{Name: "Axe"},
		"takes 5000 experience":    play.RaiseSkill{Name: "Run"},
		"Run is trained already":   play.TrainSkill{Name: "Run"},
		"16 skill credits":         play.TrainSkill{Name: "WarMagic"},
		"have not earned":          play.SetTitle{Title: 7},
		"in the game's data files": play.RaiseVital{Name: "Mana"},
	} {
		if err := r.Try(c).Err; err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%+v: %v", c, err)
		}
	}
	if len(r.Sent) > 0 {
		t.Errorf("sent %v", r.Sent)
	}
}

func TestTrainingAsksFirstWithItsCost(t *testing.T) {
	r := withTables(student())
	result := r.Try(play.TrainSkill{Name: "Healing"})
	if question := r.Views().Prompts.First().Text; question != "Spend 4 skill credits to train Healing?" || len(r.Sent) > 0 {
		t.Fatalf("asked %q, and sent %v", question, r.Sent)
	}
	r.Try(play.Answer{Yes: true})
	r.Hear(&msg.SkillUpdate{OwnKey: key(prop.SkillHealing), Value: msg.Skill{State: prop.Trained}}, &msg.OwnInt{OwnKey: key(prop.SkillCredits)})
	if sent := gametest.SentOf[*msg.TrainSkill](r); !result.Done() || len(sent) != 1 || sent[0].Credits != 4 {
		t.Errorf("%+v after %+v", result, sent)
	}
}

func TestTitlesAndProgress(t *testing.T) {
	r := withTables(student())
	r.Hear(&msg.Titles{Current: 9, Titles: []uint32{9}}, &msg.NewTitle{Title: 7})
	result := r.Try(play.SetTitle{Title: 7})
	r.Hear(&msg.NewTitle{Title: 7, Shown: true})
	c := r.Views().Character
	if !result.Done() || c.Title != 7 || len(c.Titles) != 2 || c.Titles[0].Name != "Title 9" || c.ToNextLevel != 3000 || c.LevelProgress != 0.25 {
		t.Errorf("%+v with %+v", result, c)
	}
	r.Hear(&msg.OwnInt{OwnKey: key(prop.AgeSeconds), Value: 7})
	if r.Views().Character != c {
		t.Error("the view was replaced, though it is the same")
	}
}

func TestWithoutTablesTheCharacterStillMoves(t *testing.T) {
	r := student()
	for _, k := range []uint32{0, 7, math.MaxUint32} {
		r.Hear(&msg.CurrentVital{OwnKey: key(k), Value: 999}, &msg.AttributeUpdate{OwnKey: key(k)})
	}
	want := play.Vitals{Health: play.Vital{Max: 50}, Stamina: play.Vital{Current: 100, Max: 100}, Mana: play.Vital{Max: 100}}
	if c := r.Views().Character; c.Vitals != want || len(c.Skills) != 1 || c.Skills[0].Buffed != 100 {
		t.Errorf("%+v", c)
	}
}

func TestAbilityFollowsBurdenAndStamina(t *testing.T) {
	c := character.New(stillClock{})
	d := gametest.Description()
	d.Ints = map[uint32]int32{uint32(prop.Burden): 7500}
	c.Handle(d)
	c.Handle(&msg.SkillUpdate{OwnKey: key(prop.SkillJump), Value: msg.Skill{Ranks: 1}})
	c.Handle(&msg.CurrentVital{OwnKey: key(prop.Stamina)})
	if got := c.Ability(); got != (physics.Ability{Run: 100, Jump: 101, Load: 0.5, Exhausted: true}) || c.Capacity() != 15000 {
		t.Errorf("%+v, with a capacity of %d", got, c.Capacity())
	}
}

// stillClock is an environment that only tells the time.
type stillClock struct{ feature.Env }

func (stillClock) Now() time.Time { return time.Unix(0, 0) }
