package session

import (
	"time"

	"acdream/actors/internal/supervise"
	"acdream/messages"
)

// choose takes a request from the character screens, and refuses any other message.
func (a actor) choose(ctx *supervise.Context, now time.Time, m messages.Message) bool {
	switch m := m.(type) {
	case messages.EnterCharacter:
		a.login.Enter(now, m.GUID)
	case messages.CreateCharacter:
		a.login.Create(now, m.Request)
	case messages.DeleteCharacter:
		a.login.Delete(now, m.GUID)
	case messages.RestoreCharacter:
		a.login.Restore(now, m.GUID)
	case messages.WantCharGen:
		a.loadTables(ctx)
	default:
		return false
	}
	return true
}

// loadTables answers through a task, as a slow disk must not hold up the link.
func (a actor) loadTables(ctx *supervise.Context) {
	var tables *messages.CharGenTables
	ctx.Send(messages.App, messages.RunTask{
		Name: "reading the tables for making characters",
		Work: func() (err error) {
			tables, err = a.tables()
			return err
		},
		Done: func(err error) { ctx.Send(messages.Render, messages.CharGen{Tables: tables, Err: err}) },
	})
}
