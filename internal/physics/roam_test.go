package physics_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/anim"
	"acdream/internal/interior"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
)

// arena is one landblock to roam, with all that the oracle needs to judge it.
type arena struct {
	set     *physics.Set
	terrain *land.Terrain
	rooms   *interior.Graph
	oracle  oracle
	starts  []land.Position
}

// roamer presses keys at random, and starts afresh somewhere else every so often.
type roamer struct {
	physics.Walker
	space physics.Space
	rng   *rand.Rand
	keys  physics.Keys
}

const ticksPerStart = 500

func newRoamer(set *physics.Set, seed uint64) *roamer {
	r := &roamer{rng: rand.New(rand.NewPCG(seed, 5))}
	r.Body, r.Player = physics.NewBody(human(), 1), anim.NewPlayer(motions())
	r.space.Load(set)
	return r
}

func (r *roamer) start(tb testing.TB, starts []land.Position) {
	tb.Helper()
	if err := r.space.Place(&r.Body, starts[r.rng.IntN(len(starts))]); err != nil {
		tb.Fatal(err)
	}
	r.Body.Face(360 * r.rng.Float32())
	r.Body.Traits = physics.EdgeSlide * physics.Traits(r.rng.IntN(2))
	r.Ability = physics.Ability{Run: r.rng.IntN(801), Jump: r.rng.IntN(400)}
}

func (r *roamer) step() {
	if pick := func(keys ...int8) int8 { return keys[r.rng.IntN(len(keys))] }; r.rng.IntN(12) == 0 {
		r.keys = physics.Keys{
			Forward: pick(1, 1, 1, 1, 1, 0, -1), Sidestep: pick(0, 0, 1, -1), Turn: pick(0, 0, 1, -1),
			Walk: r.rng.IntN(4) == 0, Jump: r.rng.IntN(10) == 0,
		}
	}
	r.Step(&r.space, r.keys)
}

// tally is how much of an arena a roam got round.
type tally struct {
	metres            float32
	grounded, indoors int // steps
	cells             map[uint32]bool
}

// roam makes random steps, and has the oracle judge each of them and a camera's view of some.
func (a *arena) roam(t *testing.T, seed uint64, steps int) tally {
	t.Helper()
	r, sum := newRoamer(a.set, seed), tally{cells: map[uint32]bool{}}
	var boom physics.Boom
	for n := range steps {
		if n%ticksPerStart == 0 {
			r.start(t, a.starts)
		}
		before := r.Body.Position()
		r.step()
		p := r.Body.Position()
		if fault := a.judge(before, p); fault != "" {
			t.Fatalf("seed %d, step %d, from %v to %v: %s", seed, n, before, p, fault)
		}
		if n%20 == 0 {
			offset := vec{r.rng.Float32() - 0.5, r.rng.Float32() - 0.5, r.rng.Float32() - 0.5}.Mul(12)
			head, eye := boom.Sweep(r.space.Scene(), p, vec{0, 0, 1.5}, vec{}), boom.Sweep(r.space.Scene(), p, vec{0, 0, 1.5}, offset)
			if fault := a.judgeSphere(head, eye, vec{}, 0.2); fault != "" {
				t.Fatalf("seed %d, step %d, camera from %v to %v: %s", seed, n, head, eye, fault)
			}
		}
		sum.metres += p.Origin.Sub(before.Origin).Vec2().Len()
		sum.cells[p.Cell] = true
		if r.Body.Grounded() {
			sum.grounded++
		}
		if p.Indoors() {
			sum.indoors++
		}
	}
	t.Logf("%.0f m through %d cells; of %d steps, %d grounded and %d indoors", sum.metres, len(sum.cells), steps, sum.grounded, sum.indoors)
	if sum.metres < float32(steps)/20 || sum.grounded < steps/2 {
		t.Errorf("the body hardly got about")
	}
	return sum
}

func (a *arena) judge(from, to land.Position) string {
	spheres := human().Spheres
	if fault := a.judgeSphere(from, to, spheres[0].Center, radius); fault != "" {
		return fault
	}
	if a.oracle.clearance(precise(to.Origin.Add(spheres[1].Center))) < radius-0.002 {
		return "the head is in a solid"
	}
	return ""
}

