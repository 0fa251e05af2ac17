package install

import (
	"strings"
	"testing"

	"acdream/dat"
	"acdream/internal/testworld/dattest"
)

func TestFilesOfDifferentSetsAreNoticed(t *testing.T) {
	town := dattest.Records{0xA9B4FFFE: &dat.LandBlockInfo{Objects: []dat.Stab{{ID: dat.SetupBase + 1}, {ID: 0}}}}
	at := func(iteration int32) dattest.Records {
		return dattest.Records{dat.IterationID: dat.CompleteIteration(iteration)}
	}
	for name, tc := range map[string]struct {
		portal, cell dattest.Records
		want         string
	}{
		"one set":                {dattest.Records{dat.SetupBase + 1: &dat.Setup{}}, town, ""},
		"another's models":       {dattest.Records{dat.SetupBase + 2: &dat.Setup{}}, town, "lacks 1 of"},
		"retail":                 {at(2072), at(982), ""},
		"a server's later files": {at(2100), at(982), ""},
		"retail and the demo":    {at(2072), at(1), "client_cell_1.dat is at iteration 1 of 982"},
	} {
		set := dattest.Set(t, tc.portal, tc.cell)
		for _, got := range []string{Mixed(set), MixedAnywhere(set)} {
			if !strings.Contains(got, tc.want) || (got == "") != (tc.want == "") {
				t.Errorf("%s: the notice is %q; want %q", name, got, tc.want)
			}
		}
	}
}
