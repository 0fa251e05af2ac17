package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"acdream/actors"
	"acdream/cmd/acdream/internal/botfile"
	"acdream/cmd/acdream/internal/botjson"
	"acdream/messages/play"
)

var errTooManyHeld = fmt.Errorf("the session has ended, or %d lines already wait for it", botfile.MaxHeld)

// botInput passes the lines of the input to the sessions, each at its own pace.
type botInput struct {
	entries  []botfile.Entry
	named    bool // each line names its session
	json     bool
	out      *botOutput
	tasks    tasks
	sessions []*botSession
	serving  sync.WaitGroup
	lost     atomic.Int64 // lines of text that went nowhere
}

type botSession struct {
	account string
	queue   *botfile.Queue[botLine]
	typed   chan string // the bot's Input
}

// A botLine is text to type, or a request.
type botLine struct {
	text    string
	request botjson.Request
}

// add returns the Input of a new session.
func (in *botInput) add(account string) <-chan string {
	s := &botSession{account, botfile.NewQueue[botLine](), make(chan string)}
	in.sessions = append(in.sessions, s)
	return s.typed
}

// read shares out the lines of r. It blocks until their end, which nothing can hasten.
func (in *botInput) read(r io.Reader) error {
	route := in.routeText
	if in.json {
		route = in.routeJSON
	}
	if err := in.tasks.app.RunTask("reading the input", func() error { return botfile.Lines(r, route) }); err != nil {
		return fmt.Errorf("the input was not read to its end: %w", err)
	}
	return nil
}

func (in *botInput) routeText(line string, err error) {
	sessions, typed := []int{0}, line
	if err == nil && in.named {
		sessions, typed, err = botfile.Route(in.entries, line)
	}
	if err != nil {
		in.lose("", line, err)
		return
	}
	for _, i := range sessions {
		if s := in.sessions[i]; !s.queue.Put(botLine{text: typed}, !in.named) {
			in.lose(s.account, typed, errTooManyHeld)
		}
	}
}

func (in *botInput) routeJSON(line string, unreadable error) {
	request, err := botjson.Parse(line)
	sessions := []int{0}
	if in.named {
		sessions = botfile.Find(in.entries, request.Account)
	} else if request.Account != "" {
		sessions = botfile.Find([]botfile.Entry{{Account: in.sessions[0].account}}, request.Account)
	}
	if err == nil && sessions == nil {
		err = errors.New(`"account" must name a session, or be "*"`)
	}
	if unreadable != nil {
		err = unreadable
	}
	if err != nil {
		in.out.result(request.End(err))
		return
	}
	for _, i := range sessions {
		s := in.sessions[i]
		request.Account = s.account
		if !s.queue.Put(botLine{request: request}, !in.named) {
			in.out.result(request.End(errTooManyHeld))
		}
	}
}

func (in *botInput) lose(account, line string, why error) {
	in.lost.Add(1)
	in.out.event(actors.Event{Kind: "undelivered", Time: time.Now(), Account: account, Text: line, Reason: why.Error()})
}

// serve starts each session on its lines. When ctx ends, those left are reported.
// The end of a session's lines logs it off, unless it is to stay.
func (in *botInput) serve(ctx context.Context, app *actors.App, stay bool) {
	for i, s := range in.sessions {
		in.serving.Go(func() {
			var background sync.WaitGroup
			for line, ok := s.queue.Next(); ok; line, ok = s.queue.Next() {
				if !in.json {
					in.typeIn(ctx, s, line.text)
					continue
				}
				begun := make(chan struct{})
				background.Go(func() { in.answer(ctx, app.Player(i+1), line.request, begun) })
				<-begun
			}
			background.Wait()
			if !stay {
				close(s.typed)
			}
		})
	}
}

// answer carries out a request and prints its result. It closes next once the session's next line may begin.
func (in *botInput) answer(ctx context.Context, player *actors.Player, request botjson.Request, next chan<- struct{}) {
	release := sync.OnceFunc(func() { close(next) })
	defer release()
	err := in.tasks.app.RunTask("answering a request", func() error {
		result := request.Start(ctx, player)
		if !request.Wait {
			release()
		}
		in.out.result(result())
		return nil
	})
	if err != nil {
		in.out.result(request.End(err))
	}
}

func (in *botInput) typeIn(ctx context.Context, s *botSession, text string) {
	select {
	case s.typed <- text:
	case <-ctx.Done():
		in.lose(s.account, text, play.NotInWorld)
	}
}

// end takes no more lines.
func (in *botInput) end() {
	for _, s := range in.sessions {
		s.queue.Close()
	}
}

// wait returns, once every line has been dealt with, an error if any went nowhere.
func (in *botInput) wait() error {
	in.serving.Wait()
	if lost := in.lost.Load(); lost > 0 {
		return fmt.Errorf("lines that were not sent: %d; each was printed as an undelivered event", lost)
	}
	return nil
}
