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
// the input ends or has a line that cannot be chat.
func Lines(r io.Reader, visit func(line string)) error {
	lines := bufio.NewScanner(text(r))
	lines.Buffer(nil, maxLineBytes)
	number := 1
	for ; lines.Scan(); number++ {
		line := strings.TrimSpace(lines.Text())
		if !utf8.ValidString(line) {
			return fmt.Errorf("line %d: %w", number, errNotUTF8)
		}
		if line != "" {
			visit(line)
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d is longer than %d bytes", number, maxLineBytes)
	}
	return lines.Err()
}

// Route reads a line of the form "ACCOUNT: text" or "*: text". It returns the
// text, and the places in entries of the sessions that are to type it.
func Route(entries []Entry, line string) (sessions []int, typed string, err error) {
	name, typed, addressed := strings.Cut(line, ":")
	name = strings.TrimSpace(name)
	for i, e := range entries {
		if addressed && (name == everyone || strings.EqualFold(name, e.Account)) {
			sessions = append(sessions, i)
		}
	}
	if len(sessions) == 0 {
		return nil, "", fmt.Errorf(`%q was not sent: begin a line with a session's account or %s, then a colon`, line, everyone)
	}
	return sessions, strings.TrimSpace(typed), nil
}
