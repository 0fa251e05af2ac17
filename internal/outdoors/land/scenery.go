package land

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

// Placement is one tree, bush or rock, in landblock-local coordinates.
type Placement struct {
	ID       uint32 // a GfxObj or a Setup
	Origin   mgl32.Vec3
	Rotation mgl32.Quat
	Scale    float32
}

// ScenerySource supplies the records that scenery is placed by.
type ScenerySource interface {
	// Scene returns nil for a scene that cannot be read.
	Scene(id uint32) *dat.Scene
	// Footprint returns the SetupFootprint or GfxObjFootprint of a model.
	Footprint(id uint32) []dat.Sphere
}

// SetupFootprint returns the spheres that must lie within a landblock for a
// Setup to be placed there. solidParts says whether any part has a physics BSP.
func SetupFootprint(s *dat.Setup, solidParts bool) []dat.Sphere {
	if solidParts || len(s.CylSpheres) == 0 && len(s.Spheres) > 0 {
		return []dat.Sphere{s.SortingSphere}
	}
	spheres := make([]dat.Sphere, len(s.CylSpheres))
	for i, c := range s.CylSpheres {
		spheres[i] = dat.Sphere{Center: c.Origin, Radius: c.Radius}
	}
	return spheres
}

// GfxObjFootprint is SetupFootprint for a model of one part.
func GfxObjFootprint(g *dat.GfxObj) []dat.Sphere {
	if g.PhysicsBSP == nil {
		return nil
	}
	return []dat.Sphere{g.PhysicsBSP.Sphere}
}

// Scenery returns what grows on a landblock, given the origins of its buildings.
// The server makes the same list and collides with it, so any difference here
// is an invisible wall there. The result does not depend on other landblocks.
func Scenery(t *Terrain, region *dat.RegionDesc, buildings []mgl32.Vec3, source ScenerySource) []Placement {
	scenes := remember(source.Scene)
	p := planter{terrain: t, footprints: remember(source.Footprint)}
	for _, origin := range buildings {
		if inBlock(origin, 0) {
			p.built |= cellBit(origin)
		}
	}
	placements := make([]Placement, 0, typicalPlacements)
	for vx := range sideVertices {
		for vy := range sideVertices {
			at := newSeed(t.Block, vx, vy)
			choices := SceneChoices(region, t.Word(vx, vy))
			if len(choices) == 0 {
				continue
			}
			scene := scenes(choices[at.pickScene(len(choices))])
			if scene == nil {
				continue
			}
			for k := range scene.Objects {
				if placement, ok := p.place(&scene.Objects[k], at.forObject(k)); ok {
					placements = append(placements, placement)
				}
			}
		}
	}
	return placements
}

// typicalPlacements is enough for most wooded landblocks.
const typicalPlacements = 128

// remember asks once for each id, since a source takes a lock that all loaders share.
func remember[T any](ask func(id uint32) T) func(id uint32) T {
	answers := map[uint32]T{}
	return func(id uint32) T {
		answer, ok := answers[id]
		if !ok {
			answer = ask(id)
			answers[id] = answer
		}
		return answer
	}
}

// SceneChoices returns the scenes of which one grows at a vertex.
func SceneChoices(region *dat.RegionDesc, w Word) []uint32 {
	if w.Type() >= len(region.TerrainTypes) {
		return nil
	}
	slots := region.TerrainTypes[w.Type()].SceneTypes
	if w.SceneSlot() >= len(slots) || uint64(slots[w.SceneSlot()]) >= uint64(len(region.SceneTypes)) {
		return nil
	}
	return region.SceneTypes[slots[w.SceneSlot()]].Scenes
}

// seed is the source of every random choice about one object at one vertex.
type seed struct {
	vertex mgl32.Vec3 // landblock-local, at height 0
	x, y   uint32     // the vertex's global indices
	object uint32     // the object's index in its scene
}

// Each choice has its own offset into the seed's series.
const (
	rollPresence = 23399
	rollEast     = 45773
	rollNorth    = 72719
	rollHeading  = 63127
	rollScale    = 32593
)

