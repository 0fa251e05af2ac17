package physics_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/anim"
	"acdream/internal/asset/model"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
)

func TestWhoBlocksWhom(t *testing.T) {
	const player = physics.Player
	for _, c := range []struct {
		name       string
		body, them physics.Traits
		blocks     bool
	}{
		{"a closed door", player, 0, true},
		{"an open door", player, physics.Ethereal, false},
		{"a creature", player, physics.Creature, true},
		{"a player, met by a creature", physics.Creature, player, true},
		{"a creature, met by a ghost", physics.Ethereal, physics.Creature, false},
		{"two players", player, player, false},
		{"one PK", player | physics.PK, player, false},
		{"PK and PK-lite", player | physics.PK, player | physics.PKLite, false},
		{"both PK", player | physics.PK, player | physics.PK, true},
		{"both PK-lite", player | physics.PKLite, player | physics.PKLite, true},
		{"an impenetrable player", player, player | physics.Impenetrable, true},
	} {
		tr := field(t)
		tr.Traits = c.body
		tr.Put(tr.ID, physics.Thing{Model: pillar(1, 2), Position: at(100, 102, 0), Scale: 1})
		tr.Put(2, physics.Thing{Model: pillar(1, 2), Position: at(100, 105, 0), Scale: 1, Traits: c.them})
		tr.walk(0, 6, 10)
		stop := float32(110)
		if c.blocks {
			stop = 104 - radius
		}
		tr.expect(c.name, vec{100, stop, rest}, vec{100, stop, rest})
	}
}

// The figures are those of the game's commonest double door.
func TestADoorIsSolidWhereItsAnimationHasIt(t *testing.T) {
	leaf := boxModel(vec{-0.85, -0.05, -1.37}, vec{0.85, 0.05, 1.37}).Parts[0]
	pose := func(x, y, degrees float32) []dat.Frame {
		return []dat.Frame{
			{Origin: vec{x, y, 1.37}, Rotation: land.HeadingQuat(180 - degrees)},
			{Origin: vec{-x, y, 1.37}, Rotation: land.HeadingQuat(degrees)},
		}
	}
	door := &model.Model{Parts: []model.Part{leaf, leaf}, Rest: pose(0.88, -0.44, 30)}
	off := &dat.Animation{PartFrames: []dat.AnimFrame{{Frames: door.Rest}, {Frames: pose(0.85, 0, 0)}}}
	door.Idle = anim.NewLoop(anim.NewClip(off, 0, -1, 30), door.Rest)

	static := field(t, outdoors(door, vec{100, 105, 0}))
	static.walk(0, 2.6, 10)
	static.expect("at a static", vec{100, 104.95 - radius, rest}, vec{100, 104.95 - radius, rest})

	tr, thing := field(t), physics.Thing{Model: door, Position: at(100, 105, 0)}
	tr.Put(2, thing)
	tr.walk(0, 2.6, 10)
	tr.expect("at the shut door", vec{100, 104.95 - radius, rest}, vec{100, 104.95 - radius, rest})
	thing.Pose = pose(1.7, 0.85, 90)
	tr.Put(2, thing)
	tr.walk(0, 6, 6)
	tr.expect("through the open door", vec{100, 110, rest}, vec{100, 111, rest})
}

func TestCreaturesAreNotSteps(t *testing.T) {
	tr := field(t)
	tr.Put(2, physics.Thing{Model: pillar(1, 0.4), Position: at(100, 103, 0), Scale: 1, Traits: physics.Creature})
	tr.walk(0, 6, 10)
	tr.expect("at a rat", vec{100, 101.5, rest}, vec{100, 101.6, rest})
}

func TestRemove(t *testing.T) {
	tr := field(t)
	for id := range uint32(3) {
		tr.Put(10+id, physics.Thing{Model: pillar(1, 2), Position: at(100, 105+5*float32(id), 0), Scale: 1})
	}
	for id := range uint32(3) {
		tr.walk(0, 6, 30)
		stop := 104 - radius + 5*float32(id)
		tr.expect("at the next pillar", vec{100, stop, rest}, vec{100, stop, rest})
		tr.Remove(10 + id)
		tr.Remove(10 + id)
	}
}

func TestLeavesWhatClosedOnIt(t *testing.T) {
	for _, y := range []float32{100, 100.04, 100.3} {
		for name, thing := range map[string]physics.Thing{
			"door":     {Model: boxModel(vec{-5, -0.1, 0}, vec{5, 0.1, 3}), Position: at(100, y, 0)},
			"creature": {Model: modelOf(nil, human()), Position: at(100, y, 0), Traits: physics.Creature},
		} {
			tr := field(t)
			tr.Put(2, thing)
			tr.wait(5)
			tr.expect("inside a "+name, vec{100, 100, rest}, vec{100, 100, rest})
			tr.walk(180, 3, 3)
			tr.expect("out of a "+name, vec{100, 97, rest}, vec{100, 97, rest})
		}
	}
}

