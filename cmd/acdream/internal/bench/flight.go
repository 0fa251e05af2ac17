package bench

import (
	"cmp"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
	"acdream/messages"
	"acdream/telemetry"
)

const (
	flightSpeed     = 100 // metres a second
	flightClearance = 35
	legBlocks       = 10
	legMetres       = legBlocks * land.BlockSize
)

// square is a flight east, north, west and south from the middle of a landblock.
type square struct{ from land.Block }

// at returns the camera after so many metres.
func (s square) at(metres float32) messages.Aim {
	origin := mgl32.Vec3{land.BlockSize / 2, land.BlockSize / 2, 0}
	heading := float32(90)
	var way mgl32.Vec3
	for ; ; metres, heading = metres-legMetres, heading-90 {
		way = land.HeadingQuat(heading).Rotate(mgl32.Vec3{0, 1, 0})
		origin = origin.Add(way.Mul(min(metres, legMetres)))
		if metres <= legMetres {
			break
		}
	}
	return messages.Aim{
		Position:  land.Position{Cell: s.from.Cell(1), Origin: origin, Rotation: looking(heading, -10)},
		Clearance: flightClearance, Velocity: way.Mul(flightSpeed),
	}
}

// looking returns the rotation of a heading and a pitch, in degrees.
func looking(heading, pitch float32) mgl32.Quat {
	return land.HeadingQuat(heading).Mul(mgl32.QuatRotate(mgl32.DegToRad(pitch), mgl32.Vec3{1, 0, 0}))
}

func flight(r *Run) {
	path := square{r.Viewer.Options.Start.Position.Block()}
	r.aim(path.at(0))
	r.settle()

	// Each crossing owns the 192 m round it, which is a second either way.
	var worst []time.Duration
	duration := cmp.Or(r.Duration, 4*legMetres*time.Second/flightSpeed)
	r.result.Figures = r.measure(func() {
		for start := time.Now(); time.Since(start) < duration; {
			metres := float32(time.Since(start).Seconds() * flightSpeed)
			r.aim(path.at(metres))
			took := r.frame().Total
			for len(worst) <= int(metres/land.BlockSize) {
				worst = append(worst, 0)
			}
			worst[len(worst)-1] = max(worst[len(worst)-1], took)
		}
	})
	r.wrapUp()

	loaded := r.result.LandblocksLoaded
	var ratios []float64
	for crossing, took := range worst[:min(len(worst), 4*legBlocks)] {
		ratios = append(ratios, float64(took)/float64(r.residentFrame(path, crossing)))
	}
	spread := telemetry.SpreadOf(ratios)
	r.result.Crossings = &spread
	r.result.LandblocksLoaded = loaded
}

// residentFrame flies a crossing's stretch again, stopping until all is loaded,
// and returns its median frame.
func (r *Run) residentFrame(path square, crossing int) time.Duration {
	const stops, framesAtEach = 5, 3
	var frames []time.Duration
	for stop := range stops {
		r.aim(path.at((float32(crossing) + (float32(stop)+0.5)/stops) * land.BlockSize))
		r.settle()
		for range framesAtEach {
			frames = append(frames, r.frame().Total)
		}
	}
	slices.Sort(frames)
	return frames[len(frames)/2]
}
