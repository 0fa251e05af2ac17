package foyer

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
func (f *Foyer) FindFiles() {
	named := f.Settings.DatDir
	f.Files = Files{}
	background(f, func() (string, error) { return checkFolder(named) }, func(dir string, err error) {
		if named == f.Settings.DatDir {
			f.Files = Files{dir, err}
		}
	})
}

// ChooseFolder keeps a folder if the game's files in it open. It calls then from Poll.
func (f *Foyer) ChooseFolder(pasted string, then func(error)) {
	background(f, func() (string, error) { return checkFolder(pasted) }, func(dir string, err error) {
		if err == nil {
			f.Files = Files{Dir: dir}
			f.Change(func(s *settings.Settings) { s.DatDir = dir })
		}
		then(err)
	})
}

func checkFolder(pasted string) (string, error) {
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
