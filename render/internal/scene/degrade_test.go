package scene_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/demo/cast"
	"acdream/internal/testworld"
	"acdream/internal/ui/camera"
	"acdream/render/internal/scene"
)

// field is a landblock with nothing in it but what a test puts in its middle.
const field = testworld.Home + 5

// southOfMiddle looks at the middle of the field from so many metres.
func southOfMiddle(metres float32) camera.Camera {
	return eyeAt(field, testworld.Middle(field).Origin.Sub(mgl32.Vec3{0, metres, 0}), 0, 0)
}

// level returns which of a box and its stand-in is drawn, or 2 for neither.
func (r *rig) level(id uint32, v *scene.View) int {
	r.t.Helper()
	pieces := r.draw(v)
	full, lesser := len(r.of(id, pieces)), len(r.of(id+1, pieces))
	if full+lesser > 1 {
		r.t.Fatalf("it is drawn %d times", full+lesser)
	}
	return 2 - 2*full - lesser
}

func lonelyTree(t *testing.T) *rig {
	t.Helper()
	w := bare()
	w.Place(field, testworld.Tree, testworld.At(testworld.Middle(field).Origin.Elem()))
	return newRig(t, w, field)
}

func TestLevelsChangeAtTheTablesDistancesAndUploadNothing(t *testing.T) {
	r := lonelyTree(t)
	uploaded := r.device.Received
	for _, c := range []struct{ bias, within, near, far float32 }{
		{1, 0, 40, 200}, {0, 0, 30, 150}, {-1, 0, 20, 100}, {1, 50, 90, 250}, {-1, 100, 120, 200}, {0.5, 10, 45, 185},
	} {
		for metres, want := range map[float32]int{5: 0, c.near - 0.1: 0, c.near + 0.1: 1, c.far - 0.1: 1, c.far + 0.1: 2, 900: 2} {
			view := viewOf(southOfMiddle(metres), 0)
			view.Bias, view.DegradeDistance = c.bias, c.within
			if got := r.level(testworld.Tree, view); got != want {
				t.Errorf("%+v, at %v m: level %d, want %d", c, metres, got, want)
			}
		}
	}
	if got := r.level(testworld.Tree, viewOf(southOfMiddle(900), scene.Degrade)); got != 0 || r.device.Received != uploaded {
		t.Errorf("level %d with degrade off, and %d bytes uploaded", got, r.device.Received-uploaded)
	}
}

func TestScaleStretchesTheDistances(t *testing.T) {
	w := bare()
	const tall = dat.SetupBase + 0x200
	w.Portal[tall] = &dat.Setup{Flags: dat.SetupHasScales, Parts: []uint32{testworld.Tree}, DefaultScale: []mgl32.Vec3{{1, 1, 3}}}
	w.Place(field, tall, testworld.At(testworld.Middle(field).Origin.Elem()))
	r := newRig(t, w, field)
	for metres, want := range map[float32]int{269: 0, 271: 1, 749: 1, 751: 2} {
		view := viewOf(southOfMiddle(metres), 0)
		view.DegradeDistance = 50
		if got := r.level(testworld.Tree, view); got != want {
			t.Errorf("at %v m: level %d, want %d", metres, got, want)
		}
	}
}

func TestHoveringAtAThresholdCausesNoFlicker(t *testing.T) {
	r, random := lonelyTree(t), seeded()
	for _, threshold := range []float32{testworld.NearMetres, testworld.FarMetres} {
		var leash camera.Leash
		at := func(metres float32) int {
			eye := southOfMiddle(metres)
			view := viewOf(eye, 0)
			view.DegradeEye = leash.Follow(&eye)
			return r.level(testworld.Tree, view)
		}
		for metres := threshold - 10; metres < threshold+5; metres += 0.25 { // wherever the change really comes
			changes, last := 0, at(metres)
			for range 20 {
				if now := at(metres + random.Float32() - 0.5); now != last {
					changes, last = changes+1, now
				}
			}
			if changes > 1 {
				t.Fatalf("hovering at %v m, the level changed %d times", metres, changes)
			}
		}
		if at(threshold+5) == at(threshold-5) {
			t.Errorf("the level never changes at %v m", threshold)
		}
	}
}

func TestBillboardsTurnAsTheirModeSays(t *testing.T) {
	random := seeded()
	scale := mgl32.Vec3{2, 0.5, 1.1}
	for mode := model.Fixed; mode <= model.AboutZ; mode++ {
		for _, axis := range []mgl32.Vec3{{0, 0, 1}, {0.6, 0, 0.8}} { // upright, and leaning
			const setup = dat.SetupBase + 0x200
			w, at := bare(), dat.Frame{Origin: testworld.Middle(field).Origin, Rotation: mgl32.QuatRotate(1, axis)}
			w.Portal[w.Portal[testworld.Tree].(*dat.GfxObj).DegradeID].(*dat.GfxObjDegradeInfo).Degrades[1].DegradeMode = uint32(mode)
			w.Portal[setup] = &dat.Setup{Flags: dat.SetupHasScales, Parts: []uint32{testworld.Tree}, DefaultScale: []mgl32.Vec3{scale}}
			w.Place(field, setup, at)
			r := newRig(t, w, field)
			for range 10 {
				toPart := mgl32.Vec3{random.Float32() - 0.5, random.Float32() - 0.5, -random.Float32() / 2}.Normalize().Mul(150)
				card := r.of(testworld.TreeCard, r.draw(viewOf(eyeAt(field, at.Origin.Sub(toPart), 0, 0), scene.Cull)))[0]
				want := model.Orient(mode, at.Rotation.Mat4().Mat3(), toPart).Mul3(mgl32.Diag3(scale))
				for i, row := range card.rows {
					if row.Vec3().Sub(want.Row(i)).Len() > 0.001 {
						t.Fatalf("mode %d about %v: got %v, want\n%v", mode, axis, card.rows, want)
					}
				}
			}
		}
	}
}

func TestThePlayerNeverDegrades(t *testing.T) {
	r := newRig(t, bare(), field)
	person := figure(r.model(model.Look{ID: cast.PersonSetup}), testworld.Middle(field))
	for metres, others := range map[float32]int{10: 0, 100: 1, 300: 2} {
		for isPlayer, want := range map[bool]int{true: 0, false: others} {
			person.Player = isPlayer
			r.Show([]scene.Figure{person}, unlimited())
			if got := r.level(testworld.Body, viewOf(southOfMiddle(metres), 0)); got != want {
				t.Errorf("at %v m, player %v: level %d, want %d", metres, isPlayer, got, want)
			}
		}
	}
}
