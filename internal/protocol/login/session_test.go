package login

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/wire"
)

// rig plays the server to a Session, over a link that loses nothing.
type rig struct {
	*Session
	t            *testing.T
	now          time.Time
	report       wire.Report
	disconnected bool
}

func tester(dats ...msg.Iterations) Config {
	return Config{Account: "TESTER", Password: wire.NewPassword("secret"), Dats: dats}
}

func newRig(t *testing.T, config Config) *rig {
	t.Helper()
	r := &rig{t: t, now: time.Unix(1e9, 0)}
	r.Session = New(r.now, config)
	r.open()
	return r
}

// open gives the session a socket and a ConnectRequest.
func (r *rig) open() {
	r.Opened(r.now, nil)
	r.report = wire.Report{Packets: 1, HeardAt: r.now}
	r.Hear(r.now, r.report)
}

// tell hands over messages from the second port, and returns the replies.
func (r *rig) tell(messages ...msg.Message) []msg.Message {
	r.report.Packets++
	r.report.HeardAt, r.report.Accepted = r.now, true
	r.Hear(r.now, r.report)
	for _, m := range messages {
		r.Handle(r.now, m)
	}
	var replies []msg.Message
	for _, d := range r.Flush(r.now) {
		var p wire.Packet
		if err := p.Decode(d.Data); err != nil {
			r.t.Fatal(err)
		}
		r.disconnected = r.disconnected || p.Flags.Has(wire.FlagDisconnect)
		for _, f := range p.Fragments {
			m, err := msg.DecodeClient(f.Data)
			if err != nil {
				r.t.Fatal(err)
			}
			replies = append(replies, m)
		}
	}
	return replies
}

func (r *rig) wait(d time.Duration) []msg.Message {
	r.now = r.now.Add(d)
	return r.tell()
}

func (r *rig) expect(phase Phase, replies []msg.Message, want ...string) {
	r.t.Helper()
	var got []string
	for _, m := range replies {
		got = append(got, msg.Name(m))
	}
	if r.Status().Phase != phase || !slices.Equal(got, want) {
		r.t.Fatalf("sent %v with status %+v; want %v and %s", got, r.Status(), want, phase)
	}
}

func characters() *msg.CharacterList {
	return &msg.CharacterList{Account: "tester", Characters: []msg.Character{
		{GUID: 1, Name: "Gone", DeleteSeconds: 60}, {GUID: 2, Name: "Last Played"}, {GUID: 3, Name: "+Émile"},
	}}
}

func (r *rig) enter() {
	r.t.Helper()
	r.expect(Entering, r.tell(characters(), &msg.DDDEnd{}), "EnterRequest")
	r.expect(InWorld, r.tell(&msg.EnterReady{}, &msg.PlayerCreate{}), "EnterWorld")
}

