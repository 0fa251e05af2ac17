package planet

import (
	"math"
	"testing"

	"acdream/internal/outdoors/sky"
	"acdream/internal/testworld"
)

func TestLocalTimeGoesByLongitudeAndNeverJumps(t *testing.T) {
	region := testworld.New().Region()
	for _, latitude := range []float64{-70, 10, 45} {
		for _, now := range []float64{0.249, 0.251, 0.749, 0.751} {
			got := NewDaylight(region, sky.Clock{Fraction: now}, Toward(latitude, 90).Mul(Radius)).Clock.Fraction
			if want := math.Mod(now+0.25, 1); math.Abs(got-want) > 1e-9 {
				t.Errorf("at %v°, when it is %v in Dereth, a quarter turn east it is %v", latitude, now, got)
			}
		}
	}
}
