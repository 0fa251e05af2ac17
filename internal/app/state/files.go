package state

import (
	"path/filepath"

	"acdream/dat"
	"acdream/internal/app/install"
	"acdream/internal/app/settings"
)

// Files tells where the game's files are. With neither Dir nor Err, they are
// being looked for.
type Files struct {
	Dir string
	// Err says what is missing, and may be install.ErrNotInstalled.
	Err error
}

// FindFiles looks where the settings say, or in the usual folders.
func (s *State) FindFiles() {
	named := s.Settings.DatDir
	s.Files = Files{}
	s.checkFolder(named, func(files Files) {
		if named == s.Settings.DatDir {
			s.Files = files
			s.openBackdrop()
		}
	})
}

// ChooseFolder keeps a folder if the game's files in it open. It calls then from Poll.
func (s *State) ChooseFolder(pasted string, then func(error)) {
	s.checkFolder(pasted, func(files Files) {
		if files.Err == nil {
			s.Files = files
			s.openBackdrop()
			s.config.DatDir = "" // the player has overruled the flag
			s.Change(func(to *settings.Settings) { to.DatDir = files.Dir })
		}
		then(files.Err)
	})
}

// Browse lists a folder, and calls then from Poll.
func (s *State) Browse(pasted string, then func(install.Listing, error)) {
	var listing install.Listing
	s.start("listing a folder", func() (err error) {
		listing, err = install.Browse(pasted)
		return err
	}, func(err error) { then(listing, err) })
}

func (s *State) checkFolder(pasted string, then func(Files)) {
	var dir string
	s.start("looking for the game's files", func() (err error) {
		dir, err = usableFolder(pasted)
		return err
	}, func(err error) { then(Files{dir, err}) })
}

func usableFolder(pasted string) (string, error) {
	dir, err := install.Folder(pasted)
	if err != nil {
		return "", err
	}
	dats, err := dat.OpenDir(dir)
	if err != nil {
		return "", err
	}
	defer dats.Close()
	return filepath.Abs(dir)
}
