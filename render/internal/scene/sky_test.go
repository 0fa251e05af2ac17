package scene_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/testworld"
	"acdream/render/internal/gpu"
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
	r.frame(viewOf(eyeIn(testworld.InHouse(testworld.Home, testworld.Front), 180), 0))

	steps := r.list.Steps
	behind := slices.IndexFunc(steps, func(s gpu.Step) bool { return s.Op == gpu.Sky })
	front := slices.IndexFunc(steps, func(s gpu.Step) bool { return s.InFront })
	if behind < 0 || front < behind+2 || steps[front].Op != gpu.Sky || steps[front+1].Op != gpu.Seal {
		t.Errorf("the sky is step %d and the rain step %d, of %+v", behind, front, steps)
	}
}
