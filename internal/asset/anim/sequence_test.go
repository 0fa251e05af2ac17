package anim

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

// marked returns an animation of one part, whose origin is (id, frame, 0), that
// moves the object by travel in each frame.
func marked(id uint32, frames int, travel dat.Frame) *dat.Animation {
	a := &dat.Animation{ID: id}
	for i := range frames {
		a.PartFrames = append(a.PartFrames, dat.AnimFrame{Frames: []dat.Frame{{Origin: mgl32.Vec3{float32(id), float32(i), 0}}}})
		a.PosFrames = append(a.PosFrames, travel)
	}
	return a
}

func stride(metres float32) dat.Frame {
	return dat.Frame{Origin: mgl32.Vec3{0, metres, 0}, Rotation: mgl32.QuatIdent()}
}

func nearly(a, b mgl32.Vec3) bool { return a.Sub(b).Len() < 1e-3 }

func TestTravelIsEvenAtAnyRate(t *testing.T) {
	for _, speed := range []float32{1, 0.2, 1.9, -0.65} {
		var s Sequence
		s.Append(NewClip(marked(1, 10, stride(0.1)), 0, -1, 30), speed)
		for range 60 {
			if step := s.Step(1.0 / 30); !nearly(step.Move, mgl32.Vec3{0, 0.1 * speed, 0}) {
				t.Fatalf("at speed %v a step moves %v", speed, step.Move)
			}
		}
	}
}

func TestPlayingBackwardsUndoesTravel(t *testing.T) {
	corner := dat.Frame{Origin: mgl32.Vec3{0, 1, 0}, Rotation: mgl32.QuatRotate(math.Pi/2, mgl32.Vec3{0, 0, 1})}
	clip := NewClip(marked(1, 4, corner), 0, -1, 1)
	var forwards, backwards Sequence
	forwards.Append(clip, 1)
	backwards.Append(clip, -1)
	out, back := forwards.Step(2), backwards.Step(2)
	if !nearly(out.Move, mgl32.Vec3{-1, 1, 0}) {
		t.Errorf("two sides of a square lead to %v", out.Move)
	}
	end, north := out.Move.Add(out.Turn.Rotate(back.Move)), mgl32.Vec3{0, 1, 0}
	if facing := out.Turn.Mul(back.Turn).Rotate(north); end.Len() > 2e-3 || !nearly(facing, north) {
		t.Errorf("there and back ends at %v facing %v", end, facing)
	}
}

func TestHooksFireOnceInTheirDirection(t *testing.T) {
	a := marked(1, 4, stride(0))
	for i, direction := range []int32{0, 1, -1, 0} {
		a.PartFrames[i].Hooks = []dat.Hook{{Direction: direction, SoundType: uint32(i)}, {Direction: -2, SoundType: 99}}
	}
	for speed, want := range map[float32][]uint32{1: {0, 1, 3, 0}, -1: {3, 2, 0, 3}} {
		var s Sequence
		s.Append(NewClip(a, 0, -1, 1), speed)
		var got []uint32
		for range 14 { // 5.25 frames
			for _, h := range s.Step(0.375).Hooks {
				got = append(got, h.SoundType)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("at speed %v: hooks %v, want %v", speed, got, want)
		}
	}
}

func TestClipsAreClampedToTheirAnimation(t *testing.T) {
	a := marked(1, 5, stride(0))
	for _, c := range [][4]int{{0, -1, 0, 4}, {-3, 99, 0, 4}, {9, 2, 4, 4}, {3, 1, 3, 3}} {
		if got := NewClip(a, c[0], c[1], 30); got.low != c[2] || got.high != c[3] {
			t.Errorf("%d to %d becomes %d to %d", c[0], c[1], got.low, got.high)
		}
	}
	if NewClip(nil, 0, -1, 30) != nil || NewClip(&dat.Animation{}, 0, -1, 30) != nil {
		t.Error("a clip of no frames")
	}
}

func TestLoop(t *testing.T) {
	rest := []dat.Frame{stride(7), stride(8)}
	loop := NewLoop(NewClip(marked(1, 10, stride(0)), 2, 5, -2), rest)
	for seconds, want := range map[float64]float32{0: 2, 0.25: 5, 0.75: 4, 2.25: 5, 1e300: 2, math.NaN(): 2} {
		if pose := loop.Pose(seconds); len(pose) != 2 || pose[0].Origin[1] != want || pose[1] != rest[1] {
			t.Errorf("at %v s: %v, want frame %v and a part at rest", seconds, pose, want)
		}
	}
}
