package viewer

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/planet"
	"acdream/internal/ui/camera"
	"acdream/internal/ui/keymap"
)

// orbitMetres is the height from which the whole planet is in view.
const orbitMetres = 1_500_000

// ascent is the start screen's trip: the camera rises to orbit by itself.
type ascent struct {
	rising bool
	// As the last step left them, had the player not looked round.
	pitch, turned float32
}

// step returns the speed at which to rise, and tilts the camera to keep the
// horizon in view. It turns once round, as straight ahead there may be only sea.
func (a *ascent) step(c *camera.Camera, clearance float64, seconds float32) mgl32.Vec3 {
	const belowHorizonDegrees, leastSpeed, turnFromMetres = 24, 4, 300
	pitch := float32(-min(planet.Dip(clearance)+belowHorizonDegrees+6*clearance/orbitMetres, 89))
	share := math.Log(max(clearance/turnFromMetres, 1)) / math.Log(orbitMetres/turnFromMetres)
	turn := float32(180*(1-math.Cos(math.Pi*min(share, 1)))) - a.turned
	tilt := (pitch - a.pitch) * min(1, seconds)
	a.turned += turn
	a.pitch += tilt
	c.Turn(turn, tilt)

	a.rising = clearance < orbitMetres
	// It slows as it arrives.
	left := min(1, 0.05+2*(1-clearance/orbitMetres))
	return mgl32.Vec3{0, 0, float32(leastSpeed + 0.8*speedPerMetre*clearance*max(left, 0))}
}

// ascentAdvice tells a player who is on the trip how to take over.
func ascentAdvice(keys *keymap.Map) string {
	return fmt.Sprintf("Move to take over. %s shows the globe, %s lands, %s goes home and %s makes another planet.",
		keys.Hint(keymap.ShowMap), keys.Hint(keymap.SwapTravel), keys.Hint(keymap.GoHome), keys.Hint(keymap.NextPlanet))
}
