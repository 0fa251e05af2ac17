package dat

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"acdream/dat/internal/codec"
)

func decodeAs(id uint32, data []byte) (Record, error) {
	r := sampleKind(id).typeOf(id).new()
	return r, decode(new(codec.Codec), data, r)
}

func TestEveryTypeEndsAtItsLastByte(t *testing.T) {
	for id, want := range sampleRecords() {
		t.Run(sampleKind(id).TypeName(id), func(t *testing.T) {
			data, err := Encode(want)
			must(t, err)
			got, err := decodeAs(id, data)
			must(t, err)
			for n := range data {
				if _, err := decodeAs(id, data[:n]); err == nil {
					t.Fatalf("the first %d of %d bytes decode", n, len(data))
				}
			}
			_, err = decodeAs(id, append(slices.Clone(data), 0))
			wantError(t, err, "1 bytes are left after")
			clear(data) // the record must not alias it
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestPackedNumbers(t *testing.T) {
	check := func(stored string, want uint32, layout func(c *codec.Codec, v uint32) uint32) {
		t.Helper()
		var c codec.Codec
		c.StartEncode(nil)
		layout(&c, want)
		data, err := c.Finish()
		if err != nil || hex.EncodeToString(data) != stored {
			t.Errorf("%#x encodes as %x, %v; want %s", want, data, err, stored)
		}
		c.StartDecode(data)
		got := layout(&c, 0)
		if _, err := c.Finish(); err != nil || got != want {
			t.Errorf("%s decodes as %#x, %v; want %#x", stored, got, err, want)
		}
	}
	for stored, n := range map[string]uint32{"7f": 0x7F, "8080": 0x80, "bfff": 0x3FFF, "c0000040": 0x4000, "c1234567": 0x01236745} {
		check(stored, n, func(c *codec.Codec, v uint32) uint32 { return uint32(c.PackedCount(int(v))) })
	}
	for stored, id := range map[string]uint32{"3412": 0x01001234, "00800080": 0x01008000, "01802301": 0x01010123} {
		check(stored, id, func(c *codec.Codec, v uint32) uint32 { c.PackedID("id", GfxObjBase, &v); return v })
	}
}

func TestStrings(t *testing.T) {
	for name, stored := range map[string]string{
		"é€":                        "\x02\x00\xE9\x80",
		strings.Repeat("a", 0xFFFF): "\xFF\xFF\xFF\xFF\x00\x00aaa",
	} {
		data, err := Encode(&RegionDesc{RegionName: name})
		must(t, err)
		if !bytes.HasPrefix(data[12:], []byte(stored)) {
			t.Errorf("stored as % x, want % x", data[12:][:len(stored)], stored)
		}
		if r, err := Decode[RegionDesc](data); err != nil || r.RegionName != name {
			t.Errorf("a name of %d bytes did not come back: %v", len(name), err)
		}
	}
}

func TestDecodeRefusesDamage(t *testing.T) {
	const huge = math.MaxUint32
	deepTree := slices.Concat(words(1, GfxObjHasPhysics), []byte{0}, words(StandardVertexType, 0), []byte{0},
		bytes.Repeat(words(uint32(TagPos), 0, 0, 0, 0), 10*codec.MaxDepth))
	// Each level claims nearly all of the same bytes.
	nestedCounts := slices.Concat(words(1), bytes.Repeat(words(0, 0, 50_000), 1000), make([]byte, 50_000*12))
	for _, tc := range []struct {
		name string
		id   uint32
		data []byte
		want string
	}{
		{"list count", PaletteBase, words(1, huge), "colors claims 4294967295 elements"},
		{"byte count", WaveBase, words(1, 0, huge), "data claims"},
		{"part count", AnimationBase, words(1, 0, huge, 1, 0), "frames claims"},
		{"nested counts", SoundTableBase, nestedCounts, "children claims"},
		{"too many elements", AnimationBase, append(words(1, 0, 0, 2<<20), make([]byte, 8<<20)...), "past the limit"},
		{"deep BSP", GfxObjBase, deepTree, "deeper than"},
		{"deep sounds", SoundTableBase, append(words(1), bytes.Repeat(words(0, 0, 1), 10*codec.MaxDepth)...), "deeper than"},
		{"hook type", PhysicsScriptBase, words(1, 1, 0, 0, 27, 0), "hook type 27"},
		{"vertex type", GfxObjBase, slices.Concat(words(1, 0), []byte{0}, words(2, 0)), "vertexType is 2"},
		{"iteration runs", IterationID, words(5, huge, 1), "total is 5"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := decodeAs(tc.id, tc.data)
			runtime.ReadMemStats(&after)
			wantError(t, err, "at byte ", tc.want)
			if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 8<<20 {
				t.Errorf("allocated %d bytes for a record of %d", allocated, len(tc.data))
			}
		})
	}
}

func TestEncodeRefusesToLoseData(t *testing.T) {
	vertices := VertexArray{VertexType: StandardVertexType}
	loop := &BSPNode{Tag: TagPos}
	loop.Pos = loop
	script := func(h Hook) Record { return &PhysicsScript{Steps: []ScriptStep{{Hook: h}}} }
	for want, r := range map[string]Record{
		"staticObjects is set":       &EnvCell{StaticObjects: make([]Stab, 1)},
		"too long for its 8-bit":     &EnvCell{Surfaces: make([]uint16, 256)},
		"parentIndex has 0 elements": &Setup{Flags: SetupHasParents, Parts: []uint32{1}},
		"drawingBSP node is missing": &GfxObj{Flags: GfxObjHasDrawing, VertexArray: vertices},
		"deeper than":                &GfxObj{Flags: GfxObjHasDrawing, VertexArray: vertices, DrawingBSP: loop},
		"not Windows-1252":           &RegionDesc{RegionName: "世界"},
		"landSurfaceType is 1":       &RegionDesc{LandSurfaceType: 1},
		"cannot be packed":           script(Hook{Type: HookReplaceObject}),
		"does not fit":               script(Hook{Type: HookReplaceObject, PartIndex: 256}),
	} {
		_, err := Encode(r)
		wantError(t, err, want)
	}
}

func TestJSONOfStrangeValues(t *testing.T) {
	nan, inf := float32(math.NaN()), float32(math.Inf(1))
	got, err := JSON(&Surface{Translucency: nan, Luminosity: inf, Diffuse: -inf})
	must(t, err)
	if want := `{"type":0,"color":0,"translucency":"NaN","luminosity":"+Inf","diffuse":"-Inf"}`; string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}

	data, err := Encode(&RegionDesc{RegionName: "abcdef"})
	must(t, err)
	copy(data[14:], "\x1B[\x9B\x9D\x90\"")
	region, err := Decode[RegionDesc](data)
	must(t, err)
	got, err = JSON(region)
	must(t, err)
	if !json.Valid(got) || bytes.ContainsAny(got, "\x1B\u009B\u009D\u0090") {
		t.Errorf("terminal controls in a name print as %q", got[:80])
	}
}

func TestMapGet(t *testing.T) {
	m := Map[uint16, string]{{0, "dense"}, {9, "sparse"}, {1, "unsorted"}}
	for key, want := range map[uint16]string{0: "dense", 9: "sparse", 1: "unsorted", 2: "", 500: ""} {
		if got, ok := m.Get(key); got != want || ok != (want != "") {
			t.Errorf("Get(%d) = %q, %t; want %q", key, got, ok, want)
		}
	}
}

// Whatever decodes must print, and must encode to bytes that print the same.
func FuzzRecord(f *testing.F) {
	for id, r := range sampleRecords() {
		data, err := Encode(r)
		must(f, err)
		f.Add(id, data)
	}
	f.Fuzz(func(t *testing.T, id uint32, data []byte) {
		if sampleKind(id).typeOf(id) == nil {
			return
		}
		r, err := decodeAs(id, data)
		if err != nil {
			return
		}
		printed, err := JSON(r)
		must(t, err)
		encoded, err := Encode(r)
		if err != nil && bytes.ContainsRune(printed, unicode.ReplacementChar) {
			return // five bytes are no character in Windows-1252
		}
		must(t, err)
		again, err := decodeAs(id, encoded)
		must(t, err)
		reprinted, err := JSON(again)
		must(t, err)
		if !json.Valid(printed) || !bytes.Equal(printed, reprinted) {
			t.Errorf("printed %s\nand then %s", printed, reprinted)
		}
	})
}
