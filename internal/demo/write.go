package demo

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sourcegraph/conc/pool"

	"acdream/dat"
	"acdream/internal/app/staging"
	"acdream/internal/demo/cast"
)

// banner opens each file, in the header's free text. It is how a demo file is told from the game's,
// so it must never change.
const banner = "acdream demo world\n"

var errForeign = errors.New("not a file of the demo world, so it will not be replaced; choose another folder")

func kinds() []dat.Kind { return []dat.Kind{dat.Portal, dat.Cell, dat.HighRes, dat.Local} }

// Write generates the demo world's files in dir, which it creates if need be. It replaces an earlier demo
// world, each file in one step once all are complete, and refuses a folder that holds any other game data.
func Write(dir string, progress Progress) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	if err := checkOurs(dir); err != nil {
		return err
	}
	// Made before the slow part, so that a folder that cannot be written fails at once.
	staged, err := staging.New(dir)
	if err != nil {
		return err
	}
	defer os.RemoveAll(staged)

	w := generate(progress)
	progress.report("Writing the files", built)
	writers := pool.New().WithErrors().WithFirstError()
	for _, kind := range kinds() {
		writers.Go(func() error { return w.save(filepath.Join(staged, kind.FileName()), kind) })
	}
	if err := writers.Wait(); err != nil {
		return err
	}
	// Other files may have arrived meanwhile.
	if err := checkOurs(dir); err != nil {
		return err
	}
	for _, kind := range kinds() {
		if err := os.Rename(filepath.Join(staged, kind.FileName()), filepath.Join(dir, kind.FileName())); err != nil {
			return err
		}
	}
	progress.report("Done", 1)
	return nil
}

func (w world) save(path string, kind dat.Kind) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	out := dat.NewWriter(file, kind)
	if kind == dat.Portal {
		out.MasterMapID = cast.MasterMap
	}
	if err := errors.Join(w.put(out, kind), out.Close()); err != nil {
		return errors.Join(err, file.Close())
	}
	_, err = file.WriteAt([]byte(banner), 0)
	return errors.Join(err, file.Sync(), file.Close())
}

// checkOurs fails if a file in dir that one of ours would replace, or be mistaken for, lacks the banner.
func checkOurs(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if !slices.ContainsFunc(kinds(), func(k dat.Kind) bool { return strings.EqualFold(entry.Name(), k.FileName()) }) {
			continue
		}
		if err := checkBanner(filepath.Join(dir, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}

func checkBanner(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, int64(len(banner))))
	if err == nil && string(text) != banner {
		return fmt.Errorf("%s: %w", path, errForeign)
	}
	return err
}
