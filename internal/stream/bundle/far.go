package bundle

import (
	"cmp"

	"acdream/dat"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/ground"
	"acdream/internal/outdoors/land"
	"acdream/internal/outdoors/planet"
)

// Relief is the shape and colour of the whole map, from which patches are cut.
type Relief struct {
	*far.Relief
	Paint *far.Paint
	Apron []ground.Vertex

	slim *Relief // the same without the images of its Paint, or nil
}

// Slim returns the relief without the images of its Paint, the same one each time.
func (r *Relief) Slim() *Relief { return cmp.Or(r.slim, r) }

// Key implements Bundle.
func (*Relief) Key() Key { return ReliefKey }

// Bytes implements Bundle.
func (r *Relief) Bytes() int64 { return r.Relief.Bytes() + r.Paint.Bytes() }

func (l *load) relief() (*Relief, error) {
	if r := l.built.Load(); r != nil {
		return r, nil
	}
	heights, paint := far.NewHeights(&l.desc.LandDefs.LandHeightTable), far.NewPaint(l.farColors())
	done := timed(&l.cost.Read)
	for x := range land.Blocks {
		if err := l.ctx.Err(); err != nil {
			return nil, err
		}
		for y := range land.Blocks {
			// One that cannot be read stays level, and is reported if it is visited.
			b, _ := land.BlockAt(x, y)
			if record, err := l.landBlock(b); err == nil {
				heights.Set(b, &record.Height)
				paint.Set(b, &record.Terrain)
			}
		}
	}
	done()

	defer timed(&l.cost.Terrain)()
	relief := far.NewRelief(heights)
	paint.Finish(relief)
	r := &Relief{Relief: relief, Paint: paint, Apron: planet.Apron(relief.SeaLevel())}
	if l.slim {
		r.slim = &Relief{Relief: relief, Paint: paint.Slim(), Apron: r.Apron}
		return r, nil
	}
	l.built.CompareAndSwap(nil, r)
	return l.built.Load(), nil
}

func (l *load) landBlock(b land.Block) (*dat.LandBlock, error) {
	const recordBytes = 252
	l.cost.BytesRead += recordBytes
	return l.dats.LandBlock(b.Cell(dat.LandBlockSuffix))
}

// Patch is the four children of a tile.
type Patch struct {
	Tile     far.Tile
	Vertices []ground.Vertex // far.TileVertices for each child
	// Ground is the textured terrain of children that are single landblocks. It
	// is nil for one that cannot be read.
	Ground [4]*ground.Mesh
	Wet    [4]bool // which children may show water
}

// Key implements Bundle.
func (p *Patch) Key() Key { return PatchKey(p.Tile) }

// Bytes implements Bundle.
func (p *Patch) Bytes() int64 {
	bytes := int64(len(p.Vertices) * ground.VertexBytes)
	for _, m := range p.Ground {
		if m != nil {
			bytes += m.Bytes()
		}
	}
	return bytes
}

func (l *load) patch(t far.Tile, relief *Relief) *Patch {
	defer timed(&l.cost.Terrain)()
	p := &Patch{Tile: t, Vertices: relief.Vertices(t)}
	for i := range p.Wet {
		p.Wet[i] = relief.Paint.Wet(t.Child(i))
	}
	if t.Level > 1 {
		return p
	}
	for i := range p.Ground {
		if b, onMap := t.Child(i).Block(); onMap {
			if record, err := l.landBlock(b); err == nil {
				p.Ground[i] = ground.Build(land.NewTerrain(record, &l.desc.LandDefs.LandHeightTable), &l.desc.TexMerge)
				p.Ground[i].Relight(relief.Paint.Normal)
			}
		}
	}
	return p
}
