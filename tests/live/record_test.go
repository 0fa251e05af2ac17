package live

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"acdream/internal/protocol/capture"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/messages"
	"acdream/messages/play"
)

// record is all that one run of a client sent, received and showed.
type record struct {
	capture, log bytes.Buffer // read only once the client has stopped
	following    sync.WaitGroup

	mu             sync.Mutex
	sent, received []msg.Message
	events         []play.Event
	refusals       []string
}

func (r *record) note(to messages.Address, m messages.Message) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch m := m.(type) {
	case messages.SendMessage:
		r.sent = append(r.sent, msg.Body(m.Message))
	case messages.ServerMessage:
		if to.Role == messages.RoleWorld {
			r.received = append(r.received, msg.Body(m.Message))
		}
	}
}

func (r *record) follow(events <-chan play.Event) {
	r.following.Go(func() {
		for e := range events {
			r.mu.Lock()
			r.events = append(r.events, e)
			r.mu.Unlock()
		}
	})
}

// only returns the items of one type.
func only[T, Item any](r *record, items *[]Item) (found []T) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, item := range *items {
		if t, ok := any(item).(T); ok {
			found = append(found, t)
		}
	}
	return found
}

// received returns the messages of one type that the server has sent a player.
func received[M msg.Message](p *player) []M { return only[M](p.record, &p.record.received) }

// sent returns the messages of one type that a player has sent the server.
func sent[M msg.Message](p *player) []M { return only[M](p.record, &p.record.sent) }

// events returns a player's events of one type.
func events[E play.Event](p *player) []E { return only[E](p.record, &p.record.events) }

// check fails a test for what no scenario should meet. The client has stopped.
func (r *record) check(t *testing.T, name string) {
	t.Helper()
	r.following.Wait()
	if dir := os.Getenv("ACDREAM_TEST_CAPTURES"); dir != "" {
		file := strings.ReplaceAll(t.Name(), "/", "-") + "-" + name + ".jsonl"
		if err := os.WriteFile(filepath.Join(dir, file), r.capture.Bytes(), 0o600); err != nil {
			t.Error(err)
		}
	}
	if log := r.log.String(); strings.Contains(log, "level=ERROR") {
		t.Errorf("%s logged:\n%s", name, log)
	}
	summary, err := capture.Replay(&r.capture, func(d capture.Decoded) {
		if d.Err != nil {
			t.Errorf("%s: %v", name, d.Err)
		}
	})
	if err != nil || summary.BadChecksums > 0 {
		t.Errorf("%s's capture holds %+v: %v", name, summary, err)
	}
	for _, m := range r.received {
		if code := codeOf(m); code != notice.None && !notice.Known(code) {
			t.Errorf("%s has no words for notice %#x", name, code)
		}
	}
	for _, text := range r.shown() {
		if bareNumber.MatchString(text) {
			t.Errorf("%s was shown a number in place of words: %q", name, text)
		}
	}
}

// bareNumber finds a hexadecimal number that is not the cell of /loc text, or a failed format.
var bareNumber = regexp.MustCompile(`0x[[:xdigit:]]+($|[^[:xdigit:] ]| [^\[])|%!`)

func codeOf(m msg.Message) uint32 {
	switch m := m.(type) {
	case *msg.Failure:
		return m.Code
	case *msg.FailureText:
		return m.Code
	case *msg.UseDone:
		return m.Code
	}
	return notice.None
}

// shown returns the texts that the client itself put into words.
func (r *record) shown() []string {
	texts := slices.Clone(r.refusals)
	for _, e := range r.events {
		switch e := e.(type) {
		case play.Heard:
			if !slices.ContainsFunc(r.received, func(m msg.Message) bool { return isText(m, e.Line.Text) }) {
				texts = append(texts, e.Line.Text)
			}
		case play.Prompted:
			texts = append(texts, e.Prompt.Text)
		}
	}
	return texts
}

// isText reports whether a message is a line in the server's own words, which for staff may hold guids.
func isText(m msg.Message, text string) bool {
	line, ok := m.(*msg.SystemText)
	return ok && strings.Contains(line.Text, text)
}
