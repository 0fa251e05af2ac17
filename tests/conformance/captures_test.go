package conformance

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"acdream/internal/protocol/capture"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
)

// aceCaptures returns the names of the whole sessions with ACE.
func aceCaptures(t *testing.T) (names []string) {
	t.Helper()
	files, err := os.ReadDir(vectorPath(t, "ace"))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		if filepath.Ext(file.Name()) == ".jsonl" {
			names = append(names, "ace/"+file.Name())
		}
	}
	if len(names) == 0 {
		t.Fatal("no captures of ACE")
	}
	return names
}

// checkWords fails if a message holds a code that the player would get no words for.
func checkWords(t *testing.T, m msg.Message) {
	t.Helper()
	var code uint32
	var subject string
	switch m := msg.Body(m).(type) {
	case *msg.Failure:
		code = m.Code
	case *msg.FailureText:
		code, subject = m.Code, m.Text
	case *msg.UseDone:
		code = m.Code
	case *msg.MoveRefused:
		code = m.Code
	case *msg.AttackDone:
		code = m.Code
	case *msg.TradeRefused:
		code = m.Code
	case *msg.AllegianceDone:
		code = m.Code
	}
	if text, show := notice.Words(code, subject); !notice.Known(code) || show && !strings.Contains(text, strings.TrimSpace(subject)) {
		t.Errorf("%s 0x%04X with %q reads %q", msg.Name(m), code, subject, text)
	}
}

func checkWholeCapture(t *testing.T, file []byte) {
	t.Helper()
	summary, err := capture.Replay(bytes.NewReader(file), func(d capture.Decoded) {
		if d.Err != nil {
			t.Errorf("at %.3f s: %v: %x", d.Seconds, d.Err, d.Data)
			return
		}
		checkWords(t, d.Body)
		checkRewrite(t, string(d.Direction), d.Body, d.Data)
	})
	if err != nil || summary.Unknown+summary.Malformed != 0 {
		t.Errorf("%v, %v", summary, err)
	}
}

func TestCapturesHoldNothingUnknownOrUnworded(t *testing.T) {
	for _, name := range append(aceCaptures(t), "net/real-session.pcap", "retail/session.jsonl") {
		t.Run(name, func(t *testing.T) { checkWholeCapture(t, vectorBytes(t, name)) })
	}
	forEachSession(t, func(t *testing.T, s recordedSession) {
		t.Helper()
		var file bytes.Buffer
		for _, d := range s.Datagrams {
			if err := json.NewEncoder(&file).Encode(map[string]string{"dir": string(d.Dir), "data": hex.EncodeToString(d.Hex)}); err != nil {
				t.Fatal(err)
			}
		}
		checkWholeCapture(t, file.Bytes())
	})
}

func TestPlayedMessagesAreKnownAndWorded(t *testing.T) {
	for _, file := range []string{"play/ace-play.jsonl", "play/real-messages.jsonl"} {
		for i, v := range vectorLines[messageVector](t, file) {
			if v.Hex == "" {
				continue // the server's state
			}
			data, err := hex.DecodeString(v.Hex)
			if err != nil {
				t.Fatal(err)
			}
			m, err := decodeMessage(v.Dir, data)
			if err != nil || msg.Name(m) != ourName(v.Name) {
				t.Errorf("%s, line %d: %s was read as %T, %v", file, i+1, v.Name, msg.Body(m), err)
				continue
			}
			checkWords(t, m)
			checkRewrite(t, v.Dir, m, data)
		}
	}
}
