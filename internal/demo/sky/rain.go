package sky

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
	"acdream/internal/outdoors/sky"
)

// Rain is built as the game's is: two upright cylinders round the viewer, with
// streaks that scroll down them. One is behind the landscape and one in front.
const (
	rainRadiusM = 113
	rainHeightM = 900 // from sky.WeatherHeight to above the highest peak
)

func addRain(c *kit.Catalog) []dat.SkyObject {
	surface := c.Surface(kit.Finish{Texture: c.Texture(paintStreaks(), dat.FormatA8R8G8B8), Alpha: true, Luminosity: 0.25})
	sheet := func(repeats int, fallM float32, properties sky.Properties) dat.SkyObject {
		tileM := 2 * math.Pi * rainRadiusM / float32(repeats)
		corner := func(bearing, heightM float32) kit.Corner {
			at := direction(bearing, 0).Mul(rainRadiusM).Add(mgl32.Vec3{0, 0, heightM})
			return kit.Corner{At: at, UV: mgl32.Vec2{bearing / 360 * float32(repeats), -heightM / tileM}}
		}
		var m kit.Mesh
		belt{0, 360, 16, corner}.add(m.Pen(surface), 0, rainHeightM)
		return dat.SkyObject{DefaultGfxObjectID: c.GfxObj(kit.Shape{Mesh: &m}), TexVelocityY: -fallM / tileM, Properties: uint32(properties)}
	}
	return []dat.SkyObject{sheet(11, 130, sky.Weather), sheet(7, 220, sky.Weather|sky.InFront)}
}

func paintStreaks() *paint.Canvas {
	const side, lanes, length = 256, 256, 0.13
	return paint.New(side, side, func(u, v float32) paint.Color {
		lane, _ := paint.Split(u * lanes)
		_, along := paint.Split(v + paint.Hash(21, lane, 0))
		drop := paint.Smooth(0, length, along) * paint.Smooth(length+0.01, length, along)
		return paint.RGB(0xE0E8F4).Alpha(drop * (0.15 + 0.5*paint.Hash(22, lane, 0)))
	})
}
