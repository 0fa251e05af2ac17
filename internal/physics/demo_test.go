package physics_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"acdream/internal/asset/anim"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/places"
	"acdream/internal/geom"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
)

// startInRooms adds a start in the middle of each room that has space there for a body.
func (a *arena) startInRooms() {
	for _, c := range a.rooms.Cells {
		middle := c.Bounds.Center()
		p := land.Position{Cell: c.ID, Origin: middle.Sub(vec{0, 0, 0.9})}
		if a.judge(p, p) == "" {
			a.starts = append(a.starts, p)
		}
	}
}

func TestRandomStepsInTown(t *testing.T) {
	t.Parallel()
	a := openDemo(t).arena(places.HoltburgBlock)
	a.startInRooms()
	for _, door := range places.Doors() {
		door.Origin = door.Origin.Add(door.Rotation.Rotate(vec{0, -2, 0}))
		a.starts = append(a.starts, slices.Repeat([]land.Position{door}, 8)...)
	}
	const steps = 100_000
	if sum := a.roam(t, 2, steps); sum.indoors < steps/4 || sum.indoors > steps*3/4 || len(sum.cells) < len(a.rooms.Cells)/2 {
		t.Error("the body did not see enough of the houses, or of the streets")
	}
	a.checkFrameRates(t)
}

func TestRandomStepsInTheDungeon(t *testing.T) {
	t.Parallel()
	a := openDemo(t).arena(places.DungeonBlock)
	a.startInRooms()
	const steps = 100_000
	if sum := a.roam(t, 3, steps); sum.indoors != steps || len(sum.cells) < 400 {
		t.Error("the body left the dungeon, or saw too little of it")
	}
	a.checkFrameRates(t)
}

func TestBundleEqualsRecords(t *testing.T) {
	t.Parallel()
	w := openDemo(t)
	for _, block := range []land.Block{places.HoltburgBlock, places.HoltburgBlock + 2, places.FortBlock, places.SmallDungeonBlock} {
		terrain, rooms, objects := w.read(block)
		if len(objects) == 0 || !reflect.DeepEqual(w.load(block).Solid, physics.NewSet(terrain, rooms, objects)) {
			t.Errorf("landblock %v, of %d objects: the loader's Set is not the records'", block, len(objects))
		}
	}
}

// person returns the demo's person, standing in a space that has loaded round it.
func (w *demoWorld) person(p land.Position) *player {
	w.tb.Helper()
	m := w.look(cast.PersonSetup)
	me := &player{physics.Walker{Body: physics.NewBody(m.Setup, 1), Player: anim.NewPlayer(m.Motions)}, &physics.Space{}}
	me.Body.Traits, me.Ability = physics.Player|physics.EdgeSlide, physics.Ability{Run: 100, Jump: 100}
	me.space.Load(w.load(p.Block()).Solid)
	if err := me.space.Place(&me.Body, p); err != nil {
		w.tb.Fatal(err)
	}
	return me
}

// goTo heads for a point, and reports whether it got there within ten seconds and without leaving the ground.
func (p *player) goTo(target land.Position, walk bool) bool {
	for range 300 {
		way := target.OriginFrom(p.Body.Position().Block()).Sub(p.Body.Position().Origin)
		if way.Len() < 0.3 || !p.Body.Grounded() {
			return p.Body.Grounded()
		}
		p.Body.Face(land.HeadingOf(way))
		p.hold(physics.Keys{Forward: 1, Walk: walk}, 1)
	}
	return false
}

func TestTourOfAHouse(t *testing.T) {
	t.Parallel()
	w, tour := openDemo(t), places.Tour()
	for _, walk := range []bool{true, false} {
		me := w.person(tour[0].Position)
		for i, stop := range tour {
			if ok := me.goTo(stop.Position, walk); !ok || me.Body.Position().Cell != stop.Cell {
				t.Fatalf("walking %t, stop %d %q at %v: got to %v", walk, i, stop.Name, stop.Position, me.Body.Position())
			}
		}
	}
}

func TestDoorBlocksUntilOpened(t *testing.T) {
	t.Parallel()
	w, tour := openDemo(t), places.Tour()
	hall := slices.IndexFunc(tour, func(stop places.Waypoint) bool { return stop.Indoors() })
	me := w.person(tour[hall-1].Position)
	door := physics.Thing{Model: w.look(places.DoorSetup), Position: places.Doors()[0], Scale: 1}
	for _, stop := range []places.Waypoint{tour[hall], tour[hall-1]} {
		door.Traits = 0
		if me.space.Put(2, door); me.goTo(stop.Position, false) {
			t.Fatalf("reached the %s through a closed door", stop.Name)
		}
		door.Traits = physics.Ethereal
		if me.space.Put(2, door); !me.goTo(stop.Position, false) {
			t.Fatalf("did not reach the %s through an open door: at %v", stop.Name, me.Body.Position())
		}
	}
}

// stream keeps the 3×3 landblocks round a block loaded, and no others.
func (w *demoWorld) stream(space *physics.Space, center land.Block) {
	for block := range space.Scene() {
		if block.Ring(center) > 1 {
			space.Unload(block)
		}
	}
	for i := range 9 {
		if block, ok := land.BlockAt(center.X()+i%3-1, center.Y()+i/3-1); ok && space.Scene()[block] == nil {
			space.Load(w.load(block).Solid)
		}
	}
}

