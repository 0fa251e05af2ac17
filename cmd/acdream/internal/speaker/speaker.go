//go:build cgo

// Package speaker is the machine's sound device.
package speaker

import (
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"acdream/internal/asset/sound"
)

// The device holds two periods of 20 ms, and oto's player must have one ready.
const (
	deviceBuffer = 40 * time.Millisecond
	playerFrames = 1536
)

// Speaker is the default output. A process may open only one, which lasts as long as it does.
type Speaker struct {
	queue

	once   sync.Once
	err    error
	device *oto.Context
	player *oto.Player // which would be closed if it were collected
}

// Open opens the device the first time, and says why if there is none.
func (s *Speaker) Open() error {
	s.once.Do(func() { s.err = s.open() })
	return s.err
}

// Err says why an open device has stopped. oto cannot open it a second time.
func (s *Speaker) Err() error { return s.device.Err() }

func (s *Speaker) open() error {
	hushDriver()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.Rate, ChannelCount: sound.Channels, Format: oto.FormatFloat32LE, BufferSize: deviceBuffer,
	})
	if err != nil {
		return err
	}
	<-ready // only now does it know whether there is a device
	if err := device.Err(); err != nil {
		return err
	}
	s.device = device
	s.player = device.NewPlayer(&s.queue)
	s.player.SetBufferSize(playerFrames * frameBytes)
	s.player.Play()
	return nil
}
