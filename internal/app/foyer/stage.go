package foyer

import (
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
	// Notice is for the player to read on arrival.
	Notice string
}

// Stage is what the window shows.
type Stage struct {
	Plan
	// Dats is nil for the start screen. There, a Login is one to try again.
	Dats *dat.Set
}

func (s *Stage) close() {
	if s.Dats != nil {
		_ = s.Dats.Close() // they were only read
	}
}

// Progress is how far the opening of a world has come.
type Progress struct {
	// Doing is empty unless the demo world is being generated.
	Doing    string
	Fraction float32
}

type opening struct {
	progress atomic.Pointer[Progress]
	slow     chan struct{} // closed by the first progress
	awaited  bool          // so its error is Await's to tell
	err      error
}

// Open opens a world and makes it the stage. It blocks, so it is for the time
// before there is a window.
func (f *Foyer) Open(plan Plan, progress demo.Progress) (err error) {
	f.Stage, err = open(plan, f.config.CacheDir, progress)
	return err
}

// Begin starts to open a world. Once it is open, Leaving is true.
func (f *Foyer) Begin(plan Plan) {
	o, cache := &opening{slow: make(chan struct{})}, f.config.CacheDir
	o.progress.Store(&Progress{})
	f.opening = o
	slow := sync.OnceFunc(func() { close(o.slow) })
	background(f, func() (Stage, error) {
		return open(plan, cache, func(doing string, fraction float64) {
			o.progress.Store(&Progress{doing, float32(fraction)})
			slow()
		})
	}, func(stage Stage, err error) {
		if f.opening != o {
			stage.close()
			return
		}
		if f.opening, o.err = nil, err; err == nil {
			f.next = &stage
		} else if !o.awaited {
			f.Complain(err)
		}
	})
}

// Await blocks after Begin until the world is the stage, or has failed, or has
// progress to show. It spares the window a glimpse of the start screen.
func (f *Foyer) Await() error {
	o := f.opening
	o.awaited = true
	for f.opening != nil {
		select {
		case commit := <-f.done:
			commit()
		case <-o.slow:
			o.awaited = false
			return nil
		}
	}
	f.Advance()
	return o.err
}

// Opening returns the progress since Begin, or nil if no world is on its way.
func (f *Foyer) Opening() *Progress {
	if f.opening == nil {
		return nil
	}
	return f.opening.progress.Load()
}

// Cancel forgets Begin. A demo world that is being generated is finished for next time.
func (f *Foyer) Cancel() { f.opening = nil }

// ToStart leaves for the start screen or, to try again, for this stage's login screen.
func (f *Foyer) ToStart(tryAgain bool) {
	if f.next = new(Stage); tryAgain {
		f.next.Login = f.Stage.Login
	}
}

// Leaving reports whether there is a next stage, for which this one should end.
func (f *Foyer) Leaving() bool { return f.next != nil }

// Advance moves on to the next stage, if there is one, and closes the files of
// the last. Nothing may be using them. It blocks for as long as one model takes to build.
func (f *Foyer) Advance() bool {
	if f.next == nil {
		return false
	}
	f.release()
	f.Stage, f.next = *f.next, nil
	return true
}

func (f *Foyer) release() {
	f.fitting.wanted = nil
	for f.fitting.busy {
		(<-f.done)()
	}
	f.Stage.close()
	f.Stage, f.fitting = Stage{}, fitting{}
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
	} else {
		stage.Dats, err = install.Open(plan.Dir)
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
