package geology

import (
	"context"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Texels are a square of the surface, row by row.
type Texels struct {
	// Colors is RGBA: the unlit colour, and then water as a signed distance.
	// That is 128 at the shore, 255 two texels out and 0 two texels inland.
	Colors []byte
	// Slopes is RGBA: the unit normal in the planet's axes, and the terrain type that shows most.
	Slopes  []byte
	Heights []float32
}

// Paint returns side by side texels. It takes their directions, about spacing
// metres apart, with one more ring of them all round for the slopes. Detail
// finer than the spacing fades out, so Heights are within Unseen of Height.
func (s *Surface) Paint(ctx context.Context, dirs []mgl64.Vec3, side int, spacing float64, palette *[33][3]uint8) (Texels, error) {
	stride := side + 2
	if side < 1 || len(dirs) != stride*stride || !(spacing > 0) {
		return Texels{}, fmt.Errorf("cannot paint %d by %d texels, %g m apart, from %d directions", side, side, spacing, len(dirs))
	}
	p := painter{
		palette: palette, spacing: spacing, blur: blurOf(spacing),
		Texels: Texels{make([]byte, 4*side*side), make([]byte, 4*side*side), make([]float32, side*side)},
	}
	// A texel needs only the rows beside its own.
	var rows [3][]point
	for i := range rows {
		rows[i] = make([]point, stride)
	}
	room := make([]probe, stride)
	for y := range stride {
		if err := ctx.Err(); err != nil {
			return Texels{}, err
		}
		rows[0], rows[1], rows[2] = rows[1], rows[2], rows[0]
		row := dirs[y*stride:][:stride]
		s.sample(row, spacing, rows[2], room)
		for x := range row {
			rows[2][x].dir = row[x]
			rows[2][x].ice = s.World.packIce(&row[x], spacing)
		}
		for x := 1; y >= 2 && x <= side; x++ {
			p.texel((y-2)*side+x-1, &rows[1][x], &neighbours{&rows[1][x-1], &rows[1][x+1], &rows[0][x], &rows[2][x]})
		}
	}
	return p.Texels, nil
}

type painter struct {
	Texels
	palette *[33][3]uint8
	spacing float64
	blur    float64
}

type neighbours struct{ left, right, before, after *point }

func (p *painter) texel(i int, at *point, by *neighbours) {
	x, y, z, steep := by.normal(&at.dir)
	// Distances to the water, in texels.
	sea := inTexels(at.shore, by.right.shore-by.left.shore, by.after.shore-by.before.shore)
	floe := inTexels(at.ice, by.right.ice-by.left.ice, by.after.ice-by.before.ice)
	river := 2.0
	if at.bank < noBank {
		// A river narrower than a texel would break up into specks of water, so it only tints the land.
		river = at.bank/p.spacing + 2*unit(1-at.half/(0.6*p.spacing))
	}

	c := coat{palette: p.palette, blur: p.blur}
	if sea > -0.5 {
		// Coarse texels miss the small cliffs, and would lose their rock from afar.
		c.land(&at.sample, steep+0.42*at.rugged*at.rugged*unit(p.blur*p.blur))
		if at.bank < noBank {
			c.cover(runningWater, unit(0.5-at.bank/p.spacing+0.4*unit(river))*unit(5*at.half/p.spacing))
		}
	}
	if sea < 0.5 {
		water := coat{palette: p.palette}
		if floe > 0 {
			water.frozen(at.ice)
		} else {
			water.sea(&at.sample)
		}
		c.over(&water, unit(0.5-sea))
	}
	c.write(p.Colors[4*i:])
	p.Colors[4*i+3] = max(min(waterByte(sea), waterByte(floe)), waterByte(river))
	slope := p.Slopes[4*i : 4*i+4]
	slope[0], slope[1], slope[2], slope[3] = toByte(127.5*x+127.5), toByte(127.5*y+127.5), toByte(127.5*z+127.5), c.terrain
	p.Heights[i] = float32(at.height)
}

func waterByte(texels float64) byte { return toByte(127.75 - 64*texels) }

// over lays a share of another coat on c.
func (c *coat) over(other *coat, share float64) {
	c.r, c.g, c.b = mix(c.r, other.r, share), mix(c.g, other.g, share), mix(c.b, other.b, share)
	if share >= 0.5 {
		c.terrain = other.terrain
	}
}

// inTexels is how far a value is from its zero, up to 2, given its changes over two texels each way.
func inTexels(value, across, along float64) float64 {
	change := across*across + along*along
	if value*value >= change {
		return math.Copysign(2, value)
	}
	return 2 * value / math.Sqrt(change)
}

// normal returns the unit normal between the neighbours, and the tangent of the slope.
func (n *neighbours) normal(up *mgl64.Vec3) (x, y, z, steep float64) {
	if n.left.height+n.right.height+n.before.height+n.after.height == 0 {
		return up[0], up[1], up[2], 0
	}
	span := func(from, to *point) (x, y, z float64) {
		a, b := Radius+from.height, Radius+to.height
		return to.dir[0]*b - from.dir[0]*a, to.dir[1]*b - from.dir[1]*a, to.dir[2]*b - from.dir[2]*a
	}
	ax, ay, az := span(n.left, n.right)
	bx, by, bz := span(n.before, n.after)
	x, y, z = ay*bz-az*by, az*bx-ax*bz, ax*by-ay*bx
	square, rise := x*x+y*y+z*z, x*up[0]+y*up[1]+z*up[2]
	per := math.Copysign(1/math.Sqrt(square), rise)
	return x * per, y * per, z * per, math.Sqrt(math.Abs(square/(rise*rise) - 1))
}
