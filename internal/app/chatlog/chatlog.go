// Package chatlog writes a character's chat to a plain text file.
package chatlog

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"acdream/messages/play"
)

// maxPartBytes keeps a file's name within every system's limit.
const maxPartBytes = 100

// Path returns the file in a folder for a character on a server, whatever either is called.
func Path(dir, server, character string) string {
	return filepath.Join(dir, safe(character)+"@"+safe(server)+".txt")
}

// safe keeps only what no system gives a meaning in a file's name.
func safe(name string) string {
	kept := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' || r == '\'' {
			return r
		}
		return '_'
	}, name)
	return strings.ToValidUTF8(kept[:min(len(kept), maxPartBytes)], "")
}

// Append adds lines to a file, which only its owner may read. Each begins with
// its time, and its further rows are indented, so no text can pass for another line.
func Append(path string, lines []play.Line) error {
	var text strings.Builder
	for _, l := range lines {
		fmt.Fprintln(&text, time.Unix(l.Unix, 0).Format(time.DateTime), strings.ReplaceAll(l.String(), "\n", "\n\t"))
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text.String())
	return errors.Join(err, file.Close())
}
