package allegiance_test

import (
	"testing"
	"time"

	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

const monarch, patron, vassal msg.GUID = 0x50000002, 0x50000003, 0x50000004

func inTheMiddle() *msg.Allegiance {
	return &msg.Allegiance{AllegianceProfile: msg.AllegianceProfile{Monarch: &msg.Member{GUID: monarch, Name: "Queen"}, Others: []msg.Vassal{
		{Patron: monarch, Member: msg.Member{GUID: patron, Name: "Someone"}},
		{Patron: patron, Member: msg.Member{GUID: gametest.Me}},
		{Patron: gametest.Me, Member: msg.Member{GUID: vassal, Name: "Vi"}},
	}}}
}

func TestAProfileIsSortedIntoPatronAndVassals(t *testing.T) {
	r := gametest.Playing()
	r.Hear(inTheMiddle(), &msg.AllegianceLogin{GUID: vassal, Online: true})
	a := r.Views().Allegiance
	if a.Monarch.GUID != monarch || a.Patron.GUID != patron || len(a.Vassals) != 1 || r.LastLine() != "Vi has logged on." {
		t.Errorf("%+v, and %q", a, r.LastLine())
	}
	if result := r.Try(play.BreakAllegiance{GUID: monarch, Sure: true}); result.Err == nil {
		t.Error("it tried to break with a monarch who is not the patron")
	}
}

func TestAnOathWaitsAsLongAsThePatronMay(t *testing.T) {
	for _, accepted := range []bool{true, false} {
		r := gametest.Playing()
		r.Hear(gametest.Creature(patron, gametest.At(gametest.Home, 101, 100)))
		result := r.Try(play.Swear{GUID: patron})
		r.Hear(&msg.Pong{})
		r.Wait(44 * time.Second)
		r.Hear(&msg.SystemText{Text: "Someone has answered."})
		if accepted {
			r.Hear(inTheMiddle())
		}
		r.Hear(&msg.Pong{})
		if result.Done() != accepted || !accepted && result.Err.Error() != "Someone has answered." {
			t.Errorf("accepted: %v, and it ended as %v", accepted, result)
		}
	}
}
