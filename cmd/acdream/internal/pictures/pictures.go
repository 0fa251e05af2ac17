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
	tasks *actors.App
	slots chan struct{} // one is filled for each picture that is being saved
}

// NewAlbum returns an album whose saves tasks supervises. It must be closed first.
func NewAlbum(tasks *actors.App) *Album { return &Album{tasks, make(chan struct{}, 4)} }

// Close waits for the pictures that are still being saved.
func (a *Album) Close() {
	for range cap(a.slots) {
		a.slots <- struct{}{}
	}
}

// Keeper returns a watcher of frames that saves each picture, and tells the player where.
func (a *Album) Keeper(app *actors.App) func(*render.Report) {
	tell := func(text string) { app.Send(messages.Render, messages.Notice{Text: text}) }
	return func(r *render.Report) {
		if r.Picture == nil {
			return
		}
		select {
		case a.slots <- struct{}{}:
			a.save(r.Picture, tell)
		default:
			tell("Too many screenshots at once: that one was not saved.")
		}
	}
}

func (a *Album) save(picture image.Image, tell func(string)) {
	var path string
	taken := time.Now()
	a.tasks.Send(messages.App, messages.RunTask{
		Name: "saving a screenshot",
		Work: func() (err error) {
			path, err = keep(picture, taken)
			return err
		},
		Done: func(err error) {
			if err != nil {
				tell("No screenshot: " + err.Error())
			} else {
				tell("Saved " + path)
			}
			<-a.slots
		},
	})
}

// keep saves a picture among the user's own, and returns where.
func keep(picture image.Image, taken time.Time) (string, error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return "", err
	}
	path := filepath.Join(home, "Pictures", "acdream", taken.Format("2006-01-02 15.04.05.000")+".png")
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return "", err
	}
	return path, Save(path, picture)
}
