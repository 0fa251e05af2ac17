// Command example prints what stands in Holtburg, from a folder of data files.
//
//	go run ./dat/example FOLDER
package main

import (
	"fmt"
	"log"
	"os"

	"acdream/dat"
)

const holtburg = 0xA9B40000

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: example FOLDER")
	}
	if err := list(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func list(folder string) error {
	files, err := dat.OpenDir(folder)
	if err != nil {
		return err
	}
	defer files.Close()

	town, err := files.LandBlockInfo(holtburg | dat.LandBlockInfoSuffix)
	if err != nil {
		return err
	}
	fmt.Printf("%d buildings, %d rooms and %d other objects\n", len(town.Buildings), town.NumCells, len(town.Objects))
	for _, b := range town.Buildings {
		fmt.Printf("%08X at %.1f\n", b.ModelID, b.Frame.Origin)
	}
	return nil
}
