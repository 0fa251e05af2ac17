//go:build !cgo

package main

import (
	"errors"

	"acdream/render"
)

func openWindow(*render.Config, windowSize) (func() error, error) {
	return nil, errors.New("this build has no window, as it was made without cgo; its other commands work")
}

func onDisplayLost(func()) {}
