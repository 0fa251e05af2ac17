// Package textfile reads small text files as editors save them, and replaces
// them whole.
package textfile

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"unicode/utf8"

	"github.com/natefinch/atomic"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"acdream/internal/app/staging"
)

// Read returns the text of r, decoded as its byte-order mark says if it has one.
// It refuses more than limitMB.
func Read(r io.Reader, limitMB int) ([]byte, error) {
	limit := limitMB << 20
	raw, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > limit {
		return nil, fmt.Errorf("it is larger than the limit of %d MB", limitMB)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	return text, err
}

// Open is Read for a file.
func Open(path string, limitMB int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return Read(file, limitMB)
}

// Replace writes a file so that a reader finds all of the old text or all of
// the new, even after a crash or on a full disk. A link is followed, not replaced.
func Replace(path string, text []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	mode := os.FileMode(0o600)
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode()
	}
	if mode&0o200 == 0 {
		return fmt.Errorf("%s is read-only", path)
	}
	folder, err := staging.New(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	staged := filepath.Join(folder, filepath.Base(path))
	if err := atomic.WriteFile(staged, bytes.NewReader(text)); err != nil {
		return err
	}
	_ = os.Chmod(staged, mode) // some file systems have no modes
	return atomic.ReplaceFile(staged, path)
}

// CheckUTF8 names the first line that is not UTF-8. A zero byte counts, as UTF-16 is full of them.
func CheckUTF8(text []byte) (line int, ok bool) {
	for content := range bytes.Lines(text) {
		line++
		if !utf8.Valid(content) || bytes.ContainsRune(content, 0) {
			return line, false
		}
	}
	return 0, true
}
