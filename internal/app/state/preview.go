package state

import "acdream/internal/asset/model"

// Preview is the model of a character in the making, which streaming builds.
// One look is asked for at a time and only the latest waits, however fast a
// slider is dragged.
type Preview struct {
	// Model is the last that was built, and Err why it could not be. Both are
	// nil until the first.
	Model *model.Model
	Err   error

	waiting, asked *model.Look
}

// Preview returns the stage's.
func (s *State) Preview() *Preview { return &s.preview }

// Want replaces the look that waits.
func (p *Preview) Want(look model.Look) { p.waiting = &look }

// Next returns the look to ask streaming for now, or nil.
func (p *Preview) Next() *model.Look {
	if p.asked != nil {
		return nil
	}
	p.asked = p.waiting
	p.waiting = nil
	return p.asked
}

// Loaded takes streaming's answer for the look with this key.
func (p *Preview) Loaded(key uint64, m *model.Model, err error) {
	if p.asked != nil && p.asked.Key() == key {
		p.asked = nil
		p.Model = m
		p.Err = err
	}
}

// AskAgain is for after a restart, which may have lost the question or its answer.
func (p *Preview) AskAgain() {
	if p.waiting == nil {
		p.waiting = p.asked
	}
	p.asked = nil
}
