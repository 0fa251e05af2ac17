package soak

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"

	"acdream/dat"
	"acdream/internal/outdoors/land"
)

// linkBytes start each block of a file, and lead to the record's next.
const linkBytes = 4

// cellFile is a private copy of a cell file, which is changed while it is mapped.
type cellFile struct {
	*dat.File
	file     *os.File
	original map[int64][]byte // by offset
}

func copyCellFile(of *dat.File) (*cellFile, error) {
	from, err := os.Open(of.Name())
	if err != nil {
		return nil, err
	}
	defer from.Close()
	c := &cellFile{original: map[int64][]byte{}}
	if c.file, err = os.CreateTemp("", "acdream-soak-*.dat"); err != nil {
		return nil, err
	}
	if _, err = io.Copy(c.file, from); err == nil {
		c.File, err = dat.Open(c.file.Name())
	}
	if err != nil {
		return nil, fmt.Errorf("cannot copy the demo world: %w", errors.Join(err, c.file.Close(), os.Remove(c.file.Name())))
	}
	return c, nil
}

func (c *cellFile) remove() {
	_ = errors.Join(c.Close(), c.file.Close(), os.Remove(c.file.Name())) // it is in the temporary folder
}

// corrupt changes a few bytes in half of the records within a landblock of
// one, and returns in how many.
func (c *cellFile) corrupt(random *rand.Rand, centre land.Block) (int, error) {
	for block := range centre.Window(1) {
		for entry, err := range c.Entries(block.Cell(0), block.Cell(dat.LandBlockSuffix)) {
			if err != nil {
				return 0, err
			}
			if random.IntN(2) == 0 {
				continue
			}
			at := int64(entry.Offset)
			data := make([]byte, min(linkBytes+entry.Size, c.Header().BlockSize))
			if _, err := c.file.ReadAt(data, at); err != nil {
				return 0, err
			}
			c.original[at] = append([]byte(nil), data...)
			for range 1 + random.IntN(8) {
				data[random.IntN(len(data))] = byte(random.Uint32())
			}
			if _, err := c.file.WriteAt(data, at); err != nil {
				return 0, err
			}
		}
	}
	return len(c.original), nil
}

// mend undoes corrupt.
func (c *cellFile) mend() error {
	defer clear(c.original)
	for at, data := range c.original {
		if _, err := c.file.WriteAt(data, at); err != nil {
			return err
		}
	}
	return nil
}
