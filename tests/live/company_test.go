package live

import (
	"slices"
	"strings"
	"testing"

	"acdream/internal/demo/cast"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// replies waits for a question that holds some text, and answers it.
func (p *player) replies(text string, yes bool) {
	p.t.Helper()
	asked := p.until("a question about "+text, func(v play.Views) bool { return strings.Contains(v.Prompts.First().Text, text) })
	p.do(play.Answer{Prompt: asked.Prompts.First().Number, Yes: yes})
}

// meanwhile begins a command that waits for another player, and returns where its result will be.
func (p *player) meanwhile(c play.Command) <-chan error {
	result := make(chan error, 1)
	go func() { result <- p.try(c) }()
	return result
}

func (p *player) hasHeard(text string) bool {
	return slices.ContainsFunc(p.view().Chat.Lines, func(l play.Line) bool { return strings.Contains(l.Text, text) })
}

func (p *player) fellows(n int) *play.Fellowship {
	p.t.Helper()
	return p.until("the right number of fellows", func(v play.Views) bool { return len(v.Fellowship.Members) == n }).Fellowship
}

func TestCompany(t *testing.T) {
	scenario(t, func(s *server) {
		ann, bob := s.join("Ann"), s.join("Bob")
		bob.teleport(beside(ann.position(), 5, 0))
		for _, part := range []func(ann, bob *player){fellowship, oath, friendsAndSquelch, posesAndChannels, recalls, afterLoggingOff} {
			part(ann, bob)
		}
	})
}

func fellowship(ann, bob *player) {
	t, bobs := ann.t, ann.find(bob.name).GUID
	ann.types("/f anyone?")
	ann.hears("You are in no fellowship.")
	ann.types("/fs form The Two")
	if why := ann.refused(play.Recruit{GUID: bobs}); !strings.Contains(why, "no invitations") {
		t.Errorf("a new character ignores invitations, but Ann read %q", why)
	}
	bob.do(play.SetOption{Option: play.OptionIgnoreFellowship})
	bob.sync()
	ann.types("/fs recruit %s", bob.name)
	bob.replies("invites you", true)
	ann.fellows(2)
	if f := bob.fellows(2); f.Name != "The Two" || f.Leader == bobs || !f.SharesExperience {
		t.Errorf("Bob is in %+v", f)
	}
	bob.types("/g ready")
	ann.hears(`says, "ready"`)
	bob.refused(play.LeaveFellowship{Disband: true})

	// A recall costs half of the mana.
	bob.travels(func() {
		bob.types("/ls")
		ann.until("Bob's mana to fall", func(v play.Views) bool {
			mana := v.Fellowship.Find(bobs).Vitals.Mana
			return mana.Current < mana.Max
		})
	})
	ann.do(play.OpenFellowship{On: true})
	ann.do(play.AppointLeader{GUID: bobs})
	bob.until("the lead", func(v play.Views) bool { return v.Fellowship.Leader == bobs && v.Fellowship.Open })
	bob.types("/fs dismiss %s", ann.name)
	ann.fellows(0)
	bob.do(play.LeaveFellowship{Disband: true})
}

func oath(ann, bob *player) {
	t := ann.t
	bob.teleport(beside(ann.position(), 5, 0))
	anns := bob.find(ann.name).GUID
	for _, yes := range []bool{false, true} {
		result := bob.meanwhile(play.Swear{GUID: anns})
		bob.hears("You offer your oath")
		ann.replies("wishes to swear", yes)
		if err := <-result; (err == nil) != yes || !yes && !strings.Contains(err.Error(), ann.name) {
			t.Fatalf("Ann answered %v, and the oath ended as %v", yes, err)
		}
	}
	if a := bob.view().Allegiance; a.Patron.GUID != anns || a.Monarch.GUID != anns || a.Members != 2 {
		t.Errorf("Bob's allegiance is %+v", a)
	}
	ann.until("a vassal", func(v play.Views) bool { return len(v.Allegiance.Vassals) == 1 && v.Allegiance.Followers == 1 })
	ann.types("/a welcome")
	bob.hears(`says, "welcome"`)
	bob.types("/p thanks")
	ann.hears(`says, "thanks"`)
	ann.types("/pr not at all")
	bob.hears(`tells you, "not at all"`)
	ann.types("/allegiance info %s", bob.name)
	ann.hears("Patron: ")
}

func friendsAndSquelch(ann, bob *player) {
	t := ann.t
	ann.refused(play.AddFriend{Name: "Nobody Atall"})
	ann.types("/friends add %s", strings.ToLower(bob.name))
	for _, online := range []bool{false, true} {
		bob.do(play.SetOption{Option: play.OptionAppearOffline, On: !online})
		ann.until("Bob to come or go", func(v play.Views) bool { return v.Friends.All[0].Online == online })
	}
	ann.types("/squelch %s", bob.name)
	bob.types("unheard")
	bob.types("/w %s, unheard", ann.name)
	bob.hears("squelched")
	ann.types("/unsquelch %s", bob.name)
	bob.types("/rt heard again")
	ann.hears("heard again")
	if ann.hasHeard("unheard") {
		t.Error("Ann heard Bob while he was squelched")
	}
	ann.types("/squelch -account %s", bob.name)
	ann.types("/unsquelch %s", bob.name)
	ann.types("/squelch -emote %s", bob.name)
	ann.types("/filter -craft")
}

func posesAndChannels(ann, bob *player) {
	anns := bob.find(ann.name).GUID
	sees := func(what string, fits func(msg.MotionState) bool) {
		bob.until(what, func(play.Views) bool {
			return slices.ContainsFunc(received[*msg.Movement](bob), func(m *msg.Movement) bool { return m.GUID == anns && fits(m.Data.State) })
		})
	}
	ann.types("*wave* well met")
	bob.hears("waves.")
	bob.hears(`says, "well met"`)
	sees("a wave", func(s msg.MotionState) bool { return len(s.Gestures) == 1 && s.Gestures[0].Command == cast.Wave&0xFFFF })
	ann.types("*kneel*")
	sees("her kneel", func(s msg.MotionState) bool { return s.Forward == cast.Kneeling&0xFFFF })

	ann.refused(play.Type{Line: "/crp forsooth"})
	ann.types("/join roleplay")
	ann.hears("You have entered the Roleplay channel.")
	ann.types("/crp forsooth")
	ann.hears(`[Roleplay] You say, "forsooth"`)
	ann.types("/afk msg at tea")
	ann.types("/afk")
	ann.hears("You are away")
	bob.types("/t %s, there?", ann.name)
	bob.hears("at tea")
}

func recalls(_, bob *player) {
	bob.types("/hr")
	bob.hears("That needs a house of your own.")
	bob.types("/ah")
	bob.hears("Your allegiance has no home town.")
	bob.types("/house")
	bob.hears("You have no house.")
	bob.refused(play.SetHouseAccess{Access: play.PublicEntry, On: true})
	bob.types("/mp")
	bob.hears("is recalling to the marketplace")
	bob.runTo(beside(bob.position(), 0, 12))
	bob.until("the recall to fail", func(play.Views) bool {
		return slices.ContainsFunc(received[*msg.Failure](bob), func(f *msg.Failure) bool { return f.Code == msg.FailureMovedTooFar })
	})
}

func afterLoggingOff(ann, bob *player) {
	t := ann.t
	ann.logOff()
	ann.logIn()
	v := ann.until("her vassal", func(v play.Views) bool { return len(v.Allegiance.Vassals) == 1 })
	squelched := v.Squelches.Characters
	if !v.Options.On(play.OptionHearRoleplay) || len(v.Friends.All) != 1 || !slices.Equal(v.Squelches.Filtered, []string{"craft"}) ||
		len(squelched) != 1 || !slices.Equal(squelched[0].Types, []string{"emote"}) {
		t.Errorf("the server kept %+v and %+v", v.Friends, v.Squelches)
	}
	ann.do(play.RemoveFriend{Name: bob.name})
	ann.do(play.BreakAllegiance{GUID: v.Allegiance.Vassals[0].GUID, Sure: true})
	bob.until("no patron", func(v play.Views) bool { return v.Allegiance.Monarch.GUID == 0 })
	if saves := sent[*msg.SaveOptions](ann); len(saves) > 0 {
		t.Errorf("all the options were sent at once, which can lose another client's layout: %+v", saves)
	}
}
