// Command example is a bot that says hello, prints what it hears, and logs off
// when anyone says "goodbye". Its password is in ACDREAM_PASSWORD.
//
//	go run ./actors/example HOST:PORT ACCOUNT
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/signal"

	"acdream/actors"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: example HOST:PORT ACCOUNT")
	}
	login := actors.Login{Server: os.Args[1], Account: os.Args[2], Password: actors.NewPassword(os.Getenv("ACDREAM_PASSWORD"))}
	if err := play(login); err != nil {
		log.Fatal(err)
	}
}

func play(login actors.Login) error {
	ctx, logOff := signal.NotifyContext(context.Background(), os.Interrupt)
	defer logOff()

	typed := make(chan string, 16) // a buffer, so that OnEvent can answer
	bot := actors.Bot{Login: login, Input: typed, OnEvent: func(e actors.Event) {
		switch e.Kind {
		case "in_world":
			typed <- "Hello, I am " + e.Character
		case "chat":
			fmt.Printf("%q: %q\n", e.Sender, e.Text) // quoted, as anyone may have written it
			if e.Text == "goodbye" {
				logOff()
			}
		}
	}}
	return actors.Start(actors.Config{Bots: []actors.Bot{bot}}).Run(ctx)
}
