package state

import (
	"cmp"
	"errors"
	"sync"
	"sync/atomic"

	"acdream/dat"
	"acdream/internal/app/install"
	"acdream/internal/demo"
)

// Plan says which world to open.
type Plan struct {
	Demo bool
	// Dir is the folder of the game's files, or empty for the usual ones.
	Dir string
	// Login is nil for exploring offline.
	Login *Login
	// Orbit starts one who explores on the way up to it.
	Orbit bool
	// Notice is for the player to read on arrival.
	Notice string
}

// Stage is what the window shows.
type Stage struct {
	Plan
	// Dats is nil for the start screen. There, a Login is one to try again.
	Dats *dat.Set
}

// Progress is how far the opening of a world has come.
type Progress struct {
	// Doing is empty unless the demo world is being generated.
	Doing    string
	Fraction float32
}

type opening struct {
	task     *running
	progress atomic.Pointer[Progress]
	slow     chan struct{} // closed by the first progress
	awaited  bool          // so its error is Await's to tell
}

// Open opens a world and makes it the stage. It blocks, so it is for the time
// before there is a window.
func (s *State) Open(plan Plan, progress demo.Progress) (err error) {
	s.Stage, err = open(plan, s.config.CacheDir, progress)
	return err
}

// Begin starts to open a world. Once it is open, Leaving is true.
func (s *State) Begin(plan Plan) {
	o, cache := &opening{slow: make(chan struct{})}, s.config.CacheDir
	o.progress.Store(&Progress{})
	s.opening = o
	slow := sync.OnceFunc(func() { close(o.slow) })
	var stage Stage
	o.task = s.start("opening the world", func() (err error) {
		stage, err = open(plan, cache, func(doing string, fraction float64) {
			o.progress.Store(&Progress{doing, float32(fraction)})
			slow()
		})
		return err
	}, func(err error) { s.opened(o, stage, err) })
}

func (s *State) opened(o *opening, stage Stage, err error) {
	if s.opening != o { // cancelled
		closeFiles(stage.Dats)
		return
	}
	s.opening = nil
	if err == nil {
		s.next = &stage
	} else if !o.awaited {
		s.Warn(err)
	}
}

// Await blocks after Begin until the world is the stage, or has failed, or has
// progress to show. It spares the window a glimpse of the start screen.
func (s *State) Await() error {
	o := s.opening
	select {
	case err := <-o.task.result:
		o.awaited = true
		s.finish(o.task, err)
		s.Advance()
		return err
	case <-o.slow:
		return nil
	}
}

// Opening returns the progress since Begin, or nil if no world is on its way.
func (s *State) Opening() *Progress {
	if s.opening == nil {
		return nil
	}
	return s.opening.progress.Load()
}

// Cancel forgets Begin. A demo world that is being generated is finished for next time.
func (s *State) Cancel() { s.opening = nil }

// ToStart leaves for the start screen or, to try again, for this stage's login screen.
func (s *State) ToStart(tryAgain bool) {
	s.next = new(Stage)
	if tryAgain {
		s.next.Login = s.Stage.Login
	}
}

// Leaving reports whether there is a next stage, for which this one should end.
func (s *State) Leaving() bool { return s.next != nil }

// Advance moves on to the next stage, if there is one, and closes the files of
// the last. Nothing may be using them.
func (s *State) Advance() bool {
	if s.next == nil {
		return false
	}
	s.release()
	s.Stage = *s.next
	s.next = nil
	return true
}

func (s *State) release() {
	closeFiles(s.Stage.Dats)
	closeFiles(s.backdrop)
	s.backdrop = nil
	s.Stage = Stage{}
	s.preview = Preview{}
}

func open(plan Plan, cacheDir string, progress demo.Progress) (Stage, error) {
	stage := Stage{Plan: plan}
	var err error
	if plan.Login != nil {
		if stage.Login, err = plan.Login.withPassword(); err != nil {
			return Stage{}, err
		}
	}
	if plan.Demo {
		stage.Dats, err = OpenDemo(cacheDir, progress)
	} else if stage.Dats, err = install.Open(plan.Dir); err == nil {
		stage.Notice = cmp.Or(install.Mixed(stage.Dats), stage.Notice)
	}
	return stage, err
}

// OpenDemo opens the demo world in a cache, generating it first if need be.
func OpenDemo(cacheDir string, progress demo.Progress) (*dat.Set, error) {
	if cacheDir == "" {
		return nil, errors.New("there is nowhere to keep the demo world: this user has no cache folder")
	}
	dir, err := demo.Ensure(cacheDir, progress)
	if err != nil {
		return nil, err
	}
	return dat.OpenDir(dir)
}

// NoFilesNotice is for a player who is shown the demo world for want of another.
const NoFilesNotice = "No game files were found, so this is the demo world."
