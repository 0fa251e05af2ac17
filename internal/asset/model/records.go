package model

import (
	"slices"

	"acdream/dat"
	"acdream/internal/outdoors/land"
)

// How many times its stored size a record takes once decoded, roughly.
const (
	flatRecord   = 1 // arrays of numbers
	nestedRecord = 3 // slices of slices, and trees
	roomRecord   = 5 // many small polygons, each with slices
)

// record returns a decoded record of the portal file, of the type that base names.
func record[T any](j *Job, base, id uint32, growth int64, read func(uint32) (*T, error)) (*T, error) {
	// With base in the key, an id of the wrong type cannot find another's record.
	return fetch(j, keyOf(kindRecord, uint64(base)<<32|uint64(id)), func() (*T, int64, error) {
		r, err := read(id)
		if err != nil {
			return nil, 0, err
		}
		entry, _, err := j.library.dats.Portal.Lookup(id)
		j.Cost.BytesRead += int64(entry.Size)
		return r, growth * int64(entry.Size), err
	})
}

func (j *Job) gfxObj(id uint32) (*dat.GfxObj, error) {
	return record(j, dat.GfxObjBase, id, nestedRecord, j.library.dats.GfxObj)
}

func (j *Job) setup(id uint32) (*dat.Setup, error) {
	return record(j, dat.SetupBase, id, flatRecord, j.library.dats.Setup)
}

func (j *Job) animation(id uint32) (*dat.Animation, error) {
	return record(j, dat.AnimationBase, id, flatRecord, j.library.dats.Animation)
}

func (j *Job) palette(id uint32) (*dat.Palette, error) {
	return record(j, dat.PaletteBase, id, flatRecord, j.library.dats.Palette)
}

func (j *Job) surface(id uint32) (*dat.Surface, error) {
	return record(j, dat.SurfaceBase, id, flatRecord, j.library.dats.Surface)
}

func (j *Job) motionTable(id uint32) (*dat.MotionTable, error) {
	return record(j, dat.MotionTableBase, id, nestedRecord, j.library.dats.MotionTable)
}

func (j *Job) degradeTable(id uint32) (*dat.GfxObjDegradeInfo, error) {
	return record(j, dat.GfxObjDegradeInfoBase, id, flatRecord, j.library.dats.GfxObjDegradeInfo)
}

func (j *Job) physicsScript(id uint32) (*dat.PhysicsScript, error) {
	return record(j, dat.PhysicsScriptBase, id, nestedRecord, j.library.dats.PhysicsScript)
}

func (j *Job) physicsScriptTable(id uint32) (*dat.PhysicsScriptTable, error) {
	return record(j, dat.PhysicsScriptTableBase, id, nestedRecord, j.library.dats.PhysicsScriptTable)
}

func (j *Job) particleEmitter(id uint32) (*dat.ParticleEmitter, error) {
	return record(j, dat.ParticleEmitterBase, id, flatRecord, j.library.dats.ParticleEmitter)
}

func isGfxObj(id uint32) bool { return id&dat.TypeMask == dat.GfxObjBase }

// Environment returns a set of room shapes, decoded once for all the cells that use it.
func (j *Job) Environment(id uint32) (*dat.Environment, error) {
	defer j.letGo(len(j.held))
	return record(j, dat.EnvironmentBase, id, roomRecord, j.library.dats.Environment)
}

// Scene returns a scene, or nil if it cannot be read. With Footprint it makes a
// Job a land.ScenerySource.
func (j *Job) Scene(id uint32) *dat.Scene {
	defer j.letGo(len(j.held))
	scene, err := record(j, dat.SceneBase, id, flatRecord, j.library.dats.Scene)
	if err != nil {
		return nil
	}
	return scene
}

// Footprint returns the spheres that keep a model inside its landblock. One that
// cannot be read has none, and is reported when its Model is asked for.
func (j *Job) Footprint(id uint32) []dat.Sphere {
	defer j.letGo(len(j.held))
	spheres, _ := fetch(j, keyOf(kindFootprint, uint64(id)), func() ([]dat.Sphere, int64, error) {
		defer j.letGo(len(j.held))
		spheres, err := j.footprint(id)
		return spheres, sliceBytes(spheres), err
	})
	return spheres
}

func (j *Job) footprint(id uint32) ([]dat.Sphere, error) {
	if isGfxObj(id) {
		g, err := j.gfxObj(id)
		if err != nil {
			return nil, err
		}
		return land.GfxObjFootprint(g), nil
	}
	setup, err := j.setup(id)
	if err != nil {
		return nil, err
	}
	solid := slices.ContainsFunc(setup.Parts, func(part uint32) bool {
		g, err := j.gfxObj(part)
		return err == nil && g.PhysicsBSP != nil
	})
	return land.SetupFootprint(setup, solid), nil
}
