package scene_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/effects"
	"acdream/internal/asset/model"
	"acdream/internal/demo/cast"
	"acdream/internal/outdoors/land"
	"acdream/internal/testworld"
	"acdream/render/internal/gpu"
	"acdream/render/internal/scene"
)

const lantern = dat.SetupBase + 0x910

// withLanterns returns a world whose dungeon has so many in a row across its back room.
func withLanterns(count int) *testworld.World {
	w, back := bare(), testworld.InDungeon(testworld.Back)
	w.Portal[lantern] = &dat.Setup{Lights: dat.Map[uint32, dat.Light]{{Value: dat.Light{
		Frame: testworld.At(0, 0, 1), Color: 0xFFFF0000, Intensity: 100, Falloff: 5,
	}}}}
	cell := w.Cell[back.Cell].(*dat.EnvCell)
	for i := range count {
		cell.StaticObjects = append(cell.StaticObjects, dat.Stab{ID: lantern, Frame: testworld.At(north(back, 3-0.1*float32(i)).Origin.Elem())})
	}
	return w
}

func north(p land.Position, metres float32) land.Position {
	p.Origin[1] += metres
	return p
}

// lightsOn returns the lights of the one piece in a list.
func (r *rig) lightsOn(pieces []piece) (lights []model.PointLight) {
	r.t.Helper()
	if len(pieces) != 1 {
		r.t.Fatalf("%d pieces, want one", len(pieces))
	}
	for _, number := range pieces[0].style.Lights {
		if number > 0 {
			lights = append(lights, r.list.Lights[number-1])
		}
	}
	return lights
}

func TestTheViewersLightIsAboveThePlayerOrAtTheEye(t *testing.T) {
	r, feet := newRig(t, bare(), testworld.Dungeon), testworld.InDungeon(testworld.Back)
	view := viewOf(eyeIn(testworld.InDungeon(testworld.Front), 0), 0)
	player := figure(r.model(model.Look{ID: cast.PersonSetup}), feet)
	for isPlayer, at := range map[bool]mgl32.Vec3{false: view.Eye, true: feet.Origin.Add(mgl32.Vec3{0, 0, 2})} {
		player.Player = isPlayer
		r.Show([]scene.Figure{player}, unlimited())
		want := []model.PointLight{{Position: at, Color: mgl32.Vec3{1, 1, 1}, Intensity: 2.25, Falloff: 10}}
		pieces := r.draw(view)
		for i := range pieces {
			if got := r.lightsOn(pieces[i : i+1]); !slices.Equal(got, want) {
				t.Errorf("piece %d has %v, want %v", i, got, want)
			}
		}
		if rooms(pieces) != 2 || len(pieces) != 5 {
			t.Errorf("drawn: %v", pieces)
		}
	}
}

func TestTheNearestSevenMovingLightsCountWhileTheyAreOn(t *testing.T) {
	r, front := newRig(t, withLanterns(0), testworld.Dungeon), testworld.InDungeon(testworld.Front)
	var figures []scene.Figure
	for i := 10; i > 0; i-- {
		f := figure(r.model(model.Look{ID: lantern}), north(front, 0.25*float32(i)))
		f.Show, f.Opacity = &effects.Show{Lit: i != 2}, 0
		figures = append(figures, f)
	}
	r.Show(figures, unlimited())
	pieces := r.draw(viewOf(eyeIn(front, 180), 0))
	var got []float32
	for _, light := range r.lightsOn(pieces)[1:] {
		got = append(got, 4*(light.Position[1]-front.Origin[1]))
	}
	if want := []float32{1, 3, 4, 5, 6, 7}; !slices.Equal(got, want) || len(r.list.Lights) != 7 {
		t.Errorf("the walls have lanterns %v of %d lights, want %v and the viewer's", got, len(r.list.Lights), want)
	}
}

