package chat_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

// inCompany returns a rig that is in every room, has a friend, and has heard from and told several people.
func inCompany() *gametest.Rig {
	r := gametest.Playing()
	r.Hear(&msg.ChatRooms{Allegiance: 1, General: 2, Trade: 3, LFG: 4, Roleplay: 5, Society: 6, Olthoi: 10},
		&msg.Tell{Said: msg.Said{Text: "psst", Sender: "Ann", SenderGUID: friend}},
		&msg.ChannelLine{Channel: 0x4000, Sender: "Follower", Text: "sire"},
		&msg.ChannelLine{Channel: 0x2000, Sender: "Vassal", Text: "sir"},
		&msg.Friends{Friends: []msg.Friend{{GUID: friend, Name: "Ann"}}},
		&msg.Squelches{Characters: map[msg.GUID]msg.Squelch{friend: {Name: "Ann", Masks: []uint32{0xFFFFFFFF}}}})
	for _, line := range []string{"/join allegiance", "/join roleplay", "/join society", "/t Cy, one"} {
		r.Try(play.Type{Line: line})
	}
	r.Sent = nil
	return r
}

func room(of msg.RoomType) msg.Message {
	return &msg.RoomRequest{Context: 1, Room: uint32(of), Type: of, Text: "hi", Sender: gametest.Me}
}

func channel(id uint32) msg.Message { return &msg.TalkOnChannel{Channel: id, Text: "hi"} }

