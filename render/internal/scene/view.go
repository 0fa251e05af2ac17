package scene

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/sky"
)

// View is everything that decides a frame, besides what is on the GPU.
type View struct {
	far.View
	// Projection takes a point less Eye to clip space, and Clip takes the point itself.
	Projection, Clip mgl32.Mat4
	// Cell is the camera's. Its landblock is Block.
	Cell uint32
	// Width and Height are those of the world's picture.
	Width, Height int

	// DegradeEye is where distances are measured from. It trails Eye.
	DegradeEye            mgl32.Vec3
	DegradeDistance, Bias float32
	// Radius is the streaming window's, and Rings how far the ground is textured.
	Radius, Rings int
	// Distance is how far far terrain is drawn, in metres.
	Distance float32

	Clock   sky.Clock
	Light   sky.Light // outdoors
	Look    Look
	Seconds float64 // drives animation
	Off     Switches
	Planet  PlanetView
}

// Switches is a set of optimisations and effects. Each has an off switch, which is the
// oracle of its test.
type Switches uint16

// The optimisations, the effects of the enhanced look, and the planet.
const (
	Cull Switches = 1 << iota
	Degrade
	Occlusion
	Prefetch
	Batching
	Far
	Shadows
	Impostors
	Lamps
	Water
	Planet
)

var switchNames = []string{"cull", "degrade", "occlusion", "prefetch", "batching", "far", "shadows", "impostors", "lamps", "water", "planet"}

// UnmarshalText adds the switches in a list such as "cull,far".
func (s *Switches) UnmarshalText(text []byte) error {
	for _, name := range strings.FieldsFunc(strings.ToLower(string(text)), func(r rune) bool { return r == ',' || r == ' ' }) {
		i := slices.Index(switchNames, name)
		if i < 0 {
			return fmt.Errorf("there is no switch %q; the switches are %s", name, strings.Join(switchNames, ", "))
		}
		*s |= 1 << i
	}
	return nil
}

// Stats counts what a frame draws.
type Stats struct {
	Draws, Instances, Triangles int
	TerrainTriangles            int
	// Impostors counts those of the Instances that stand for landblocks with no models drawn.
	Impostors           int
	Emitters, Particles int
	// Void tells that some ground in view has no terrain at any detail.
	Void bool
	// Late counts the window's landblocks that are in view and not yet drawn in full.
	Late int
}
