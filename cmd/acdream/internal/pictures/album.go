package pictures

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"time"

	"acdream/actors"
	"acdream/messages"
	"acdream/render"
	"acdream/telemetry"
)

// Album saves the screenshots and bug reports that a player takes, off the main thread.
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
func (a *Album) Keeper(app *actors.App, hub *telemetry.Telemetry) func(*render.Report) {
	tell := func(text string) { app.Send(messages.Render, messages.Notice{Text: text}) }
	return func(r *render.Report) {
		if r.Picture == nil {
			return
		}
		select {
		case a.slots <- struct{}{}:
			a.save(*r, hub, tell)
		default:
			tell("Too many screenshots at once: that one was not saved.")
		}
	}
}

func (a *Album) save(r render.Report, hub *telemetry.Telemetry, tell func(string)) {
	var path string
	a.tasks.Send(messages.App, messages.RunTask{
		Name: "saving a screenshot",
		Work: func() (err error) {
			path, err = keep(&r, hub)
			return err
		},
		Done: func(err error) {
			if err != nil {
				tell("Not saved: " + err.Error())
			} else {
				tell("Saved " + path)
			}
			<-a.slots
		},
	})
}

// keep saves a frame among the user's own pictures, and returns where.
func keep(r *render.Report, hub *telemetry.Telemetry) (string, error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return "", err
	}
	name := filepath.Join(home, "Pictures", "acdream", r.Start.Local().Format(time.DateOnly+" 15.04.05.000"))
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return "", err
	}
	if r.BugReport {
		return name + " report.json", saveReport(name+" report.json", r, hub)
	}
	return name + ".png", Save(name+".png", r.Picture)
}

func saveReport(path string, r *render.Report, hub *telemetry.Telemetry) error {
	var picture, report bytes.Buffer
	if err := png.Encode(&picture, r.Picture); err != nil {
		return err
	}
	if err := hub.SaveBugReport(&report, r.Frame, picture.Bytes()); err != nil {
		return err
	}
	return os.WriteFile(path, report.Bytes(), 0o600)
}
