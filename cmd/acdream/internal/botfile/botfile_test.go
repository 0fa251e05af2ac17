package botfile

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"acdream/internal/protocol/wire"
)

const sample = "\uFEFF# Buff bots\r\n" +
	`{"account": " ann ", "password": " sëcret ", "character": "Ann", "server": "host:9000"}` + "\r\n\r\n" +
	`{"Account": "bob"}`

func TestAFileFromNotepad(t *testing.T) {
	got, err := Read(strings.NewReader(sample))
	want := []Entry{{2, "host:9000", "ann", "Ann", wire.NewPassword(" sëcret ")}, {Line: 4, Account: "bob"}}
	if diff := cmp.Diff(want, got, cmp.Transformer("reveal", wire.Password.Reveal)); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestFaultsAreNamedAndPasswordsAreNot(t *testing.T) {
	for file, want := range map[string]string{
		"\n":                                         "no sessions",
		"ann 1234":                                   "line 1: it is not one JSON object",
		`{"account":"a","pasword":"1234"}`:           "no other keys",
		`{"account":"a"} {"account":"b"}`:            "not one JSON object",
		`{"account":"a","password":1234}`:            "password must be in double quotes",
		`{"password":"1234"}`:                        `no "account"`,
		"{\"account\":\"Ren\xe9e\"}":                 "UTF-8",
		`{"account":"a"}` + "\n" + `{"account":"A"}`: "line 2: account \"A\" is already on line 1",
		strings.Repeat(" ", maxBytes+1):              "larger",
	} {
		_, err := Read(strings.NewReader(file))
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "1234") {
			t.Errorf("%.40q: got %v, want %q", file, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, file string) {
		entries, err := Read(strings.NewReader(file))
		if err == nil && (len(entries) == 0 || entries[0].Account == "") {
			t.Errorf("accepted as %+v", entries)
		}
	})
}

func TestLines(t *testing.T) {
	for input, wantErr := range map[string]string{
		"\uFEFFhéllo\r\n\r\n /loc":                                 "",
		"héllo\nRen\xe9e\n/loc":                                    "line 2: it is not UTF-8",
		"héllo\n" + strings.Repeat("x", 3*maxLineBytes) + "\n/loc": "line 2 is longer",
	} {
		var got []string
		var err error
		_ = Lines(strings.NewReader(input), func(line string, bad error) {
			if bad != nil {
				err = bad
			} else {
				got = append(got, line)
			}
		})
		if !cmp.Equal(got, []string{"héllo", "/loc"}) || (err == nil) != (wantErr == "") || !strings.Contains(fmt.Sprint(err), wantErr) {
			t.Errorf("%.30q: got %q, %v", input, got, err)
		}
	}
}

func TestRoute(t *testing.T) {
	entries := []Entry{{Account: "ann"}, {Account: "Big Bob"}}
	for line, want := range map[string][]int{"big bob : at 10:30": {1}, "*:at 10:30": {0, 1}, "at 10:30": nil, "ann": nil} {
		got, typed, err := Route(entries, line)
		if !cmp.Equal(got, want) || (err == nil) != (typed == "at 10:30") {
			t.Errorf("%q: got %v, %q, %v", line, got, typed, err)
		}
	}
}

func FuzzLines(f *testing.F) {
	f.Add("\uFEFFann: héllo\r\n\r\n*: /loc\nRen\xe9e")
	f.Fuzz(func(t *testing.T, input string) {
		entries := []Entry{{Account: "ann"}, {Account: "bob"}}
		_ = Lines(strings.NewReader(input), func(line string, _ error) {
			sessions, _, err := Route(entries, line)
			if line == "" || !utf8.ValidString(line) || (err == nil) != (len(sessions) > 0) {
				t.Errorf("the line %q goes to %v, with %v", line, sessions, err)
			}
		})
	})
}
