package scene_test

import (
	"strings"
	"testing"

	"acdream/render/internal/scene"
)

func TestSwitchesAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]scene.Switches{
		"":                                   0,
		"cull":                               scene.Cull,
		"Far, CULL,":                         scene.Far | scene.Cull,
		"degrade occlusion":                  scene.Degrade | scene.Occlusion,
		"prefetch,batching,prefetch,degrade": scene.Prefetch | scene.Batching | scene.Degrade,
	} {
		var got scene.Switches
		if err := got.UnmarshalText([]byte(text)); err != nil || got != want {
			t.Errorf("%q: got %06b, %v; want %06b", text, got, err, want)
		}
	}
	err := new(scene.Switches).UnmarshalText([]byte("cull,fog"))
	if err == nil || !strings.Contains(err.Error(), `"fog"`) || !strings.Contains(err.Error(), "occlusion") {
		t.Errorf("an unknown switch: %v", err)
	}
}
