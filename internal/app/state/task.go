package state

import "slices"

// Task is slow work for the owner of a State to have done.
type Task struct {
	// Name says what it does, as in "saving the settings".
	Name string
	// Work may run on any goroutine.
	Work func() error
	// Done takes the error of Work, or the one that stands for its panic. It may
	// be called from any goroutine, once, and never blocks.
	Done func(error)
}

// running is a task whose outcome has not been taken in.
type running struct {
	result chan error
	then   func(error)
}

// start hands out work, which must touch nothing of s's, and has Poll call then
// with its outcome. Only then may what work has written be read.
func (s *State) start(name string, work func() error, then func(error)) *running {
	r := &running{result: make(chan error, 1), then: then}
	s.running = append(s.running, r)
	if s.config.Run == nil {
		r.result <- work()
	} else {
		s.config.Run(Task{Name: name, Work: work, Done: func(err error) { r.result <- err }})
	}
	return r
}

// Poll takes in the tasks that have finished.
func (s *State) Poll() {
	for i := 0; i < len(s.running); {
		select {
		case err := <-s.running[i].result:
			s.finish(s.running[i], err)
		default:
			i++
		}
	}
}

func (s *State) finish(r *running, err error) {
	s.running = slices.DeleteFunc(s.running, func(other *running) bool { return other == r })
	r.then(err)
}
