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
		// A slow disk must not hold up the link.
		a.holding.Go(func() {
			tables, err := a.tables()
			ctx.Send(messages.Render, messages.CharGen{Tables: tables, Err: err})
		})
	default:
		return false
	}
	return true
}
