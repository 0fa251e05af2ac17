package land

import "testing"

func FuzzFindCoordinates(f *testing.F) {
	f.Add("meet me at 42.1N, 33.6E, by the well")
	f.Add("-1.0s 0.0 or 33,6 e / 42,1 n.")
	f.Add("999N 999E then 0.0 0.0")
	f.Fuzz(func(t *testing.T, line string) {
		start, end, ok := FindCoordinates(line)
		if !ok {
			return
		}
		if _, err := Parse(line[start:end]); err != nil {
			t.Errorf("it found %q, which cannot be read: %v", line[start:end], err)
		}
	})
}
