package geology

import (
	"context"
	"fmt"
	"math"
	"unsafe"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	cellMetres = 3500
	// marginMetres is the margin beyond its plate that a field's grid covers: the
	// blend, and the cells that interpolation reads.
	marginMetres = blendMetres + 26_000
)

// A Field is one plate after erosion: a grid of heights and climates, and the
// rivers on it. The grid lies in the plate's own tangent plane, so the edges
// of the cube mean nothing to it.
type Field struct {
	grid
	cells  []cell
	rivers rivers
	detail noise
}

// A cell is packed, for a planet has a million of them.
type cell struct {
	height uint16 // in heightUnits
	inland int16  // in metres; it saturates
	weight uint8  // this field's say in the surface
	rugged uint8
	wet    uint8
	warmth int8 // in warmthUnits
}

const (
	heightUnit = 0.1
	warmthUnit = 0.3
)

// Bytes is the memory that f holds.
func (f *Field) Bytes() int64 {
	return int64(unsafe.Sizeof(*f)) + int64(len(f.cells))*int64(unsafe.Sizeof(cell{})) + f.rivers.bytes()
}

// A grid is a rectangle of cells, projected straight down on to the sphere.
type grid struct {
	up, east, north mgl64.Vec3
	west, south     float64 // the first cell, in cells from up
	width, height   int
}

// project returns a direction's coordinates in cells.
func (g *grid) project(dir *mgl64.Vec3) (x, y float64) {
	const cells = float64(Radius) / cellMetres
	return dot(dir, &g.east)*cells - g.west, dot(dir, &g.north)*cells - g.south
}

func (g *grid) direction(x, y float64) mgl64.Vec3 {
	const radians = float64(cellMetres) / Radius
	x, y = (x+g.west)*radians, (y+g.south)*radians
	z := math.Sqrt(1 - x*x - y*y)
	return mgl64.Vec3{
		g.east[0]*x + g.north[0]*y + g.up[0]*z,
		g.east[1]*x + g.north[1]*y + g.up[1]*z,
		g.east[2]*x + g.north[2]*y + g.up[2]*z,
	}
}

// gridOf returns a grid that holds a plate and its apron.
func (p *plates) gridOf(plate int) grid {
	const (
		stride = 6   // cells between probes
		reach  = 180 // cells; farther than any plate extends
	)
	g := grid{up: p.sites[plate]}
	g.east, g.north = tangents(g.up)
	west, south, east, north := 0, 0, 0, 0
	var at place
	for y := -reach; y <= reach; y += stride {
		for x := -reach; x <= reach; x += stride {
			if x >= west && x <= east && y >= south && y <= north {
				continue
			}
			dir := g.direction(float64(x), float64(y))
			p.locate(&dir, &at)
			if p.marginIn(plate, &at) > -marginMetres {
				west, east = min(west, x), max(east, x)
				south, north = min(south, y), max(north, y)
			}
		}
	}
	g.west, g.south = float64(west-stride), float64(south-stride)
	g.width, g.height = east-west+2*stride+1, north-south+2*stride+1
	return g
}

// Erode runs the erosion and hydrology of one field. It returns early with
// ctx's error.
func (w *World) Erode(ctx context.Context, field int) (*Field, error) {
	if field < 0 || field >= MaxFields {
		return nil, fmt.Errorf("no field %d: a planet has %d", field, MaxFields)
	}
	f := &Field{grid: w.plates.gridOf(field), detail: w.detail + noise(scramble(uint32(field)))}
	f.cells = make([]cell, f.width*f.height)
	b := newBasin(f)
	for y := range f.height {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		w.layRow(field, b, y)
	}
	if err := b.erode(ctx); err != nil {
		return nil, err
	}
	f.rivers = b.rivers()
	b.store()
	return f, nil
}

// layRow fills a row of a field and of its basin with bedrock.
func (w *World) layRow(field int, b *basin, y int) {
	f := b.field
	at, skip := place{plate: field}, 0
	for x := range f.width {
		i := y*f.width + x
		f.cells[i].inland = -shelfMetres
		if skip--; skip > 0 || x < 2 || y < 2 || x >= f.width-2 || y >= f.height-2 {
			continue
		}
		dir := f.direction(float64(x), float64(y))
		w.plates.locate(&dir, &at)
		margin := w.plates.marginIn(field, &at)
		if margin < -marginMetres {
			skip = int((-marginMetres - margin) / (2.5 * w.plates.warp.stretch * cellMetres))
			continue
		}
		rock := w.bedrock(&dir, &at)
		skip = rock.deepAhead(cellMetres)
		f.cells[i] = cell{
			inland: int16(mgl64.Clamp(rock.inland, -shelfMetres, math.MaxInt16)),
			weight: uint8(255 * step(-blendMetres, blendMetres, margin)),
			rugged: uint8(255 * rock.rugged),
			wet:    uint8(255 * rock.wet),
			warmth: int8(mgl64.Clamp(rock.warmth/warmthUnit, -127, 127)),
		}
		b.lay(i, &rock, margin)
	}
}
