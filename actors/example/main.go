// Command example is a bot that examines the nearest object, says hello, prints
// what it hears, and logs off when anyone says "goodbye". Its password is in
// ACDREAM_PASSWORD.
//
//	go run ./actors/example HOST:PORT ACCOUNT
package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"acdream/actors"
	"acdream/messages/play"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: example HOST:PORT ACCOUNT")
	}
	login := actors.Login{Server: os.Args[1], Account: os.Args[2], Password: actors.NewPassword(os.Getenv("ACDREAM_PASSWORD"))}
	if err := run(login); err != nil {
		log.Fatal(err)
	}
}

func run(login actors.Login) error {
	ctx, logOff := signal.NotifyContext(context.Background(), os.Interrupt)
	defer logOff()
	app := actors.Start(actors.Config{Bots: []actors.Bot{{Login: login}}})
	var group errgroup.Group
	group.Go(func() error { return app.Run(ctx) })
	if err := chat(ctx, app.Player(1)); err != nil {
		log.Print(err)
	}
	logOff()
	return group.Wait()
}

func chat(ctx context.Context, player *actors.Player) error {
	events := player.Events()
	if err := examineNearest(ctx, player); err != nil {
		return err
	}
	if err := player.Do(ctx, play.Say{Text: "Hello, I am a bot."}); err != nil {
		return err
	}
	for event := range events {
		if heard, ok := event.(play.Heard); ok {
			fmt.Printf("%q: %q\n", heard.Line.Sender, heard.Line.Text) // quoted, as anyone may have written it
			if heard.Line.Text == "goodbye" {
				break
			}
		}
	}
	return nil
}

func examineNearest(ctx context.Context, player *actors.Player) error {
	views, err := player.View(ctx)
	// The server describes the surroundings just after the arrival.
	for err == nil && len(views.Objects.Others) == 0 {
		time.Sleep(100 * time.Millisecond)
		views, err = player.View(ctx)
	}
	if err != nil {
		return err
	}
	nearest := slices.MinFunc(views.Objects.Others, func(a, b play.Object) int { return cmp.Compare(a.Distance, b.Distance) })
	if err := player.Do(ctx, play.Examine{GUID: nearest.GUID}); err != nil {
		return err
	}
	views, err = player.View(ctx)
	if err != nil {
		return err
	}
	fmt.Printf("examined %q: %q\n", views.Examine.Name, views.Examine.Facts)
	return nil
}
