package settings

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/pelletier/go-toml/v2"

	"acdream/internal/app/textfile"
	"acdream/internal/app/tomlerror"
)

const (
	limitMB  = 1
	lockWait = 3 * time.Second
	lockPoll = 10 * time.Millisecond
)

// Path returns where the user's settings are kept.
func Path() (string, error) {
	dir, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("there is nowhere to keep settings: %w", err)
	}
	return filepath.Join(dir, "acdream", "settings.toml"), nil
}

// Load reads a file, which need not exist. With an error it returns the defaults.
func Load(file string) (Settings, error) {
	_, s, err := load(file)
	return s, err
}

func load(file string) ([]byte, Settings, error) {
	text, err := textfile.Open(file, limitMB)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, Default(), fmt.Errorf("cannot read %s: %w", file, err)
	}
	s, err := parse(text)
	if err != nil {
		return nil, Default(), fmt.Errorf("%s, %w", file, err)
	}
	return text, s, nil
}

// parse returns errors that start with their line.
func parse(text []byte) (Settings, error) {
	s := Default()
	if err := toml.Unmarshal(text, &s); err != nil {
		return s, tomlerror.Explain(err, text)
	}
	if f := s.tidy(); f != nil {
		return s, fmt.Errorf("line %d: %w", index(text).line(f.key), f)
	}
	return s, nil
}

// Update makes a change to the file as it is now, so that what other clients
// have saved stays. It touches only the lines of the values that change, and
// leaves a file that it cannot read as it is.
func Update(file string, change func(*Settings)) error {
	if err := update(file, change); err != nil {
		return fmt.Errorf("the settings were not saved: %w", err)
	}
	return nil
}

func update(file string, change func(*Settings)) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(file + ".lock")
	defer lock.Close()
	if _, err := lock.TryLockContext(ctx, lockPoll); errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("another program has held %s for %v", lock.Path(), lockWait)
	} else if err != nil {
		return err
	}
	text, s, err := load(file)
	if err != nil {
		return err
	}
	changed, err := rewrite(text, s, change)
	if err != nil || bytes.Equal(changed, text) {
		return err
	}
	return textfile.Replace(file, changed)
}

// rewrite returns text, which says s, with a change made.
func rewrite(text []byte, s Settings, change func(*Settings)) ([]byte, error) {
	before := canonical(s)
	change(&s)
	if f := s.tidy(); f != nil {
		return nil, f
	}
	after := canonical(s)
	if bytes.Equal(before.text, after.text) {
		return text, nil
	}
	doc := index(text).patch(before, after)
	if got, err := parse(doc.text); err != nil || !bytes.Equal(canonical(got).text, after.text) {
		return nil, errors.New("the file has that setting inside { }: give its table a [heading] instead")
	}
	return doc.text, nil
}

// canonical spells out every value of s.
func canonical(s Settings) document {
	text, err := toml.Marshal(s)
	if err != nil {
		panic(fmt.Errorf("settings: a Settings is not TOML: %w", err))
	}
	return index(text)
}
