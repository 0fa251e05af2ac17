package combat

import (
	"regexp"
	"strconv"
	"strings"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// A server tells of a bolt's damage only in a sentence, after any exclamations.
var (
	spellDealt = regexp.MustCompile(`^((?:[\w ]+! )*)You \w+ (.+) for (\d{1,9}) points with `)
	spellTaken = regexp.MustCompile(`^((?:[\w ]+! )*)(.+) \w+ you for (\d{1,9}) points with `)
)

// spellBlow returns the blow that a line tells of, if it does.
func spellBlow(m *msg.SystemText) (blow play.Blow, ok bool) {
	if m.Type != msg.ChatMagic {
		return blow, false
	}
	text := safetext.Text(m.Text)
	parts := spellDealt.FindStringSubmatch(text)
	if parts == nil {
		parts = spellTaken.FindStringSubmatch(text)
		blow.Taken = true
	}
	if parts == nil {
		return blow, false
	}
	blow.Spell = true
	blow.Critical = strings.Contains(parts[1], "Critical")
	blow.Name = parts[2]
	blow.Damage, _ = strconv.Atoi(parts[3]) // nine digits always fit
	return blow, true
}
