package supervise

import "acdream/messages"

// An Outbox holds messages that must all be sent once the state that called for
// them is gone. Keep it in what outlives a restart, and flush it after one: a
// panic between two of them then neither repeats the first nor loses the second.
type Outbox struct{ unsent []envelope }

type envelope struct {
	to      messages.Address
	message messages.Message
}

// Add puts a message behind those that wait.
func (o *Outbox) Add(to messages.Address, m messages.Message) {
	o.unsent = append(o.unsent, envelope{to, m})
}

// Flush sends all that waits, in order.
func (o *Outbox) Flush(ctx *Context) {
	for len(o.unsent) > 0 {
		next := o.unsent[0]
		o.unsent = o.unsent[1:]
		ctx.Send(next.to, next.message)
	}
	o.unsent = nil
}
