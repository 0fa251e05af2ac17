package telemetry

import (
	"encoding/base64"
	"errors"
	"io"
	"log/slog"
	"time"

	"go.opentelemetry.io/otel/attribute"

	"acdream/telemetry/internal/collector"
	"acdream/telemetry/internal/recorder"
)

// reportCovers is how far back a bug report's spans go.
const reportCovers = 30 * time.Second

// Remembered returns a logger that writes to log, and into bug reports too.
// Debugging detail stays out of them.
func (t *Telemetry) Remembered(log *slog.Logger) *slog.Logger {
	if t == nil || t.recorder == nil {
		return log
	}
	return slog.New(slog.NewMultiHandler(log.Handler(), slog.NewTextHandler(t.recorder, nil)))
}

// SaveBugReport writes the last 30 s of spans, the log and a PNG of a frame, as
// JSON that Jaeger's pages open. It needs [Config.Remember].
func (t *Telemetry) SaveBugReport(w io.Writer, frame Frame, png []byte) error {
	if t == nil || t.recorder == nil {
		return errors.New("nothing has been recorded")
	}
	picture := attribute.String("screenshot", "data:image/png;base64,"+base64.StdEncoding.EncodeToString(png))
	return t.recorder.Save(w, recorder.Report{
		Service: collector.Service,
		Since:   frame.Start.Add(-reportCovers),
		Tags:    append(t.describe(frame.Setting), picture),
	})
}
