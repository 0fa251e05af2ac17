// Package planet is the world that Dereth lies on: its shape, the patches that
// it is drawn with, and what an eye can see of them. Package geology makes up the land.
//
// Places are in metres from the planet's centre, along Dereth's own axes: +Z is up
// there, +Y points to the north pole, and +X east. The planet is a sphere with a
// cap sliced off, and Dereth lies on the flat.
package planet

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"acdream/internal/outdoors/land"
	"acdream/internal/outdoors/planet/geology"
)

const (
	// Radius is that of the sea, in metres.
	Radius = geology.Radius
	// RimMetres is the radius of the flat, which clears the map's corners.
	RimMetres = 45_000
	// HalfMapMetres is how far the middle of the flat is from the map's edges.
	HalfMapMetres = land.Blocks * land.BlockSize / 2
)

// flatZ is the height of the flat above the planet's centre.
var flatZ = math.Sqrt(Radius*Radius - RimMetres*RimMetres)

// SeaRadius returns how far the sea is from the centre, in a unit direction.
func SeaRadius(dir mgl64.Vec3) float64 {
	if dir[2]*Radius > flatZ {
		return flatZ / dir[2]
	}
	return Radius
}

// Altitude returns a place's height above the sea.
func Altitude(place mgl64.Vec3) float64 { return place.Len() - SeaRadius(place.Normalize()) }

// Dip returns how many degrees the sea's horizon lies below the level, from an altitude.
func Dip(altitude float64) float64 {
	return mgl64.RadToDeg(math.Acos(Radius / (Radius + max(altitude, 0))))
}

// FromMap returns the place of a point that is measured from a landblock.
func FromMap(b land.Block, p mgl32.Vec3) mgl64.Vec3 { return mapCorner(b).Add(Widen(p)) }

// ToMap returns a place as measured from the nearest landblock.
func ToMap(place mgl64.Vec3) (land.Block, mgl32.Vec3) {
	index := func(metres float64) int {
		return int(mgl64.Clamp((metres+HalfMapMetres)/land.BlockSize, 0, land.Blocks-1))
	}
	b, _ := land.BlockAt(index(place[0]), index(place[1]))
	return b, Narrow(place.Sub(mapCorner(b)))
}

func mapCorner(b land.Block) mgl64.Vec3 {
	return Widen(b.OffsetFrom(0)).Add(mgl64.Vec3{-HalfMapMetres, -HalfMapMetres, flatZ})
}

// OffMap returns how far a place is from the air above the map. It is 0 or less in that air.
func OffMap(place mgl64.Vec3) float64 {
	if place[2] < 0 {
		return Radius
	}
	return max(math.Abs(place[0]), math.Abs(place[1])) - HalfMapMetres
}

// Toward returns the direction of a latitude and a longitude, in degrees north and east of Dereth.
func Toward(latitude, longitude float64) mgl64.Vec3 {
	sinLat, cosLat := math.Sincos(mgl64.DegToRad(latitude))
	sinLon, cosLon := math.Sincos(mgl64.DegToRad(longitude))
	return mgl64.Vec3{cosLat * sinLon, sinLat, cosLat * cosLon}
}

// Degrees returns a place's latitude and longitude.
func Degrees(place mgl64.Vec3) (latitude, longitude float64) {
	return mgl64.RadToDeg(math.Atan2(place[1], math.Hypot(place[0], place[2]))), mgl64.RadToDeg(math.Atan2(place[0], place[2]))
}

// Words returns a place's latitude and longitude as a player reads them.
func Words(place mgl64.Vec3) string {
	latitude, longitude := Degrees(place)
	north, east := "N", "E"
	if latitude < 0 {
		north = "S"
	}
	if longitude < 0 {
		east = "W"
	}
	return fmt.Sprintf("%.2f°%s, %.2f°%s", math.Abs(latitude), north, math.Abs(longitude), east)
}

// Frame returns the matrix whose columns are east, north and up at a place.
// Over the flat it is the identity, and beyond the rim it leans to the sphere's.
func Frame(place mgl64.Vec3) mgl64.Mat3 {
	up := place.Normalize()
	if up[2] > 0 {
		lean := smoothstep(RimMetres, 2*RimMetres, Radius*math.Hypot(up[0], up[1]))
		up = mgl64.Vec3{up[0] * lean, up[1] * lean, up[2]}.Normalize()
	}
	east := mgl64.Vec3{1, 0, 0} // at a pole, any will do
	if level := math.Hypot(up[0], up[2]); level > 0 {
		east = mgl64.Vec3{up[2] / level, 0, -up[0] / level}
	}
	return mgl64.Mat3FromCols(east, up.Cross(east), up)
}

func smoothstep(from, to, x float64) float64 {
	t := mgl64.Clamp((x-from)/(to-from), 0, 1)
	return t * t * (3 - 2*t)
}

// Widen returns v in double precision.
func Widen(v mgl32.Vec3) mgl64.Vec3 { return mgl64.Vec3{float64(v[0]), float64(v[1]), float64(v[2])} }

// Narrow returns v in single precision.
func Narrow(v mgl64.Vec3) mgl32.Vec3 { return mgl32.Vec3{float32(v[0]), float32(v[1]), float32(v[2])} }
