// Package pictures saves screenshots.
package pictures

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"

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
// then ends the app. It ends it with an error if the server refuses. It sets
// saved when it comes to save.
func Once(path string, app *actors.App, saved *bool) func(*render.Report) {
	return func(r *render.Report) {
		switch {
		case *saved:
		case r.Disconnected != "":
			app.Send(messages.App, messages.Quit{Err: errors.New(r.Disconnected)})
		case r.Picture != nil && r.Settled:
			*saved = true
			app.Send(messages.App, messages.Quit{Err: Save(path, r.Picture)})
		case r.Settled:
			app.Send(messages.Render, messages.TakePicture{})
		}
	}
}
