package audio_test

import (
	"errors"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/actors/internal/audio"
	"acdream/actors/internal/supervise"
	"acdream/internal/asset/effects"
	"acdream/internal/asset/sound"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream/budget"
	"acdream/internal/stream/bundle"
	"acdream/messages"
)

// stage runs an audio actor in virtual time. It stands in for render, and is a
// speaker that records what it would have played.
type stage struct {
	tree    *supervise.Tree
	openErr error
	began   time.Time

	mu     sync.Mutex
	left   []float32
	asked  int
	ticks  int
	told   []string
	lost   error
	poison bool          // the next Tick panics
	stall  time.Duration // before each Tick
}

func (s *stage) Open() error { return s.openErr }

func (s *stage) Err() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.lost
}

func (s *stage) Queued() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	played := int(time.Since(s.began) * sound.Rate / time.Second)
	s.left = append(s.left, make([]float32, max(0, played-len(s.left)))...)
	return len(s.left) - played
}

func (s *stage) Write(samples []float32) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for frame := range slices.Chunk(samples, sound.Channels) {
		s.left = append(s.left, frame[0])
	}
}

func (s *stage) intercept(_ messages.Address, m messages.Message) bool {
	if m == (messages.Tick{}) {
		time.Sleep(s.stall)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch m := m.(type) {
	case messages.Notice:
		s.told = append(s.told, m.Text)
	case messages.WantListener:
		s.asked++
	case messages.Tick:
		if s.ticks++; s.poison {
			s.poison = false
			panic("injected")
		}
	}
	return true
}

// parent spawns its children and ignores all else.
type parent []supervise.Spec

func (p parent) Receive(ctx *supervise.Context, m messages.Message) {
	if _, ok := m.(messages.Started); ok {
		for _, child := range p {
			ctx.Spawn(child)
		}
	}
}

func (p parent) at(address messages.Address) supervise.Spec {
	return supervise.Spec{Address: address, New: func() supervise.Actor { return p }}
}

func run(t *testing.T, openErr error, test func(*testing.T, *stage)) {
	synctest.Test(t, func(t *testing.T) {
		s := &stage{openErr: openErr, began: time.Now()}
		app := parent{parent{}.at(messages.Render), audio.Spec(s, budget.Default(), nil)}
		s.tree = supervise.Start(app.at(messages.App), supervise.Options{Log: slog.New(slog.DiscardHandler), Intercept: s.intercept})
		defer s.tree.Stop()
		synctest.Wait()
		test(t, s)
	})
}

// heard is what happened in a stretch of time.
type heard struct {
	frames       int // that were not silent
	peak         float32
	asked, ticks int
}

// after sends messages and waits for two seconds.
func (s *stage) after(mail ...messages.Message) (h heard) {
	s.Queued()
	s.mu.Lock()
	from := len(s.left)
	s.mu.Unlock()
	for _, m := range mail {
		s.tree.Send(messages.Audio, m)
	}
	time.Sleep(2 * time.Second)
	synctest.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, sample := range s.left[from:] {
		if sample != 0 {
			h.frames, h.peak = h.frames+1, max(h.peak, sample)
		}
	}
	h.asked, h.ticks, s.asked, s.ticks = s.asked, s.ticks, 0, 0
	return h
}

var (
	here   = land.Position{Cell: 0xA9B40001, Rotation: mgl32.QuatIdent()}
	second = &sound.Wave{Rate: 1000, Samples: slices.Repeat([]int16{0x4000}, 1000)}
	knock  = messages.PlaySounds{Cues: []messages.Cue{{Wave: second, Volume: 1, At: here}}}
)

func TestItPlaysASoundWholeAndThenSleeps(t *testing.T) {
	run(t, nil, func(t *testing.T, s *stage) {
		if h := s.after(messages.Listener{Position: here}, knock); h.frames != sound.Rate || h.asked != 2 {
			t.Errorf("of one second's sound: %+v", h)
		}
		if h := s.after(); h != (heard{}) {
			t.Errorf("with nothing to play: %+v", h)
		}
	})
}

func TestOnABusyMachineTheGapsSoonStop(t *testing.T) {
	run(t, nil, func(t *testing.T, s *stage) {
		s.stall = 100 * time.Millisecond
		s.after(messages.Listener{Position: here}, knock)
		from := len(s.left)
		s.after(knock)
		if h := slices.Compact(s.left[from:]); len(h) > 3 {
			t.Errorf("the second sound came in pieces: %v", h)
		}
	})
}

func TestWithNoDeviceItDoesNothing(t *testing.T) {
	run(t, errors.New("no such device"), func(t *testing.T, s *stage) {
		if h := s.after(messages.Listener{Position: here}, knock); h != (heard{}) {
			t.Errorf("%+v", h)
		}
	})
}

func TestAFixtureSoundsWithoutAGapUntilTheWorldIsLeft(t *testing.T) {
	routine := &effects.Routine{Refrains: []sound.Refrain{{Wave: second, Volume: 1, Period: 0.5}}}
	block := &bundle.Landblock{Block: here.Block(), Statics: bundle.Statics{Fixtures: []bundle.Fixture{{Kit: &bundle.Kit{Routine: routine}}}}}
	run(t, nil, func(t *testing.T, s *stage) {
		s.after(messages.Listener{Position: here, Landblocks: [9]*messages.Landblock{4: block}})
		s.after()
		s.mu.Lock()
		if gap := slices.Index(s.left, 0); gap >= 0 || len(s.left) < 4*sound.Rate {
			t.Errorf("silence at frame %d of %d", gap, len(s.left))
		}
		s.mu.Unlock()
		s.after(messages.Listener{})
		if h := s.after(knock); h != (heard{}) {
			t.Errorf("with no world on screen: %+v", h)
		}
	})
}

func TestTheVolumeOutlivesARestart(t *testing.T) {
	run(t, nil, func(t *testing.T, s *stage) {
		full := s.after(messages.Listener{Position: here}, knock).peak
		s.mu.Lock()
		s.poison = true
		s.mu.Unlock()
		if h := s.after(messages.SetVolume{Volume: 0.5}, knock); h.asked != 1 {
			t.Errorf("it did not ask for the listener again: %+v", h)
		}
		if h := s.after(messages.Listener{Position: here}, knock); h.frames != sound.Rate || h.peak != full/4 {
			t.Errorf("at half volume, after a peak of %v: %+v", full, h)
		}
	})
}

func TestALostDeviceIsToldOnce(t *testing.T) {
	run(t, nil, func(t *testing.T, s *stage) {
		s.mu.Lock()
		s.lost = errors.New("the sound server has ended")
		s.mu.Unlock()
		s.after(messages.Listener{}, messages.Listener{})
		if len(s.told) != 1 || !strings.Contains(s.told[0], "sound device has gone") {
			t.Errorf("the player was told %q", s.told)
		}
	})
}
