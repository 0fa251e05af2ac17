// Package pictures saves screenshots.
package pictures

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"time"

	"acdream/actors"
	"acdream/messages"
	"acdream/render"
)

// Save writes a picture as a PNG.
func Save(path string, picture image.Image) error {
	file, err := os.Create(path)
	if err == nil {
		err = errors.Join((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture), file.Close())
	}
	if err != nil {
		return fmt.Errorf("cannot save the screenshot: %w", err)
	}
	return nil
}

// Once returns a watcher of frames that saves the first complete view, and
// then ends the app. It ends it with an error if the server refuses.
func Once(path string, app *actors.App) func(*render.Report) {
	saved := false
	return func(r *render.Report) {
		switch {
		case saved:
		case r.Disconnected != "":
			app.Send(messages.App, messages.Quit{Err: errors.New(r.Disconnected)})
		case r.Picture != nil && r.Settled:
			saved = true
			app.Send(messages.App, messages.Quit{Err: Save(path, r.Picture)})
		case r.Settled:
			app.Send(messages.Render, messages.TakePicture{})
		}
	}
}

// Album saves the pictures that a player takes, off the main thread.
type Album struct {
	queue chan func()
	done  chan struct{}
}

// NewAlbum returns an album, which must be closed.
func NewAlbum() *Album {
	a := &Album{queue: make(chan func(), 4), done: make(chan struct{})}
	go func() {
		defer close(a.done)
		for save := range a.queue {
			save()
		}
	}()
	return a
}

// Close waits for the pictures that are still being saved.
func (a *Album) Close() {
	close(a.queue)
	<-a.done
}

// Keeper returns a watcher of frames that saves each picture, and tells the player where.
func (a *Album) Keeper(app *actors.App) func(*render.Report) {
	tell := func(text string) { app.Send(messages.Render, messages.Notice{Text: text}) }
	return func(r *render.Report) {
		if r.Picture == nil {
			return
		}
		picture, taken := r.Picture, time.Now()
		select {
		case a.queue <- func() { tell(keep(picture, taken)) }:
		default:
			tell("Too many screenshots at once: that one was not saved.")
		}
	}
}

// keep returns what to tell the player.
func keep(picture image.Image, taken time.Time) string {
	home, err := os.UserHomeDir()
	path := filepath.Join(home, "Pictures", "acdream", taken.Format("2006-01-02 15.04.05.000")+".png")
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o755)
	}
	if err == nil {
		err = Save(path, picture)
	}
	if err != nil {
		return "No screenshot: " + err.Error()
	}
	return "Saved " + path
}