// retailCommands has every command of the game's own client: its synonyms, what is
// typed after it, and the first thing that it sends, if it sends anything.
var retailCommands = []struct {
	verbs, text string
	want        msg.Message
}{
	{"say s", "hi", &msg.Talk{Text: "hi"}},
	{"tell t send whisper w", "Bo, hi", &msg.TellName{Name: "Bo", Text: "hi"}},
	{"reply r rp", "hi", &msg.TellName{Name: "Ann", Text: "hi"}},
	{"retell rt", "hi", &msg.TellName{Name: "Cy", Text: "hi"}},
	{"mr", "hi", &msg.TellName{Name: "Follower", Text: "hi"}},
	{"pr", "hi", &msg.TellName{Name: "Vassal", Text: "hi"}},
	{"emote e em me", "hi", &msg.Act{Text: "hi"}},
	{"afk", "", &msg.SetAway{On: true}},
	{"afk", "off", &msg.SetAway{}},
	{"afk", "msg At tea", &msg.SetAwayMessage{Text: "At tea"}},

	{"fellowship fellows fellow f group g party", "hi", channel(0x800)},
	{"a guild gu", "hi", room(msg.RoomAllegiance)},
	{"ab", "hi", channel(0x2000000)},
	{"monarch m", "hi", channel(0x4000)},
	{"patron p", "hi", channel(0x2000)},
	{"vassals vassal v", "hi", channel(0x1000)},
	{"co-vassals covassals covassal c", "hi", channel(0x1000000)},
	{"general cg", "hi", room(msg.RoomGeneral)},
	{"trade ct", "hi", room(msg.RoomTrade)},
	{"lfg clfg", "hi", room(msg.RoomLFG)},
	{"roleplay crp", "hi", room(msg.RoomRoleplay)},
	{"society soc", "hi", room(msg.RoomSociety)},
	{"olthoi o", "hi", room(msg.RoomOlthoi)},
	{"join", "Trade", &msg.SetOption{Option: 36, On: true}},
	{"leave", "lfg", &msg.SetOption{Option: 37}},

	{"lifestone lif ls", "", &msg.RecallToLifestone{}},
	{"marketplace mar mp", "", &msg.RecallToMarketplace{}},
	{"hor hr", "", &msg.RecallToHouse{}},
	{"hom hoa", "", &msg.RecallToMansion{}},
	{"ah alh", "", &msg.RecallToHometown{}},
	{"pkarena pka", "", &msg.RecallToPKArena{}},
	{"pklarena pla", "", &msg.RecallToPKLiteArena{}},
	{"pklite pkl", "", &msg.EnterPKLite{}},
	{"die", "", &msg.Die{}},
	{"consent", "on", &msg.SetOption{Option: prop.OptionAcceptLootPermits, On: true}},
	{"consent", "who", &msg.ListConsent{}},
	{"consent", "clear", &msg.ClearConsent{}},
	{"consent", "remove Bo", &msg.RemoveConsent{Name: "Bo"}},
	{"permit", "add Old  Tom", &msg.Permit{Name: "Old Tom"}},
	{"permit", "remove Bo", &msg.Unpermit{Name: "Bo"}},

	{"allegiance all", "hometown", &msg.RecallToHometown{}},
	{"allegiance all", "boot Bo", &msg.BootMember{Name: "Bo"}},
	{"allegiance", "BOOT -account Bo", &msg.BootMember{Name: "Bo", WholeAccount: true}},
	{"allegiance", "info Bo", &msg.QueryAllegiance{Name: "Bo"}},
	{"allegiance", "ban add Bo", &msg.Ban{Name: "Bo"}},
	{"allegiance", "ban remove Bo", &msg.Unban{Name: "Bo"}},
	{"allegiance", "ban list", &msg.ListBans{}},
	{"allegiance", "name", &msg.QueryAllegianceName{}},
	{"allegiance", "name set The Few", &msg.SetAllegianceName{Name: "The Few"}},
	{"allegiance", "name clear", &msg.ClearAllegianceName{}},
	{"allegiance", "officer", &msg.ListOfficers{}},
	{"allegiance", "officer add 2 Old Tom", &msg.SetOfficer{Name: "Old Tom", Level: 2}},
	{"allegiance", "officer remove Bo", &msg.RemoveOfficer{Name: "Bo"}},
	{"allegiance", "officer clear", &msg.ClearOfficers{}},
	{"allegiance", "title", &msg.ListOfficerTitles{}},
	{"allegiance", "title set 3 High Cook", &msg.SetOfficerTitle{Level: 3, Title: "High Cook"}},
	{"allegiance", "title clear", &msg.ClearOfficerTitles{}},
	{"allegiance", "lock off", &msg.LockAllegiance{Action: 1}},
	{"allegiance", "lock on", &msg.LockAllegiance{Action: 2}},
	{"allegiance", "lock toggle", &msg.LockAllegiance{Action: 3}},
	{"allegiance", "lock check", &msg.LockAllegiance{Action: 4}},
	{"allegiance", "lock bypass", &msg.LockAllegiance{Action: 5}},
	{"allegiance", "lock bypass clear", &msg.LockAllegiance{Action: 6}},
	{"allegiance", "lock bypass Bo", &msg.ApproveVassal{Name: "Bo"}},
	{"allegiance", "house", &msg.AllegianceHouse{Action: 1}},
	{"allegiance", "house guest open", &msg.AllegianceHouse{Action: 2}},
	{"allegiance", "house guest close", &msg.AllegianceHouse{Action: 3}},
	{"allegiance", "house storage open", &msg.AllegianceHouse{Action: 4}},
	{"allegiance", "house storage close", &msg.AllegianceHouse{Action: 5}},
	{"allegiance", "chat off", &msg.SetOption{Option: 27}},
	{"allegiance", "chat kick Bo, too loud", &msg.BootFromChat{Name: "Bo", Reason: "too loud"}},
	{"allegiance", "chat gag Bo", &msg.GagMember{Name: "Bo", On: true}},
	{"allegiance", "chat ungag Bo", &msg.GagMember{Name: "Bo"}},
	{"allegiance", "broadcast hi", channel(0x2000000)},
	{"allegiance", "motd", &msg.QueryMotd{}},
	{"motd", "", &msg.QueryMotd{}},
	{"motd", "set Be kind", &msg.SetMotd{Text: "Be kind"}},
	{"motd", "clear", &msg.ClearMotd{}},

	{"house hou", "recall", &msg.RecallToHouse{}},
	{"house", "", &msg.QueryHouse{}},
	{"house", "mansion_recall", &msg.RecallToMansion{}},
	{"house", "guest add Bo", &msg.AddGuest{Name: "Bo"}},
	{"house", "guest remove Bo", &msg.RemoveGuest{Name: "Bo"}},
	{"house", "guest remove_all", &msg.ClearGuests{}},
	{"house", "guest add_allegiance", &msg.SetAllegianceGuests{On: true}},
	{"house", "storage add Bo", &msg.SetGuestStorage{Name: "Bo", On: true}},
	{"house", "storage add -all", &msg.GrantAllStorage{}},
	{"house", "storage remove_all", &msg.RevokeAllStorage{}},
	{"house", "storage remove_allegiance", &msg.SetAllegianceStorage{}},
	{"house", "open", &msg.OpenHouse{On: true}},
	{"house", "close", &msg.OpenHouse{}},
	{"house", "hooks on", &msg.ShowHooks{On: true}},
	{"house", "boot Bo", &msg.BootGuest{Name: "Bo"}},
	{"house", "boot -all", &msg.BootAllGuests{}},
	{"house", "abandon", &msg.AbandonHouse{}},
	{"hslist", "Villas", &msg.ListHouses{Type: 2}},
	{"friends", "add Bo", &msg.AddFriend{Name: "Bo"}},
	{"friends", "remove -all", &msg.ClearFriends{}},
	{"friends_add", "Bo", &msg.AddFriend{Name: "Bo"}},
	{"friends_remove", "ann", &msg.RemoveFriend{GUID: friend}},

	{"squelch", "Old Tom", &msg.SquelchCharacter{On: true, Name: "Old Tom", Type: 1}},
	{"squelch", "-tell -reply", &msg.SquelchCharacter{On: true, Name: "Ann", Type: 3}},
	{"squelch", "-account Bo", &msg.SquelchAccount{On: true, Name: "Bo"}},
	{"unsquelch", "Ann", &msg.SquelchCharacter{Name: "Ann", Type: 1}},
	{"filter", "-Combat", &msg.SquelchType{On: true, Type: 6}},
	{"unfilter", "emote", &msg.SquelchType{Type: 12}},
	{"chat", "off", &msg.SquelchType{On: true, Type: 2}},
	{"notell", "on", &msg.SquelchType{On: true, Type: 3}},

	{"age", "", &msg.QueryAge{}},
	{"birth", "", &msg.QueryBirth{}},
	{"day", "", &msg.SetOption{Option: 5, On: true}},
	{"lockui", "", &msg.SetOption{Option: 51, On: true}},
	{"emotes corpse cor friends squelch filter messagetypes msgtypes help ? commands loc version framerate clear log fillcomps saveui loadui", "", nil},
}

