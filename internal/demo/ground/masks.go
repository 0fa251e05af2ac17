package ground

import "acdream/internal/demo/kit/paint"

// A mask's code names the corners of the cell that it covers when not rotated.
const (
	northWest = 8
	westSide  = 9
	diagonal  = 10 // north-west to south-east
)

// roadHalfWidth is the 5 m either side of a road's line within which no scenery stands, as a share of a cell.
const roadHalfWidth = 5.0 / 24

// An outline gives how far outside a shape a point of the cell lies, with u running east and v south.
type outline func(u, v float32) float32

// cornerOutline is halfway between a chamfer and a quarter circle, which keeps both slanting
// shores and lone ponds in shape. Like sideOutline, it meets the cell's edges at their middles.
func cornerOutline(u, v float32) float32 { return (u+v+paint.Hypot(u, v))/2 - 0.5 }
func sideOutline(u, _ float32) float32   { return u - 0.5 }

func roadSideOutline(u, _ float32) float32     { return u - roadHalfWidth }
func roadDiagonalOutline(u, v float32) float32 { return max(u-v, v-u) - roadHalfWidth }
func roadCornerOutline(u, v float32) float32   { return u + v - roadHalfWidth }

// fray is how an outline is roughened, in shares of a cell.
type fray struct{ wander, tufts, feather float32 }

// mask paints an outline as a blend mask: 0 inside, where the layer shows, and 1 outside.
func (b *brush) mask(shape outline, f fray) *paint.Canvas {
	du, dv := b.random.Float32(), b.random.Float32()
	return paint.New(size, size, func(u, v float32) paint.Color {
		// The outline is true at the cell's edges, where it must meet any other mask at any rotation.
		inset := min(u, v, 1-u, 1-v)
		wander := f.wander * (b.broad.At(u/2+du, v/2+dv) - 0.5) * paint.Smooth(0, 0.2, inset)
		tufts := f.tufts * (0.7*b.mottle.At(u+du, v+dv) + 0.3*b.grain.At(u, v) - 0.5) * paint.Smooth(-0.01, 0.02, inset)
		keep := paint.Smooth(-f.feather, f.feather, shape(u, v)+wander+tufts)
		return paint.Color{R: keep, G: keep, B: keep, A: keep}
	})
}
