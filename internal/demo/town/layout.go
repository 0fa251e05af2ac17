package town

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/town/material"
	"acdream/internal/demo/town/prop"
	"acdream/internal/demo/town/room"
	"acdream/internal/outdoors/land"
)

// The turns that make the front of a house or prop face each way.
const south, east, north, west = 0, 90, 180, 270

// middleM is where a site's roads cross, and roadM is half their width.
const middleM, roadM = land.BlockSize / 2, 5

// A layout places things on one site. Its frames are measured from the corner
// of the site's landblock, at ground level, and may reach into the next ones.
type layout struct {
	*Builder
	*prop.Props
	Site
	trees  []uint32
	random *rand.Rand
	infos  map[land.Block]*dat.LandBlockInfo
}

func spot(x, y, turn float32) dat.Frame { return kit.Frame(x, y, 0, turn) }

// beside returns a spot that is measured from another.
func beside(from dat.Frame, x, y, turn float32) dat.Frame { return kit.Within(from, spot(x, y, turn)) }

func (l *layout) oneOf(variants []uint32) uint32 { return variants[l.random.IntN(len(variants))] }

func (l *layout) between(low, high float32) float32 { return low + (high-low)*l.random.Float32() }

// locate returns the landblock that a spot is in, with its record and the spot's frame there.
func (l *layout) locate(at dat.Frame) (land.Block, *dat.LandBlockInfo, dat.Frame) {
	blocks := func(metres float32) int { return int(math.Floor(float64(metres / land.BlockSize))) }
	// Rounding keeps a spot on a border from landing just outside both landblocks.
	for axis := range 2 {
		at.Origin[axis] = float32(math.Round(float64(at.Origin[axis])*256) / 256)
	}
	block, _ := land.BlockAt(l.Block.X()+blocks(at.Origin.X()), l.Block.Y()+blocks(at.Origin.Y()))
	if l.infos[block] == nil {
		l.infos[block] = &dat.LandBlockInfo{ID: block.Cell(dat.LandBlockInfoSuffix)}
	}
	at.Origin = at.Origin.Add(l.Block.OffsetFrom(block)).Add(mgl32.Vec3{0, 0, l.GroundM})
	return block, l.infos[block], at
}

// put places a static object.
func (l *layout) put(model uint32, at dat.Frame) {
	_, info, frame := l.locate(at)
	info.Objects = append(info.Objects, dat.Stab{ID: model, Frame: frame})
}

// build places a building, with its rooms if it has any.
func (l *layout) build(shell uint32, rooms room.Plan, at dat.Frame) {
	block, info, frame := l.locate(at)
	portals := l.rooms.Build(rooms, room.Site{Block: block, Frame: frame, First: uint16(dat.FirstEnvCell + info.NumCells)})
	info.NumCells += uint32(len(rooms))
	info.Buildings = append(info.Buildings, dat.Building{ModelID: shell, Frame: frame, NumLeaves: l.catalog.Leaves(shell), Portals: portals})
}

func (l *layout) finish() {
	for _, block := range slices.Sorted(maps.Keys(l.infos)) {
		l.catalog.PutIn(dat.Cell, l.infos[block].ID, l.infos[block])
	}
}

type paving struct {
	surface      uint32
	width, depth float32
}

// pave lays a rectangle of stones round a spot.
func (l *layout) pave(surface uint32, width, depth float32, at dat.Frame) {
	key := paving{surface, width, depth}
	if l.pavings[key] == 0 {
		l.pavings[key] = prop.Paving(l.catalog, surface, width, depth)
	}
	l.put(l.pavings[key], at)
}

// run places lengths of fence or hedge end to end, from a spot along its x axis.
func (l *layout) run(model uint32, from dat.Frame, count int) {
	for i := range count {
		l.put(model, beside(from, (float32(i)+0.5)*prop.FenceM, 0, 0))
	}
}

// frontage dresses the front of a house, clear of its door. Trade picks its sign and goods.
func (l *layout) frontage(d design, at dat.Frame, trade int) {
	width, depth := d.Size()
	wall := beside(at, 0, -depth/2, 0)
	l.put(material.Pick(l.Planters, trade), beside(wall, d.DoorX()+1.7, -0.75, 0))
	if trade%2 == 0 {
		l.put(material.Pick(l.Signs, trade/2), beside(wall, d.DoorX()+1.5, 0, 0))
	} else if width > 6 {
		l.put(l.Bench, beside(wall, d.DoorX()-3, -0.5, 0))
	}
}

// yardThing returns something for a back yard. It stays within 3.2 m of its origin along each axis.
func (l *layout) yardThing() uint32 {
	return l.oneOf([]uint32{l.Garden, l.Garden, l.Haystack, l.Woodpile, l.oneOf(l.Carts), l.oneOf(l.Piles), l.oneOf(l.trees), l.oneOf(l.trees)})
}
