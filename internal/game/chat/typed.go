package chat

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"acdream/internal/game/feature"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// Learn adds commands that can be typed.
func (c *Chat) Learn(verbs []feature.Verb) { c.verbs = append(c.verbs, verbs...) }

// tidy returns a text as it is sent: on one line, with nothing round it. Accents
// are composed, as the game's character set has no others.
func tidy(text string) (string, error) {
	if !utf8.ValidString(text) {
		return "", play.Refusal("That line is not UTF-8 text, and was not sent.")
	}
	text = norm.NFC.String(text)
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
		c.sayAndPose(line, r)
		return
	}
	name, text := cutWord(strings.TrimSpace(line[1:]))
	if verb := findVerb(c.verbs, name); verb != nil {
		c.run(verb, "/"+strings.ToLower(name), text, r)
	} else {
		c.env.Do(play.Say{Text: "@" + strings.TrimSpace(line[1:])}, r.End) // the server's own commands come as speech
	}
}

func findVerb(verbs []feature.Verb, name string) *feature.Verb {
	name = strings.ToLower(name)
	if i := slices.IndexFunc(verbs, func(v feature.Verb) bool { return slices.Contains(v.Names, name) }); i >= 0 {
		return &verbs[i]
	}
	return nil
}

// run carries out a verb, or the one under it that the text names. path is what led to it.
func (c *Chat) run(verb *feature.Verb, path, text string, r *feature.Request) {
	word, rest := cutWord(text)
	switch sub := findVerb(verb.Sub, word); {
	case sub != nil:
		c.run(sub, path+" "+strings.ToLower(word), rest, r)
	case verb.Run == nil, len(verb.Sub) > 0 && verb.Args == "" && text != "":
		top, _ := cutWord(path[1:])
		r.Refuse(path + " takes one of: " + strings.Join(firstNames(verb.Sub), ", ") + ". /help " + top + " tells more.")
	case text == "" && verb.Args != "" && verb.Args[0] != '[':
		r.Refuse(path + " needs some text after it: " + verb.Args)
	default:
		verb.Run(text, r)
	}
}

func firstNames(verbs []feature.Verb) (names []string) {
	for _, v := range verbs {
		names = append(names, v.Names[0])
	}
	return names
}

var starred = regexp.MustCompile(`\s*\*([^*]+)\*`)

// sayAndPose acts out the first pose between stars, and says the rest of a line.
func (c *Chat) sayAndPose(line string, r *feature.Request) {
	for _, at := range starred.FindAllStringSubmatchIndex(line, -1) {
		word := strings.ToLower(line[at[2]:at[3]])
		if !slices.Contains(c.env.Views().Poses.Words, word) {
			continue
		}
		rest := strings.TrimSpace(line[:at[0]] + line[at[1]:])
		c.env.Do(play.Pose{Word: word}, func(posed error) {
			switch {
			case rest == "":
				r.End(posed)
			case posed != nil, rest[0] == '@': // then the stars say it, and no command is made of what is left
				c.env.Do(play.Say{Text: line}, r.End)
			default:
				c.env.Do(play.Say{Text: rest}, r.End)
			}
		})
		return
	}
	c.env.Do(play.Say{Text: line}, r.End)
}

func cutWord(s string) (word, rest string) {
	if i := strings.IndexFunc(s, unicode.IsSpace); i >= 0 {
		return s[:i], strings.TrimSpace(s[i:])
	}
	return s, ""
}
