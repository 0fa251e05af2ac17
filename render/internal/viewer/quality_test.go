package viewer

import (
	"testing"

	"acdream/render/internal/gpu"
)

func TestAnIntegratedGPUStartsAtMediumUnlessTheQualityIsChosen(t *testing.T) {
	for chosen, want := range map[Quality]Quality{Automatic: Medium, High: High} {
		o := DefaultOptions()
		o.Quality = chosen
		if got := o.resolve(gpu.Info{Integrated: true}); got.target != presets[want].target {
			t.Errorf("%v gave %+v", chosen, got)
		}
	}
}
