package feature

import (
	"strconv"
	"strings"
	"time"

	"acdream/dat"
	"acdream/internal/asset/tables"
	"acdream/internal/protocol/safetext"
	"acdream/internal/rules"
	"acdream/messages/play"
)

// SpellName returns a spell's name, or one made from its number if the table lacks it.
func SpellName(t *tables.Tables, id uint32) string {
	if name := safetext.Name(t.Spells[id].Name); name != "" {
		return name
	}
	return "Spell " + strconv.FormatUint(uint64(id), 10)
}

// SpellIcon returns a spell's icon.
func SpellIcon(s *dat.Spell) play.Icon {
	if s.Icon == 0 {
		return play.Icon{}
	}
	return play.Icon{Style: play.SpellIcon, Image: s.Icon, Power: uint32(rules.ScarabOf(s.Formula()).Power), SpellFlags: s.Flags}
}

// Seconds returns the time, in seconds since 1970.
func Seconds(env Env) float64 { return float64(env.Now().UnixNano()) / float64(time.Second) }

// SameName reports whether a typed name is another, whatever its case and spaces.
func SameName(a, b string) bool {
	return strings.EqualFold(strings.Join(strings.Fields(a), ""), strings.Join(strings.Fields(b), ""))
}
