package world

import (
	"acdream/actors/internal/supervise"
	"acdream/internal/app/chatlog"
	"acdream/internal/game"
	"acdream/messages"
	"acdream/messages/play"
)

// maxUnlogged lines may wait for a slow disk. Further ones are counted as refused.
const maxUnlogged = 4096

// chatLog has the chat written to a file by one task at a time, which keeps the lines in order.
type chatLog struct {
	on        bool
	character string
	path      string
	waiting   []play.Line
	writing   bool
}

func (a actor) logChat(ctx *supervise.Context, e game.Event) {
	l := &a.chatLog
	if e.Link.Character != "" {
		l.character = e.Link.Character
	}
	switch e := e.Play.(type) {
	case play.ChatLogSwitched:
		a.switchChatLog(ctx, e.On)
	case play.Heard:
		switch {
		case !l.on:
		case len(l.waiting) == maxUnlogged:
			a.refused.Add(1)
		default:
			l.waiting = append(l.waiting, e.Line)
			a.writeChatLog(ctx)
		}
	}
}

func (a actor) switchChatLog(ctx *supervise.Context, on bool) {
	switch l := &a.chatLog; {
	case !on && l.on:
		l.on = false
		order(ctx, play.Print{Text: "The chat is no longer written to " + l.path})
	case !on:
	case a.config.ChatLogDir == "" || l.character == "":
		a.stopChatLog(ctx, "There is no log of the chat here: it needs a character on a server, and a folder for settings.")
	default:
		l.on = true
		l.path = chatlog.Path(a.config.ChatLogDir, a.config.Server, l.character)
		order(ctx, play.Print{Text: "The chat is now written to " + l.path})
	}
}

func (a actor) stopChatLog(ctx *supervise.Context, why string) {
	a.chatLog.on = false
	a.chatLog.waiting = nil
	order(ctx, play.LogChat{})
	order(ctx, play.Print{Text: why})
}

// order gives a command whose result nobody waits for.
func order(ctx *supervise.Context, c play.Command) { ctx.Send(ctx.Self(), messages.Do{Command: c}) }

func (a actor) writeChatLog(ctx *supervise.Context) {
	l := &a.chatLog
	if l.writing || len(l.waiting) == 0 {
		return
	}
	path, lines := l.path, l.waiting
	l.waiting = nil
	l.writing = true
	ctx.Send(messages.App, messages.RunTask{
		Name: "writing the chat's log",
		Work: func() error { return chatlog.Append(path, lines) },
		Done: func(err error) { ctx.Send(ctx.Self(), messages.ChatLogged{Err: err}) },
	})
}

func (a actor) chatLogged(ctx *supervise.Context, err error) {
	a.chatLog.writing = false
	if err != nil {
		a.stopChatLog(ctx, "The chat's log has stopped: "+err.Error())
	}
	a.writeChatLog(ctx)
}
