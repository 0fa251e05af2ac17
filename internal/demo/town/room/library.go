package room

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit"
)

const (
	maxDoors             = 4
	shapesPerEnvironment = 8
)

// A form is all that decides a room's shape, measured from the middle of its floor.
type form struct {
	min, max  mgl32.Vec3
	slope     Slope
	doors     [maxDoors]Opening
	leadsOut  [maxDoors]bool
	doorCount int
}

type shapeID struct{ environment, structure uint16 }

// A Library builds plans, sharing one shape between all the rooms that are alike.
type Library struct {
	catalog  *kit.Catalog
	opening  uint32
	spacingM float32 // between the vertices of a drawn wall
	shapes   map[form]shapeID
	filling  *dat.Environment
}

// NewLibrary returns a library that gives openings an untextured Surface.
func NewLibrary(catalog *kit.Catalog, opening uint32) *Library {
	return &Library{catalog: catalog, opening: opening, spacingM: vertexSpacingM, shapes: map[form]shapeID{}}
}

// NewCoarseLibrary is NewLibrary for rooms with vertices only at their corners and doors, as the game's dungeons have.
func NewCoarseLibrary(catalog *kit.Catalog, opening uint32) *Library {
	l := NewLibrary(catalog, opening)
	l.spacingM = math.MaxFloat32
	return l
}

func (l *Library) shape(r *Room) shapeID {
	f := formOf(r)
	if id, ok := l.shapes[f]; ok {
		return id
	}
	if len(l.shapes)%shapesPerEnvironment == 0 {
		l.filling = &dat.Environment{ID: l.catalog.NewID(dat.EnvironmentBase)}
		l.catalog.Put(l.filling.ID, l.filling)
	}
	key := uint32(len(l.filling.Cells))
	l.filling.Cells = append(l.filling.Cells, dat.Pair[uint32, dat.CellStruct]{Key: key, Value: f.cellStruct(l.spacingM)})
	l.shapes[f] = shapeID{uint16(l.filling.ID), uint16(key)}
	return l.shapes[f]
}

func formOf(r *Room) form {
	// Rounding hides the error of subtracting, which would make like rooms differ.
	local := func(at mgl32.Vec3) mgl32.Vec3 {
		at = at.Sub(r.Floor())
		for i, x := range at {
			at[i] = float32(math.Round(float64(x)*1e4) / 1e4)
		}
		return at
	}
	f := form{min: local(r.Min), max: local(r.Max), slope: r.Slope, doorCount: len(r.Doors)}
	for i, d := range r.Doors {
		f.doors[i], f.leadsOut[i] = Opening{d.Axis, d.High, local(d.Min), local(d.Max)}, d.To == Outdoors
	}
	return f
}
