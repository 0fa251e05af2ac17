package conformance

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"acdream/internal/protocol/capture"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/wire"
)

func linkEpoch() time.Time { return time.Unix(1_700_000_000, 0) }

type recordedSession struct {
	Name, Account          string
	ServerSeed, ClientSeed uint32
	Datagrams              []struct {
		packetFields
		Ms         int64
		Dir        capture.Direction
		ServerPort string
		Hex        datagramHex
		KeyIndex   *int
		Completes  []completedMessage
	}
}

type completedMessage struct {
	Sequence, Hash32 uint32
	Length           int
}

func forEachSession(t *testing.T, test func(*testing.T, recordedSession)) {
	t.Helper()
	files, err := os.ReadDir(vectorPath(t, "net/sessions"))
	if err != nil || len(files) == 0 {
		t.Fatalf("no sessions: %v", err)
	}
	for _, file := range files {
		t.Run(file.Name(), func(t *testing.T) { test(t, vectorJSON[recordedSession](t, "net/sessions/"+file.Name())) })
	}
}

func TestSessionPacketsAndKeys(t *testing.T) {
	forEachSession(t, func(t *testing.T, s recordedSession) {
		t.Helper()
		seeds := map[capture.Direction]uint32{capture.FromServer: s.ServerSeed, capture.FromClient: s.ClientSeed}
		for i, d := range s.Datagrams {
			var p wire.Packet
			if err := p.Decode(d.Hex); err != nil {
				t.Fatalf("datagram %d: %v", i, err)
			}
			d.check(t, &p)
			checkEncoding(t, &p, d.Hex)
			var want uint32
			if d.KeyIndex != nil {
				stream := wire.NewKeyStream(seeds[d.Dir])
				for range *d.KeyIndex + 1 {
					want = stream.Next()
				}
			} else if p.Flags.Has(wire.FlagEncrypted) {
				continue // a refusal before the seeds are told
			}
			if p.Key != want {
				t.Errorf("datagram %d: key %#x, want %#x", i, p.Key, want)
			}
		}
	})
}

// listener is a real link and login that hear the server's side of a recording.
type listener struct {
	inbound wire.Inbound
	session *login.Session
	got     []completedMessage
	refused bool
	entered bool
}

func newListener(account string) *listener {
	l := &listener{session: login.New(linkEpoch(), login.Config{Account: account, Password: wire.NewPassword("example")})}
	l.session.Opened(linkEpoch(), nil)
	return l
}

func (l *listener) hear(t *testing.T, after time.Duration, port wire.Port, datagram []byte) {
	t.Helper()
	now := linkEpoch().Add(after)
	if err := l.inbound.Receive(now, port, datagram); err != nil && !errors.Is(err, wire.ErrDuplicate) {
		t.Errorf("at %v: %v", after, err)
	}
	l.session.Hear(now, l.inbound.Report())
	for m, ok := l.inbound.Next(); ok; m, ok = l.inbound.Next() {
		l.got = append(l.got, completedMessage{m.Sequence, wire.Hash32(m.Data), len(m.Data)})
		body, err := msg.DecodeServer(m.Data)
		if errors.Is(err, msg.ErrMalformed) {
			t.Error(err)
		}
		l.session.Handle(now, body)
		l.checkRefusal(t, body)
		l.entered = l.entered || l.session.Status().Phase == login.InWorld
	}
	l.session.Flush(now)
}

func (l *listener) checkRefusal(t *testing.T, m msg.Message) {
	t.Helper()
	text, final := "", true
	switch m := m.(type) {
	case *msg.AccountBoot:
		text = m.Reason
	case *msg.AccountBanned:
		text = m.Reason
	case *msg.CharacterError:
		final = m.Code != 1 && m.Code != 0x15
	default:
		return
	}
	l.refused = true
	status := l.session.Status()
	if status.Phase != login.Failed || status.Over() != final || !strings.Contains(status.Reason, strings.Trim(text, " -")) {
		t.Errorf("after %+v the status is %+v", m, status)
	}
}

func TestLinkHearsRecordedSessions(t *testing.T) {
	ports := map[string]wire.Port{"P": wire.FirstPort, "P+1": wire.SecondPort}
	forEachSession(t, func(t *testing.T, s recordedSession) {
		t.Helper()
		l := newListener(s.Account)
		var want []completedMessage
		for _, d := range s.Datagrams {
			if d.Dir == capture.FromServer {
				l.hear(t, time.Duration(d.Ms)*time.Millisecond, ports[d.ServerPort], d.Hex)
				want = append(want, d.Completes...)
			}
		}
		slices.SortFunc(want, func(a, b completedMessage) int { return int(a.Sequence) - int(b.Sequence) })
		if diff := cmp.Diff(slices.Compact(want), l.got); diff != "" {
			t.Error(diff)
		}
		if status := l.session.Status(); !l.refused && status.RetryIn != 0 {
			t.Errorf("the link failed: %+v", status)
		}
	})
}

func TestRetailSession(t *testing.T) {
	const name = "retail/session.jsonl"
	lines := vectorLines[struct {
		T    float64
		Dir  capture.Direction
		Pair wire.Port
		Data datagramHex
	}](t, name)
	l := newListener("tester")
	for _, line := range lines {
		if line.Dir == capture.FromServer {
			l.hear(t, time.Duration(line.T*float64(time.Second)), line.Pair, line.Data)
		}
	}

	fromServer := 0
	summary, err := capture.Replay(bytes.NewReader(vectorBytes(t, name)), func(d capture.Decoded) {
		if d.Direction == capture.FromServer {
			fromServer++
		}
	})
	if err != nil || summary.Datagrams != len(lines) || summary.Objects == 0 ||
		summary.BadChecksums+summary.Unverified+summary.Malformed > 0 {
		t.Errorf("replay: %+v, %v", summary, err)
	}
	if !l.entered || len(l.got) != fromServer {
		t.Errorf("the link delivered %d of %d messages; entered the world: %v", len(l.got), fromServer, l.entered)
	}
}
