package fault

import (
	"testing"
	"time"
)

func TestOnlyAPartThatKeepsPanickingIsGivenUp(t *testing.T) {
	var ledger Ledger[string]
	now := time.Unix(0, 0)
	panics := func(part string, after time.Duration) bool {
		now = now.Add(after)
		ledger.Enter(part)
		_, lost := ledger.Restarted(now)
		return lost
	}
	for range 10 {
		if panics("rare", window) {
			t.Fatal("a part that panics once in a while was given up")
		}
	}
	if panics("radar", 0) || panics("radar", time.Second) || !panics("radar", time.Second) {
		t.Fatal("the radar was not given up at its third panic")
	}
	if ledger.Enter("radar") || !ledger.Enter("rare") {
		t.Error("want the radar alone kept out")
	}
	ledger.Leave()
	for range maxStrikes {
		if part, lost := ledger.Restarted(now); lost || part != "" {
			t.Errorf("a panic outside every part was blamed on %q", part)
		}
	}
	ledger.Forgive()
	if !ledger.Enter("radar") {
		t.Error("the radar was not forgiven")
	}
}
