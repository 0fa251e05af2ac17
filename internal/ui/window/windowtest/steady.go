package windowtest

import "testing"

// Steady fails a test if a frame allocates when nothing has changed.
func (r *Rig) Steady(t *testing.T) {
	t.Helper()
	r.Frame()
	if n := testing.AllocsPerRun(10, r.Frame); n != 0 {
		t.Errorf("a steady frame makes %v allocations", n)
	}
}
