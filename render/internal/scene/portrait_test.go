package scene_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model"
	"acdream/internal/demo/cast"
	"acdream/internal/testworld"
	"acdream/render/internal/gpu"
	"acdream/render/internal/scene"
)

func TestAPortraitIsThePlayerAndWhatTheyHold(t *testing.T) {
	r := newRig(t, bare(), testworld.Home)
	other := figure(r.model(model.Look{ID: cast.PersonSetup}), testworld.Middle(testworld.Home))
	player, held := other, other
	player.Player = true
	player.Opacity = 0 // as in first person
	held.HeldByPlayer = true
	var portrait scene.Portrait
	target := gpu.Target{Width: 160, Height: 200}
	draws := func(figures ...scene.Figure) int {
		r.Show(figures, unlimited())
		if list := portrait.List(r.Scene, target, 0); list != nil {
			return len(list.Steps)
		}
		return 0
	}
	if none, one, two := draws(other), draws(other, player), draws(other, player, held); none != 0 || one != 1 || two != 2 {
		t.Fatalf("%d, %d and %d draws for none, one and two figures of one part", none, one, two)
	}
	held.Model = r.model(model.Look{ID: testworld.Table})
	held.Pose = held.Model.Rest
	if n := draws(player, held); n != 1 {
		t.Errorf("%d draws for two meshes", n)
	}
	for degrees := float32(0); degrees < 360; degrees += 45 {
		list := portrait.List(r.Scene, target, degrees)
		feet := mgl32.TransformCoordinate(player.Position.Origin.Sub(list.Eye), list.Projection)
		if feet.Y() < -1 || feet.Y() > -0.7 || mgl32.Abs(feet.X()) > 0.01 || feet.Z() <= 0 {
			t.Errorf("turned by %v degrees, the feet are at %v", degrees, feet)
		}
	}
	if n := testing.AllocsPerRun(10, func() { portrait.List(r.Scene, target, 0) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
