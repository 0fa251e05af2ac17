package chat

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"acdream/internal/game/feature"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// Learn adds commands that can be typed.
func (c *Chat) Learn(verbs []feature.Verb) { c.verbs = append(c.verbs, verbs...) }

// tidy returns a text as it is sent: on one line, with nothing round it.
func tidy(text string) (string, error) {
	if !utf8.ValidString(text) {
		return "", play.Refusal("That line is not UTF-8 text, and was not sent.")
	}
	if utf8.RuneCountInString(text) > play.MaxLine {
		return "", play.Refusal(fmt.Sprintf("That line is over %d characters, and was not sent.", play.MaxLine))
	}
	const byteOrderMark = "\uFEFF"
	return strings.TrimSpace(safetext.Line(strings.TrimPrefix(text, byteOrderMark), play.MaxLine)), nil
}

// typed carries out a line. One that needed a server is given back in its refusal.
func (c *Chat) typed(line string, r *feature.Request) {
	line, err := tidy(line)
	if err != nil || line == "" {
		r.End(err)
		return
	}
	r.Reword(func(result error) error {
		if errors.Is(result, play.NotInWorld) {
			return play.Refusal("You are not in a server's world, so that was not sent: " + line)
		}
		return result
	})
	if line[0] != '/' && line[0] != '@' {
		c.env.Do(play.Say{Text: line}, r.End)
		return
	}
	name, text := cutWord(line[1:])
	name = strings.ToLower(name)
	i := slices.IndexFunc(c.verbs, func(v feature.Verb) bool { return slices.Contains(v.Names, name) })
	switch {
	case i < 0:
		c.env.Do(play.Say{Text: "@" + line[1:]}, r.End) // the server's own commands come as speech
	case text == "" && c.verbs[i].Args != "" && c.verbs[i].Args[0] != '[':
		r.Refuse("/" + name + " needs some text after it.")
	default:
		c.verbs[i].Run(text, r)
	}
}

func cutWord(s string) (word, rest string) {
	if i := strings.IndexFunc(s, unicode.IsSpace); i >= 0 {
		return s[:i], strings.TrimSpace(s[i:])
	}
	return s, ""
}
