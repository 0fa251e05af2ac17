package demo

import (
	"encoding/binary"

	"acdream/dat"
)

// putBlanks writes the tables that a server opens at its start and that no client needs, each with nothing in it.
// Package dat has no layouts for them.
func putBlanks(out *dat.Writer) error {
	// A tree's node is an empty name, an id and a count of children. The root must have two.
	const nodeBytes, countOffset = 12, 8
	generators := make([]byte, 3*nodeBytes)
	generators[countOffset] = 2
	for _, blank := range []struct {
		id   uint32
		body []byte
	}{
		{0x0E00000D, generators},
		{0x0E00001A, make([]byte, 4)},  // classes that are out of use
		{0x0E00001E, make([]byte, 2)},  // forbidden words
		{0x0E000020, make([]byte, 2)},  // rules for names
		{0x39000001, make([]byte, 12)}, // the interface's properties
	} {
		if err := out.PutRaw(blank.id, append(binary.LittleEndian.AppendUint32(nil, blank.id), blank.body...)); err != nil {
			return err
		}
	}
	return nil
}
