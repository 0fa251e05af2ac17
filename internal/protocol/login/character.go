package login

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"acdream/internal/protocol/msg"
)

// choose finds the named character, or with no name the last played.
func choose(list *msg.CharacterList, name string) (msg.Character, error) {
	var names []string
	for _, c := range list.Characters {
		if c.DeleteSeconds != 0 {
			names = append(names, strconv.Quote(c.Name)+" (awaiting deletion)")
			continue
		}
		if bare(name) == "" || strings.EqualFold(bare(name), bare(c.Name)) {
			return c, nil
		}
		names = append(names, strconv.Quote(c.Name))
	}
	switch {
	case len(names) == 0:
		return msg.Character{}, fmt.Errorf("account %q has no characters; "+
			"check its spelling, as a server may make a new account for any name", list.Account)
	case bare(name) == "":
		return msg.Character{}, fmt.Errorf("account %q has no character to play; it has %s",
			list.Account, strings.Join(names, ", "))
	}
	return msg.Character{}, fmt.Errorf("account %q has no character %q to play; it has %s",
		list.Account, name, strings.Join(names, ", "))
}

// bare drops stray spaces and the plus that marks staff, and joins accents to
// their letters.
func bare(name string) string {
	return strings.TrimPrefix(strings.Join(strings.Fields(norm.NFC.String(name)), " "), "+")
}
