package bundle

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/geom"
	"acdream/internal/outdoors/land"
)

// standing is a building, a static or a piece of scenery.
type standing struct {
	land.Placement
	building int // its place among the landblock's, or -1
}

// outdoors lists all that stands on a landblock's ground. Models and impostors
// both come from it, so the one is where the other is.
func (l *load) outdoors(terrain *land.Terrain, info *dat.LandBlockInfo) (all []standing) {
	add := func(id uint32, f dat.Frame, building int) bool {
		inside := geom.Gap(f.Origin[0], 0, land.BlockSize) == 0 && geom.Gap(f.Origin[1], 0, land.BlockSize) == 0
		if inside {
			all = append(all, standing{land.Placement{ID: id, Origin: f.Origin, Rotation: f.Rotation, Scale: 1}, building})
		}
		return inside
	}
	origins := make([]mgl32.Vec3, 0, len(info.Buildings))
	for i, b := range info.Buildings {
		if add(b.ModelID, b.Frame, i) {
			origins = append(origins, b.Frame.Origin)
		}
	}
	for _, s := range info.Objects {
		add(s.ID, s.Frame, -1)
	}
	defer timed(&l.cost.Scenery)()
	for _, s := range land.Scenery(terrain, l.desc, origins, l.assets) {
		all = append(all, standing{s, -1})
	}
	return all
}
