// Package icon draws the program's icon: a portal in a gold ring.
package icon

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Sizes returns the icon in the sizes that desktops choose among.
func Sizes() []image.Image {
	return []image.Image{Draw(16), Draw(32), Draw(48), Draw(128)}
}

// Draw returns the icon as a square of so many pixels.
func Draw(size int) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, size, size))
	pixel := 2 / float64(size)
	for y := range size {
		for x := range size {
			at := mgl64.Vec2{(float64(x)+0.5)*pixel - 1, (float64(y)+0.5)*pixel - 1}
			picture.SetNRGBA(x, y, shade(at, pixel))
		}
	}
	return picture
}

// shade colours a point of the square from -1 to 1. Edges are a pixel soft.
func shade(at mgl64.Vec2, pixel float64) color.NRGBA {
	const ringInside, ringOutside, arms, twist = 0.8, 0.97, 3, 7
	var (
		night  = mgl64.Vec3{28, 12, 66}
		violet = mgl64.Vec3{168, 92, 250}
		white  = mgl64.Vec3{250, 240, 255}
		bronze = mgl64.Vec3{150, 104, 36}
		gold   = mgl64.Vec3{250, 216, 120}
	)
	radius := at.Len()
	swirl := (1 + math.Sin(arms*math.Atan2(at.Y(), at.X())+twist*math.Log(radius+0.1))) / 2
	c := mix(night, violet, swirl*(1.25-radius))
	c = mix(c, white, 1.3-4.5*radius)
	ring := mix(gold, bronze, 0.5+(at.X()+at.Y())/3)
	c = mix(c, ring, 0.5+(radius-ringInside)/pixel)
	cover := mgl64.Clamp(0.5+(ringOutside-radius)/pixel, 0, 1)
	return color.NRGBA{uint8(c[0]), uint8(c[1]), uint8(c[2]), uint8(255 * cover)}
}

func mix(from, to mgl64.Vec3, share float64) mgl64.Vec3 {
	return from.Add(to.Sub(from).Mul(mgl64.Clamp(share, 0, 1)))
}
