//go:build cgo

package main

import (
	"acdream/actors"
	"acdream/cmd/acdream/internal/speaker"
)

// newSpeaker returns the sound device, which is opened when an app first uses it. Call it once.
func newSpeaker() actors.Speaker { return &speaker.Speaker{} }
