package conformance

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"acdream/dat"
	"acdream/internal/inspect"
	"acdream/internal/testworld/dattest"
)

type datVectorFile struct {
	Name    string
	Header  dat.Header
	Records []datVectorRecord
}

type datVectorRecord struct {
	ID     inspect.ID
	Type   string
	Length int
	SHA256 string
	Entry  dat.Entry
	Fields json.RawMessage
	Image  *datVectorImage
}

type datVectorImage struct {
	Width, Height, Tolerance int
	RGBA                     string
}

func datVectorFiles(t *testing.T) []datVectorFile {
	t.Helper()
	files := vectorJSON[struct{ Files []datVectorFile }](t, "dat/expected.json").Files
	if len(files) == 0 {
		t.Fatal("dat/expected.json lists no files")
	}
	return files
}

// eachDatVector runs check on each file of the vectors, opened as part of their set.
func eachDatVector(t *testing.T, check func(t *testing.T, set *dat.Set, f *dat.File, want datVectorFile)) {
	t.Helper()
	set := dattest.Open(t, vectorPath(t, "dat"))
	for _, want := range datVectorFiles(t) {
		t.Run(want.Name, func(t *testing.T) {
			f, err := dat.Open(vectorPath(t, "dat/"+want.Name))
			if err != nil {
				t.Fatal(err)
			}
			defer f.Close()
			check(t, set, f, want)
		})
	}
}

func TestDatDirectories(t *testing.T) {
	eachDatVector(t, func(t *testing.T, _ *dat.Set, f *dat.File, want datVectorFile) {
		h := f.Header()
		given := dat.Header{
			Magic: h.Magic, BlockSize: h.BlockSize, FileSize: h.FileSize, DataSet: h.DataSet, Subset: h.Subset,
			Root: h.Root, EngineVersion: h.EngineVersion, GameVersion: h.GameVersion, MinorVersion: h.MinorVersion,
		}
		if given != want.Header {
			t.Errorf("header = %+v, want %+v", given, want.Header)
		}
		var walked, listed []dat.Entry
		for e, err := range f.Entries(0, math.MaxUint32) {
			if err != nil {
				t.Fatal(err)
			}
			walked = append(walked, e)
		}
		for _, r := range want.Records {
			r.Entry.ID = uint32(r.ID)
			listed = append(listed, r.Entry)
			if e, found, err := f.Lookup(r.Entry.ID); e != r.Entry || !found || err != nil {
				t.Errorf("Lookup(%s) = %+v, %t, %v; want %+v", r.ID, e, found, err, r.Entry)
			}
		}
		if diff := cmp.Diff(listed, walked); diff != "" {
			t.Errorf("entries (-want +got):\n%s", diff)
		}
	})
}

func TestDatRecords(t *testing.T) {
	eachDatVector(t, func(t *testing.T, _ *dat.Set, f *dat.File, want datVectorFile) {
		for _, r := range want.Records {
			data, err := f.Read(uint32(r.ID), nil)
			if r.Entry.Size == 0 {
				if !errors.Is(err, dat.ErrNotFound) {
					t.Errorf("%s is empty, but reading it gives %v", r.ID, err)
				}
				continue
			}
			if sum := sha256.Sum256(data); err != nil || len(data) != r.Length || hex.EncodeToString(sum[:]) != r.SHA256 {
				t.Errorf("%s: read %d bytes with hash %x, %v; want %d with %s", r.ID, len(data), sum, err, r.Length, r.SHA256)
			}
			if got := f.Kind().TypeName(uint32(r.ID)); got != r.Type {
				t.Errorf("%s is a %q, want %q", r.ID, got, r.Type)
			}
			checkShownFields(t, f, r)
		}
	})
}

