package bundle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/messages/play"
)

// ErrAbsent reports a landblock that the dats do not have. It is no fault.
var ErrAbsent = errors.New("there is no such landblock")

// Source builds bundles from one set of dats. It is safe for concurrent use.
type Source struct {
	dats    *dat.Set
	library *model.Library
	// This is read once, by whichever load first needs it.
	region func() (*dat.RegionDesc, error)
	colors colorSource
	// built is the relief, kept unless slim so that a restart need not read the whole map again.
	built atomic.Pointer[Relief]
	slim  bool
}

// NewSource returns a Source whose loads share about assetBytes of meshes and textures.
func NewSource(dats *dat.Set, assetBytes int64) *Source {
	return &Source{
		dats:    dats,
		library: model.NewLibrary(dats, assetBytes),
		region:  sync.OnceValues(func() (*dat.RegionDesc, error) { return readRegion(dats) }),
	}
}

// Slimming has landblocks and the relief carry their texels apart, for Slim to drop.
// Its loads share about texelBytes of the landblocks'. It must precede any Load.
func (s *Source) Slimming(texelBytes int64) *Source {
	s.slim = true
	s.library.WithBareModels(texelBytes)
	return s
}

// Assets is the state of the shared cache.
func (s *Source) Assets() model.Stats { return s.library.Stats() }

// Job says what to load.
type Job struct {
	Key    Key
	Look   model.Look // for a model
	Relief *Relief    // for a patch, a shade or the canopy
	Icons  []play.Icon
	Planet *Planet
}

// Cost is where a load's time went.
type Cost struct {
	model.Cost
	Read, Terrain, Scenery, Arrange time.Duration
	Erosion, Generation             time.Duration // of the planet
}

// load is one Job being done.
type load struct {
	*Source
	ctx    context.Context
	desc   *dat.RegionDesc
	assets *model.Job
	cost   Cost
	faults []error
}

// Load builds a bundle. It ends early, with ctx's error, if that is cancelled.
func (s *Source) Load(ctx context.Context, job Job) (Bundle, Cost, error) {
	desc, err := s.region()
	if err != nil {
		return nil, Cost{}, err
	}
	l := &load{Source: s, ctx: ctx, desc: desc, assets: s.library.Job()}
	if kind := job.Key.Kind(); kind == KindLandblock || kind == KindImpostors || kind == KindCanopy {
		l.assets = s.library.BareJob()
	}
	b, err := l.build(job)
	records := l.cost.BytesRead
	l.cost.Cost = l.assets.Cost
	l.cost.BytesRead += records
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return nil, l.cost, fmt.Errorf("%v: %w", job.Key, err)
	}
	return b, l.cost, nil
}

func (l *load) build(job Job) (Bundle, error) {
	if OfPlanet(job.Key) {
		return l.planet(job.Key, job.Planet)
	}
	switch job.Key.Kind() {
	case KindRegion:
		return l.regionBundle(), nil
	case KindRelief:
		return l.relief()
	case KindPatch:
		return l.patch(job.Key.Tile(), job.Relief), nil
	case KindLandblock:
		return l.landblock(job.Key.Block())
	case KindShade:
		return l.shade(job.Key, job.Relief), nil
	case KindImpostors:
		return l.impostors(job.Key.Tile()), nil
	case KindCanopy:
		return l.canopy(job.Relief)
	case KindIcons:
		return l.icons(job), nil
	default:
		m, err := l.assets.Model(job.Look)
		return &Model{Model: m, key: job.Key}, err
	}
}

// maxFaults bounds the list of one bundle's faults.
const maxFaults = 16

func (l *load) fault(errs ...error) {
	for _, err := range errs {
		if err != nil && len(l.faults) < maxFaults {
			l.faults = append(l.faults, err)
		}
	}
}

// timed adds the time until the returned function is called to a total.
func timed(total *time.Duration) func() {
	start := time.Now()
	return func() { *total += time.Since(start) }
}

// Model is the bundle of one server object's look.
type Model struct {
	*model.Model
	key Key
}

// Key implements Bundle.
func (m *Model) Key() Key { return m.key }
