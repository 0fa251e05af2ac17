package effects

import (
	"acdream/dat"
	"acdream/internal/demo/kit"
)

// The waves, whose ids are fixed so that any catalog's scripts can name them.
const (
	step1 = dat.WaveBase + 1 + iota
	step2
	step3
	wind1
	wind2
	trill
	whistle
	twitter
	crackle
	splash
	hum
	whoosh
	shimmer
	creak
	slam
)

// The lengths of the waves that swell and fade. Started again at half their length, they add up to an even sound.
const swellSeconds, gustSeconds = 4, 8

func addWaves(c *kit.Catalog) {
	record(c, step1, 0.2, footfall(75, 1300))
	record(c, step2, 0.2, footfall(68, 1000))
	record(c, step3, 0.2, footfall(82, 1600))
	record(c, wind1, gustSeconds, gust(330, 0.21))
	record(c, wind2, gustSeconds, gust(420, 0.33))
	record(c, trill, 0.9, song(13, 3900, -900))
	record(c, whistle, 0.8, song(2.5, 2300, 800))
	record(c, twitter, 0.8, song(6.25, 3100, 1400))
	record(c, crackle, swellSeconds, burning())
	record(c, splash, swellSeconds, water())
	record(c, hum, swellSeconds, func(t, _ float64) float64 {
		// Each tone has whole cycles in half the length, or the overlaps would cancel.
		return swell(t/swellSeconds) * swell(t/swellSeconds) * (sine(110*t) + 0.6*sine(110.5*t) + 0.5*sine(165*t) + 0.2*sine(331*t+sine(3*t)/4))
	})
	record(c, whoosh, 1.3, rush())
	record(c, shimmer, 1.5, chimes)
	record(c, creak, 0.8, hinge())
	record(c, slam, 1.1, shutting())
}

// footfall is the thud of a heel, then the scuff of a sole.
func footfall(thudHz, scuffHz float64) voice {
	var grit resonator
	return func(t, noise float64) float64 {
		return sine(thudHz*t)*struck(t, 0.03) + grit.pass(noise, scuffHz, 0.8)*(1.2*struck(t, 0.015)+0.8*struck(t-0.05, 0.025))
	}
}

func gust(pitchHz, wanderHz float64) voice {
	var moan, body resonator
	return func(t, noise float64) float64 {
		wander := sine(wanderHz*t) + 0.4*sine(2.7*wanderHz*t)
		return swell(t/gustSeconds) * (1 + 0.25*wander) * body.pass(moan.pass(noise, pitchHz*(1+0.25*wander), 2), pitchHz, 0.6)
	}
}

// song is a run of notes, each of which slides from a pitch.
func song(notesPerSecond, pitchHz, slideHz float64) voice {
	var phase float64
	return func(t, _ float64) float64 {
		note := fraction(notesPerSecond * t)
		phase += (pitchHz + slideHz*note - 300*t) / rate
		loud := swell(min(1.4*note, 1))
		return sine(phase) * loud * loud * (1 - 0.6*t)
	}
}

func burning() voice {
	var roar, rumble, snap resonator
	var pop float64
	return func(t, noise float64) float64 {
		if pop *= 0.99; noise > 0.9988 {
			pop = fraction(1e5 * noise)
		}
		return swell(t/swellSeconds) * (rumble.pass(roar.pass(noise, 160, 0.7), 200, 0.5) + snap.pass(noise*pop*pop, 2600, 1))
	}
}

func water() voice {
	var hiss, babble resonator
	return func(t, noise float64) float64 {
		return swell(t/swellSeconds) * (0.4*hiss.pass(noise, 2800, 1) + babble.pass(noise, 900+350*sine(7*t+sine(2.3*t)), 5))
	}
}

func rush() voice {
	var air resonator
	return func(t, noise float64) float64 {
		return air.pass(noise, 250+1500*t*t, 4) * swell(t/1.3)
	}
}

// chimes is a rising arpeggio.
func chimes(t, _ float64) (sum float64) {
	for i, hz := range [...]float64{523, 659, 784, 1047, 1319} {
		sum += sine(hz*t) * struck(t-0.08*float64(i), 0.25)
	}
	return sum
}

// hinge is a latch, then dry iron that sticks and slips ever faster.
func hinge() voice {
	var latch, iron, wood resonator
	var slip float64
	return func(t, noise float64) float64 {
		var jerk float64
		if slip += (70 + 140*t + 15*sine(6*t)) / rate; slip >= 1 {
			slip, jerk = 0, 8*swell(t/0.8)
		}
		return latch.pass(noise, 1800, 3)*struck(t, 0.015) + iron.pass(jerk, 950, 14) + wood.pass(jerk, 420, 8)
	}
}

// shutting is a swing that ends in a thud, in the time that the door takes.
func shutting() voice {
	const swingSeconds = 0.75
	var air, latch resonator
	return func(t, noise float64) float64 {
		shut := t - swingSeconds
		return 0.3*air.pass(noise, 300, 1)*swell(min(t/swingSeconds, 1)) +
			(sine(72*t)+0.5*sine(151*t))*struck(shut, 0.06) + 2*latch.pass(noise, 1500, 2)*struck(shut, 0.015)
	}
}
