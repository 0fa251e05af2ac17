package actors_test

import (
	"testing"
	"time"

	"acdream/internal/outdoors/land"
	"acdream/render"
)

func TestASoftwareRendererGetsItsPresetUnlessOneIsChosen(t *testing.T) {
	withStage(t, func(s *stage) {
		s.open()
		widthAt := func(quality render.Quality, software bool) int {
			s.config.Viewer.Options.Quality, s.screen.software = quality, software
			s.frames(1)
			return s.screen.shown.target.X
		}
		if reduced := widthAt(render.Software, false); reduced >= s.screen.width || reduced < s.screen.width/2 {
			s.t.Errorf("the software preset draws %d pixels of %d", reduced, s.screen.width)
		}
		expect(s, "automatic, in software", widthAt(render.Automatic, true), widthAt(render.Software, false))
		expect(s, "automatic, on a GPU", widthAt(render.Automatic, false), s.screen.width)
		expect(s, "high, in software", widthAt(render.High, true), s.screen.width)
	})
}

func TestWithNoFarTerrainFogHidesTheWindowsEdge(t *testing.T) {
	withStage(t, func(s *stage) {
		s.open()
		for _, radius := range []int{1, 2, 4} {
			s.config.Viewer.Options.Radius = radius
			s.settle()
			if edge := float32(radius * land.BlockSize); s.screen.fogEnd > edge || s.screen.fogEnd < edge*3/4 {
				s.t.Errorf("at radius %d the fog ends at %v m", radius, s.screen.fogEnd)
			}
		}
	})
}

func TestTheBiasFollowsTheFrameRateUnlessItIsFixed(t *testing.T) {
	withStage(t, func(s *stage) {
		s.options.Radius = 0
		s.open()
		s.settle()
		options := &s.config.Viewer.Options
		biasAfter := func(fps time.Duration) float32 {
			s.screen.swapTime = time.Second / fps
			s.frames(200)
			return options.Bias
		}
		expect(s, "a fixed bias, at 5 fps", biasAfter(5), 1)
		options.AutoBias = true
		expect(s, "an automatic one", biasAfter(5), -1)
		expect(s, "it rises again at 40 fps", biasAfter(40) > -1, true)
	})
}
