package bundle

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/effects"
	"acdream/internal/asset/model"
	"acdream/internal/interior"
	"acdream/internal/physics"
)

// Fixture is a static that gives off particles or sounds, or whose parts hooks change.
type Fixture struct {
	Stance
	*Kit
	Room interior.Index
	Seed uint64
	// Ahead is seconds added to the clock of its routine.
	Ahead float64
}

// Kit is what the fixtures of one model share.
type Kit struct {
	*effects.Routine
	Model  *model.Model
	Shapes []int32 // for each emitter, its place in the landblock's Shapes
}

// addFixture gives an object its model's routine, if that has one.
func (a *arranger) addFixture(o *Object, placed *physics.Object, stance Stance) {
	kit := a.kitOf(placed.Model)
	if kit == nil {
		return
	}
	if o.Animated >= 0 && kit.Omega.Len() > 0 {
		a.Animated[o.Animated].Omega = kit.Omega
		o.Center, o.Radius = o.Origin, o.Center.Sub(o.Origin).Len()+o.Radius
	}
	// By its place and not its index, so that it keeps its look if a neighbour cannot be read.
	var seed uint64
	for _, metres := range stance.Origin {
		seed = seed<<21 ^ uint64(math.Float32bits(metres))
	}
	if kit.ChangesParts() {
		o.Fixture = int32(len(a.Fixtures))
	}
	list := &a.OpenFixtures
	if placed.Cell != interior.Outside && !a.graph.Cells[placed.Cell].SeenOutside {
		list = &a.Rooms[placed.Cell].Fixtures
	}
	*list = append(*list, int32(len(a.Fixtures)))
	a.Fixtures = append(a.Fixtures, Fixture{stance, kit, placed.Cell, seed, effects.Ahead(seed)})
}

func (a *arranger) kitOf(m *model.Model) *Kit {
	if m.Effects.Default == nil && m.Effects.Idle == nil {
		return nil
	}
	kit, known := a.kits[m]
	if known {
		return kit
	}
	if routine := effects.NewRoutine(m); routine != nil {
		kit = &Kit{Routine: routine, Model: m}
		for i := range routine.Sprays {
			kit.Shapes = append(kit.Shapes, a.shapeIndex(routine.Sprays[i].Shape))
			a.EmitterRange = max(a.EmitterRange, routine.Sprays[i].Range)
		}
	}
	a.kits[m] = kit
	return kit
}

// Spun returns the stance after some seconds of turning at omega radians a second.
func (s *Stance) Spun(omega mgl32.Vec3, seconds float64) Stance {
	if omega == (mgl32.Vec3{}) {
		return *s
	}
	return Stance{s.Origin, effects.Spun(omega, seconds).Mul(s.Rotation), s.Scale}
}
