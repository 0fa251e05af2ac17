package model

import (
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/anim"
)

// defaultAnimationRate is the frames a second of a Setup's default animation.
const defaultAnimationRate = 30

// Part is one rigid piece of a model.
type Part struct {
	Shape *Shape     // never nil: a missing GfxObj has no levels
	Scale mgl32.Vec3 // of its vertices, never of its frame's origin
}

// Model is a GfxObj or a Setup, dressed and ready to draw.
type Model struct {
	Key     uint64 // its Look's
	Parts   []Part
	Rest    []dat.Frame // one for each part, relative to the object
	Bounds  Sphere      // holds Rest and every pose of Idle
	Setup   *dat.Setup  // nil for a bare GfxObj
	Idle    *anim.Loop  // what it plays as a static, or nil
	Motions *anim.Table // or nil
	Effects Effects
	Faults  []error // what could not be built, and was left out
}

// Model builds a model. It fails only if look.ID itself cannot be read.
func (j *Job) Model(look Look) (*Model, error) {
	defer j.letGo(len(j.held))
	key := look.Key()
	return fetch(j, keyOf(kindModel, key), func() (*Model, int64, error) {
		b := modelBuilder{job: j, look: &look, model: &Model{Key: key}}
		setup, err := b.setup()
		if err != nil {
			return nil, 0, err
		}
		m := b.model
		b.addParts(setup)
		m.Rest = restPose(setup, look.Placement)
		b.addMotion(setup)
		b.addEffects(setup)
		m.Bounds = enclose(m.partBounds)
		m.Faults = b.faults
		return m, m.ownBytes() + b.extraBytes, nil
	})
}

type modelBuilder struct {
	job        *Job
	look       *Look
	model      *Model
	faults     faults
	extraBytes int64 // of the shapes and scripts that only this model has
}

// setup returns the look's Setup, or for a bare GfxObj or script one with that alone.
func (b *modelBuilder) setup() (*dat.Setup, error) {
	id := b.look.ID
	if isGfxObj(id) {
		_, err := b.job.gfxObj(id)
		return &dat.Setup{Parts: []uint32{id}}, err
	}
	if IsScript(id) {
		_, err := b.job.physicsScript(id)
		return &dat.Setup{DefaultScript: id}, err
	}
	setup, err := b.job.setup(id)
	b.model.Setup = setup
	return setup, err
}

func (b *modelBuilder) addParts(setup *dat.Setup) {
	appearance := &b.look.Appearance
	dye := b.job.newDye(appearance, &b.faults)
	b.model.Parts = make([]Part, len(setup.Parts))
	for i, original := range setup.Parts {
		base := b.partShape(appearance.gfxObj(i, original), original)
		part := Part{b.job.dress(base, outfit{appearance, i, dye}, &b.faults), mgl32.Vec3{1, 1, 1}}
		if part.Shape != base {
			b.extraBytes += part.Shape.ownBytes()
		}
		if i < len(setup.DefaultScale) && finite(setup.DefaultScale[i]) {
			part.Scale = setup.DefaultScale[i]
		}
		b.model.Parts[i] = part
	}
}

// partShape returns the first of the GfxObjs that can be read, or an empty shape.
func (b *modelBuilder) partShape(ids ...uint32) *Shape {
	for _, id := range ids {
		if id == 0 {
			break
		}
		if shape, err := b.job.shape(id, b.look.Shell); !b.faults.add(err) {
			b.faults.add(shape.faults...)
			return shape
		}
	}
	return &Shape{}
}

