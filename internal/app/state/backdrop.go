package state

import (
	"acdream/dat"
	"acdream/internal/demo"
)

// Backdrop returns the files whose world shows behind the start screen. It is nil
// on any other stage, and until FindFiles has led to some.
func (s *State) Backdrop() *dat.Set { return s.backdrop }

// openBackdrop opens the player's files or, with none, the demo world if that
// has been made. It is only for show, so a failure is not worth a warning.
func (s *State) openBackdrop() {
	dir, cache := s.Files.Dir, s.config.CacheDir
	var dats *dat.Set
	s.start("opening the start screen's view", func() (err error) {
		if dir == "" {
			dir = demo.Cached(cache)
		}
		if dir != "" {
			dats, err = dat.OpenDir(dir)
		}
		return err
	}, func(err error) {
		switch {
		case err != nil:
			s.Log.Debug("the start screen has no view", "error", err)
		case s.Stage.Dats == nil && s.backdrop == nil:
			s.backdrop = dats
		default:
			closeFiles(dats)
		}
	})
}

func closeFiles(dats *dat.Set) {
	if dats != nil {
		_ = dats.Close() // they were only read
	}
}
