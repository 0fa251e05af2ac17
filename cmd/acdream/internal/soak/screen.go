package soak

import (
	"sync"
	"time"

	"acdream/internal/asset/sound"
	"acdream/render"
)

// restTime follows each frame that is whole, which keeps the run light.
const restTime = 80 * time.Millisecond

// screen is the run's turn on the main thread, after each frame.
type screen struct {
	device  render.Device
	between chan func(gpuState)
	resumed chan struct{}
}

type gpuState struct {
	bytes   int64
	objects int // 0 if the device cannot count them
}

func newScreen(device render.Device) *screen {
	return &screen{device: device, between: make(chan func(gpuState)), resumed: make(chan struct{})}
}

func (s *screen) watcher(w *observer) func(*render.Report) {
	return func(frame *render.Report) {
		if !w.shown(frame) {
			return
		}
		select {
		case <-time.After(restTime):
		case f := <-s.between:
			state := gpuState{bytes: frame.GPUBytes}
			if counter, ok := s.device.(interface{ Objects() int }); ok {
				state.objects = counter.Objects()
			}
			f(state)
			s.resumed <- struct{}{}
		}
	}
}

// silence is a speaker that plays to nobody, at the speed of a real one.
type silence struct {
	mu   sync.Mutex
	ends time.Time // of what is queued
}

func (*silence) Open() error { return nil }

func (s *silence) Queued() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return int(max(0, time.Until(s.ends).Seconds()) * sound.Rate)
}

func (s *silence) Write(samples []float32) {
	s.mu.Lock()
	defer s.mu.Unlock()
	length := time.Duration(len(samples)/sound.Channels) * time.Second / sound.Rate
	s.ends = time.Now().Add(max(0, time.Until(s.ends)) + length)
}
