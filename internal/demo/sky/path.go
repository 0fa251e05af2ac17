package sky

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit"
)

// Times of day. The evening mirrors the morning.
const (
	midnight   = -0.001 // a window excludes its own start
	firstLight = 0.15
	sunrise    = 0.225
	morning    = 0.32
	sunset     = 1 - sunrise
)

// radiusM is so large that it hardly matters where on the ground a client centres the sky.
const radiusM = 10000

// A path is a body's way across the sky, from east to west.
type path struct {
	rise, set float32 // past 1 on the next day
	southDeg  float32 // how far south of the zenith it passes
}

var (
	sunPath     = path{sunrise, sunset, 34}
	moonPath    = path{0.76, 1.27, 35}
	redMoonPath = path{0.86, 1.36, -48}
)

func (p path) angleDeg(t float32) float32 { return 180 * (t - p.rise) / (p.set - p.rise) }

func (p path) between(model uint32, from, to float32) dat.SkyObject {
	return dat.SkyObject{DefaultGfxObjectID: model, BeginTime: from, EndTime: to, BeginAngle: p.angleDeg(from), EndAngle: p.angleDeg(to)}
}

func (p path) overnight(model uint32) (late, early dat.SkyObject) {
	early = p.between(model, 1+midnight, p.set)
	early.BeginTime, early.EndTime = midnight, p.set-1
	return p.between(model, p.rise, 1), early
}

// bearing returns where the body stands at a time, but never below the horizon.
func (p path) bearing(t float32) (headingDeg, pitchDeg float32) {
	toward := mgl32.Rotate3DY(-mgl32.DegToRad(p.angleDeg(t))).Mul3x1(direction(-p.southDeg, 0))
	heading := math.Mod(math.Atan2(float64(toward.X()), float64(toward.Y()))+2*math.Pi, 2*math.Pi)
	return mgl32.RadToDeg(float32(heading)), mgl32.RadToDeg(float32(math.Asin(float64(max(toward.Z(), 0.05)))))
}

// body returns a square card where the path begins, on the eastern horizon.
func (p path) body(surface uint32, acrossDeg float32) *kit.Mesh {
	var m kit.Mesh
	card(m.Pen(surface), -p.southDeg, 0, acrossDeg)
	return &m
}

// direction is the unit vector at a bearing counter-clockwise from east, and an elevation.
func direction(bearingDeg, elevationDeg float32) mgl32.Vec3 {
	return mgl32.SphericalToCartesian(1, mgl32.DegToRad(90-elevationDeg), mgl32.DegToRad(bearingDeg))
}

// card adds a square on the sky that faces the middle.
func card(p kit.Pen, bearingDeg, elevationDeg, acrossDeg float32) {
	size := radiusM * mgl32.DegToRad(acrossDeg)
	p.Turn(bearingDeg-90).Pitch(elevationDeg).Move(0, radiusM, -size/2).Card(size, size)
}
