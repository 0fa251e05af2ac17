// Package live checks acdream against a real install and a real server. Each
// test runs only when the environment names its target.
package live

import (
	"cmp"
	"context"
	"os"
	"strings"
	"testing"
	"time"

	"acdream/actors"
	"acdream/dat"
	"acdream/internal/app/install"
	"acdream/internal/inspect"
	"acdream/internal/protocol/capture"
)

func TestRealInstall(t *testing.T) {
	if os.Getenv("ACDREAM_TEST_DAT_DIR") == "" {
		t.Skip("ACDREAM_TEST_DAT_DIR names no install")
	}
	report, err := inspect.Verify(t.Context(), install.Path(os.Getenv("ACDREAM_TEST_DAT_DIR")), func(int, int) {})
	if err != nil {
		t.Fatal(err)
	}
	if report.Records == 0 || report.Failed > 0 {
		t.Errorf("%d of %d records failed: %+v", report.Failed, report.Records, report.Failures)
	}
	t.Logf("differences from the end-of-retail files: %+v", report.Warnings)
}

func TestRealServer(t *testing.T) {
	host := os.Getenv("ACDREAM_TEST_HOST")
	if os.Getenv("ACDREAM_LIVE") != "1" || host == "" {
		t.Skip("ACDREAM_LIVE=1 and ACDREAM_TEST_HOST name no server")
	}
	var dats *dat.Set
	if dir := os.Getenv("ACDREAM_TEST_DAT_DIR"); dir != "" {
		var err error
		if dats, err = install.Open(dir); err != nil {
			t.Fatal(err)
		}
		defer dats.Close()
	}
	const line = "Testing acdream, café."
	input := make(chan string, 1)
	input <- line
	close(input)
	var recording strings.Builder
	echoed := false
	bot := actors.Bot{
		Login: actors.Login{
			Server:   host + ":" + cmp.Or(os.Getenv("ACDREAM_TEST_PORT"), "9000"),
			Account:  os.Getenv("ACDREAM_TEST_USER"),
			Password: actors.NewPassword(os.Getenv("ACDREAM_TEST_PASS")),
			Capture:  &recording,
		},
		Input: input,
		OnEvent: func(e actors.Event) {
			t.Logf("%+v", e)
			echoed = echoed || e.Own && e.Text == line
		},
	}
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	if err := actors.Start(actors.Config{Dats: dats, Bots: []actors.Bot{bot}}).Run(ctx); err != nil || ctx.Err() != nil || !echoed {
		t.Fatalf("our line came back: %v; session: %v; time: %v", echoed, err, ctx.Err())
	}
	summary, err := capture.Replay(strings.NewReader(recording.String()), func(d capture.Decoded) {
		if d.Err != nil {
			t.Log(d.Err)
		}
	})
	if err != nil || summary.Objects == 0 || summary.BadChecksums+summary.Malformed > 0 {
		t.Errorf("%v: %v", summary, err)
	}
}
