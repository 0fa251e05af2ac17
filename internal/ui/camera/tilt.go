package camera

import "acdream/internal/geom"

const (
	// roomyM is as much room as the eye swings for.
	roomyM = 2.8
	// worthM is the room that a degree of swing must win.
	worthM = 0.012
	// triesASecond spreads the cost of trying the swings, each a sweep, over frames.
	triesASecond   = 120
	degreesASecond = 110
)

// swings are the tilts that are tried, in degrees up.
var swings = [...]float32{0, 15, -15, 30, -30, 42, -45}

// tilt swings the eye up or down to where there is room for it, as there is
// along a flight of stairs but not straight back from it.
type tilt struct {
	degrees float32
	roomM   [len(swings)]float32 // 0 if it has not been tried
	next    int
}

// follow is given the room at the present tilt, and a way to find that at others.
func (t *tilt) follow(roomM, enoughM, seconds float32, try func(degrees float32) (roomM float32)) {
	if t.degrees == 0 && roomM >= enoughM-0.01 {
		*t = tilt{}
		return
	}
	for range min(len(swings), 1+int(seconds*triesASecond)) {
		t.roomM[t.next] = min(try(swings[t.next]), enoughM)
		t.next = (t.next + 1) % len(swings)
	}
	worth := func(i int) float32 { return t.roomM[i] - worthM*geom.Abs(swings[i]) }
	best := 0
	for i := range swings {
		if worth(i) > worth(best) {
			best = i
		}
	}
	t.degrees = towards(t.degrees, swings[best], degreesASecond*seconds)
}

func towards(from, to, most float32) float32 { return min(max(to, from-most), from+most) }
