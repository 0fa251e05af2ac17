package botfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"
)

// maxLineBytes is far more than a line of chat may hold.
const maxLineBytes = 64 << 10

// everyone, in place of an account, addresses every session.
const everyone = "*"

// Lines calls visit with each line of the bots' input that is not blank, until
// the input ends. A line that cannot be read as text comes with the reason.
func Lines(r io.Reader, visit func(line string, err error)) error {
	lines := bufio.NewReaderSize(text(r), maxLineBytes)
	for number := 1; ; number++ {
		raw, cut, err := lines.ReadLine()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		line := strings.TrimSpace(string(raw))
		switch {
		case cut:
			visit(strings.ToValidUTF8(string(raw[:80]), "")+"…", fmt.Errorf("line %d is longer than %d bytes", number, maxLineBytes))
		case !utf8.ValidString(line):
			visit(strings.ToValidUTF8(line, "\uFFFD"), fmt.Errorf("line %d: %w", number, errNotUTF8))
		case line != "":
			visit(line, nil)
		}
		for cut {
			_, cut, _ = lines.ReadLine() // an error comes again with the next line
		}
	}
}

// Route reads a line of the form "ACCOUNT: text" or "*: text". It returns the
// text, and the places in entries of the sessions that are to type it.
func Route(entries []Entry, line string) (sessions []int, typed string, err error) {
	if name, typed, addressed := strings.Cut(line, ":"); addressed {
		if sessions := Find(entries, name); sessions != nil {
			return sessions, strings.TrimSpace(typed), nil
		}
	}
	return nil, "", fmt.Errorf("begin a line with a session's account or %s, then a colon", everyone)
}

// Find returns the places in entries of the sessions that an account's name, or *, stands for.
func Find(entries []Entry, name string) (sessions []int) {
	name = strings.TrimSpace(name)
	for i, e := range entries {
		if name == everyone || strings.EqualFold(name, e.Account) {
			sessions = append(sessions, i)
		}
	}
	return sessions
}
