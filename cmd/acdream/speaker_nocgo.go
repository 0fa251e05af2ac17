//go:build !cgo

package main

import "acdream/actors"

func newSpeaker() actors.Speaker { return nil }
