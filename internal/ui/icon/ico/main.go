// Command ico prints the window's icon as a Windows .ico file, for `make dist`.
package main

import (
	"bytes"
	"encoding/binary"
	"image/png"
	"log"
	"os"

	"acdream/internal/ui/icon"
)

type header struct{ Zero, Kind, Count uint16 }

type entry struct {
	Width, Height, Colours, Zero uint8 // a side of 256 is written as 0
	Planes, Bits                 uint16
	Bytes, Offset                uint32
}

func main() {
	const iconKind = 1
	sizes := icon.Sizes()
	entries := make([]entry, len(sizes))
	start := binary.Size(header{}) + binary.Size(entries)
	var pictures bytes.Buffer
	for i, picture := range sizes {
		at := pictures.Len()
		check(png.Encode(&pictures, picture))
		side := uint8(picture.Bounds().Dx())
		entries[i] = entry{Width: side, Height: side, Planes: 1, Bits: 32, Bytes: uint32(pictures.Len() - at), Offset: uint32(start + at)}
	}
	check(binary.Write(os.Stdout, binary.LittleEndian, header{Kind: iconKind, Count: uint16(len(sizes))}))
	check(binary.Write(os.Stdout, binary.LittleEndian, entries))
	_, err := pictures.WriteTo(os.Stdout)
	check(err)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
