package conformance

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"acdream/dat"
	"acdream/internal/testworld/dattest"
)

// eachPlayTable runs check on each record of the gameplay vectors.
func eachPlayTable(t *testing.T, check func(t *testing.T, f *dat.File, got dat.Record, want datVectorRecord)) {
	t.Helper()
	files := vectorJSON[struct{ Files []datVectorFile }](t, "play/dat-expected.json").Files
	if len(files) == 0 {
		t.Fatal("play/dat-expected.json lists no files")
	}
	for _, file := range files {
		f, err := dat.NewFile(file.Name, vectorBytes(t, "play/"+file.Name))
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range file.Records {
			t.Run(want.Type+"/"+want.ID.String(), func(t *testing.T) {
				got, err := f.Record(uint32(want.ID))
				if err != nil {
					t.Fatal(err)
				}
				check(t, f, got, want)
			})
		}
	}
}

func TestDatTablesReadAsACEReadsThem(t *testing.T) {
	eachPlayTable(t, func(t *testing.T, f *dat.File, got dat.Record, want datVectorRecord) {
		if name := f.Kind().TypeName(uint32(want.ID)); name != want.Type {
			t.Errorf("the type is %q", name)
		}
		if skills, ok := got.(*dat.SkillTable); ok {
			checkSkills(t, skills, want.Fields)
			return
		}
		checkShownFields(t, f, want)
	})
}

// checkSkills allows for a SkillTable printing as a list of entries, where the vectors have an object.
func checkSkills(t *testing.T, table *dat.SkillTable, fields json.RawMessage) {
	t.Helper()
	var want struct{ Skills map[uint32]dat.Skill }
	if err := json.Unmarshal(fields, &want); err != nil {
		t.Fatal(err)
	}
	got := map[uint32]dat.Skill{}
	for _, e := range table.Skills.Entries {
		got[e.Key] = e.Value
	}
	if diff := cmp.Diff(want.Skills, got); diff != "" {
		t.Errorf("skills (-want +got):\n%s", diff)
	}
}

// The other writer leaves stale bytes in padding, where ours are zero.
func TestDatTablesAreWrittenAsTheyWere(t *testing.T) {
	eachPlayTable(t, func(t *testing.T, f *dat.File, got dat.Record, want datVectorRecord) {
		if table, ok := got.(*dat.SpellTable); ok {
			for i := range table.Spells.Entries {
				spell := &table.Spells.Entries[i].Value
				var formula [8]uint32
				copy(formula[:], spell.Formula())
				spell.SetFormula(formula)
			}
		}
		stored, err := f.Read(uint32(want.ID), nil)
		if sum := fmt.Sprintf("%x", sha256.Sum256(stored)); err != nil || sum != want.SHA256 {
			t.Fatalf("the stored bytes have hash %s, %v; want %s", sum, err, want.SHA256)
		}
		written, err := dat.Encode(got)
		if err != nil || len(written) != len(stored) {
			t.Fatalf("wrote %d bytes, %v; want %d", len(written), err, len(stored))
		}
		for i, b := range written {
			if b != stored[i] && b != 0 {
				t.Fatalf("byte %d is %#x, want %#x", i, b, stored[i])
			}
		}
		rewritten, err := dat.Open(dattest.Write(t, t.TempDir(), f.Kind(), dattest.Records{uint32(want.ID): got}))
		if err != nil {
			t.Fatal(err)
		}
		defer rewritten.Close()
		again, err := rewritten.Record(uint32(want.ID))
		original, _ := f.Record(uint32(want.ID))
		if diff := cmp.Diff(original, again); err != nil || diff != "" {
			t.Errorf("read back with %v (-want +got):\n%s", err, diff)
		}
	})
}

func TestDatHash(t *testing.T) {
	type hashCase struct {
		Text   string
		Expect struct{ Hash uint32 }
	}
	cases := vectorJSON[struct{ Hashes []hashCase }](t, "play/formulas.json").Hashes
	if len(cases) == 0 {
		t.Fatal("play/formulas.json has no hashes")
	}
	for _, c := range cases {
		if got := dat.Hash(c.Text); got != c.Expect.Hash {
			t.Errorf("Hash(%q) = %d, want %d", c.Text, got, c.Expect.Hash)
		}
	}
}
