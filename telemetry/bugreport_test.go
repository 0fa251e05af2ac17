package telemetry_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"go.opentelemetry.io/otel/sdk/trace/tracetest"

	"acdream/telemetry"
)

var street = telemetry.Setting{Cell: 0xA9B40019, Origin: [3]float32{84, 7.1, 94}, Quality: "high", Width: 800, Height: 600, GPU: "Voodoo"}

func TestAFrameSaysWhereItWasDrawnAndWithWhat(t *testing.T) {
	spans := tracetest.NewInMemoryExporter()
	tel := start(t, telemetry.Config{Exporter: spans})
	meter := tel.NewMeter()
	meter.Locate(street)
	meter.End(telemetry.Work{})
	tel.Shutdown()
	got := attributes(spans.GetSpans()[0])
	for key, want := range map[string]string{"position": "0xA9B40019 [84.0 7.1 94.0]", "quality": "high", "window": "800x600", "gpu": "Voodoo"} {
		if got[key] != want {
			t.Errorf("%s is %q, want %q", key, got[key], want)
		}
	}
	if !strings.HasPrefix(got["version"], "acdream ") || got["session"] == "" {
		t.Errorf("version %q, session %q", got["version"], got["session"])
	}
}

func TestABugReportHoldsTheLastHalfMinuteAndTheLog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tel := start(t, telemetry.Config{Remember: true})
		log := tel.Remembered(slog.New(slog.DiscardHandler))
		tel.Root("long ago").End()
		log.Warn("a load failed")
		log.Debug("detail")
		time.Sleep(31 * time.Second)
		root := tel.Root("teleport")
		root.Child("wait for the server").Fail(errors.New("silence")).End()
		root.End()

		var file bytes.Buffer
		if err := tel.SaveBugReport(&file, telemetry.Frame{Start: time.Now(), Setting: street}, []byte("PNG")); err != nil {
			t.Fatal(err)
		}
		var report struct {
			Data []struct {
				Spans []struct {
					OperationName string
					References    []struct{ RefType string }
				}
			}
		}
		if err := json.Unmarshal(file.Bytes(), &report); err != nil {
			t.Fatal(err)
		}
		var got [][]string
		for _, trace := range report.Data {
			var names []string
			for _, span := range trace.Spans {
				for _, reference := range span.References {
					span.OperationName += " " + reference.RefType
				}
				names = append(names, span.OperationName)
			}
			got = append(got, names)
		}
		if diff := cmp.Diff([][]string{{"report"}, {"wait for the server CHILD_OF", "teleport"}}, got); diff != "" {
			t.Error(diff)
		}
		for text, want := range map[string]bool{"a load failed": true, "silence": true, "Voodoo": true, "base64,UE5H": true, "detail": false, "null": false} {
			if strings.Contains(file.String(), text) != want {
				t.Errorf("%q is in the file: %t", text, !want)
			}
		}
	})
}
