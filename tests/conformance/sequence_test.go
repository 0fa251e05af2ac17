package conformance

import (
	"math"
	"testing"

	"acdream/dat"
	"acdream/internal/asset/anim"
)

func TestSequence(t *testing.T) {
	const tolerance = 0.002
	vectors := vectorJSON[struct {
		Cases []struct {
			Anims []struct {
				Frames, Low, High int
				Rate              float32
			}
			Steps [][3]float64
		}
	}](t, "world/sequence.json")
	for i, c := range someCases(t, vectors.Cases) {
		var sequence anim.Sequence
		for _, a := range c.Anims {
			animation := &dat.Animation{PartFrames: make([]dat.AnimFrame, a.Frames)}
			sequence.Append(anim.NewClip(animation, a.Low, a.High, a.Rate), 1)
		}
		for n, step := range someCases(t, c.Steps) {
			seconds, wantEntry, wantFrame := step[0], int(step[1]), step[2]
			sequence.Step(float32(seconds))
			if entry := len(c.Anims) - sequence.Len(); entry != wantEntry || math.Abs(sequence.Frame()-wantFrame) > tolerance {
				t.Errorf("case %d, step %d: at entry %d frame %v, want entry %d frame %v", i, n, entry, sequence.Frame(), wantEntry, wantFrame)
				break
			}
		}
	}
}
