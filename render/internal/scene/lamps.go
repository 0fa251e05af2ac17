package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model"
	"acdream/internal/geom"
	"acdream/internal/outdoors/sky"
	"acdream/render/internal/gpu"
)

const (
	// A lamp outdoors carries this much farther than in a room, up to a limit.
	lampCarry     = 1.3
	longestLampM  = 24
	brightestLamp = 1.8
	// lampIntensity is the intensity of a lamp that lights the ground under it in full.
	lampIntensity = 11
)

// lamps is the lights that stand outdoors, which the game's own picture leaves unlit.
type lamps struct {
	instances []gpu.Instance
	corner    mgl32.Vec2
	dark      float32
}

// darkness is 1 at night, and 0 when the day is too bright for a lamp to show.
func darkness(light *sky.Light) float32 {
	const night, day = 0.45, 0.72
	ground := light.TerrainAmbient.Add(light.SunColor.Mul(max(0, light.Sun[2])))
	return mgl32.Clamp((day-(ground[0]+ground[1]+ground[2])/3)/(day-night), 0, 1)
}

// lightLamps gathers the lamps round the eye, in view or not.
func (s *Scene) lightLamps() {
	f, l := &s.frame, &s.frame.lamps
	l.instances, l.dark = l.instances[:0], darkness(&f.Light)
	if !f.Look.Lamps || l.dark == 0 || f.window.Empty() {
		return
	}
	// On a grid that landblocks share, so that the light does not swim.
	const texel = float64(gpu.LampMapSideM) / gpu.LampMapSize
	for axis := range l.corner {
		l.corner[axis] = float32(math.Floor(float64(f.Eye[axis])/texel)*texel) - gpu.LampMapSideM/2
	}
	for _, b := range s.order {
		if b.id.Ring(f.Block) > 1 {
			continue
		}
		offset := b.id.OffsetFrom(f.Block)
		for i := range b.source.Lamps {
			l.add(&b.source.Lamps[i], offset, f.Eye)
		}
	}
	for i := range f.lights.carried {
		if light := &f.lights.carried[i]; !light.indoors {
			l.add(&light.PointLight, light.block.OffsetFrom(f.Block), f.Eye)
		}
	}
}

func (l *lamps) add(light *model.PointLight, offset, eye mgl32.Vec3) {
	// It fades before any of it reaches the edge of the map.
	const farthestM, fadeM = gpu.LampMapSideM/2 - longestLampM - 6, 50
	at := light.Position.Add(offset)
	near := min(1, (farthestM-max(geom.Abs(at[0]-eye[0]), geom.Abs(at[1]-eye[1])))/fadeM)
	if near > 0 {
		color := light.Color.Mul(l.dark * near * min(light.Intensity/lampIntensity, brightestLamp))
		l.instances = append(l.instances, gpu.Instance{Rows: [3]mgl32.Vec4{at.Vec4(min(lampCarry*light.Range(), longestLampM)), color.Vec4(0)}})
	}
}
