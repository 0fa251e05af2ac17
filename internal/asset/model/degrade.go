package model

import "github.com/go-gl/mathgl/mgl32"

// Mode says how a level of detail is turned towards the camera.
type Mode uint8

// The modes of a degrade table.
const (
	Fixed     Mode = 1 + iota // the part's own rotation
	Billboard                 // local +Y points away from the camera, with no roll
	AboutX                    // keeps local X, and turns Z away from the camera
	AboutY                    // keeps local Y, and turns X
	AboutZ                    // keeps local Z, and turns Y: an upright card
)

// Level is one level of detail, and the distances in metres at which it gives
// way to the next at biases -1, 0 and 1.
type Level struct {
	Skin            *Skin // nil draws nothing
	Mode            Mode
	Min, Ideal, Max float32
}

// Limit returns the distance at which l ends, for a bias from -1 to 1.
func (l Level) Limit(bias float32) float32 {
	end := l.Max
	if bias < 0 {
		end, bias = l.Min, -bias
	}
	if end == l.Ideal { // also keeps an endless level from becoming Inf - Inf
		return end
	}
	return l.Ideal + (end-l.Ideal)*bias
}

// LevelAt returns the index of the level to draw for a part scaled by scaleZ at
// this distance from the camera, or -1 if s has no levels. Nothing degrades
// within degradeDistance.
func (s *Shape) LevelAt(distance, scaleZ, degradeDistance, bias float32) int {
	d := distance/scaleZ - degradeDistance
	if d < 0 {
		d = 0
	}
	i := 0
	for i < len(s.Levels) && !(d < s.Levels[i].Limit(bias)) {
		i++
	}
	return min(i, len(s.Levels)-1)
}

// Orient returns the rotation with which to draw a part in a mode. toPart runs
// from the camera to the part, and may have any length.
func Orient(mode Mode, rotation mgl32.Mat3, toPart mgl32.Vec3) mgl32.Mat3 {
	switch mode {
	case Billboard:
		y, ok := unit(toPart)
		if !ok {
			return rotation
		}
		x, ok := unit(mgl32.Vec3{y[1], -y[0], 0})
		if !ok { // straight up or down, where any roll will do
			x = mgl32.Vec3{1, 0, 0}
		}
		return mgl32.Mat3FromCols(x, y, x.Cross(y))
	case AboutX:
		x := rotation.Col(0)
		if z, ok := across(toPart, x); ok {
			return mgl32.Mat3FromCols(x, z.Cross(x), z)
		}
	case AboutY:
		y := rotation.Col(1)
		if x, ok := across(toPart, y); ok {
			return mgl32.Mat3FromCols(x, y, x.Cross(y))
		}
	case AboutZ:
		z := rotation.Col(2)
		if y, ok := across(toPart, z); ok {
			return mgl32.Mat3FromCols(y.Cross(z), y, z)
		}
	case Fixed:
	}
	return rotation
}

// across returns the direction nearest v that is square to a unit axis.
func across(v, axis mgl32.Vec3) (mgl32.Vec3, bool) {
	return unit(v.Sub(axis.Mul(v.Dot(axis))))
}

// unit returns v at length 1, or zero and false if v has no direction.
func unit(v mgl32.Vec3) (mgl32.Vec3, bool) {
	length := v.Len()
	if !(length > epsilon && length <= mgl32.MaxValue) {
		return mgl32.Vec3{}, false
	}
	return v.Mul(1 / length), true
}
