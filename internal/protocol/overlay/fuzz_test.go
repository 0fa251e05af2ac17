package overlay

import (
	"bytes"
	"path/filepath"
	"testing"

	"acdream/dat"
	"acdream/internal/outdoors/land"
	"acdream/internal/testworld/dattest"
)

const fuzzedBlock land.Block = 0xA9B4

func sampleFrames() [][]byte {
	terrain, info := fuzzedBlock.Cell(dat.LandBlockSuffix), fuzzedBlock.Cell(dat.LandBlockInfoSuffix)
	return [][]byte{
		frame{planFrame, dat.Cell, 2, 1, appendWords(nil, []uint32{info, terrain})}.encode(),
		frame{plainFrame, dat.Cell, 2, info, appendWords(nil, []uint32{info, 3, 0, 0})}.encode(),
		frame{packedFrame, dat.Portal, 2, dat.PaletteBase, []byte("\x04\x00\x00\x00\x78\x9c")}.encode(),
	}
}

// FuzzJournal puts any bytes between two frames, neither of which may be lost.
func FuzzJournal(f *testing.F) {
	f.Add([]byte(mark))
	f.Add([]byte(mark + "\x20\x00\x00\x00 torn"))
	f.Add([]byte(mark + "\xFF\xFF\xFF\xFF\x00\x00\x00\x00"))
	f.Fuzz(func(t *testing.T, damage []byte) {
		j := journal{path: filepath.Join(t.TempDir(), "fuzzed")}
		first, last := []byte("the first"), []byte("the last")
		must(t, j.append(first))
		defer j.file.Close()
		_, err := j.file.Write(damage)
		must(t, err)
		must(t, j.append(last))
		var bodies [][]byte
		must(t, j.readNew(func(body []byte, _ int64) { bodies = append(bodies, bytes.Clone(body)) }))
		if len(bodies) < 2 || !bytes.Equal(bodies[0], first) || !bytes.Equal(bodies[len(bodies)-1], last) {
			t.Errorf("it read %q", bodies)
		}
	})
}

// FuzzFrames opens a journal whose checksums are right, whatever its frames say.
func FuzzFrames(f *testing.F) {
	between := []byte("\xAC\xDC")
	f.Add(bytes.Join(sampleFrames(), between))
	empty := []dattest.Records{{}}
	base := dattest.History(f, empty, empty)
	f.Fuzz(func(t *testing.T, frames []byte) {
		j := journal{path: filepath.Join(t.TempDir(), "fuzzed")}
		for body := range bytes.SplitSeq(frames, between) {
			if read, ok := decodeFrame(body); ok && !bytes.Equal(read.encode(), body) {
				t.Errorf("% X was read as %+v", body, read)
			}
			must(t, j.append(body))
		}
		must(t, j.file.Close())
		o, err := Open(j.path, base)
		must(t, err)
		defer o.Close()
		_, err = o.Versions()
		must(t, err)
		for _, id := range o.Missing(fuzzedBlock) {
			if id>>16 != uint32(fuzzedBlock) {
				t.Errorf("it would ask for %08X", id)
			}
		}
		for kind, file := range o.files {
			for id, change := range file.records {
				_, err := o.Dats().File(dat.Kind(kind)).Read(id, nil)
				if err != nil && change.Stored != nil && change.Stored.Size() > 0 && !change.Compressed {
					t.Errorf("%08X was stored, but: %v", id, err)
				}
			}
		}
	})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
