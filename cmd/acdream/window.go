//go:build cgo

package main

import (
	"runtime"

	"acdream/render"
	"acdream/render/opengl"
)

// GLFW and OpenGL must be called on the process's first thread.
func init() { runtime.LockOSThread() }

// openWindow fills in a viewer's window and device, and returns how to close them.
func openWindow(cfg *render.Config, size windowSize) (func(), error) {
	window, err := opengl.Open(opengl.Options{Width: size.width, Height: size.height, Measure: cfg.Options.Unpaced})
	if err != nil {
		return nil, err
	}
	cfg.Window, cfg.Device = window, window.Device()
	return window.Close, nil
}
