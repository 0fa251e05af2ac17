package soak

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestRecoveryBlamesThePanicThatBrokeThePicture(t *testing.T) {
	// A story has an event each 100 ms: a panic, a whole or broken frame, an excuse, or nothing.
	for name, c := range map[string]struct {
		story string
		ms    []float64
	}{
		"no harm":                     {"pw", []float64{100}},
		"harm at once":                {"pbbw", []float64{300}},
		"harm that shows late":        {"pwwbbw", []float64{500}},
		"harm long after":             {"pw.........bw", []float64{100}},
		"a harmless panic before":     {"pwwpbw", []float64{100, 200}},
		"a second panic in the break": {"pbpbw", []float64{400, 200}},
		"portal space":                {"pbebw", nil},
		"a break with no panic":       {"wbw", nil},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var r recovery
				events := map[rune]func(){'p': func() { r.panicked("render Frame") }, 'w': r.whole, 'b': r.broken, 'e': r.excuse, '.': func() {}}
				for _, event := range c.story {
					events[event]()
					time.Sleep(100 * time.Millisecond)
				}
				if !slices.Equal(r.wallMS, c.ms) {
					t.Errorf("timed %v ms, want %v", r.wallMS, c.ms)
				}
				if slowest := strings.Join(r.figures().Slowest, ", "); (c.ms != nil) != strings.HasPrefix(slowest, "render Frame at 0 ms") {
					t.Errorf("the slowest is %q", slowest)
				}
			})
		})
	}
}