func newSeed(b Block, vx, vy int) seed {
	return seed{
		vertex: mgl32.Vec3{float32(vx * CellSize), float32(vy * CellSize), 0},
		x:      uint32(b.X()*BlockCells + vx),
		y:      uint32(b.Y()*BlockCells + vy),
	}
}

func (s seed) forObject(k int) seed {
	s.object = uint32(k)
	return s
}

func (s seed) pickScene(count int) int {
	return int(float64(count) * fraction(s.y*(712977289*s.x+1813693831)-1109124029*s.x+2139937281))
}

func (s seed) quarterTurns() uint32 {
	return (1813693831*s.y - s.x*(1870387557*s.y+1109124029) - 402451965) >> 30
}

func (s seed) roll(choice uint32) float64 {
	return fraction(1813693831*s.y - 1109124029*s.x - (s.object+choice)*(1360117743*s.x*s.y+1888038839))
}

// planter applies the rules that keep scenery off roads, buildings, cliffs and borders.
type planter struct {
	terrain    *Terrain
	footprints func(id uint32) []dat.Sphere
	built      uint64 // a cellBit for each cell with a building's origin in it
}

func cellBit(p mgl32.Vec3) uint64 { return 1 << (cellIndex(p[0])*BlockCells + cellIndex(p[1])) }

func inBlock(p mgl32.Vec3, margin float32) bool {
	return p[0] >= margin && p[0] < BlockSize-margin && p[1] >= margin && p[1] < BlockSize-margin
}

func (p *planter) place(o *dat.SceneObject, s seed) (Placement, bool) {
	if !(s.roll(rollPresence) < float64(o.Frequency)) || o.WeenieObj != 0 || o.ObjectID == 0 {
		return Placement{}, false
	}
	origin := s.vertex.Add(displacement(o, s))
	if !inBlock(origin, 0) || p.built&cellBit(origin) != 0 || p.terrain.OnRoad(origin[0], origin[1]) {
		return Placement{}, false
	}
	z, normal := p.terrain.Ground(origin[0], origin[1])
	if !(normal[2] >= o.MinSlope && normal[2] <= o.MaxSlope) {
		return Placement{}, false
	}
	origin[2] = z

	rotation := o.BaseLoc.Rotation
	switch {
	case o.Align != 0:
		rotation = withHeading(rotation, HeadingOf(normal.Mul(-1)))
	case o.MaxRotation > 0:
		rotation = withHeading(rotation, float32(s.roll(rollHeading)*float64(o.MaxRotation)))
	}
	for _, sphere := range p.footprints(o.ObjectID) {
		if !inBlock(origin.Add(rotation.Rotate(sphere.Center)), sphere.Radius) {
			return Placement{}, false
		}
	}
	return Placement{o.ObjectID, origin, rotation, scale(o, s)}, true
}

func displacement(o *dat.SceneObject, s seed) mgl32.Vec3 {
	x, y := o.BaseLoc.Origin[0], o.BaseLoc.Origin[1]
	if o.DisplaceX > 0 {
		x = float32(float64(x) + s.roll(rollEast)*float64(o.DisplaceX))
	}
	if o.DisplaceY > 0 {
		y = float32(float64(y) + s.roll(rollNorth)*float64(o.DisplaceY))
	}
	for range s.quarterTurns() {
		x, y = -y, x
	}
	return mgl32.Vec3{x, y, 0}
}

// withHeading replaces the yaw of base. Of a tilt, the game keeps only a pitch,
// and takes the forward axis's height for its tangent.
func withHeading(base mgl32.Quat, degrees float32) mgl32.Quat {
	rise := 2 * (base.V[1]*base.V[2] + base.W*base.V[0])
	if rise == 0 {
		return HeadingQuat(degrees)
	}
	pitch := mgl32.QuatRotate(float32(math.Atan(float64(rise))), mgl32.Vec3{1, 0, 0})
	return HeadingQuat(degrees).Mul(pitch)
}

func scale(o *dat.SceneObject, s seed) float32 {
	if !(o.MinScale > 0 && o.MaxScale > 0) || o.MinScale == o.MaxScale {
		return o.MaxScale
	}
	return o.MinScale * float32(math.Exp(s.roll(rollScale)*math.Log(float64(o.MaxScale)/float64(o.MinScale))))
}
