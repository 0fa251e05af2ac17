package inspect

import (
	"bytes"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"acdream/dat"
	"acdream/internal/testworld/dattest"
)

const (
	indexedImage = dat.RenderSurfaceBase + 1
	sound        = dat.WaveBase + 1
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("error is %v; want it to mention %q", err, part)
	}
}

// sampleDir has a sound, and a high-res image whose palette is in the portal file.
func sampleDir(t *testing.T) string {
	t.Helper()
	dir := dattest.Dir(t, dattest.Records{
		dat.PaletteBase: &dat.Palette{Colors: []uint32{0x80112233, 0xFF445566}},
		sound:           &dat.Wave{Header: []byte("eighteen byte head"), Data: []byte("odd")},
	}, nil)
	dattest.Write(t, dir, dat.HighRes, dattest.Records{
		indexedImage: &dat.RenderSurface{Width: 2, Height: 1, Format: dat.FormatP8, Data: []byte{1, 0}, DefaultPaletteID: dat.PaletteBase},
	})
	return dir
}

func TestIDsAsTyped(t *testing.T) {
	for _, text := range []string{"0600ABCD", "0x0600abcd", "0X600ABCD", " 600abcd\n"} {
		var id ID
		if err := id.UnmarshalText([]byte(text)); err != nil || id != 0x0600ABCD {
			t.Errorf("%q is %s, %v", text, id, err)
		}
	}
	for _, text := range []string{"", "0x", "-1", "100000000", "0x0x1", "grass"} {
		wantError(t, new(ID).UnmarshalText([]byte(text)), "not a record id")
	}
}

func TestListAndShow(t *testing.T) {
	set := dattest.Open(t, sampleDir(t))
	var out strings.Builder
	must(t, List(&out, set.HighRes, false))
	must(t, List(&out, set.Cell, true))
	must(t, Show(&out, set.Cell, dat.IterationID, true))
	want := `06000001 RenderSurface            30
FFFF0001 Iteration                12
[{"id":"FFFF0001","type":"Iteration","size":12,"compressed":false,"date":0,"iteration":1}]
{"total":1,"runs":[{"run":-1,"first":1}]}
`
	if out.String() != want {
		t.Errorf("got\n%swant\n%s", &out, want)
	}
	wantError(t, Show(&out, set.Portal, 7, false), "client_portal.dat: record 00000007: not found")
}

func TestExport(t *testing.T) {
	set := dattest.Open(t, sampleDir(t))
	export := func(f *dat.File, id ID, raw bool) []byte {
		out := filepath.Join(t.TempDir(), "out")
		must(t, Export(f, id, out, raw))
		data, err := os.ReadFile(out)
		must(t, err)
		return data
	}
	img, err := png.Decode(bytes.NewReader(export(set.HighRes, indexedImage, false)))
	must(t, err)
	if got, want := img.At(1, 0), (color.NRGBA{0x11, 0x22, 0x33, 0x80}); got != want {
		t.Errorf("pixel is %v, want %v", got, want)
	}
	if got, want := string(export(set.Portal, sound, false)), "RIFF\x2A\x00\x00\x00WAVEfmt \x12\x00\x00\x00eighteen byte headdata\x03\x00\x00\x00odd\x00"; got != want {
		t.Errorf("WAV is %q, want %q", got, want)
	}
	if got, want := string(export(set.Portal, sound, true)), "\x01\x00\x00\x0A\x12\x00\x00\x00\x03\x00\x00\x00eighteen byte headodd"; got != want {
		t.Errorf("bytes are %q, want %q", got, want)
	}
}

func TestRefusedExportLosesNothing(t *testing.T) {
	dir := sampleDir(t)
	set := dattest.Open(t, dir)
	renamed, damaged, earlier := filepath.Join(dir, "backup.bin"), filepath.Join(dir, "damaged.DAT"), filepath.Join(dir, "earlier.png")
	must(t, os.Link(set.Cell.Name(), renamed))
	must(t, os.WriteFile(damaged, []byte("cut short"), 0o600))
	must(t, os.WriteFile(earlier, []byte("a picture"), 0o600))
	for _, tc := range []struct {
		out  string
		id   ID
		want string
	}{
		{set.Portal.Name(), sound, "never overwrites"},
		{renamed, sound, "never overwrites"},
		{damaged, sound, "never overwrites"},
		{earlier, sound + 1, "not found"},
		{earlier, dat.PaletteBase, "--raw"},
	} {
		before, err := os.ReadFile(tc.out)
		must(t, err)
		wantError(t, Export(set.Portal, tc.id, tc.out, false), tc.want)
		if after, _ := os.ReadFile(tc.out); !bytes.Equal(before, after) {
			t.Errorf("%s changed", tc.out)
		}
	}
}
