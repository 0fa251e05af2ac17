package far_test

import (
	"testing"

	"acdream/internal/outdoors/far"
)

func TestEachTexelOfAChainIsTheMeanOfFour(t *testing.T) {
	const side = 32
	random := seeded()
	for channels := 1; channels <= 4; channels++ {
		texels := make([]byte, side*side*channels)
		for i := range texels {
			texels[i] = uint8(random.Uint32())
		}
		levels := far.Chain(texels, side, channels)
		if len(levels) != 6 {
			t.Fatalf("%d levels", len(levels))
		}
		for n, level := range levels[1:] {
			width := side >> (n + 1)
			for i, got := range level {
				x, y, sum := i/channels%width, i/channels/width, 2
				for corner := range 4 {
					sum += int(levels[n][((2*y+corner/2)*2*width+2*x+corner%2)*channels+i%channels])
				}
				if int(got) != sum/4 {
					t.Fatalf("%d channels, level %d, byte %d: got %d, want %d", channels, n+1, i, got, sum/4)
				}
			}
		}
	}
}
