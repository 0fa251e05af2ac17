package actors

import (
	"context"

	"acdream/actors/internal/remote"
	"acdream/messages"
	"acdream/messages/play"
)

// Player lets a program do and see all that a player can, in one client. Its
// methods may be called from any goroutine, but not from a Bot's OnEvent, which
// holds that client's world until it returns.
type Player struct{ remote *remote.Remote }

// Player returns the player of a client, or nil if there is no such client.
// Client 0 is the one of Config's Login or Viewer, and Bots are numbered from 1.
func (a *App) Player(client int) *Player { return a.players[client] }

// Do carries out a command, and waits for its result: nil, a [play.Refusal], or
// the error of ctx. Like View, it first waits until the character has arrived in
// the world. Once the session is over, both return [play.NotInWorld].
func (p *Player) Do(ctx context.Context, c play.Command) error { return p.Start(ctx, c)() }

// Start is Do in two halves. It returns once the command is on its way, so that
// commands begin in the order of the calls, and result waits for the end.
func (p *Player) Start(ctx context.Context, c play.Command) (result func() error) {
	return p.remote.Start(ctx, c)
}

// View returns all that the player can see, after every command that has ended.
func (p *Player) View(ctx context.Context) (play.Views, error) { return p.remote.View(ctx) }

// Events returns the one channel of what happens from the first call on. It is
// closed when the app ends. Events are dropped while 1,024 wait to be read.
func (p *Player) Events() <-chan play.Event { return p.remote.Events() }

func (a *App) newPlayer(client int, live bool) *remote.Remote {
	world := messages.Address{Role: messages.RoleWorld, N: client}
	r := remote.New(live, func(m messages.Message) { a.Send(world, m) })
	a.players[client] = &Player{r}
	return r
}
