package finetime

import (
	"testing"
	"time"
)

func TestAFineCounterFillsInTheStepsAndNeverStrays(t *testing.T) {
	const step, frame = 15625 * time.Microsecond, time.Millisecond
	start := time.Unix(1e9, 0)
	var r refiner
	read := func(passed, counter time.Duration) time.Duration {
		return r.refine(start.Add(passed.Truncate(step)), time.Hour+counter).Sub(start)
	}
	for passed := time.Duration(0); passed < time.Second; passed += frame {
		if got := read(passed, passed); got != passed {
			t.Fatalf("after %v it read %v", passed, got)
		}
	}
	// The machine sleeps with the counter stopped, and then the counter jumps.
	for _, counter := range []time.Duration{time.Second, time.Hour} {
		if got := read(time.Minute, counter); got != time.Minute {
			t.Errorf("with the counter at %v it read %v", counter, got)
		}
	}
}