func TestTenLandblocksEachWay(t *testing.T) {
	t.Parallel()
	w, rng := openDemo(t), rand.New(rand.NewPCG(7, 8))
	terrains := map[land.Block]*land.Terrain{}
	for heading := float32(0); heading < 360; heading += 90 {
		me, ahead := w.person(places.Holtburg()), land.HeadingQuat(heading).Rotate(vec{0, 1, 0})
		me.Ability = physics.Ability{Run: 400, Jump: 400}
		progress := func() float32 {
			return me.Body.Position().OriginFrom(places.HoltburgBlock).Sub(places.Holtburg().Origin).Dot(ahead)
		}
		var detour float32
		for seconds := 0; progress() < 10*land.BlockSize; seconds++ {
			if seconds > 900 {
				t.Fatalf("heading %g: stuck at %v", heading, me.Body.Position())
			}
			w.stream(me.space, me.Body.Position().Block())
			before := progress()
			me.Body.Face(heading + detour)
			for range 30 {
				me.hold(physics.Keys{Forward: 1, Jump: detour != 0}, 1)
				p := me.Body.Position()
				if terrains[p.Block()] == nil {
					terrains[p.Block()] = w.load(p.Block()).Terrain
				}
				if ground, _ := terrains[p.Block()].Ground(p.Origin[0], p.Origin[1]); !p.Indoors() && p.Origin[2] < ground-0.9 {
					t.Fatalf("heading %g: at %v, under ground at %g", heading, p, ground)
				}
			}
			// When held up, run off to one side, and then jump ahead.
			if held := detour == 0 && progress()-before < 3; held {
				detour = 240*rng.Float32() - 120
			} else {
				detour = 0
			}
		}
	}
}

func BenchmarkStepInTown(b *testing.B) {
	w, tour := openDemo(b), places.Tour()
	me := w.person(tour[0].Position)
	w.stream(me.space, places.HoltburgBlock)
	for i, door := range places.Doors()[1:] {
		me.space.Put(uint32(10+i), physics.Thing{Model: w.look(places.DoorSetup), Position: door, Scale: 1})
	}
	// The tour, round and round, less its last leg.
	tour, next := tour[1:len(tour)-1], 0
	b.ReportAllocs()
	for b.Loop() {
		way := tour[next].Origin.Sub(me.Body.Position().Origin)
		if way.Len() < 0.3 {
			next = (next + 1) % len(tour)
		}
		me.Body.Face(land.HeadingOf(way))
		me.Step(me.space, physics.Keys{Forward: 1})
	}
}

func BenchmarkBoomInTown(b *testing.B) {
	scene, tour := physics.Scene{places.HoltburgBlock: openDemo(b).load(places.HoltburgBlock).Solid}, places.Tour()
	var boom physics.Boom
	b.ReportAllocs()
	for n := 0; b.Loop(); n++ {
		boom.Sweep(scene, tour[n%len(tour)].Position, vec{0, 0, 1.5}, vec{3, -3, 1})
	}
}

func BenchmarkNewSet(b *testing.B) {
	w := openDemo(b)
	for name, block := range map[string]land.Block{"fort": places.FortBlock, "dungeon": places.DungeonBlock} {
		terrain, rooms, objects := w.read(block)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				physics.NewSet(terrain, rooms, objects)
			}
			b.ReportMetric(float64(len(objects)), "objects")
		})
	}
}

// The figures are those of the game's own client, for a character whose run rate is 1.625.
func TestThePersonMovesAsTheGamesHumanDoes(t *testing.T) {
	t.Parallel()
	w := openDemo(t)
	for _, c := range []struct {
		keys          physics.Keys
		speed, coastM float32
		degrees       float32
	}{
		{keys: physics.Keys{Forward: 1, Walk: true}, speed: 2.6, coastM: 0.41},
		{keys: physics.Keys{Forward: 1}, speed: 6.5, coastM: 0.79},
		{keys: physics.Keys{Forward: -1, Walk: true}, speed: 1.7, coastM: 0.37},
		{keys: physics.Keys{Forward: -1}, speed: 2.75, coastM: 0.37},
		{keys: physics.Keys{Sidestep: 1, Walk: true}, speed: 1.53},
		{keys: physics.Keys{Sidestep: 1}, speed: 2.42},
		{keys: physics.Keys{Turn: 1, Walk: true}, degrees: 86},
		{keys: physics.Keys{Turn: 1}, degrees: 129},
	} {
		me := w.person(places.Street(places.OldTownBlock, places.OldTownGroundM))
		me.Ability.Run = 59
		me.hold(c.keys, 30)
		second := func(keys physics.Keys) (metres, degrees float32) {
			from := me.Body.Position()
			me.hold(keys, 30)
			to := me.Body.Position()
			return to.Origin.Sub(from.Origin).Len(), float32(math.Mod(float64(to.Heading()-from.Heading()+360), 360))
		}
		speed, degrees := second(c.keys)
		coastM, spin := second(physics.Keys{})
		if geom.Abs(speed-c.speed) > 0.05*c.speed || geom.Abs(degrees-c.degrees) > 0.5 || geom.Abs(coastM-c.coastM) > 0.05 || spin != 0 {
			t.Errorf("%+v: %g m/s and %g°/s, and then %g m and %g° more", c, speed, degrees, coastM, spin)
		}
	}
}