func TestFromLoginToLogOff(t *testing.T) {
	dats := []msg.Iterations{msg.IterationsUpTo(msg.PortalDat(), 2072)}
	r := newRig(t, tester(dats...))
	talk := &msg.Action{Body: &msg.Talk{Text: "bye"}}
	if err := r.Send(talk); !errors.Is(err, ErrNotInWorld) {
		t.Errorf("sending too early: %v", err)
	}
	got := r.tell(characters(), &msg.DDDInterrogation{})
	r.expect(Connected, got, "DDDResponse")
	r.expect(Entering, r.tell(&msg.DDDEnd{}), "EnterRequest")
	got = append(got, r.tell(&msg.EnterReady{})...)
	want := []msg.Message{&msg.DDDResponse{Language: 1, Dats: dats}, &msg.EnterWorld{GUID: 2, Account: "tester"}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	r.expect(InWorld, r.tell(&msg.PlayerCreate{}))
	r.expect(InWorld, r.wait(time.Hour))
	if err := r.Send(talk); err != nil {
		t.Fatal(err)
	}
	r.LogOff(r.now)
	r.expect(LoggingOff, r.tell(), "Talk", "LogOff")
	r.expect(LoggedOff, r.tell(&msg.LoggedOff{}))
	if !r.disconnected {
		t.Error("the account was left in use")
	}
}

func TestUnansweredLogOffEndsAndSaysIfItNeverArrived(t *testing.T) {
	for _, want := range []Phase{LoggedOff, Failed} {
		r := newRig(t, tester())
		r.enter()
		r.LogOff(r.now)
		r.expect(LoggingOff, r.tell(), "LogOff")
		if want == LoggedOff {
			r.report.Ack = 100
		}
		r.expect(LoggingOff, r.tell())
		r.expect(want, r.wait(logOffTimeout))
		if !r.Status().Over() {
			t.Errorf("%+v", r.Status())
		}
	}
}

func TestEachRefusalIsToldAndOnlySomeAreRetried(t *testing.T) {
	for _, c := range []struct {
		refusal msg.Message
		want    string
		retry   bool
	}{
		{&msg.AccountBoot{Reason: " because the password was not correct"}, "session because the password", false},
		{&msg.AccountBoot{Reason: " - 100%s \x1b[2Jnaughty"}, "session: 100%s [2Jnaughty", false},
		{&msg.AccountBoot{}, "no reason", false},
		{&msg.AccountBanned{SecondsLeft: 3 * 86400, Reason: " - macros"}, "banned for another 3 days: macros", false},
		{&msg.DDDBegin{}, "newer data files", false},
		{&msg.CharacterError{Code: 0x01}, "in use", true},
		{&msg.CharacterError{Code: 0x04}, "shutting down", true},
		{&msg.CharacterError{Code: 0x09}, "account name", false},
		{&msg.CharacterError{Code: 0x0A}, "no such account", false},
		{&msg.CharacterError{Code: 0x0B}, "could not bring", true},
		{&msg.CharacterError{Code: 0x0F}, "deleted", false},
		{&msg.CharacterError{Code: 0x14}, "cannot place", false},
		{&msg.CharacterError{Code: 0x15}, "full or closed", true},
		{&msg.CharacterError{Code: 99}, "error 99", true},
	} {
		r := newRig(t, tester())
		r.Handle(r.now, c.refusal)
		status := r.Status()
		r.Flush(r.now.Add(time.Hour))
		if retried := r.Status().Phase == Connecting; !strings.Contains(status.Reason, c.want) || retried != c.retry {
			t.Errorf("%+v: status %+v, retried: %v", c.refusal, status, retried)
		}
	}
}

func TestBeingThrownOutIsNotFought(t *testing.T) {
	for _, m := range []msg.Message{&msg.CharacterError{Code: codeAccountInUse}, &msg.LoggedOff{}} {
		r := newRig(t, tester())
		r.enter()
		r.expect(Failed, r.tell(m))
		if !r.Status().Over() {
			t.Errorf("%+v: %+v", m, r.Status())
		}
	}
}

func TestCharacterStillInTheWorldIsWaitedFor(t *testing.T) {
	r := newRig(t, tester())
	r.tell(characters(), &msg.DDDEnd{})
	for range 30 {
		r.expect(Entering, r.tell(&msg.EnterReady{}, &msg.CharacterError{Code: codeStillInWorld}), "EnterWorld")
		r.expect(Entering, r.wait(firstRetry), "EnterRequest")
	}
	if !strings.Contains(r.Status().Reason, "still in the world") {
		t.Errorf("%+v", r.Status())
	}
	r.expect(InWorld, r.tell(&msg.EnterReady{}, &msg.PlayerCreate{}), "EnterWorld")
}

func TestReconnectionBacksOffUntilItSucceeds(t *testing.T) {
	r := newRig(t, tester())
	var waits []time.Duration
	die := func() {
		for r.Status().Phase != Failed {
			r.now = r.Deadline()
			r.Flush(r.now)
		}
		waits = append(waits, r.Status().RetryIn/time.Second)
		r.now = r.Deadline()
		r.Flush(r.now)
		r.open()
	}
	r.enter()
	for range 7 {
		die()
	}
	r.enter()
	die()
	if want := []time.Duration{3, 6, 12, 24, 48, 60, 60, 3}; !slices.Equal(waits, want) {
		t.Errorf("waited %d s, want %d", waits, want)
	}
}

func TestServerThatNeverAnsweredIsNotRetried(t *testing.T) {
	now := time.Unix(1e9, 0)
	s := New(now, tester())
	s.Opened(now, nil)
	for s.Status().Linked() {
		s.Flush(s.Deadline())
	}
	if status := s.Status(); !status.Over() || status.Reason != wire.ErrNoAnswer.Error() {
		t.Errorf("%+v", status)
	}
}

func TestSilenceIsToldAfterFiveSecondsAndEndsTheLinkAfterSixty(t *testing.T) {
	r := newRig(t, tester())
	r.enter()
	until := func(done func(Status) bool) time.Duration {
		start := r.now
		for !done(r.Status()) {
			r.now = r.Deadline()
			r.Flush(r.now)
		}
		return r.now.Sub(start)
	}
	if waited := until(func(s Status) bool { return s.Warning != "" }); waited != 5*time.Second || r.Status().Phase != InWorld {
		t.Errorf("after %v: %+v", waited, r.Status())
	}
	r.tell()
	if r.Status().Warning != "" {
		t.Errorf("with the server back: %+v", r.Status())
	}
	waited := until(func(s Status) bool { return s.Phase == Failed })
	if waited < time.Minute || waited > 62*time.Second || r.Status().Warning != "" {
		t.Errorf("after %v: %+v", waited, r.Status())
	}
}

func TestPingIsInTheStatusButIsNotNews(t *testing.T) {
	r := newRig(t, tester())
	r.enter()
	was := r.Status()
	r.report.EchoAt = r.now.Add(70 * time.Millisecond)
	r.wait(2 * time.Second)
	if now := r.Status(); now.Quality.Ping != 70*time.Millisecond || now.NewsSince(was) || !now.NewsSince(Status{}) {
		t.Errorf("from %+v to %+v", was, now)
	}
}

func TestStuckLoginStartsAgain(t *testing.T) {
	r := newRig(t, tester())
	r.expect(Connected, r.tell())
	r.expect(Failed, r.wait(stepTimeout))
	if r.Status().Over() || !r.disconnected {
		t.Errorf("%+v, disconnected: %v", r.Status(), r.disconnected)
	}
}

func TestChoosingACharacter(t *testing.T) {
	for name, want := range map[string]msg.GUID{"": 2, "last  PLAYED": 2, "e\u0301mile": 3, "+Émile": 3} {
		if got, err := choose(characters(), name); got.GUID != want {
			t.Errorf("%q: got %+v, %v", name, got, err)
		}
	}
	for _, name := range []string{"Nobody", "Gone"} {
		const want = `it has "Gone" (awaiting deletion), "Last Played", "+Émile"`
		if _, err := choose(characters(), name); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%q: got %v", name, err)
		}
	}
	if _, err := choose(&msg.CharacterList{Account: "tpyo"}, ""); err == nil || !strings.Contains(err.Error(), `"tpyo" has no characters`) {
		t.Errorf("an empty account: got %v", err)
	}
}
