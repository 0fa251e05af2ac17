package feature

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"acdream/messages/play"
)

var plainSpacing = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", " ")

// Writing returns text as a server will keep it on a page or an item, or why it cannot.
func Writing(text string, limit int) (string, error) {
	text = strings.TrimRight(plainSpacing.Replace(text), " \n")
	if n := utf8.RuneCountInString(text); n > limit {
		return "", play.Refusal(fmt.Sprintf("There is room for %d characters, and that is %d.", limit, n))
	}
	for _, r := range text {
		if _, known := charmap.Windows1252.EncodeRune(r); !known || unicode.IsControl(r) && r != '\n' {
			return "", play.Refusal(fmt.Sprintf("The game cannot write %q.", r))
		}
	}
	return text, nil
}
