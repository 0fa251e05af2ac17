package login

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"acdream/internal/protocol/msg"
)

func roomyList() *msg.CharacterList {
	list := characters()
	list.Slots = 5
	return list
}

// atList returns a rig whose player is choosing, or was told to enter a character.
func atList(t *testing.T, character string) *rig {
	t.Helper()
	config := tester()
	config.Pick, config.Character = true, character
	r := newRig(t, config)
	r.tell(roomyList(), &msg.ServerName{Name: "Dawn\x1b", Online: 7}, &msg.DDDEnd{})
	return r
}

// answered checks the latest answer, whose refusal must hold some words or be empty.
func (r *rig) answered(serial int, request Request, refusal string) {
	r.t.Helper()
	lobby := r.Status().Lobby
	if lobby == nil {
		r.t.Fatalf("there is no list in %+v", r.Status())
	}
	if a := lobby.Answer; a.Serial != serial || a.Request != request || lobby.Pending != NoRequest ||
		!strings.Contains(a.Refusal, refusal) || refusal == "" && a.Refusal != "" {
		r.t.Fatalf("got %+v; want answer %d to request %d: %q", lobby, serial, request, refusal)
	}
}

func made(guid msg.GUID, name string) *msg.CreateResponse {
	return &msg.CreateResponse{Code: msg.CreateOK, Character: msg.Character{GUID: guid, Name: name}}
}

func TestTheListWaitsForThePlayer(t *testing.T) {
	r := atList(t, "")
	r.expect(Choosing, r.wait(time.Hour))
	want := &Lobby{Server: "Dawn", Account: "tester", Online: 7, Slots: 5, Characters: []Character{{1, "Gone", true}, {2, "Last Played", false}, {3, "+Émile", false}}}
	if diff := cmp.Diff(want, r.Status().Lobby); diff != "" {
		t.Error(diff)
	}
	if !r.Deadline().After(r.now) {
		t.Error("the session would spin")
	}
	r.Enter(r.now, 3)
	r.Enter(r.now, 2) // a second click
	r.expect(Entering, r.tell(), "EnterRequest")
	if diff := cmp.Diff([]msg.Message{&msg.EnterWorld{GUID: 3, Account: "tester"}}, r.tell(&msg.EnterReady{})); diff != "" {
		t.Error(diff)
	}
}

func TestANewCharacterIsDeletedByItsIndex(t *testing.T) {
	r := atList(t, "")
	before := r.Status().Lobby
	r.Create(r.now, msg.CreateCharacter{Name: "Ann"})
	r.Delete(r.now, 2) // out of turn
	r.expect(Choosing, r.tell(), "CreateCharacter")
	r.tell(made(9, "Ann"))
	r.answered(1, Create, "")
	r.Delete(r.now, r.Status().Lobby.Answer.GUID)
	if diff := cmp.Diff([]msg.Message{&msg.DeleteCharacter{Account: "tester", Index: 3}}, r.tell(&msg.CharacterDeleted{})); diff != "" {
		t.Error(diff)
	}
	r.tell(roomyList())
	r.answered(2, Delete, "")
	r.Restore(r.now, 1)
	r.expect(Choosing, r.tell(made(1, "Gone")), "RestoreCharacter")
	r.answered(3, Restore, "")
	if after := r.Status().Lobby; after.Characters[0].Deleted || !before.Characters[0].Deleted || len(after.Characters) != 3 {
		t.Errorf("from %+v to %+v", before, after)
	}
}

func TestTheSecondNameInUseAnswersNothing(t *testing.T) {
	r, inUse := atList(t, ""), &msg.CreateResponse{Code: msg.CreateNameInUse}
	r.Create(r.now, msg.CreateCharacter{Name: "Taken"})
	r.tell(inUse)
	r.answered(1, Create, "already has that name")
	r.Create(r.now, msg.CreateCharacter{Name: "Free"})
	r.tell(inUse, made(9, "Free"))
	r.answered(2, Create, "")
	for serial := 3; serial <= 4; serial++ { // a server that says it once
		r.Create(r.now, msg.CreateCharacter{Name: "Taken"})
		r.tell(inUse)
		r.answered(serial, Create, "already has that name")
		r.wait(echoWindow)
	}
}

func TestARefusalLeavesThePlayerAtTheList(t *testing.T) {
	code := func(code uint32) []msg.Message { return []msg.Message{&msg.CharacterError{Code: code}} }
	for _, test := range []struct {
		request Request
		guid    msg.GUID
		reply   []msg.Message
		want    string
	}{
		{Enter, 2, code(codeCannotPlace), "cannot place"},
		{Enter, 2, code(codeFullOrClosed), "full or closed"},
		{Enter, 1, nil, "is deleted"},
		{Enter, 9, nil, "no such character"},
		{Create, 0, []msg.Message{&msg.CreateResponse{Code: msg.CreateNameBanned}}, "does not allow that name"},
		{Create, 0, code(codeFullOrClosed), "full or closed"},
		{Delete, 2, code(codeDeleteFailed), "could not delete"},
		{Restore, 1, code(codeNotOwned), "too late"},
		{Restore, 2, nil, "not deleted"},
	} {
		r := atList(t, "")
		map[Request]func(time.Time, msg.GUID){
			Enter: r.Enter, Delete: r.Delete, Restore: r.Restore,
			Create: func(now time.Time, _ msg.GUID) { r.Create(now, msg.CreateCharacter{}) },
		}[test.request](r.now, test.guid)
		r.tell(test.reply...)
		r.answered(1, test.request, test.want)
	}
	atList(t, "Nobody").answered(1, Enter, `no character "Nobody"`)

	r := atList(t, "")
	r.tell(made(8, "Ann"), made(9, "Bob"))
	r.Create(r.now, msg.CreateCharacter{})
	r.expect(Choosing, r.tell())
	r.answered(1, Create, "all 5")
}

func TestLeavingReturnsToTheListOnTheSameConnection(t *testing.T) {
	r := newRig(t, tester())
	r.enter()
	r.Leave(r.now)
	r.expect(LoggingOff, r.tell(), "LogOff")
	r.expect(LoggingOff, r.tell(&msg.LoggedOff{}))
	r.expect(Choosing, r.tell(characters()))
	r.Enter(r.now, 3)
	r.expect(InWorld, r.tell(&msg.EnterReady{}, &msg.PlayerCreate{}), "EnterRequest", "EnterWorld")
	r.expect(Choosing, r.tell(&msg.LoggedOff{}, characters()))
	r.answered(1, Enter, "the server logged the character off")
	if r.disconnected {
		t.Error("the connection was given up")
	}
}

func TestQuittingWhileLeavingEndsTheSession(t *testing.T) {
	r := newRig(t, tester())
	r.enter()
	r.Leave(r.now)
	r.tell(&msg.LoggedOff{})
	r.LogOff(r.now)
	r.expect(LoggedOff, r.tell(characters()))
}

func TestAnUnansweredRequestReconnectsToTheList(t *testing.T) {
	deleting, leaving := atList(t, ""), atList(t, "Last Played")
	deleting.Delete(deleting.now, 2)
	leaving.tell(&msg.EnterReady{}, &msg.PlayerCreate{})
	leaving.Leave(leaving.now)
	for _, r := range []*rig{deleting, leaving} {
		r.tell()
		r.expect(Failed, r.wait(stepTimeout))
		r.expect(Connecting, r.wait(firstRetry))
		r.open()
		r.expect(Choosing, r.tell(characters(), &msg.DDDEnd{}))
	}
}
