package dat

import (
	"fmt"

	"acdream/dat/internal/container"
)

// A Kind is one of the game's four files.
type Kind int

// The kinds of file. The game needs the first two.
const (
	Portal  Kind = iota // models, images, sounds and tables
	Cell                // terrain and interiors
	HighRes             // larger images, in the portal file's id space
	Local               // the interface's text and layouts
)

const (
	portalDataSet = 1
	cellDataSet   = 2
	localDataSet  = 3
	highResSubset = 0x69466948 // "HiFi"
	minorVersion  = 6657
)

// kinds holds what the end-of-retail files say of themselves.
var kinds = [...]struct {
	name, fileName                            string
	dataSet, subset, blockSize, engineVersion uint32
}{
	Portal:  {"portal", "client_portal.dat", portalDataSet, 0, 1024, 110},
	Cell:    {"cell", "client_cell_1.dat", cellDataSet, 1, 256, 22},
	HighRes: {"highres", "client_highres.dat", portalDataSet, highResSubset, 1024, 110},
	Local:   {"local", "client_local_English.dat", localDataSet, 1, 1024, 110},
}

// String returns "portal", "cell", "highres" or "local".
func (k Kind) String() string { return kinds[k].name }

// FileName returns the name that the game gives the file.
func (k Kind) FileName() string { return kinds[k].fileName }

// Required reports whether a Set needs a file of this kind.
func (k Kind) Required() bool { return k == Portal || k == Cell }

func (k Kind) header() container.Header {
	d := kinds[k]
	return container.Header{
		DataSet: d.dataSet, Subset: d.subset, BlockSize: d.blockSize,
		EngineVersion: d.engineVersion, MinorVersion: minorVersion,
	}
}

func kindOf(h container.Header) (Kind, error) {
	switch {
	case h.DataSet == portalDataSet && h.Subset == highResSubset:
		return HighRes, nil
	case h.DataSet == portalDataSet:
		return Portal, nil
	case h.DataSet == cellDataSet:
		return Cell, nil
	case h.DataSet == localDataSet:
		return Local, nil
	}
	return 0, fmt.Errorf("data set %d is unknown", h.DataSet)
}
