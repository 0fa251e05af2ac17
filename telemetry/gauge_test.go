package telemetry_test

import (
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"acdream/telemetry"
)

func TestGaugesAreSharedByName(t *testing.T) {
	tel := start(t, telemetry.Config{})
	var actors sync.WaitGroup
	for range 8 {
		actors.Go(func() {
			tel.Gauge("stream.cache", telemetry.Bytes).Add(100)
			tel.Gauge("stream.cache", telemetry.Bytes).SetLimit(4096)
			tel.Gauge("loads", telemetry.Items).Set(2)
			tel.Counter("restarts").Add(1)
			tel.AppendReadings(nil)
		})
	}
	actors.Wait()
	want := []telemetry.Reading{
		{Name: "loads", Unit: telemetry.Items, Value: 2},
		{Name: "restarts", Unit: telemetry.Events, Value: 8},
		{Name: "stream.cache", Unit: telemetry.Bytes, Value: 800, Limit: 4096},
	}
	if diff := cmp.Diff(want, tel.AppendReadings(nil)); diff != "" {
		t.Error(diff)
	}
}
