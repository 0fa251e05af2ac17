// Package botfile reads what `acdream bot` is given: the file that lists its
// sessions, and the lines for them to type.
package botfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"acdream/internal/protocol/wire"
)

// maxBytes is some thousands of sessions.
const maxBytes = 1 << 20

var errNotUTF8 = errors.New("it is not UTF-8 text; save the file as UTF-8")

func text(r io.Reader) io.Reader { return transform.NewReader(r, unicode.BOMOverride(transform.Nop)) }

// Entry is one session. Only the account is required.
type Entry struct {
	Line                       int
	Server, Account, Character string
	Password                   wire.Password
}

// Read reads one JSON object a line. Blank lines, and those that begin with #,
// are passed over. An error never quotes the file, which may hold passwords.
func Read(r io.Reader) ([]Entry, error) {
	file, err := io.ReadAll(io.LimitReader(text(r), maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(file) > maxBytes {
		return nil, fmt.Errorf("it is larger than %d bytes", maxBytes)
	}
	var entries []Entry
	lineOf := map[string]int{}
	for i, line := range bytes.Split(file, []byte("\n")) {
		line = bytes.TrimSpace(line)
		if len(line) == 0 || line[0] == '#' {
			continue
		}
		entry, err := parse(line)
		entry.Line = i + 1
		name := strings.ToLower(entry.Account)
		if first := lineOf[name]; err == nil && first != 0 {
			err = fmt.Errorf("account %q is already on line %d", entry.Account, first)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", entry.Line, err)
		}
		lineOf[name] = entry.Line
		entries = append(entries, entry)
	}
	if len(entries) == 0 {
		return nil, errors.New("it lists no sessions")
	}
	return entries, nil
}

func parse(line []byte) (Entry, error) {
	var fields struct{ Server, Account, Character, Password string }
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&fields)
	var wrongType *json.UnmarshalTypeError
	switch {
	case !utf8.Valid(line):
		return Entry{}, errNotUTF8
	case errors.As(err, &wrongType) && wrongType.Field != "":
		return Entry{}, fmt.Errorf("the %s must be in double quotes", strings.ToLower(wrongType.Field))
	case err != nil || decoder.InputOffset() < int64(len(line)):
		return Entry{}, errors.New(`it is not one JSON object such as {"account": "NAME"}, ` +
			`with no other keys than "password", "character" and "server"`)
	case strings.TrimSpace(fields.Account) == "":
		return Entry{}, errors.New(`it has no "account"`)
	}
	return Entry{
		Server: strings.TrimSpace(fields.Server), Account: strings.TrimSpace(fields.Account),
		Character: fields.Character, Password: wire.NewPassword(fields.Password),
	}, nil
}
