package actors

import (
	"acdream/actors/internal/bot"
	"acdream/actors/internal/supervise"
	"acdream/actors/internal/world"
	"acdream/internal/game"
	"acdream/messages"
)

// Event is something that happened to a Bot. It marshals as the lines that
// `acdream bot` prints.
type Event = bot.Event

// Bot is a client with no window. [App.Player] lets a program see and act for it.
type Bot struct {
	Login
	// Input is chat and commands, as typed. A line waits until the character is
	// in the world, and closing the channel logs off. With none, the bot idles.
	// Once the session is over, lines are read and reported as undelivered.
	Input <-chan string
	// OnEvent, if set, is called with each event in order. While it blocks, the
	// link stays up and the server's messages wait. So that it may answer without
	// a deadlock, give Input a buffer.
	OnEvent func(Event)
}

// newBots describes the bots' clients, which are numbered from 1.
func (a *App) newBots(cfg Config) []supervise.Spec {
	var specs []supervise.Spec
	for i, b := range cfg.Bots {
		to := messages.Address{Role: messages.RoleWorld, N: i + 1}
		driver := bot.New(bot.Config{
			Account: b.Account, Input: b.Input, OnEvent: b.OnEvent,
			Send: func(m messages.Message) { a.Send(to, m) },
		})
		// Only one set of files is streamed, and another server's ground may differ.
		walks := a.sharesGround(cfg, &b.Login)
		worldLost := func(s messages.LinkStatus) { driver.Observe(game.Event{Kind: game.LinkChanged, Link: s}) }
		specs = append(specs, a.newClient(cfg, &b.Login, world.Config{Client: to.N, Observe: driver.Observe, Streaming: walks}, worldLost))
		a.bots = append(a.bots, driver)
	}
	return specs
}
