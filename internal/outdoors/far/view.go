package far

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
	"acdream/internal/outdoors/land"
)

// baseLevel is the lowest level of the map that is split wherever the camera is.
const baseLevel = 6

// View is a camera, measured from the corner of a landblock.
type View struct {
	Block   land.Block
	Eye     mgl32.Vec3
	Frustum geom.Frustum
}

// mapView is the map as a Terrain.
type mapView struct {
	relief  *Relief
	view    *View
	detail  Detail
	patches int
}

// MapSeen returns the map as a view sees it, to be drawn with at most so many patches.
func MapSeen(r *Relief, view *View, detail Detail, patches int) Terrain {
	return &mapView{r, view, detail, patches}
}

var mapRoots = []Tile{Root}

func (*mapView) Roots() []Tile           { return mapRoots }
func (m *mapView) Limits() (Detail, int) { return m.detail, m.patches }
func (*mapView) Hidden(Tile) bool        { return false }
func (*mapView) Ahead(Tile) bool         { return false }

// Underfoot gives level 1 one more ring, so that no tile within Rings is stitched.
func (m *mapView) Underfoot(t Tile) bool {
	return t.Level >= baseLevel || t.Ring(m.view.Block) <= m.detail.Rings+1
}

func (m *mapView) Measure(t Tile) (distance, err float32) {
	return m.relief.Bounds(t, m.view.Block).Distance(m.view.Eye), m.relief.Error(t)
}

func (m *mapView) InView(t Tile) bool {
	box := m.relief.Bounds(t, m.view.Block)
	return m.view.Frustum.Overlap(&box) != geom.Outside
}
