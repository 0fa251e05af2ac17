// Command retailscale pads the demo world to the size of the game's own files,
// to measure what grows with them.
//
//	acdream demo SMALL
//	go run ./tests/retailscale SMALL LARGE
//
// The land round Holtburg is left alone, so that both start with the same view.
// Elsewhere each province has its own edition of the art: it looks the same, but
// its ids differ, so that caches fill and evict as they would on a journey.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"acdream/dat"
)

// size is how much the files are to hold.
type size struct {
	records         map[uint32]int // of the portal file, by type; not images
	images, highRes pile
	buildings       int
	rooms           int
}

type pile struct{ count, bytes int }

// retail is the size of the end-of-retail files.
func retail() size {
	return size{
		records: map[uint32]int{
			dat.GfxObjBase: 15318, dat.SetupBase: 5935, dat.AnimationBase: 2066, dat.PaletteBase: 4521,
			dat.SurfaceTextureBase: 7221, dat.SurfaceBase: 6152, dat.MotionTableBase: 436,
			dat.EnvironmentBase: 772, dat.GfxObjDegradeInfoBase: 4131,
		},
		images: pile{20684, 605_978_157}, highRes: pile{2294, 130_268_416},
		buildings: 6979, rooms: 734_976,
	}
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: retailscale DEMO_FOLDER NEW_FOLDER")
	}
	pad(os.Args[1], os.Args[2], retail())
}

func pad(from, to string, want size) {
	demo := must(dat.OpenDir(from))
	defer demo.Close()
	if demo.HighRes == nil {
		check(fmt.Errorf("%s has no high-res file, so it is not the demo world", from))
	}
	check(os.MkdirAll(to, 0o755))
	create := func(k dat.Kind) *dat.Writer { return must(dat.Create(filepath.Join(to, k.FileName()), k)) }
	portal := create(dat.Portal)
	cell := create(dat.Cell)
	highRes := create(dat.HighRes)

	art := newPress(demo, portal, highRes)
	world := newWorld(demo, cell, art)
	world.settle(want.buildings)
	world.dig(want.rooms)
	world.plant()
	art.fill(want)
	check(errors.Join(portal.Close(), cell.Close(), highRes.Close()))
}

// check ends the program: there is no use for half a world.
func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
