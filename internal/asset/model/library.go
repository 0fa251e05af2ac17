// Package model builds what is drawn from the records of the data files: meshes,
// textures, levels of detail, and whole models dressed as a server describes them.
//
// Everything that it returns is immutable and may be shared between goroutines.
// A record that is missing or makes no sense costs only the piece that needed it.
package model

import (
	"slices"
	"time"
	"weak"

	"acdream/dat"
)

// Library builds models from a set of data files, and keeps their pieces so that
// each is built once. Any number of goroutines may use it, each through its own Job.
type Library struct {
	dats  *dat.Set
	cache cache
	// survivors is apart, as its cleanups would otherwise keep the whole Library alive.
	survivors *survivors
	texels    *Library // of bare models, or nil
}

// NewLibrary returns a Library that keeps about budgetBytes of what it has built.
func NewLibrary(dats *dat.Set, budgetBytes int64) *Library {
	return &Library{
		dats: dats, cache: cache{budgetBytes: budgetBytes, entries: map[assetKey]*entry{}},
		survivors: &survivors{textures: map[uint64]weak.Pointer[Texture]{}},
	}
}

// Stats takes no lock, so the main thread may call it.
func (l *Library) Stats() Stats { return l.cache.stats() }

// Job returns a view of l for one goroutine. It needs no closing.
func (l *Library) Job() *Job { return &Job{library: l} }

// Cost is what a Job's calls have taken so far.
type Cost struct {
	Hits, Misses     int
	BytesRead        int64
	Meshes, Textures time.Duration
}

// Job builds things from a Library. Its methods block while another Job is
// building a piece that they need.
type Job struct {
	Cost Cost

	library *Library
	held    []*entry // fetched by the calls in progress, outermost first
	// lastImage saves reading a record twice, to key a texture and then to build it.
	lastImage *dat.RenderSurface

	texels *Job       // nil unless it makes bare models
	wholes []*Texture // keeps what it has built among the survivors, until Whole is asked
}

// epsilon is the amount below which the game treats a quantity as zero.
const epsilon = 0.0002

type box[T any] struct {
	value T
	bytes int64
}

func (b box[T]) size() int64 { return b.bytes }

// fetch returns an asset from the cache, building it if nobody has. It stays
// held until the enclosing build takes it as a part, or until letGo.
//
// Waiting for another Job cannot deadlock, since a build fetches only assets
// that are simpler than its own.
func fetch[T any](j *Job, key assetKey, build func() (value T, bytes int64, err error)) (T, error) {
	key.bare = j.texels != nil && key.kind.hasTextures()
	for {
		e, isNew := j.library.cache.hold(key)
		j.held = append(j.held, e)
		if isNew {
			j.Cost.Misses++
			j.build(e, func() (asset, error) {
				value, bytes, err := build()
				return box[T]{value, bytes}, err
			})
		} else {
			j.Cost.Hits++
			<-e.built
		}
		if e.asset != nil || e.err != nil {
			b, _ := e.asset.(box[T])
			return b.value, e.err
		}
		// Its builder panicked, which says nothing of the data: try it here.
	}
}

func (j *Job) build(e *entry, build func() (asset, error)) {
	mark := len(j.held)
	defer func() { // also on a panic, which must not strand those waiting
		e.parts = slices.Clone(j.held[mark:])
		j.held = slices.Delete(j.held, mark, len(j.held))
		j.library.cache.finish(e)
	}()
	if built, err := build(); err != nil {
		e.err = err
	} else {
		e.asset = built
	}
}

// letGo releases what has been fetched since len(j.held) was mark. Every
// exported method defers it, and so does a build for what it only consults.
func (j *Job) letGo(mark int) {
	j.library.cache.release(j.held[mark:])
	j.held = slices.Delete(j.held, mark, len(j.held))
}

// addSince adds the time since start to a total, when deferred.
func addSince(total *time.Duration, start time.Time) { *total += time.Since(start) }
