package sky

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

const (
	minAmbient = 0.2
	// sunAmbient is the share of the sun that objects get from every side.
	sunAmbient = 0.2
)

// Light is the outdoor light and fog. A vertex with normal N is lit by
// min(1, ambient + SunColor·max(0, N·Sun)).
type Light struct {
	Sun            mgl32.Vec3 // towards the sun; its length is the sun's brightness
	SunColor       mgl32.Vec3
	TerrainAmbient mgl32.Vec3
	ObjectAmbient  mgl32.Vec3
	FogColor       mgl32.Vec3
	Fog            bool
	FogMin, FogMax float32 // metres
}

// LightAt returns the light at a time. A Region with no sky is always at midday.
func LightAt(region *dat.RegionDesc, c Clock) Light {
	if group := weather(region, c); group != nil && len(group.SkyTime) > 0 {
		return spanAt(group.SkyTime, float32(c.Fraction)).light()
	}
	midday := [...]dat.SkyTime{{
		DirBright: 0.77, DirHeading: 135, DirPitch: 67, DirColor: 0xFAD797,
		AmbBright: 0.35, AmbColor: 0xE6E6FF,
		WorldFog: 1, MinWorldFog: 150, MaxWorldFog: 2400, WorldFogColor: 0xC3C8DC,
	}}
	return span{keyframes: midday[:]}.light()
}

func (s span) light() Light {
	a, b := s.from(), s.to()
	sinH, cosH := math.Sincos(float64(mgl32.DegToRad(s.mix(a.DirHeading, b.DirHeading))))
	sinP, cosP := math.Sincos(float64(mgl32.DegToRad(s.mix(a.DirPitch, b.DirPitch))))
	sun := mgl32.Vec3{float32(sinH * cosP), float32(cosH * cosP), float32(sinP)}.Mul(s.mix(a.DirBright, b.DirBright))
	ambient, ambientColor := max(s.mix(a.AmbBright, b.AmbBright), minAmbient), s.mixColor(a.AmbColor, b.AmbColor)
	return Light{
		Sun:            sun,
		SunColor:       s.mixColor(a.DirColor, b.DirColor),
		TerrainAmbient: ambientColor.Mul(ambient),
		ObjectAmbient:  ambientColor.Mul(ambient + sunAmbient*sun.Len()),
		FogColor:       s.mixColor(a.WorldFogColor, b.WorldFogColor),
		Fog:            a.WorldFog != 0 && b.WorldFog != 0,
		FogMin:         s.mix(a.MinWorldFog, b.MinWorldFog),
		FogMax:         s.mix(a.MaxWorldFog, b.MaxWorldFog),
	}
}

// mixColor mixes two 0xAARRGGBB colours into red, green and blue from 0 to 1.
func (s span) mixColor(from, to uint32) mgl32.Vec3 {
	channel := func(shift int) float32 { return s.mix(float32(from>>shift&0xFF), float32(to>>shift&0xFF)) / 0xFF }
	return mgl32.Vec3{channel(16), channel(8), channel(0)}
}
