// Package sky makes the demo world's sky: its kinds of weather, their light and fog through the day,
// and the sun, moons, stars and clouds. It also makes portal space.
//
// Nothing here is painted in the colour of the horizon. Every layer fades to nothing there and lets the
// fog's colour show, so sky and land meet at any hour.
package sky

import (
	"slices"

	"acdream/dat"
	"acdream/internal/demo/kit"
)

// The sky objects of a day, in drawing order. The game shows none across midnight, so what is up then has two.
const (
	dome = iota
	lateStars
	earlyStars
	dawnGlow
	duskGlow
	lateMoon
	earlyMoon
	lateRedMoon
	earlyRedMoon
	sun
	clouds
	objectCount
)

// weather is one kind of day.
type weather struct {
	name  string
	cover float32 // of the sky by cloud, 0 to 1
	gloom float32 // how grey the light is, 0 to 1
	sight float32 // the fog's distance, as a share of a fine day's
	wind  float32 // cloud images a second
	rainy bool
}

// Build adds the sky's models to a catalog and returns the Region's sky.
func Build(c *kit.Catalog) dat.Sky {
	var objects [objectCount]dat.SkyObject
	objects[dome] = dat.SkyObject{DefaultGfxObjectID: addDome(c)}
	stars, glow := addStars(c), addGlow(c)
	objects[lateStars], objects[earlyStars] = still(stars, sunset, 1), still(stars, midnight, sunrise)
	objects[dawnGlow], objects[duskGlow] = still(glow, firstLight, morning), still(glow, 1-morning, 1-firstLight)
	moon, redMoon := addMoons(c)
	objects[lateMoon], objects[earlyMoon] = moonPath.overnight(moon)
	objects[lateRedMoon], objects[earlyRedMoon] = redMoonPath.overnight(redMoon)
	objects[sun] = sunPath.between(addSun(c), sunrise-0.01, sunset+0.01)

	addTunnel(c)

	sky := dat.Sky{TickSize: 0.8, LightTickSize: 15}
	vapour := newVapour()
	days := []weather{
		{"Fair", 0.42, 0, 1, 0.002, false},
		{"Hazy", 0.3, 0.15, 0.75, 0.001, false},
		{"Rainy", 0.95, 0.85, 0.4, 0.006, true},
		{"Clear", 0.24, 0, 1.1, 0.0015, false},
		{"Cloudy", 0.62, 0.35, 0.85, 0.004, false},
		{"Breezy", 0.48, 0.05, 1, 0.005, false},
	}
	for _, w := range days {
		objects[clouds] = dat.SkyObject{DefaultGfxObjectID: vapour.addClouds(c, w.cover), TexVelocityX: w.wind, TexVelocityY: w.wind / 3}
		shown := slices.Clone(objects[:])
		if w.rainy {
			shown = append(shown, addRain(c)...)
		}
		sky.DayGroups = append(sky.DayGroups, dat.DayGroup{
			ChanceOfOccur: 100 / float32(len(days)), DayName: w.name, SkyObjects: shown, SkyTime: w.keyframes(),
		})
	}
	return sky
}

func still(model uint32, from, to float32) dat.SkyObject {
	return dat.SkyObject{DefaultGfxObjectID: model, BeginTime: from, EndTime: to}
}
