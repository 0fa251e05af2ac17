package camera_test

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/stream/bundle"
	"acdream/internal/testworld"
	"acdream/internal/ui/camera"
)

// loaded is some landblocks, with no far terrain.
type loaded map[land.Block]*bundle.Landblock

func (l loaded) Landblock(b land.Block) *bundle.Landblock { return l[b] }
func (loaded) Relief() *bundle.Relief                     { return nil }

func load(t *testing.T, blocks ...land.Block) loaded {
	t.Helper()
	source, world := bundle.NewSource(testworld.New().Open(t), 1<<20), loaded{}
	for _, b := range blocks {
		got, _, err := source.Load(t.Context(), bundle.Job{Key: bundle.LandblockKey(b)})
		if err != nil {
			t.Fatal(err)
		}
		world[b] = got.(*bundle.Landblock)
	}
	return world
}

func TestEastIsRightAndDepthResolvesFromTheNearPlaneTo70km(t *testing.T) {
	north := camera.At(testworld.Middle(testworld.Home))
	project := func(c camera.Camera, p mgl32.Vec3) mgl32.Vec3 { return mgl32.TransformCoordinate(p, c.Projection(2)) }
	if p := project(north, mgl32.Vec3{1, 10, 2}); p[0] <= 0 || mgl32.Abs(p[1]-4*p[0]) > 1e-5 {
		t.Errorf("facing north, a point to the east and above is at %v", p)
	}
	east := camera.At(land.Position{Rotation: land.HeadingQuat(90)})
	if p := project(east, mgl32.Vec3{camera.Near, 0, 0}); p.Sub(mgl32.Vec3{0, 0, 1}).Len() > 1e-5 {
		t.Errorf("facing east, the middle of the near plane is at %v", p)
	}
	for metres := float32(0.1); metres < 70_000; metres *= 1.5 {
		if a, b := project(north, mgl32.Vec3{0, metres, 0})[2], project(north, mgl32.Vec3{0, metres * 1.00001, 0})[2]; a <= b || b <= 0 {
			t.Errorf("at %v m, a hundred-thousandth further has depth %v after %v", metres, b, a)
		}
	}
}

func TestFlyingStaysOnTheMapAndAboveTheGround(t *testing.T) {
	world, random := load(t, testworld.Home+1), rand.New(rand.NewPCG(1, 2))
	c := camera.At(testworld.Middle(testworld.Home))
	c.Fly(mgl32.Vec3{0, land.BlockSize, -100}, world)
	if c.Block() != testworld.Home+1 || c.Origin != (mgl32.Vec3{96, 96, testworld.GroundMetres + camera.EyeHeight}) {
		t.Errorf("after a dive to the north it is at %v", c.Position())
	}
	for range 2000 {
		c.Fly(mgl32.Vec3{random.Float32() - 0.5, random.Float32() - 0.5, 0}.Mul(60_000), world)
		if p, onMap := c.Position().Normalize(); !onMap || p.Cell != c.Cell {
			t.Fatalf("it is at %v, which is %v", c.Position(), p)
		}
	}
}

func TestFlyingFindsItsRoom(t *testing.T) {
	world := load(t, testworld.Home, testworld.Dungeon)
	c := camera.Camera{Cell: testworld.Home.Cell(1), Origin: testworld.FrontDoor().Add(mgl32.Vec3{0, -4, 2})}
	for _, room := range []uint16{testworld.Front, testworld.Back, 0x2E} { // and out through the back wall
		c.Fly(mgl32.Vec3{0, 8, 0}, world)
		if c.Cell != testworld.Home.Cell(room) {
			t.Errorf("it is at %v, want cell %04X", c.Position(), room)
		}
	}
	c = camera.At(testworld.InDungeon(testworld.Front))
	c.Fly(mgl32.Vec3{50, 0, 1}, world)
	if c.Cell != testworld.Dungeon.Cell(testworld.Front) {
		t.Errorf("through a dungeon's wall it comes out at %v", c.Position())
	}
}

func TestTheChaseCameraNeverPassesThroughAWall(t *testing.T) {
	dungeon, random := load(t, testworld.Dungeon)[testworld.Dungeon], rand.New(rand.NewPCG(1, 2))
	solids, feet := physics.Scene{testworld.Dungeon: dungeon.Solid}, testworld.InDungeon(testworld.Front)
	var chase camera.Chase
	var farthest float32
	for range 2000 {
		chase.Orbit(40*random.Float32(), 60*random.Float32()-30)
		chase.Zoom(0.6 + random.Float32())
		c, _ := chase.Follow(solids, feet, 1, 0.1)
		if room, ok := dungeon.Interior.Find(c.Cell); !ok || !dungeon.Interior.Cells[room].Bounds.Grow(0.001).Holds(c.Origin) {
			t.Fatalf("the eye is at %v", c.Position())
		}
		farthest = max(farthest, c.Origin.Sub(feet.Origin).Len())
	}
	chase.FirstPerson = true
	if c, opacity := chase.Follow(solids, feet, 1, 0.1); opacity > 0 || c.Origin.Vec2().Sub(feet.Origin.Vec2()).Len() > 0.01 || farthest < 4 {
		t.Errorf("in the first person it is at %v, with a body of opacity %v; before that it got %v m away", c.Origin, opacity, farthest)
	}
}

func TestTheLeashTrailsAcrossABorderAndCatchesUpAfterAJump(t *testing.T) {
	var leash camera.Leash
	c := camera.At(testworld.Middle(testworld.Home))
	for range 400 {
		c.Fly(mgl32.Vec3{0.5, 0, 0}, loaded{})
		if behind := c.Origin.Sub(leash.Follow(&c)); behind[0] < 0 || behind.Len() > 2 {
			t.Fatalf("at %v it is %v behind", c.Position(), behind)
		}
	}
	c = camera.At(testworld.InDungeon(testworld.Front))
	if leash.Follow(&c) != c.Origin {
		t.Errorf("after a jump to %v it is at %v", c.Origin, leash.Follow(&c))
	}
}
