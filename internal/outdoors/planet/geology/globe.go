package geology

import (
	"context"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// The size of the Globe's picture.
const (
	GlobeWidth  = 1024
	GlobeHeight = 512
)

const globeSpacing = math.Pi * Radius / GlobeHeight

// onGlobe is the direction at a latitude, and a longitude east of Dereth, in radians.
func onGlobe(latitude, longitude float64) mgl64.Vec3 {
	y, r := math.Sincos(latitude)
	x, z := math.Sincos(longitude)
	return mgl64.Vec3{r * x, y, r * z}
}

// Globe returns an equirectangular RGBA picture of the planet: a shaded map,
// with the cloud cover as its alpha. The first row is the south pole, Dereth's
// meridian is in the middle and east is to the right. It needs no field.
func (w *World) Globe(ctx context.Context, palette *[33][3]uint8) ([]byte, error) {
	pixels := make([]byte, 4*GlobeWidth*GlobeHeight)
	row := make([]byte, 4*GlobeWidth)
	for y := range GlobeHeight {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		// Rows near the poles are short, and are stretched from fewer samples.
		latitude := math.Pi * ((float64(y)+0.5)/GlobeHeight - 0.5)
		samples := row[:4*max(int(GlobeWidth*math.Cos(latitude)), 16)]
		w.globeRow(latitude, samples, palette)
		stretch(pixels[4*GlobeWidth*y:][:4*GlobeWidth], samples)
	}
	return pixels, nil
}

func (w *World) globeRow(latitude float64, row []byte, palette *[33][3]uint8) {
	count := len(row) / 4
	var west float64 // the last sample's height
	var at place
	var rock bedrock
	skip := 0
	for x := -1; x < count; x++ {
		dir := onGlobe(latitude, 2*math.Pi*((float64(x)+0.5)/float64(count)-0.5))
		if skip--; skip <= 0 {
			w.plates.locate(&dir, &at)
			rock = w.bedrock(&dir, &at)
			skip = rock.deepAhead(globeSpacing)
		}
		rise := rock.height - west
		west = rock.height
		if x < 0 {
			continue
		}
		c := w.mapColor(dir, &rock, rise, palette)
		c.write(row[4*x:])
		row[4*x+3] = toByte(255 * w.weather.cover(dir))
	}
}

// mapColor is lit from the west. Rise is how much higher the place is than the one west of it.
func (w *World) mapColor(dir mgl64.Vec3, rock *bedrock, rise float64, palette *[33][3]uint8) coat {
	// Erosion takes about a third of the bedrock.
	s := sample{height: 0.65 * rock.height, shore: max(rock.inland, -shelfMetres), bank: noBank, rugged: rock.rugged, wet: rock.wet, warmth: rock.warmth}
	c := coat{palette: palette}
	if floe := w.packIce(&dir, globeSpacing); floe > 0 {
		c.frozen(floe)
	} else {
		c.sea(&s)
	}
	if dry := unit(0.5 + s.shore/globeSpacing); dry > 0 {
		s.shore = shelfMetres // beaches are too narrow to show
		land := coat{palette: palette, blur: 1}
		land.land(&s, 0.55*s.rugged*s.rugged)
		light := 1 + mgl64.Clamp(rise/1600, -0.35, 0.25)
		land.tint(light, light, light)
		c.over(&land, dry)
	}
	return c
}

// stretch resamples a ring of RGBA pixels to a longer one.
func stretch(to, from []byte) {
	count := len(from) / 4
	for x := range len(to) / 4 {
		at := (float64(x)+0.5)*float64(len(from))/float64(len(to)) - 0.5 + float64(count)
		left, right := from[4*(uint32(at)%uint32(count)):], from[4*(uint32(at+1)%uint32(count)):]
		share := int(at*256) & 255
		for channel := range 4 {
			to[4*x+channel] = byte((int(left[channel])*(256-share) + int(right[channel])*share + 128) >> 8)
		}
	}
}
