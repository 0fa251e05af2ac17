package conformance

import (
	"testing"

	"acdream/dat"
	"acdream/internal/outdoors/sky"
)

func TestTime(t *testing.T) {
	retail := &dat.RegionDesc{GameTime: dat.GameTime{ZeroTimeOfYear: 3600, DayLength: 7620, ZeroYear: 10, DaysPerYear: 360}}
	vectors := vectorJSON[struct {
		Cases []struct {
			Seconds float64
			sky.Date
		}
	}](t, "world/time.json")
	for _, c := range someCases(t, vectors.Cases) {
		if got := sky.ClockAt(retail, c.Seconds).Date(retail); got != c.Date {
			t.Errorf("at %v s it is %#v, want %#v", c.Seconds, got, c.Date)
		}
	}
}