// checkShownFields compares what "dat show" prints with the vector: names, order and values.
func checkShownFields(t *testing.T, f *dat.File, want datVectorRecord) {
	t.Helper()
	var shown bytes.Buffer
	if err := inspect.Show(&shown, f, want.ID, true); err != nil {
		t.Error(err)
		return
	}
	gotTokens, wantTokens := json.NewDecoder(&shown), json.NewDecoder(bytes.NewReader(want.Fields))
	for wantTokens.InputOffset() < int64(len(want.Fields)) {
		got, gotErr := gotTokens.Token()
		expected, err := wantTokens.Token()
		if err = errors.Join(err, gotErr); err != nil || got != expected {
			t.Errorf("%s %s: got %v, want %v (%v) after %s", want.Type, want.ID, got, expected, err,
				want.Fields[max(0, wantTokens.InputOffset()-80):wantTokens.InputOffset()])
			return
		}
	}
}

func TestDatImages(t *testing.T) {
	eachDatVector(t, func(t *testing.T, set *dat.Set, f *dat.File, want datVectorFile) {
		for _, r := range want.Records {
			if r.Image == nil {
				continue
			}
			record, err := f.Record(uint32(r.ID))
			surface, ok := record.(*dat.RenderSurface)
			if !ok {
				t.Fatalf("%s is a %T: %v", r.ID, record, err)
			}
			img, err := set.Image(surface, dat.ImageOptions{})
			if err == nil {
				err = r.Image.compare(img)
			}
			if err != nil {
				t.Errorf("%s in format %d: %v", r.ID, surface.Format, err)
			}
		}
	})
}

func (want *datVectorImage) compare(img *image.NRGBA) error {
	pix, err := hex.DecodeString(want.RGBA)
	if err != nil {
		return err
	}
	if img.Rect != image.Rect(0, 0, want.Width, want.Height) || len(img.Pix) != len(pix) {
		return fmt.Errorf("bounds are %v, want %d×%d", img.Rect, want.Width, want.Height)
	}
	for i, w := range pix {
		if got := img.Pix[i]; int(max(got, w)-min(got, w)) > want.Tolerance {
			return fmt.Errorf("pixel %d channel %d is %d, want %d ± %d", i/4, i%4, got, w, want.Tolerance)
		}
	}
	return nil
}

// A texture is its first listed image that any file holds, and the portal file wins an id in both.
func TestDatHighResFallback(t *testing.T) {
	set := dattest.Open(t, vectorPath(t, "dat"))
	for name, set := range map[string]*dat.Set{"with": set, "without": {Portal: set.Portal, Cell: set.Cell}} {
		t.Run(name, func(t *testing.T) {
			hashes, textures := map[uint32]string{}, map[inspect.ID][]uint32{}
			for _, f := range datVectorFiles(t) {
				highRes := f.Name == dat.HighRes.FileName()
				for _, r := range f.Records {
					switch {
					case r.Type == "SurfaceTexture":
						var fields struct{ Textures []uint32 }
						if err := json.Unmarshal(r.Fields, &fields); err != nil {
							t.Fatal(err)
						}
						textures[r.ID] = fields.Textures
					case r.Type == "RenderSurface" && (!highRes || set.HighRes != nil && hashes[uint32(r.ID)] == ""):
						hashes[uint32(r.ID)] = r.SHA256
					}
				}
			}
			for id, images := range textures {
				want := ""
				for _, image := range images {
					want = hashes[image]
					if want != "" {
						break
					}
				}
				if got := textureHash(t, set, uint32(id)); got != want {
					t.Errorf("texture %s has hash %q, want %q", id, got, want)
				}
			}
		})
	}
}

func textureHash(t *testing.T, set *dat.Set, id uint32) string {
	t.Helper()
	r, err := set.Texture(id)
	if errors.Is(err, dat.ErrNotFound) {
		return ""
	} else if err != nil {
		t.Fatal(err)
	}
	data, err := dat.Encode(r)
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("%x", sha256.Sum256(data))
}

