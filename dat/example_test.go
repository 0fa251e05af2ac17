package dat_test

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"acdream/dat"
)

// This writes a cell file with one landblock, and reads it back.
func Example() {
	dir, err := os.MkdirTemp("", "dat")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	if err := writeAndRead(filepath.Join(dir, dat.Cell.FileName())); err != nil {
		fmt.Println(err)
	}
	// Output:
	// A9B4FFFF has height index 45 at its south-west corner
	// A9B4FFFE is absent: true
}

func writeAndRead(path string) error {
	w, err := dat.Create(path, dat.Cell)
	if err != nil {
		return err
	}
	if err := errors.Join(w.Put(0xA9B4FFFF, &dat.LandBlock{Height: [81]uint8{45}}), w.Close()); err != nil {
		return err
	}

	cell, err := dat.Open(path)
	if err != nil {
		return err
	}
	files := dat.Set{Cell: cell}
	defer files.Close()
	block, err := files.LandBlock(0xA9B4FFFF)
	if err != nil {
		return err
	}
	fmt.Printf("%08X has height index %d at its south-west corner\n", block.ID, block.Height[0])
	_, err = files.LandBlockInfo(0xA9B4FFFE)
	fmt.Println("A9B4FFFE is absent:", errors.Is(err, dat.ErrNotFound))
	return nil
}

// This follows a Surface to its pixels, as a renderer does.
func ExampleSet_Texture() {
	files, err := dat.OpenDir(`C:\Turbine\Asheron's Call`)
	if err != nil {
		fmt.Println(err)
		return
	}
	defer files.Close()

	surface, err := files.Surface(0x08000DCB)
	if err != nil {
		fmt.Println(err)
		return
	}
	texture, err := files.Texture(surface.TextureID)
	if err != nil {
		fmt.Println(err)
		return
	}
	img, err := files.Image(texture, dat.ImageOptions{ClipMap: surface.Type&dat.SurfaceClipMap != 0})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(img.Bounds())
}