func restPose(setup *dat.Setup, placement uint32) []dat.Frame {
	if placement == 0 {
		placement = dat.PlacementResting
	}
	pose, ok := setup.PlacementFrames.Get(placement)
	if !ok {
		pose, _ = setup.PlacementFrames.Get(dat.PlacementDefault)
	}
	rest := make([]dat.Frame, len(setup.Parts))
	copy(rest, pose.Frames)
	for i := range rest {
		f := &rest[i]
		if !finite(f.Origin) {
			f.Origin = mgl32.Vec3{}
		}
		if length := f.Rotation.Len(); length > epsilon && length < maxCoordinate {
			f.Rotation = f.Rotation.Normalize()
		} else {
			f.Rotation = mgl32.QuatIdent()
		}
	}
	return rest
}

func (b *modelBuilder) addMotion(setup *dat.Setup) {
	m := b.model
	var idle *anim.Clip
	id := b.look.MotionTable
	if id == 0 {
		id = setup.DefaultMotionTable
	}
	if id != 0 {
		if motions, err := b.job.motions(id); !b.faults.add(err) {
			b.faults.add(motions.faults...)
			m.Motions, m.Effects.Hooks, idle = motions.table, motions.hooks, motions.table.Idle()
		}
	}
	if setup.DefaultAnimation != 0 {
		if animation, err := b.job.animation(setup.DefaultAnimation); !b.faults.add(err) {
			idle = anim.NewClip(animation, 0, -1, defaultAnimationRate)
		}
	}
	if idle != nil {
		m.Idle = anim.NewLoop(idle, m.Rest)
	}
}

// motions is a motion table, and the animations that it had to do without.
type motions struct {
	table  *anim.Table
	hooks  map[*dat.Hook]Hook
	faults faults
}

func (j *Job) motions(id uint32) (motions, error) {
	return fetch(j, keyOf(kindMotions, uint64(id)), func() (motions, int64, error) {
		record, err := j.motionTable(id)
		if err != nil {
			return motions{}, 0, err
		}
		m := motions{hooks: map[*dat.Hook]Hook{}}
		linker := j.newLinker(&m.faults)
		m.table = anim.NewTable(record, func(id uint32) *dat.Animation {
			animation, err := j.animation(id)
			if !m.faults.add(err) {
				linker.addHooks(m.hooks, animation)
			}
			return animation
		})
		return m, m.table.Bytes() + linker.bytes, nil
	})
}

// partBounds yields the bounds of each part at rest and in each idle pose.
func (m *Model) partBounds(yield func(Sphere) bool) {
	poses := [][]dat.Frame{m.Rest}
	if m.Idle != nil {
		poses = append(poses, m.Idle.Poses()...)
	}
	for i, part := range m.Parts {
		bounds, s := part.Shape.Bounds, part.Scale
		if bounds.Radius == 0 {
			continue
		}
		center := mgl32.Vec3{bounds.Center[0] * s[0], bounds.Center[1] * s[1], bounds.Center[2] * s[2]}
		radius := bounds.Radius * max(s[0], -s[0], s[1], -s[1], s[2], -s[2])
		for _, pose := range poses {
			if !yield(Sphere{pose[i].Origin.Add(pose[i].Rotation.Rotate(center)), radius}) {
				return
			}
		}
	}
}

func (m *Model) ownBytes() int64 {
	bytes := int64(unsafe.Sizeof(*m)) + sliceBytes(m.Parts) + sliceBytes(m.Rest)
	if m.Idle != nil {
		bytes += sliceBytes(m.Idle.Poses())
	}
	return bytes
}

// Bytes returns about how much memory m takes with its meshes and textures,
// which other models may share. It walks the whole model.
func (m *Model) Bytes() int64 {
	bytes := m.ownBytes()
	meshes, textures := map[*Mesh]bool{}, map[*Texture]bool{nil: true}
	for _, part := range m.Parts {
		for skin := range part.Shape.skins {
			if !meshes[skin.Mesh] {
				meshes[skin.Mesh] = true
				bytes += skin.Mesh.Bytes()
			}
			for _, material := range skin.Materials {
				if !textures[material.Texture] {
					textures[material.Texture] = true
					bytes += material.Texture.Bytes()
				}
			}
		}
	}
	return bytes
}
