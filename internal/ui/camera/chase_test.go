package camera

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/game/gametest"
	"acdream/internal/outdoors/land"
)

const home, south land.Block = 0xA9B4, 0xA9B3

func standing(northM float32) land.Position {
	return land.Position{Cell: home.OutdoorCell(100, northM), Origin: mgl32.Vec3{100, northM, 0}, Rotation: mgl32.QuatIdent()}
}

func TestNearAWallTheBodyIsWholeOrGoneAndTheEyeComesToRest(t *testing.T) {
	solids := gametest.Plain(home, 0)
	solids[south] = gametest.Plain(south, 50)[south]
	for wallM, want := range map[float32]float32{10: 1, 1.5: 1, 0.9: 1, 0.3: 0} {
		var c Chase
		var last Camera
		for frame := range 100 {
			eye, opacity := c.Follow(solids, standing(wallM), 1, 0.02)
			if frame > 90 && (opacity != want || eye.Origin.Sub(last.Origin).Len() > 0.001) {
				t.Fatalf("%v m from a wall, the body's opacity is %v, and the eye goes from %v to %v", wallM, opacity, last, eye)
			}
			last = eye
		}
	}
}

func TestTheBodyDoesNotHideWhatItFights(t *testing.T) {
	const shoulderM = 0.35
	var c Chase
	feet := standing(100)
	for _, aheadM := range []float32{0.8, 1.5, 2.9, 3.1, 20} {
		c.Peek(mgl32.Vec3{0, aheadM, 0}, 1)
		eye, _ := c.Follow(gametest.Plain(home, 0), feet, 1, 0)
		way := feet.Origin.Add(mgl32.Vec3{0, aheadM, 1}).Sub(eye.Origin)
		passes := eye.Origin.Add(way.Mul((100 - eye.Origin[1]) / way[1])).Sub(feet.Origin)
		if passes[0] < shoulderM {
			t.Errorf("the line of sight to a foe %v m ahead passes %v from the feet", aheadM, passes)
		}
	}
}

func TestATrackedTargetStaysInViewAndThenTheEyeReturns(t *testing.T) {
	var c Chase
	solids, feet := gametest.Plain(home, 0), standing(100)
	look := func(way mgl32.Vec3) float32 {
		c.Track(feet, way, 0.1)
		eye, _ := c.Follow(solids, feet, 1, 0.1)
		return eye.Heading
	}
	for bearing := float32(0); bearing < 500; bearing += 5 {
		way := land.HeadingQuat(bearing).Rotate(mgl32.Vec3{0, 3, 0})
		if off := shortest(look(way) - bearing); off < -trackDegrees-1 || off > trackDegrees+1 {
			t.Fatalf("a target at %v° is %v° from the middle of the view", bearing, off)
		}
	}
	for range 20 {
		look(mgl32.Vec3{})
	}
	if heading := look(mgl32.Vec3{}); heading != 0 {
		t.Errorf("with no target it looks along %v", heading)
	}
}
