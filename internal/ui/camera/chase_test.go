package camera

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/game/gametest"
	"acdream/internal/outdoors/land"
)

func TestTheBodyFadesAsAWallPushesTheEyeIn(t *testing.T) {
	const home, south land.Block = 0xA9B4, 0xA9B3
	solids := gametest.Plain(home, 0)
	solids[south] = gametest.Plain(south, 50)[south]
	for wallM, want := range map[float32][2]float32{10: {1, 1}, 1.5: {0.3, 0.7}, 0.5: {0, 0}} {
		var c Chase
		feet := land.Position{Cell: home.OutdoorCell(100, wallM), Origin: mgl32.Vec3{100, wallM, 0}, Rotation: mgl32.QuatIdent()}
		if _, opacity := c.Follow(solids, feet, 1, 0); opacity < want[0] || opacity > want[1] {
			t.Errorf("%v m from a wall, the body's opacity is %v", wallM, opacity)
		}
		if c.Zoom(0); wallM == 10 {
			if _, opacity := c.Follow(solids, feet, 1, 0); opacity != 1 {
				t.Errorf("zoomed in, the body's opacity is %v", opacity)
			}
		}
	}
}
