package feature

import (
	"cmp"
	"slices"
	"strings"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// Replies ends the actions that a server refuses only in text, or in silence. It
// follows each with a ping. A server answers in order, so all that it had to say
// has come before the pong. It is a Feature, shared by those that need it.
type Replies struct {
	env     Env
	waiting []*expected // oldest first
}

type expected struct {
	request  *Request
	reply    Reply
	answered func(Reply)
}

// Reply is what a server said between an action and its end.
type Reply struct {
	Words string // the last line, which may be about something else
	Coded bool   // it was a numbered notice
}

// Refusal returns the server's words as a result, or others if it had none.
func (r Reply) Refusal(otherwise string) error { return play.Refusal(cmp.Or(r.Words, otherwise)) }

// Objects reports whether the reply is a notice, or names a character.
func (r Reply) Objects(name string) bool { return r.Coded || strings.Contains(r.Words, name) }

// NewReplies returns the feature.
func NewReplies(env Env) *Replies { return &Replies{env: env} }

// After sends actions, and calls answered once the server has dealt with them,
// if the request is still open.
func (q *Replies) After(r *Request, answered func(Reply), actions ...msg.Message) {
	for _, action := range append(actions, &msg.Ping{}) {
		if err := q.env.Act(action); err != nil {
			r.End(err)
			return
		}
	}
	// Keeps the list short on a server that never answers a ping.
	q.waiting = append(q.waiting[max(len(q.waiting)+1-maxOpen, 0):], &expected{request: r, answered: answered})
}

// Expect sends an action. Once the server has dealt with it, the request is done
// if it took effect, and otherwise is refused in the server's words.
func (q *Replies) Expect(r *Request, action msg.Message, tookEffect func() bool) {
	q.After(r, func(reply Reply) {
		if tookEffect() {
			r.Done()
		} else {
			r.End(reply.Refusal("The server did not do that."))
		}
	}, action)
}

// Handle implements Feature.
func (q *Replies) Handle(m msg.Message) {
	if len(q.waiting) == 0 {
		return
	}
	first := q.waiting[0]
	if reply := ReplyIn(m); reply.Words != "" && (reply.Coded || !first.reply.Coded) {
		first.reply = reply
	}
	if _, ok := m.(*msg.Pong); ok {
		q.waiting = slices.Delete(q.waiting, 0, 1)
		if first.request.Open() {
			first.answered(first.reply)
		}
	}
}

// ReplyIn returns the words of a message, if it is of a kind that answers an action.
func ReplyIn(m msg.Message) Reply {
	coded := func(code uint32, subject string) Reply {
		words, _ := notice.Words(code, subject)
		return Reply{safetext.Text(words), true}
	}
	switch m := m.(type) {
	case *msg.Failure:
		return coded(m.Code, "")
	case *msg.FailureText:
		return coded(m.Code, m.Text)
	case *msg.SystemText:
		if m.Type == msg.ChatBroadcast || m.Type == msg.ChatFellowship {
			return Reply{Words: safetext.Text(m.Text)}
		}
	}
	return Reply{}
}

// Do implements Feature.
func (*Replies) Do(play.Command, *Request) bool { return false }

// View implements Feature.
func (*Replies) View(*play.Views) {}

// Reset implements Feature.
func (q *Replies) Reset(Reason) { q.waiting = nil }
