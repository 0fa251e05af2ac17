package overlay

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"acdream/dat"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/testworld/dattest"
)

const (
	town  land.Block = 0xA9B4
	table uint32     = 0x0E00001A
)

func open(tb testing.TB, path string, base *dat.Set) *Overlay {
	tb.Helper()
	o, err := Open(path, base)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(o.Close)
	return o
}

// patch gives the portal file iterations 2 to 4, of one record each.
func patch(tb testing.TB, o *Overlay) {
	tb.Helper()
	var begin msg.DDDBegin
	for i := range uint32(3) {
		begin.Patches = append(begin.Patches, msg.Patch{Dat: msg.PortalDat(), Iteration: 2 + i, Fetch: []uint32{table + i}})
	}
	d, err := o.Begin(&begin)
	for i := uint32(0); i < 3 && err == nil; i++ {
		err = d.Take(&msg.DDDData{Dat: msg.PortalDat(), FileID: table + i, Iteration: 2 + i, Data: []byte("new")})
	}
	if err != nil {
		tb.Fatal(err)
	}
	o.Show()
}

// held returns the portal iteration that the server would be told, and checks that its records read.
func held(t *testing.T, o *Overlay) int32 {
	t.Helper()
	versions, err := o.Versions()
	if err != nil {
		t.Fatal(err)
	}
	for i := range versions[0].Total - 1 {
		if data, err := o.Dats().Portal.Read(table+uint32(i), nil); string(data) != "new" {
			t.Fatalf("iteration %d is claimed, but record %d is %q, %v", versions[0].Total, i, data, err)
		}
	}
	return versions[0].Total
}

func TestAnyDamageIsFoundAndMended(t *testing.T) {
	base, path := dattest.Set(t, nil, nil), filepath.Join(t.TempDir(), "patches")
	patch(t, open(t, path, base))
	sound, _ := os.ReadFile(path)
	for i := range sound {
		flipped := slices.Clone(sound)
		flipped[i] ^= 0x40
		for _, damaged := range [][]byte{flipped, sound[:i]} {
			if err := os.WriteFile(path, damaged, 0o600); err != nil {
				t.Fatal(err)
			}
			o := open(t, path, base)
			if held(t, o) == 4 {
				t.Fatalf("damage at byte %d went unnoticed", i)
			}
			patch(t, o)
			o.Close()
			o = open(t, path, base)
			if held(t, o) != 4 {
				t.Fatalf("damage at byte %d was not mended", i)
			}
			o.Close()
		}
	}
}

func TestEachServerHasItsOwnFileInsideTheFolder(t *testing.T) {
	base := dattest.Set(t, nil, nil)
	path := func(server string) string {
		p, err := Path("folder", server, base)
		if err != nil || filepath.Dir(p) != "folder" {
			t.Fatalf("%s: %q, %v", server, p, err)
		}
		return p
	}
	if usual := path("ac.example.org"); usual != path("AC.example.org:9000") || usual == path("ac.example.org:9010") {
		t.Errorf("the usual path is %s", usual)
	}
}

func TestAbsentRecordsAreAskedForOnceAndOnlyOfAServerThatPatches(t *testing.T) {
	base := dattest.Set(t, nil, dattest.Records{
		town.Cell(dat.LandBlockSuffix):     &dat.LandBlock{HasObjects: 1},
		town.Cell(dat.LandBlockInfoSuffix): &dat.LandBlockInfo{NumCells: 2},
		town.Cell(dat.FirstEnvCell):        &dat.EnvCell{},
	})
	o := open(t, filepath.Join(t.TempDir(), "patches"), base)
	if ids := o.Missing(town); ids != nil {
		t.Errorf("before any patch, %X are missing", ids)
	}
	patch(t, o)
	f := NewFetcher(o)
	f.Want(town+1, false)
	f.Want(town, true)
	var asked []msg.DDDRequest
	var finished []land.Block
	for i := range 40 { // seconds of silence
		requests, done := f.Step(time.Unix(int64(i), 0))
		finished = append(finished, done...)
		for _, r := range requests {
			asked = append(asked, *r)
		}
	}
	want := []msg.DDDRequest{{FileType: 3, FileID: 0xA9B40101}, {FileType: 1, FileID: 0xA9B5FFFF}}
	if !slices.Equal(asked, want) || !slices.Equal(finished, []land.Block{town, town + 1}) {
		t.Errorf("it asked for %X, and finished %v", asked, finished)
	}
}

func FuzzFrame(f *testing.F) {
	base := dattest.Set(f, nil, nil)
	f.Add(frame{planFrame, dat.Cell, 2, 1, appendWords(nil, []uint32{1, 0xA9B4FFFF})}.encode())
	f.Add(frame{packedFrame, dat.Portal, 2, table, []byte("not zlib")}.encode())
	f.Fuzz(func(t *testing.T, body []byte) {
		j := journal{path: filepath.Join(t.TempDir(), "patches")}
		if err := j.append(body); err != nil {
			t.Fatal(err)
		}
		j.file.Close()
		o := open(t, j.path, base)
		if _, err := o.Versions(); err != nil || o.Damaged() > 0 {
			t.Errorf("%v, with %d bytes passed over", err, o.Damaged())
		}
	})
}
