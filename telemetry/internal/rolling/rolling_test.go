package rolling

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func TestAgreesWithSortingTheWindow(t *testing.T) {
	const n = 7
	random, ring, median := rand.New(rand.NewPCG(1, 2)), NewRing[time.Duration](n), NewMedian(n)
	var all []time.Duration
	for range 200 {
		d := time.Duration(random.IntN(10))
		all = append(all, d)
		ring.Push(d)
		median.Add(d)

		window := all[max(0, len(all)-n):]
		if got := ring.AppendTo(nil); !slices.Equal(got, window) {
			t.Fatalf("ring holds %v, want %v", got, window)
		}
		if want := slices.Sorted(slices.Values(window))[(len(window)-1)/2]; median.Value() != want {
			t.Fatalf("median of %v is %v, want %v", window, median.Value(), want)
		}
	}
}
