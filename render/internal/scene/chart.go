package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/land"
	"acdream/internal/outdoors/sky"
	"acdream/render/internal/gpu"
)

// Chart fills a list with the whole map from above: the far terrain's coarsest
// tiles, lit from the north-west as relief maps are. toClip takes metres east and
// north of the map's corner to the screen. It needs HasFar.
func (s *Scene) Chart(list *gpu.List, toClip mgl32.Mat4) Stats {
	f := &s.frame
	f.stats, f.tiles = Stats{}, f.tiles[:0]
	for quarter := range 4 {
		span := s.tiles[0]
		span.BaseVertex = s.patches[far.Root.Index()].vertices.First() + int32(quarter*far.TileVertices)
		f.tiles = append(f.tiles, span)
	}
	list.Steps = appendGround(list.Steps[:0], gpu.Far, f.tiles)
	list.Block, list.Eye, list.Projection = land.Block(0), mgl32.Vec3{}, toClip
	list.Projection.SetRow(2, mgl32.Vec4{0, 0, 0, 0.5})
	list.Light = sky.Light{Sun: mgl32.Vec3{-0.6, 0.6, 0.55}, SunColor: mgl32.Vec3{1, 1, 1}, TerrainAmbient: mgl32.Vec3{0.42, 0.42, 0.46}}
	list.Fog = gpu.NoFog
	f.count(list.Steps)
	return f.stats
}
