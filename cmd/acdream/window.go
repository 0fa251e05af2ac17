//go:build cgo

package main

import (
	"cmp"
	"image"
	"runtime"

	"acdream/internal/app/settings"
	"acdream/render"
	"acdream/render/opengl"
)

// GLFW and OpenGL must be called on the process's first thread.
func init() { runtime.LockOSThread() }

// openWindow fills in a viewer's window and device. It returns how to close them,
// which reports what ended the window, if the player did not.
func openWindow(cfg *render.Config, size windowSize) (func() error, error) {
	// A size that is asked for is exact, and for this run alone.
	remember := size == windowSize{} && !scripted(cfg.Options)
	size = cmp.Or(size, windowSize{1280, 720})
	options := opengl.Options{Width: size.width, Height: size.height, Measure: cfg.Options.Unpaced}
	if remember {
		options.ScaleToMonitor = true
		options.Place = savedPlace(cfg.Foyer.Settings.Window)
	}
	window, err := opengl.Open(options)
	if err != nil {
		return nil, err
	}
	cfg.Window = window
	cfg.Device = window.Device()
	return func() error {
		if place := window.Place(); remember && place != options.Place {
			cfg.Foyer.Change(func(s *settings.Settings) { savePlace(&s.Window, place) })
		}
		window.Close()
		return window.Err()
	}, nil
}

func savedPlace(w settings.Window) opengl.Place {
	return opengl.Place{Bounds: image.Rect(w.X, w.Y, w.X+w.Width, w.Y+w.Height), Maximized: w.Maximized}
}

func savePlace(w *settings.Window, place opengl.Place) {
	w.X, w.Y = place.Bounds.Min.X, place.Bounds.Min.Y
	w.Width, w.Height = place.Bounds.Dx(), place.Bounds.Dy()
	w.Maximized = place.Maximized
}

func onDisplayLost(lastWords func()) { opengl.OnDisplayLost(lastWords) }
