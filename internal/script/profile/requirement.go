package profile

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dlclark/regexp2/v2"
)

// matchTime bounds a pattern that backtracks.
const matchTime = 200 * time.Millisecond

// A test is one requirement of a rule.
type test func(Subject) bool

// The kinds of test, as a file numbers them.
const (
	spellNamed      = 0
	textMatches     = 1
	wholeAtMost     = 2
	wholeAtLeast    = 3
	fractionAtMost  = 4
	fractionAtLeast = 5
	damagePercent   = 6
	ofClass         = 7
	spellsAtLeast   = 8
	spellsMatching  = 9
	leastDamage     = 10
	hasBits         = 11
	wholeIs         = 12
	wholeIsNot      = 13
	skillAtLeast    = 1000
	roomAtLeast     = 1001
	levelAtLeast    = 1002
	levelAtMost     = 1003
	baseSkillWithin = 1004
	disabled        = 9999
)

// test reads a test of a kind that is known, and says why it cannot be made if it cannot.
func (l *lines) test(kind int64) (passes test, why string, known bool) {
	switch kind {
	case spellNamed, spellsMatching:
		passes, why = l.spellTest(kind)
	case textMatches:
		matches, unreadable := l.pattern()
		key := uint32(l.whole("a property"))
		passes = func(s Subject) bool { return matches(s.text(key)) }
		why = unreadable
	case wholeAtMost, wholeAtLeast, hasBits, wholeIs, wholeIsNot:
		passes, why = l.wholeTest(kind)
	case fractionAtMost, fractionAtLeast:
		passes, why = l.fractionTest(kind)
	case damagePercent:
		l.number("a percentage")
		why = "it tests a damage percentage, which the plug-in has dropped"
	case ofClass:
		class := l.whole("a class of object")
		passes = func(s Subject) bool { return classOf(s.Item) == class }
		if !slices.Contains(knownClasses(), class) {
			why = fmt.Sprintf("it tests for the class of object numbered %d", class)
		}
	case spellsAtLeast:
		least := l.whole("a number of spells")
		passes = func(s Subject) bool { return int64(len(s.Appraisal.Spells)) >= least }
	case leastDamage:
		least := l.number("a damage")
		passes = func(s Subject) bool {
			return float64(s.Appraisal.Weapon.Damage)*(1-s.Appraisal.Weapon.Variance) >= least
		}
	case disabled:
		off := strings.EqualFold(l.word("true or false"), "true")
		passes = func(Subject) bool { return !off }
	default:
		passes = l.characterTest(kind)
		return passes, "", passes != nil
	}
	return passes, why, true
}

// pattern reads one of .NET's regular expressions, which may look ahead.
func (l *lines) pattern() (matches func(string) bool, why string) {
	text := l.text("a pattern")
	compiled, err := regexp2.Compile(text)
	if err != nil {
		return nil, fmt.Sprintf("%.60q is not a pattern", text)
	}
	compiled.MatchTimeout = matchTime
	return func(s string) bool {
		found, _ := compiled.MatchString(s) // running out of time is no match
		return found
	}, ""
}

func (l *lines) spellTest(kind int64) (test, string) {
	wanted, why := l.pattern()
	unwanted, least := func(string) bool { return false }, int64(1)
	if kind == spellsMatching {
		excepted, unreadable := l.pattern()
		if l.err == nil && strings.TrimSpace(l.all[l.read-1]) != "" {
			unwanted = excepted
		}
		why += unreadable
		least = l.whole("a number of spells")
	}
	return func(s Subject) bool {
		var found int64
		for _, name := range s.Appraisal.SpellNames {
			if wanted(name) && !unwanted(name) {
				found++
			}
		}
		return found >= max(least, 1)
	}, why
}

func (l *lines) wholeTest(kind int64) (test, string) {
	value, key := l.whole("a value"), l.whole("a property")
	if _, known := blank().whole(key); !known {
		return nil, fmt.Sprintf("it tests the property numbered %d", key)
	}
	return func(s Subject) bool {
		has, _ := s.whole(key)
		switch kind {
		case wholeAtMost:
			return has <= value
		case wholeAtLeast:
			return has >= value
		case hasBits:
			return has&value > 0
		}
		return (has == value) == (kind == wholeIs)
	}, ""
}

func (l *lines) fractionTest(kind int64) (test, string) {
	value, key := float32(l.number("a value")), l.whole("a property")
	if _, known := blank().fraction(key); !known {
		return nil, fmt.Sprintf("it tests the property numbered %d", key)
	}
	return func(s Subject) bool {
		has, _ := s.fraction(key)
		return has == value || (has < value) == (kind == fractionAtMost)
	}, ""
}

// characterTest returns nil for any other kind.
func (l *lines) characterTest(kind int64) test {
	switch kind {
	case skillAtLeast:
		least, id := int(l.whole("a value")), uint32(l.whole("a skill"))
		return func(s Subject) bool { return s.skill(id).Buffed >= least }
	case baseSkillWithin:
		id := uint32(l.whole("a skill"))
		least := int(l.whole("a value"))
		most := int(l.whole("a value"))
		return func(s Subject) bool { return s.skill(id).Base >= least && s.skill(id).Base <= most }
	case roomAtLeast:
		least := int(l.whole("a number of slots"))
		return func(s Subject) bool {
			packs := s.Inventory.Packs
			return len(packs) > 0 && packs[0].ItemCapacity-len(packs[0].Items) >= least
		}
	case levelAtLeast, levelAtMost:
		level := int(l.whole("a level"))
		return func(s Subject) bool {
			return s.Character.Level == level || (s.Character.Level > level) == (kind == levelAtLeast)
		}
	}
	return nil
}
