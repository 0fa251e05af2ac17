package profile

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"acdream/messages/play"
)

const (
	lootHeading = "UTL"
	lootVersion = 1
)

// Loot decides what to take.
type Loot struct {
	Entries     int
	Unsupported []string // the rules that never match, and why
	rules       []rule
}

type rule struct {
	Verdict
	tests []test
}

// Verdict is what the first rule that matches says of an item.
type Verdict struct {
	Action string // leave, keep, salvage, sell or read
	Rule   string // its name; empty if none matched
	UpTo   int    // how many to have at most; 0 for no limit
}

// Subject is an item, and who would take it.
type Subject struct {
	Item      *play.Item
	Appraisal *play.Appraisal // not nil
	Character *play.Character
	Inventory *play.Inventory
}

// Judge returns what to do with an item.
func (p *Loot) Judge(s Subject) Verdict {
	for _, r := range p.rules {
		if r.matches(s) {
			return r.Verdict
		}
	}
	return Verdict{Action: "leave"}
}

func (r *rule) matches(s Subject) bool {
	for _, passes := range r.tests {
		if !passes(s) {
			return false
		}
	}
	return true
}

// ReadLoot reads a .utl file.
func ReadLoot(text []byte) (*Loot, error) {
	l := newLines(text)
	version := int64(0)
	if l.word("the heading") == lootHeading {
		version = l.whole("the version")
	} else {
		l.read = 0 // version 0 begins with the count
	}
	if version < 0 || version > lootVersion {
		l.fail("only versions up to %d can be read, and this is %d", lootVersion, version)
	}
	p := &Loot{Entries: l.count("the number of rules"), Unsupported: []string{}}
	for i := range p.Entries {
		line := l.read + 1
		r, reasons := l.rule(version)
		if len(reasons) > 0 {
			p.Unsupported = append(p.Unsupported, fmt.Sprintf("rule %d, %q (line %d): %s", i+1, r.Rule, line, strings.Join(reasons, "; ")))
		} else {
			p.rules = append(p.rules, r)
		}
	}
	// The one block that may follow says how to combine salvage, which takes nothing.
	if next := l.rest(); next != "" && next != "SalvageCombine" {
		l.fail("the file goes on after its %d rules", p.Entries)
	}
	return p, l.err
}

// rule reads one, and says why it cannot be honoured if it cannot.
func (l *lines) rule(version int64) (r rule, reasons []string) {
	const keepUpTo = 10
	r.Rule = l.text("a rule's name")
	if version > 0 && l.word("a rule's expression") != "" {
		reasons = append(reasons, "it has an expression")
	}
	codes := strings.Split(l.text("a rule's list of tests"), ";")
	if len(codes) < 2 {
		l.fail("a rule's priority, action and tests must be parted by semicolons")
		return r, nil
	}
	var kinds []int64
	for _, code := range codes[1:] {
		kinds = append(kinds, l.parseWhole("an action or a test", code))
	}
	action := kinds[0]
	r.Action = map[int64]string{0: "leave", 1: "keep", 2: "salvage", 3: "sell", 4: "read", keepUpTo: "keep"}[action]
	if r.Action == "" {
		reasons = append(reasons, fmt.Sprintf("its action, %d, is for another plug-in", action))
	}
	if action == keepUpTo {
		r.UpTo = int(l.whole("how many to keep"))
		if r.UpTo <= 0 {
			r.Action = "leave"
		}
	}
	for _, kind := range kinds[1:] {
		passes, why := l.sizedTest(kind, version)
		if why != "" {
			reasons = append(reasons, why)
		}
		r.tests = append(r.tests, passes)
	}
	return r, reasons
}

// sizedTest reads a test. From version 1 its length comes first, by which an unknown one is passed over.
func (l *lines) sizedTest(kind, version int64) (test, string) {
	var length int64
	if version > 0 {
		length = l.whole("a test's length")
	}
	passes, why, known := l.test(kind)
	if known {
		return passes, why
	}
	if version == 0 {
		l.fail("there is no kind of test numbered %d, so what follows cannot be read", kind)
	}
	const lineEnd = 2 // as the plug-in counted it, whatever the file has now
	for length > 0 && l.err == nil {
		length -= int64(utf8.RuneCountInString(l.text("the rest of a test")) + lineEnd)
	}
	return nil, "it tests " + unknownTest(kind)
}

func unknownTest(kind int64) string {
	switch {
	case kind >= 14 && kind <= 17:
		return "a colour"
	case kind >= 2000 && kind <= 2008:
		return "a figure as it would be when buffed or tinkered"
	}
	return fmt.Sprintf("something unknown, numbered %d", kind)
}