func (a *arena) judgeSphere(from, to land.Position, offset vec, radius float32) string {
	center := to.Origin.Add(offset)
	switch cell, _ := a.rooms.Find(to.Cell); {
	case !(center.Len() < 1e4) || to.Block() != a.set.Block():
		return "it is lost"
	case a.oracle.clearance(precise(center)) < float64(radius)-0.002:
		return "it is in a solid"
	case a.oracle.pierces(precise(from.Origin.Add(offset)), precise(center)):
		return "it went through a solid"
	case to.Indoors() && !inCellBSP(&a.rooms.Cells[cell], center):
		return "it is outside its cell"
	case to.Indoors():
		return ""
	}
	if ground, _ := a.terrain.Ground(center[0], center[1]); center[2]-radius < ground-a.terrain.WaterDepth(center[0], center[1])-0.002 {
		return "it is under the ground"
	}
	return ""
}

// inCellBSP goes by the records alone.
func inCellBSP(c *interior.Cell, p vec) bool {
	p = c.Record.Position.Rotation.Inverse().Rotate(p.Sub(c.Record.Position.Origin))
	for node := c.Structure.CellBSP; node != nil && node.Tag != dat.TagLeaf; node = node.Pos {
		if node.Plane.Normal.Dot(p)+node.Plane.D < -0.01 {
			return false
		}
	}
	return true
}

// junkyard is hills, some too steep to climb, heaped with boxes at every angle, posts and boulders.
func junkyard(seed uint64) *arena {
	rng := rand.New(rand.NewPCG(seed, 6))
	between := func(low, high float32) float32 { return low + (high-low)*rng.Float32() }
	a := &arena{rooms: &interior.Graph{}}
	a.terrain = terrain(home, 0.1, func(int, int) (uint8, uint16) {
		return uint8(rng.IntN(60) + 195*(rng.IntN(8)/7)), deepSea * uint16(rng.IntN(6)/5)
	})
	onGround := func(above float32) vec {
		x, y := between(20, 172), between(20, 172)
		z, _ := a.terrain.Ground(x, y)
		return vec{x, y, z + above}
	}
	var objects []physics.Object
	for n := range 1800 {
		origin, half := onGround(between(-1, 2)), vec{between(0.01, 3), between(0.01, 2), between(0.01, 1)}
		o := outdoors(boxModel(half.Mul(-1), half), origin)
		o.Frame.Rotation, o.Scale = land.HeadingQuat(between(0, 360)), between(0.5, 1.5)
		switch n % 6 {
		case 0:
			o.Model = pillar(between(0.05, 2), between(0.1, 3))
		case 1:
			o.Model = modelOf(nil, &dat.Setup{Spheres: []dat.Sphere{{Radius: between(0.1, 2)}}})
		case 2, 3:
			o.Frame.Rotation = o.Frame.Rotation.Mul(mgl32.AnglesToQuat(between(0, 3), between(0, 3), 0, mgl32.XYZ))
		}
		objects = append(objects, o)
		a.oracle.addObject(o)
	}
	for range 100 {
		p := onGround(25)
		a.starts = append(a.starts, at(p[0], p[1], p[2]))
	}
	a.set = physics.NewSet(a.terrain, nil, objects)
	return a
}

func TestRandomStepsInAJunkyard(t *testing.T) {
	t.Parallel()
	a := junkyard(1)
	a.roam(t, 1, 50_000)
	a.checkFrameRates(t)
}

// pathAt returns every position of a roam that is driven by frames of these lengths.
func (a *arena) pathAt(t *testing.T, frames ...time.Duration) []land.Position {
	t.Helper()
	const steps = 3 * ticksPerStart
	r := newRoamer(a.set, 9)
	var clock physics.Clock
	var path []land.Position
	for n := 0; len(path) < steps; n++ {
		for range clock.Advance(frames[n%len(frames)]) {
			if len(path)%ticksPerStart == 0 {
				r.start(t, a.starts)
			}
			r.step()
			path = append(path, r.Body.Position())
		}
	}
	return path[:steps]
}

func (a *arena) checkFrameRates(t *testing.T) {
	t.Helper()
	want := a.pathAt(t, physics.Tick)
	for _, frames := range [][]time.Duration{{time.Second / 7}, {time.Second / 144}, {time.Millisecond, 900 * time.Millisecond, 16 * time.Millisecond}} {
		if !slices.Equal(a.pathAt(t, frames...), want) {
			t.Errorf("frames of %v give another path", frames)
		}
	}
}