func TestPlace(t *testing.T) {
	tr := field(t, box(vec{50, 50, 0}, vec{60, 60, 3}))
	for _, c := range []struct {
		name     string
		to, want vec
	}{
		{"under the terrain", vec{10, 10, -50}, vec{10, 10, rest}},
		{"a little over it", vec{10, 10, 0.05}, vec{10, 10, rest}},
		{"on a roof", vec{55, 55, 3}, vec{55, 55, 3 + rest}},
		{"against a wall", vec{55, 49.8, 0}, vec{55, 50 - radius, rest}},
	} {
		if err := tr.Place(&tr.Body, at(c.to[0], c.to[1], c.to[2])); err != nil {
			t.Fatal(err)
		}
		tr.expect(c.name, c.want, c.want)
	}
	if err := tr.PlaceOnGround(&tr.Body, at(20, 20, 500)); err != nil {
		t.Fatal(err)
	}
	tr.expect("on the ground", vec{20, 20, rest}, vec{20, 20, rest})

	if err := tr.Place(&tr.Body, at(200, 20, 0)); !errors.Is(err, physics.ErrNotLoaded) {
		t.Errorf("in the next landblock: %v, want ErrNotLoaded", err)
	}
	if err := tr.Place(&tr.Body, land.Position{Cell: home.Cell(0x100)}); err == nil || !strings.Contains(err.Error(), "no such cell") {
		t.Errorf("in a room that does not exist: %v", err)
	}
	tr.expect("after errors", vec{20, 20, rest}, vec{20, 20, rest})
}

func TestADroppedThingFallsStraightOrStaysPut(t *testing.T) {
	tr := field(t, box(vec{50, 50, 0}, vec{60, 60, 1}))
	coin := &dat.Setup{Spheres: []dat.Sphere{{Center: vec{0, 0, 0.1}, Radius: 0.1}}}
	sunk := &dat.Setup{Spheres: []dat.Sphere{{Center: vec{0, 0, -0.1}, Radius: 0.5}}}
	for _, c := range []struct {
		name     string
		setup    *dat.Setup
		from, to vec
	}{
		{"over the street", coin, vec{10, 10, 1.5}, vec{10, 10, 0}},
		{"over a table", coin, vec{55, 55, 2.5}, vec{55, 55, 1}},
		{"half in a table", sunk, vec{55, 55, 1}, vec{55, 55, 1}},
		{"half in the ground and a wall", sunk, vec{55, 49.9, 0}, vec{55, 49.9, 0}},
		{"with no sphere, as a sign may have", &dat.Setup{}, vec{10, 10, 3}, vec{10, 10, 3}},
		{"buried", coin, vec{10, 10, -3}, vec{10, 10, -3}},
	} {
		tr.Body = physics.NewBody(c.setup, 1)
		if err := tr.Drop(&tr.Body, at(c.from[0], c.from[1], c.from[2])); err != nil {
			t.Fatal(err)
		}
		for tick := 0; tick < 30 && !tr.Grounded(); tick++ {
			tr.wait(1)
		}
		tr.expect(c.name, c.to, c.to)
	}
}

// Each bad number goes in every field at once and in each alone.
func TestAbsurdNumbersLeaveABodyWhole(t *testing.T) {
	const fields = 9
	for _, bad := range []float32{float32(math.NaN()), float32(math.Inf(1)), float32(math.Inf(-1)), 1e30, -1e30, 1e15, 1e-30, 0} {
		for field := range fields + 1 {
			var n [fields]float32
			for i := range n {
				if n[i] = 1; i == field || field == fields {
					n[i] = bad
				}
			}
			abuse(t, n)
		}
	}
}

func abuse(t *testing.T, n [9]float32) {
	t.Helper()
	all := func(x float32) vec { return vec{x, x, x} }
	odd := sheet(vec{99, 101, 0}, vec{101, 101, 0}, vec{100, 101, n[0]})
	tr := field(t, odd, outdoors(pillar(n[0], n[0]), vec{103, 100, 0}))
	setup := &dat.Setup{Spheres: []dat.Sphere{{Center: all(n[1]), Radius: n[2]}}, StepUpHeight: n[3], StepDownHeight: n[3]}
	tr.Body = physics.NewBody(setup, n[4])
	if err := tr.Place(&tr.Body, at(100, 100, 0)); err != nil {
		t.Fatal(err)
	}
	spin := mgl32.Quat{W: n[5], V: all(n[5])}
	tr.Put(2, physics.Thing{Model: pillar(1, 1), Position: land.Position{Cell: home.Cell(1), Origin: all(n[6]), Rotation: spin}, Scale: n[4]})
	if err := tr.Place(&tr.Body, at(100, 100, n[6])); (err == nil) != (math.Abs(float64(n[6])) < 10) {
		t.Errorf("%v: placing gave %v", n, err)
	}
	for tick := range 6 {
		if tick == 3 {
			tr.SetVelocity(all(n[7]))
			tr.Face(n[5])
		}
		tr.Step(&tr.Body, all(n[8]), spin)
	}
	var boom physics.Boom
	eye := boom.Sweep(tr.Scene(), tr.Position(), all(n[1]), all(n[8]))
	p := tr.Position()
	if !(p.Origin.Sub(vec{100, 100, 0}).Len() < 50 && math.Abs(float64(p.Rotation.Len()-1)) < 1e-4 && eye.OriginFrom(home).Len() < 400) {
		t.Errorf("%v: the body is at %v and the eye at %v", n, p, eye)
	}
}

func TestAHeapOfThingsStillBlocks(t *testing.T) {
	tr := field(t)
	for id := range uint32(1000) {
		tr.Put(100+id, physics.Thing{Model: pillar(1, 2), Position: at(100, 105, 0), Scale: 1})
	}
	tr.walk(0, 6, 10)
	tr.expect("a heap", vec{100, 104 - radius, rest}, vec{100, 104 - radius, rest})
}