func TestObjectsTakeTheStrongestOfTheNearestFortyStaticLights(t *testing.T) {
	r, back := newRig(t, withLanterns(50), testworld.Dungeon), testworld.InDungeon(testworld.Back)
	figures := []scene.Figure{figure(r.model(model.Look{ID: cast.PersonSetup}), north(back, 3))}
	r.Show(figures, unlimited())
	view := viewOf(eyeIn(testworld.InDungeon(testworld.Front), 0), 0)
	pieces := r.draw(view)
	lights := r.lightsOn(r.of(testworld.Body, pieces))
	if len(r.list.Lights) != 1+40 || len(lights) != 8 || lights[0].Intensity != 2.25 {
		t.Fatalf("the body has %v, of %d lights", lights, len(r.list.Lights))
	}
	for _, light := range lights[1:] {
		// The ten lanterns nearest the body are the farthest from the eye.
		if metres := light.Position[1] - back.Origin[1]; metres > 2.05 || metres < 1.35 || light.Intensity != 100 || light.Color != (mgl32.Vec3{1, 0, 0}) {
			t.Errorf("the body has %+v, which is %v m north", light, metres)
		}
	}
	for _, p := range pieces {
		if rooms([]piece{p}) == 1 && p.style.Lights[1] != 0 {
			t.Errorf("walls, which have the lanterns baked in, take lights %v", p.style.Lights)
		}
	}
	for _, off := range []scene.Switches{scene.Cull, scene.Batching} {
		if view.Off = off; !slices.Equal(shown(r.draw(view)), shown(slices.Clone(pieces))) {
			t.Errorf("switch %d changes the lights", off)
		}
	}
	view.Off = 0
	allowance := unlimited()
	if n := testing.AllocsPerRun(10, func() { r.Show(figures, allowance); r.frame(view) }); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

func TestNothingInSunlightTakesAPointLight(t *testing.T) {
	r := newRig(t, bare(), testworld.Home)
	street := testworld.Middle(testworld.Home)
	street.Origin = testworld.FrontDoor().Add(mgl32.Vec3{2, -1, 0})
	r.Show([]scene.Figure{figure(r.model(model.Look{ID: cast.PersonSetup}), street)}, unlimited())
	pieces := r.draw(viewOf(eyeAt(testworld.Home, testworld.FrontDoor().Add(mgl32.Vec3{0, -4, 1.6}), 0, 0), 0))
	for id, want := range map[uint32]int{testworld.Body: 0, testworld.Shell: 0, testworld.Table: 1} {
		if got := r.lightsOn(r.of(id, pieces)); len(got) != want {
			t.Errorf("%08X has lights %v, want %d", id, got, want)
		}
	}
}

func TestDetailTexturesAreTheRegionsAndCanBeOff(t *testing.T) {
	w := bare()
	maps := &w.Region().TexMerge
	plain := maps.TerrainDesc[0]
	grainy := plain
	grainy.DetailTextureID, grainy.DetailTexTiling = plain.TextureID, 4
	maps.TerrainDesc = append(maps.TerrainDesc, plain, grainy)
	r := newRig(t, w, testworld.Home)
	r.reloadRegion()
	view := viewOf(eyeAt(testworld.Home, testworld.FrontDoor().Add(mgl32.Vec3{0, -4, 1.6}), 0, 0), 0)
	if r.frame(view); r.list.Details != ([model.DetailKinds]gpu.Detail{}) {
		t.Errorf("switched off, they are %+v", r.list.Details)
	}
	r.list.Target.Detail = true
	r.frame(view)
	room := r.list.Details[model.RoomDetail]
	if room.Tiling != 4 || r.device.Texel(room.Image, 0.5, 0.5)[3] != 0xFF || r.list.Details[model.BuildingDetail].Tiling != 0 {
		t.Errorf("they are %+v", r.list.Details)
	}
	var steps [model.DetailKinds]int
	for _, step := range r.list.Steps {
		if step.Op == gpu.Mesh {
			steps[step.Detail]++
		}
	}
	if want := [...]int{model.NoDetail: 2, model.BuildingDetail: 1, model.RoomDetail: 2}; steps != want {
		t.Errorf("steps by detail: %v, want %v", steps, want)
	}
}