// Whatever the vectors hold comes back the same from a file that our writer made of it.
func TestDatWriterKeepsEveryRecord(t *testing.T) {
	eachDatVector(t, func(t *testing.T, _ *dat.Set, f *dat.File, want datVectorFile) {
		records := dattest.Records{}
		for _, r := range want.Records {
			if record, err := f.Record(uint32(r.ID)); err == nil {
				records[uint32(r.ID)] = record
			}
		}
		rewritten, err := dat.Open(dattest.Write(t, t.TempDir(), f.Kind(), records))
		if err != nil {
			t.Fatal(err)
		}
		defer rewritten.Close()
		for _, r := range want.Records {
			if r.Entry.Size == 0 {
				continue
			}
			checkShownFields(t, rewritten, r)
			if e, _, _ := rewritten.Lookup(uint32(r.ID)); int(e.Size) != r.Length {
				t.Errorf("%s %s was written as %d bytes, want %d", r.Type, r.ID, e.Size, r.Length)
			}
		}
	})
}

func TestDatVerifyPassesTheVectors(t *testing.T) {
	want := inspect.Report{Failures: []inspect.Failure{}, Warnings: []inspect.Warning{}}
	for _, f := range datVectorFiles(t) {
		for _, r := range f.Records {
			want.Records++
			if r.Entry.Size == 0 {
				want.Skipped++
			}
		}
	}
	got, err := inspect.Verify(t.Context(), vectorPath(t, "dat"), func(int, int) {})
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(&want, got); diff != "" {
		t.Errorf("report (-want +got):\n%s", diff)
	}
}

// Files that claim to be retail's but hold nothing make verify name the figures that it expects.
func TestDatVerifyKnowsTheRetailTotals(t *testing.T) {
	totals := vectorJSON[map[string]map[string]uint64](t, "retail/totals.json")
	dir := t.TempDir()
	for _, kind := range []dat.Kind{dat.Portal, dat.Cell, dat.HighRes, dat.Local} {
		iteration := dat.CompleteIteration(int32(totals[kind.String()]["iteration"]))
		dattest.Write(t, dir, kind, dattest.Records{dat.IterationID: iteration})
	}
	report, err := inspect.Verify(t.Context(), dir, func(int, int) {})
	if err != nil {
		t.Fatal(err)
	}
	expected := map[string]uint64{}
	for _, w := range report.Warnings {
		expected[w.Figure] = w.Retail
	}
	figures := 0
	for group, values := range totals {
		for name, want := range values {
			figures++
			alreadyRight := want == 0 || slices.Contains([]string{"block_size", "data_set", "subset", "engine_version", "iteration"}, name)
			if got := expected[group+"."+name]; got != want && !alreadyRight {
				t.Errorf("verify expects %d for %s.%s, want %d", got, group, name, want)
			}
		}
	}
	if report.Compared != figures || report.Failed != 0 {
		t.Errorf("compared %d figures and failed %d; want %d and 0", report.Compared, report.Failed, figures)
	}
}

func TestRetailMotionTables(t *testing.T) {
	files, err := os.ReadDir(vectorPath(t, "retail/motion-tables"))
	if err != nil || len(files) == 0 {
		t.Fatalf("%d motion tables: %v", len(files), err)
	}
	for _, file := range files {
		data := vectorBytes(t, "retail/motion-tables/"+file.Name())
		table, err := dat.Decode[dat.MotionTable](data)
		if err != nil {
			t.Fatalf("%s: %v", file.Name(), err)
		}
		if want := strings.TrimSuffix(file.Name(), filepath.Ext(file.Name())); inspect.ID(table.ID).String() != want {
			t.Errorf("%s has id %08X", file.Name(), table.ID)
		}
		resting, _ := table.StyleDefaults.Get(table.DefaultStyle)
		if _, ok := table.Cycles.Get(dat.MotionKey(table.DefaultStyle, resting)); !ok {
			t.Errorf("%s has no cycle for its resting motion %08X", file.Name(), resting)
		}
		if again, err := dat.Encode(table); err != nil || !bytes.Equal(again, data) {
			t.Errorf("%s encodes as %x, %v; want %x", file.Name(), again, err, data)
		}
	}
}
