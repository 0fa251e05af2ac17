package scene_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/outdoors/far"
	"acdream/internal/testworld"
	"acdream/render/internal/gpu"
	"acdream/render/internal/scene"
)

func TestRainIsDrawnAfterAllThatIsOutdoors(t *testing.T) {
	w := withTorches(mgl32.Vec2{140, 115})
	w.Region().PartsMask |= dat.RegionHasSky
	w.Region().Sky.DayGroups = []dat.DayGroup{{SkyObjects: []dat.SkyObject{
		{DefaultGfxObjectID: testworld.Crate, Properties: 5}, {DefaultGfxObjectID: testworld.Table, Properties: 4},
	}}}
	w.Portal[dat.SurfaceBase+1].(*dat.Surface).Type |= dat.SurfaceAlpha
	r := newRig(t, w, testworld.Home)
	r.reloadRegion()
	r.frame(viewOf(eyeIn(testworld.InHouse(testworld.Home, testworld.Front), 180), scene.Cull))

	steps := r.list.Steps
	behind := slices.IndexFunc(steps, func(s gpu.Step) bool { return s.Op == gpu.Sky })
	front := slices.IndexFunc(steps, func(s gpu.Step) bool { return s.InFront })
	if behind < 0 || front < behind+2 || steps[front].Op != gpu.Sky || steps[front+1].Op != gpu.Seal {
		t.Errorf("the sky is step %d and the rain step %d, of %+v", behind, front, steps)
	}
}

func TestTheSunIsDrawnOnlyWhereItOrItsReflectionMayShow(t *testing.T) {
	const sun = 0x01007000
	w := bare()
	w.AddBox(sun, mgl32.Vec3{-10, 990, 990}, mgl32.Vec3{10, 1010, 1010})
	w.Region().PartsMask |= dat.RegionHasSky
	w.Region().Sky.DayGroups = []dat.DayGroup{{SkyObjects: []dat.SkyObject{{DefaultGfxObjectID: sun}}}}
	r := newRig(t, w, testworld.Home)
	r.reloadRegion()
	relief := r.addRelief()
	for _, c := range []struct {
		heading, pitch float32
		off            scene.Switches
		sky, mirror    bool
	}{
		{0, 45, 0, true, false},
		{0, -45, 0, false, true},
		{180, 0, 0, false, false},
		{180, 0, scene.Cull, true, true},
	} {
		view := viewOf(eyeAt(testworld.Home, mgl32.Vec3{96, 96, 200}, c.heading, c.pitch), c.off)
		view.Look = scene.Look{Enhanced: true, Water: true}
		leave := r.cover(relief, view, func(far.Tile) bool { return true })
		r.frame(view)
		leave()
		has := func(op gpu.Op) bool {
			return slices.ContainsFunc(r.list.Steps, func(s gpu.Step) bool { return s.Op == op })
		}
		if has(gpu.Sky) != c.sky || has(gpu.Mirror) != c.mirror {
			t.Errorf("%+v: the sun is %v, and its reflection %v", c, has(gpu.Sky), has(gpu.Mirror))
		}
	}
}
