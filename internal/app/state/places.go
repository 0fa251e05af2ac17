package state

import (
	"fmt"

	"acdream/internal/app/places"
)

// windowPlaces is where the player has put the windows.
type windowPlaces struct {
	file         string // empty if they last only for this run
	all, unsaved places.Set
	saving       *running
	failed       bool
}

func (s *State) loadPlaces() {
	s.places = windowPlaces{all: places.Set{}, unsaved: places.Set{}}
	if s.config.SettingsFile == "" {
		return
	}
	file := places.Beside(s.config.SettingsFile)
	saved, err := places.Load(file)
	if err != nil {
		s.Warn(fmt.Errorf("%w.\nThe windows are in their usual places, and the file is left as it is", err))
		return
	}
	s.places.file = file
	s.places.all = saved
}

// Places returns the windows' places, for the windows to read and change.
func (s *State) Places() places.Set { return s.places.all }

// SavePlace writes a window's place to their file soon.
func (s *State) SavePlace(name string, p places.Place) {
	if s.places.file != "" {
		s.places.unsaved[name] = p
		s.savePlaces()
	}
}

func (s *State) savePlaces() {
	p := &s.places
	if p.saving != nil || len(p.unsaved) == 0 {
		return
	}
	file, changed := p.file, p.unsaved
	p.unsaved = places.Set{}
	p.saving = s.start("saving the windows' places", func() error { return places.Update(file, changed) }, s.savedPlaces)
}

func (s *State) savedPlaces(err error) {
	// Once is enough to be told that the disk is full.
	if !s.places.failed {
		s.Warn(err)
	}
	s.places.saving = nil
	s.places.failed = err != nil
	s.savePlaces()
}
