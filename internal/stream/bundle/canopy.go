package bundle

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/land"
)

// Canopy is the look of the scenery from afar, at every second vertex of the map.
type Canopy struct {
	// Levels is a mip chain of RGBA from far.HalfSize square, with a row for each X.
	// Alpha is the share of the ground that is hidden, and multiplies the colour.
	Levels [][]byte
}

// Key implements Bundle.
func (*Canopy) Key() Key { return CanopyKey }

// Bytes implements Bundle.
func (*Canopy) Bytes() int64 { return 4 * far.HalfSize * far.HalfSize * 4 / 3 }

// wood is what grows, on average, round a vertex of one kind.
type wood struct {
	known    bool
	texel    [4]uint8
	steepest float32 // the least z of the normal of ground that it grows on
}

func (l *load) canopy(relief *Relief) (*Canopy, error) {
	const side = land.BlockCells / 2
	texels := make([]byte, 4*far.HalfSize*far.HalfSize)
	var woods [1 << 10]wood // by terrain type and scene slot
	for b := range land.Block(0).Window(land.Blocks) {
		if err := l.ctx.Err(); err != nil {
			return nil, err
		}
		record, err := l.landBlock(b)
		if err != nil {
			continue
		}
		for i := range side * side {
			word := land.Word(record.Terrain[2*(i/side)*(land.BlockCells+1)+2*(i%side)])
			w := &woods[word.Type()<<5|word.SceneSlot()]
			if !w.known {
				*w = l.woodOf(word)
			}
			x, y := b.X()*side+i/side, b.Y()*side+i%side
			if w.texel[3] > 0 && !word.Road() && relief.Paint.Normal(2*x, 2*y)[2] >= w.steepest {
				copy(texels[4*(x*far.HalfSize+y):], w.texel[:])
			}
		}
	}
	return &Canopy{far.Chain(texels, far.HalfSize, 4)}, nil
}

func (l *load) woodOf(word land.Word) wood {
	var (
		color          mgl32.Vec3
		area, steepest float32
	)
	scenes := land.SceneChoices(l.desc, word)
	for _, id := range scenes {
		scene := l.assets.Scene(id)
		if scene == nil {
			continue
		}
		for i := 0; i < len(scene.Objects) && l.ctx.Err() == nil; i++ {
			o := &scene.Objects[i]
			if o.WeenieObj != 0 || !(o.Frequency > 0 && o.MinScale > 0 && o.MaxScale > 0 && o.MinScale+o.MaxScale < 2*maxImpostorScale) {
				continue
			}
			if p, _ := l.assets.Portrait(model.Look{ID: o.ObjectID}); p != nil {
				hidden := min(o.Frequency, 1) * p.AreaM2 * o.MinScale * o.MaxScale
				color = color.Add(p.Color.Mul(hidden))
				steepest += o.MinSlope * hidden
				area += hidden
			}
		}
	}
	w := wood{known: true}
	if area > 0 {
		// Crowns that fall at random overlap.
		share := 1 - float32(math.Exp(float64(-area/float32(len(scenes))/(land.CellSize*land.CellSize))))
		for channel, value := range color.Mul(1 / area).Vec4(1) {
			w.texel[channel] = uint8(0xFF * share * value)
		}
		w.steepest = steepest / area
	}
	return w
}
