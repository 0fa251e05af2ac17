package sky

import (
	"slices"

	"acdream/dat"
	"acdream/internal/demo/kit/paint"
)

// An hour is a keyframe of a fine day.
type hour struct {
	t                 float32
	sun               float32
	sunColor          uint32
	ambient           float32
	ambientColor      uint32
	fogNearM, fogFarM float32
	fogColor          uint32
	// Opacities of the dome, stars and twilight glow, and the light of dome and clouds, from 0 to 1.
	dome, stars, glow, skyLight, cloudLight float32
}

// forenoon runs from midnight to noon. The afternoon is its mirror image, in warmer colours.
func forenoon() []hour {
	return []hour{
		{0, 0.3, 0x9CB0F0, 0.34, 0x8C9CE0, 0, 400, 0x171B30, 0.8, 1, 0, 0.01, 0.01},
		{0.13, 0.25, 0x9CB0F0, 0.34, 0x8C9CE0, 0, 400, 0x191D34, 0.8, 1, 0, 0.01, 0.01},
		{0.165, 0, 0xB090C0, 0.38, 0x9898E0, 20, 480, 0x2C2C50, 0.85, 0.8, 0.15, 0.02, 0.02},
		{0.2, 0.1, 0xFF7850, 0.48, 0xB4A0E0, 60, 650, 0x846484, 0.95, 0.25, 0.75, 0.06, 0.01},
		{sunrise, 1.1, 0xFF8840, 0.58, 0xD4B8D0, 90, 800, 0xD89C8C, 0.95, 0, 1, 0.14, 0.01},
		{0.255, 1.35, 0xFFBC74, 0.6, 0xCCC4DC, 100, 1100, 0xE4BCA4, 0.95, 0, 0.7, 0.26, 0.05},
		{morning, 0.98, 0xFFE0B0, 0.48, 0xD0D8FF, 140, 2000, 0xC8D0DC, 1, 0, 0, 0.5, 0.5},
		{0.41, 0.78, 0xFFF0D0, 0.42, 0xDCE2FF, 150, 2400, 0xBCD0E6, 1, 0, 0, 0.65, 0.62},
		{0.5, 0.74, 0xFFF4DC, 0.42, 0xE0E6FF, 150, 2400, 0xBCD0E6, 1, 0, 0, 0.65, 0.62},
	}
}

func (w weather) keyframes() []dat.SkyTime {
	hours := forenoon()
	for _, h := range slices.Backward(hours[1 : len(hours)-1]) {
		h.t = 1 - h.t
		h.fogColor = paint.RGB(h.fogColor).Mix(paint.RGB(0xD87848), 0.25*h.glow).ARGB()
		hours = append(hours, h)
	}
	var frames []dat.SkyTime
	for _, h := range hours {
		frames = append(frames, w.keyframe(h))
	}
	return frames
}

func (w weather) keyframe(h hour) dat.SkyTime {
	// Moonlight gives way to sunlight at a keyframe that has neither, which hides the swing from one to the other.
	heading, pitch := sunPath.bearing(h.t)
	switch {
	case h.t < firstLight:
		heading, pitch = moonPath.bearing(h.t + 1)
	case h.t > 1-firstLight:
		heading, pitch = moonPath.bearing(h.t)
	}
	return dat.SkyTime{
		Begin: h.t, DirHeading: heading, DirPitch: pitch,
		DirBright: h.sun * (1 - 0.6*w.gloom), DirColor: w.dull(h.sunColor),
		AmbBright: h.ambient * (1 + 0.3*w.gloom), AmbColor: w.dull(h.ambientColor),
		WorldFog: 1, MinWorldFog: h.fogNearM * w.sight, MaxWorldFog: h.fogFarM * w.sight, WorldFogColor: w.dull(h.fogColor),
		SkyObjReplace: w.looks(h),
	}
}

func (w weather) looks(h hour) []dat.SkyReplace {
	// A brightness of 0 would mean "unchanged", so "none" is a very little.
	const none = 0.001
	look := func(object uint32, opacity, light, sunShare float32) dat.SkyReplace {
		return dat.SkyReplace{ObjectIndex: object, Transparent: 100 * (1 - opacity), Luminosity: 100 * light, MaxBright: 100 * sunShare}
	}
	moon, glow := 0.3+0.7*h.stars, h.glow*(1-w.gloom)
	dusk := look(duskGlow, glow, 1, none)
	dusk.Rotate = 180 - 2*sunPath.southDeg
	return []dat.SkyReplace{
		look(dome, h.dome*(1-w.gloom), h.skyLight, none),
		look(lateStars, h.stars, 1, none), look(earlyStars, h.stars, 1, none),
		look(dawnGlow, glow, 1, none), dusk,
		look(lateMoon, moon, 1, none), look(earlyMoon, moon, 1, none),
		look(lateRedMoon, moon, 1, none), look(earlyRedMoon, moon, 1, none),
		look(sun, min(1, h.sun*1.5)*w.sunshine(), 1, none),
		look(clouds, 1-0.45*h.stars, h.cloudLight*(1-0.4*w.gloom), 0.8-0.45*h.glow),
	}
}

// dull turns a colour toward grey as the weather is gloomy.
func (w weather) dull(hex uint32) uint32 {
	c := paint.RGB(hex)
	grey := (c.R + c.G + c.B) / 3
	return c.Mix(paint.Color{R: grey, G: grey, B: grey, A: 1}, w.gloom).ARGB()
}

// sunshine is how much of the sun's disc shows.
func (w weather) sunshine() float32 {
	if w.rainy {
		return 0
	}
	return 1
}
