package dat

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func writeFolder(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for k := range Kind(len(kinds)) {
		writeFile(t, dir, k, putAll(t, map[uint32]Record{IterationID: CompleteIteration(100 + int32(k))}))
	}
	return dir
}

func TestEachFileAbsentCutShortRenamedAndReadOnly(t *testing.T) {
	for k := range Kind(len(kinds)) {
		// open changes one file of a fresh folder, and returns that file of the set.
		open := func(change func(path string) error) (*File, error) {
			dir := writeFolder(t)
			must(t, change(filepath.Join(dir, k.FileName())))
			s, err := OpenDir(dir)
			if err != nil {
				return nil, err
			}
			t.Cleanup(func() { must(t, s.Close()) })
			return []*File{s.Portal, s.Cell, s.HighRes, s.Local}[k], nil
		}
		rename := func(to func(string) string) func(string) error {
			return func(path string) error { return os.Rename(path, filepath.Join(filepath.Dir(path), to(k.FileName()))) }
		}
		for _, harmless := range []func(string) error{
			rename(strings.ToLower), rename(strings.ToUpper), func(path string) error { return os.Chmod(path, 0o444) },
		} {
			f, err := open(harmless)
			must(t, err)
			if it, err := f.Iteration(); err != nil || it.Total != 100+int32(k) || f.Kind() != k {
				t.Errorf("%s opened as %s with iteration %v, %v", k, f.Kind(), it, err)
			}
		}
		for _, size := range []int64{0, 100, 2000} {
			_, err := open(func(path string) error { return os.Truncate(path, size) })
			wantError(t, err, k.FileName(), "cut short")
		}
		if f, err := open(os.Remove); k.Required() {
			wantError(t, err, k.FileName()+" missing")
		} else if f != nil || err != nil {
			t.Errorf("without the %s file: %v, %v", k, f, err)
		}
	}
}

func TestOpenDirSaysWhatIsWrong(t *testing.T) {
	folderOf := func(names ...string) string {
		dir := t.TempDir()
		for _, name := range names {
			must(t, os.WriteFile(filepath.Join(dir, name), nil, 0o600))
		}
		return dir
	}
	for dir, want := range map[string]error{
		folderOf("readme.txt"):              ErrNoFiles,
		folderOf("PORTAL.DAT", "cell.dat"):  ErrOldFormat,
		folderOf(HighRes.FileName()):        fs.ErrNotExist,
		filepath.Join(folderOf(), "absent"): fs.ErrNotExist,
	} {
		if _, err := OpenDir(dir); !errors.Is(err, want) || !strings.Contains(err.Error(), dir) || strings.Contains(err.Error(), "does not exist") {
			t.Errorf("got %v, want %v and the folder's name", err, want)
		}
	}

	swapped := writeFolder(t)
	must(t, os.Rename(filepath.Join(swapped, HighRes.FileName()), filepath.Join(swapped, Portal.FileName())))
	_, err := OpenDir(swapped)
	wantError(t, err, Portal.FileName(), "holds highres data")

	_, err = Open(swapped)
	wantError(t, err, "folder")

	twins := folderOf("Client_Portal.dat", "CLIENT_PORTAL.DAT")
	if listing, _ := os.ReadDir(twins); len(listing) == 2 { // where the file system tells them apart
		_, err = OpenDir(twins)
		wantError(t, err, "keep only one")
	}
}

func TestAbsentRecords(t *testing.T) {
	set := Set{Portal: openFile(t, Portal, func(w *Writer) {
		must(t, w.Put(SetupBase, &Setup{}))
		must(t, w.PutRaw(GfxObjBase+1, nil))
		must(t, w.PutRaw(0x0E00001E, []byte{1}))
	})}
	for name, id := range map[string]uint32{"none": 0, "absent": GfxObjBase, "empty": GfxObjBase + 1, "another type's": SetupBase} {
		_, err := set.GfxObj(id)
		if e, ok := errors.AsType[*RecordError](err); !ok || e.ID != id || e.File != set.Portal.Name() || !errors.Is(err, ErrNotFound) {
			t.Errorf("%s id gives %v", name, err)
		}
	}
	for id, want := range map[uint32]error{0x0E00001E: ErrNoLayout, 0x0E000003: ErrNotFound} {
		if _, err := set.Portal.Record(id); !errors.Is(err, want) {
			t.Errorf("%08X gives %v, want %v", id, err, want)
		}
	}
}

func TestEnvCellsOfOneLandblock(t *testing.T) {
	set := Set{Cell: openFile(t, Cell, func(w *Writer) {
		for _, id := range []uint32{0xA9B3FFFD, 0xA9B40100, 0xA9B40103, 0xA9B4FFFD, 0xA9B50100} {
			must(t, w.Put(id, &EnvCell{}))
		}
		must(t, w.PutRaw(0xA9B40101, []byte("damaged")))
		must(t, w.PutRaw(0xA9B40102, nil))
		must(t, w.Put(0xA9B4FFFE, &LandBlockInfo{}))
	})}
	var got []uint32
	for cell, err := range set.EnvCells(0xA9B4FFFF) {
		if err != nil {
			wantError(t, err, "record A9B40101")
			cell = &EnvCell{}
		}
		got = append(got, cell.ID)
	}
	if want := []uint32{0xA9B40100, 0, 0xA9B40103, 0xA9B4FFFD}; !slices.Equal(got, want) {
		t.Errorf("got %X, want %X", got, want)
	}
}

func TestWriterRefusals(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new.dat")
	w, err := Create(path, Portal)
	must(t, err)
	if _, err := Create(path, Portal); !errors.Is(err, fs.ErrExist) {
		t.Errorf("creating a file that exists gives %v", err)
	}
	wantError(t, w.Put(SetupBase, &Palette{}), "record 02000000", "*dat.Palette cannot have this id")
	wantError(t, w.Put(GfxObjBase, &GfxObj{}), "new.dat: record 01000000", "vertexType")
	must(t, errors.Join(w.Put(PaletteBase, &Palette{}), w.Put(PaletteBase, &Palette{})))
	wantError(t, w.Close(), "04000000 was stored twice")
	wantError(t, w.Put(PaletteBase+1, &Palette{}), "closed")
	if _, err := Open(path); err == nil {
		t.Error("an unfinished file opens")
	}
}