func TestEveryRetailCommandIsCarriedOut(t *testing.T) {
	for _, c := range retailCommands {
		for verb := range strings.FieldsSeq(c.verbs) {
			for _, line := range []string{"/" + verb + " " + c.text, "@" + strings.ToUpper(verb) + "  " + c.text} {
				r := inCompany()
				before := r.LastLine()
				result := r.Try(play.Type{Line: line})
				if r.Views().Prompts.First().Question {
					r.Try(play.Answer{Yes: true})
				}
				switch {
				case c.want == nil && (len(r.Sent) > 0 || !result.Ended || r.LastLine() == before && verb != "log"):
					t.Errorf("%q sent %v, ended as %v and said %q", line, r.Sent, result, r.LastLine())
				case c.want != nil && (len(r.Sent) == 0 || !reflect.DeepEqual(r.Sent[0], c.want)):
					t.Errorf("%q sent %+v and said %q, want %T%+[4]v", line, r.Sent, r.LastLine(), c.want)
				}
			}
		}
	}
}

func isSpeech(m msg.Message) bool {
	switch m.(type) {
	case *msg.Talk, *msg.TalkOnChannel, *msg.RoomRequest, *msg.TellName, *msg.Act:
		return true
	}
	return false
}

func TestAMistypedCommandIsNeverSpoken(t *testing.T) {
	r := inCompany()
	for _, c := range retailCommands {
		for verb := range strings.FieldsSeq(c.verbs) {
			texts := []string{"", "nonsense", "two words", c.text + " more"}
			if isSpeech(c.want) {
				texts = texts[:1]
			}
			for _, text := range texts {
				r.Sent = nil
				r.Try(play.Type{Line: "/" + verb + " " + text})
				r.Try(play.Answer{})
				r.Hear(&msg.Pong{})
				if slices.ContainsFunc(r.Sent, isSpeech) {
					t.Errorf("/%s %s sent %+v", verb, text, r.Sent)
				}
			}
		}
	}
}

func TestMistypedCommandsAreRefusedInWords(t *testing.T) {
	for line, want := range map[string]string{
		"/allegiance hello all":        "/allegiance takes one of: info, swear, break,",
		"/all officer add Bo":          "An officer's level is 1, 2 or 3.",
		"/house guest":                 "/house guest takes one of: add, remove,",
		"/house guest add":             "/house guest add needs some text after it: NAME",
		"/motd Be kind":                "/motd takes one of: set, clear.",
		"/crp hello":                   "You have not joined the Roleplay channel. /join roleplay does that.",
		"/join fellowship":             "The Fellowship channel cannot be joined or left.",
		"/rt two":                      "You have sent no tell yet.",
		"/squelch -loud Bo":            "There is no type of line called loud.",
		"/squelch -reply":              "That needs a character's name.",
		"/hslist castle":               "A house is a cottage,",
		"/option auto_repeat sometime": "An option is on or off",
		"/help tele":                   "try @acehelp tele.",
	} {
		r := gametest.Playing()
		r.Hear(&msg.ChatRooms{Roleplay: 5})
		if result := r.Try(play.Type{Line: line}); result.Err == nil || !strings.Contains(r.LastLine(), want) || len(r.Sent) > 0 {
			t.Errorf("%q sent %v and said %q, want %q", line, r.Sent, r.LastLine(), want)
		}
	}
}

func TestEachPageOfHelpIsShort(t *testing.T) {
	const mostLines = 24
	for about, want := range map[string]string{
		"": "@acecommands", "speech": "/retell", "channels": "/join", "company": "/house", "filters": "/squelch",
		"travel": "/marketplace", "game": "/use", "client": "/log", "/all": "/allegiance boot (NAME | -account NAME)",
	} {
		r := gametest.Playing()
		r.Try(play.Type{Line: "/help " + about})
		if page := r.LastLine(); !strings.Contains(page, want) || strings.Count(page, "\n") >= mostLines {
			t.Errorf("/help %s:\n%s", about, page)
		}
	}
}
