package chargen

import (
	"math/rand/v2"
	"testing"

	"acdream/dat"
	"acdream/internal/testworld/dattest"
)

// FuzzTables makes characters from mutated tables, whose indices lead anywhere.
func FuzzTables(f *testing.F) {
	dattest.Fuzz(f, sampleRecords(), nil, func(t *testing.T, dats *dat.Set, sound bool) {
		tables, err := Load(dats)
		if err != nil {
			if sound {
				t.Fatal(err)
			}
			return
		}
		random := rand.New(rand.NewPCG(1, 2))
		for c, n := tables.Default(), 0; n < 8; c, n = tables.Random(c, random), n+1 {
			c.Name = "Ann"
			tables.Look(c)
			tables.Scale(c)
			tables.Skills(c)
			tables.Vitals(c)
			if tables.Validate(c) != nil {
				continue
			}
			m := tables.Message(c)
			if _, err := tables.Admit(&m); err != nil {
				t.Errorf("%+v is valid, and a server would refuse it: %v", c, err)
			}
		}
	})
}
