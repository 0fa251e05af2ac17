package bundle

import (
	"errors"
	"fmt"
	"slices"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/interior"
	"acdream/internal/outdoors/ground"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
)

// Landblock is all that drawing and physics need of one landblock, measured
// from its own corner.
type Landblock struct {
	Block    land.Block
	Terrain  *land.Terrain
	Ground   *ground.Mesh
	Interior *interior.Graph
	Solid    *physics.Set
	Statics
	// Dungeon tells that it is all rooms, from which no other landblock shows.
	Dungeon bool
	// Faults are the first few of the things that had to be left out.
	Faults []error
	// Textures are the whole ones, if those of Shapes are bare.
	Textures []*model.Texture

	bytes int64
	slim  *Landblock // the same without Textures, or nil
}

// Key implements Bundle.
func (b *Landblock) Key() Key { return LandblockKey(b.Block) }

// Bytes implements Bundle.
func (b *Landblock) Bytes() int64 { return b.bytes }

// records are a landblock as the dats have it.
type records struct {
	terrain *dat.LandBlock
	info    *dat.LandBlockInfo
	rooms   []interior.Room
}

func (l *load) landblock(block land.Block) (*Landblock, error) {
	r, err := l.read(block)
	if err != nil {
		return nil, err
	}

	done := timed(&l.cost.Terrain)
	b := &Landblock{Block: block, Terrain: land.NewTerrain(r.terrain, &l.desc.LandDefs.LandHeightTable)}
	b.Ground = ground.Build(b.Terrain, &l.desc.TexMerge)
	var faults []error
	b.Interior, faults = interior.Build(r.rooms, r.info.Buildings)
	l.fault(faults...)
	b.Dungeon = isDungeon(r, b.Interior)
	done()

	p := placer{load: l, models: map[placeKey]*model.Model{}}
	p.placeOutdoors(b.Terrain, r.info)
	lights := interior.StaticLights(b.Interior, p.setup)
	walls := p.placeIndoors(b.Interior, lights)
	if err := l.ctx.Err(); err != nil {
		return nil, err
	}

	defer timed(&l.cost.Arrange)()
	physics.Spread(b.Interior, p.objects)
	b.Solid = physics.NewSet(b.Terrain, b.Interior, p.objects).Guarded(r.info.Restrictions)
	b.Statics = arrange(p.objects, p.shells, b.Interior, walls, lights)
	b.Faults = l.faults
	b.bytes = b.Ground.Bytes() + b.Statics.bytes()
	return l.withTextures(b)
}

func (l *load) read(block land.Block) (r records, err error) {
	defer timed(&l.cost.Read)()
	if r.terrain, err = l.landBlock(block); errors.Is(err, dat.ErrNotFound) {
		return r, ErrAbsent
	} else if err != nil {
		return r, err
	}
	r.info, err = l.dats.LandBlockInfo(block.Cell(dat.LandBlockInfoSuffix))
	if errors.Is(err, dat.ErrNotFound) {
		r.info = &dat.LandBlockInfo{}
	} else if err != nil {
		return r, err
	}
	// The directory is asked, because retail's cell counts are sometimes too low.
	for cell, err := range l.dats.EnvCells(block.Cell(0)) {
		var environment *dat.Environment
		if err == nil {
			environment, err = l.assets.Environment(dat.EnvironmentBase + uint32(cell.EnvironmentID))
		}
		if l.fault(err); err == nil {
			r.rooms = append(r.rooms, interior.Room{Record: cell, Environment: environment})
		}
	}
	return r, nil
}

func isDungeon(r records, g *interior.Graph) bool {
	for i := range g.Cells {
		if g.Cells[i].SeenOutside {
			return false
		}
	}
	return len(g.Cells) > 0 && len(r.info.Buildings) == 0 && r.terrain.Height == [81]uint8{}
}

// placer gathers a landblock's objects with their models.
type placer struct {
	*load
	models  map[placeKey]*model.Model // spares the shared cache's lock
	objects []physics.Object
	shells  []int // for each building, its place in objects, or -1
}

type placeKey struct {
	id    uint32
	shell bool
}

func (p *placer) lookUp(key placeKey) *model.Model {
	m, known := p.models[key]
	if !known && key.id != 0 && p.ctx.Err() == nil {
		m = p.model(model.Look{ID: key.id, Shell: key.shell})
		p.models[key] = m
	}
	return m
}

// place returns the object's index, or -1 if it cannot be drawn.
func (p *placer) place(id uint32, o physics.Object) int {
	const farthest = 1e5 // metres; also refuses NaN
	o.Model = p.lookUp(placeKey{id, o.Shell})
	if o.Model == nil {
		return -1
	}
	if !(o.Frame.Origin.Len() < farthest && o.Frame.Rotation.Len() < farthest && o.Scale > 0 && o.Scale < farthest) {
		p.fault(fmt.Errorf("%08X cannot be placed at %v, turned by %v and scaled by %v", id, o.Frame.Origin, o.Frame.Rotation, o.Scale))
		return -1
	}
	p.objects = append(p.objects, o)
	return len(p.objects) - 1
}

func (p *placer) placeOutdoors(terrain *land.Terrain, info *dat.LandBlockInfo) {
	p.shells = slices.Repeat([]int{-1}, len(info.Buildings))
	for _, s := range p.outdoors(terrain, info) {
		frame := dat.Frame{Origin: s.Origin, Rotation: s.Rotation}
		index := p.place(s.ID, physics.Object{Frame: frame, Scale: s.Scale, Cell: interior.Outside, Shell: s.building >= 0})
		if s.building >= 0 {
			p.shells[s.building] = index
		}
	}
}

// setup returns nil for a bare GfxObj, and for what cannot be read.
func (p *placer) setup(id uint32) *dat.Setup {
	if m := p.lookUp(placeKey{id: id}); m != nil {
		return m.Setup
	}
	return nil
}

// placeIndoors returns each cell's own mesh, which may be nil.
func (p *placer) placeIndoors(g *interior.Graph, lights []interior.Light) []*model.Skin {
	baked := interior.WallLights(g, lights)
	walls := make([]*model.Skin, len(g.Cells))
	for i := 0; i < len(walls) && p.ctx.Err() == nil; i++ {
		record := g.Cells[i].Record
		skin, err := p.assets.Cell(record, baked[i])
		p.fault(err)
		walls[i] = skin
		for _, s := range record.StaticObjects {
			p.place(s.ID, physics.Object{Frame: s.Frame, Scale: 1, Cell: interior.Index(i)})
		}
	}
	return walls
}
