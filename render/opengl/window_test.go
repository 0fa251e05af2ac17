//go:build linux

package opengl

import (
	"errors"
	"image"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"acdream/internal/testworld/xvfb"
	"acdream/render"
)

func TestAWindowIsBroughtOntoAMonitorThatExists(t *testing.T) {
	rooms := []image.Rectangle{image.Rect(0, 30, 1920, 1080), image.Rect(-1280, 0, 0, 1024)}
	for name, c := range map[string]struct{ saved, want image.Rectangle }{
		"on the second":      {image.Rect(-1000, 100, -200, 700), image.Rect(-1000, 100, -200, 700)},
		"on one that's gone": {image.Rect(3000, 100, 3800, 700), image.Rect(560, 255, 1360, 855)},
		"over the top edge":  {image.Rect(100, -200, 900, 400), image.Rect(100, 30, 900, 630)},
		"across both":        {image.Rect(-700, 100, 100, 700), image.Rect(-800, 100, 0, 700)},
		"too large":          {image.Rect(0, 0, 3840, 2160), rooms[0]},
		"too small to use":   {image.Rect(50, 50, 51, 51), image.Rect(50, 50, 370, 290)},
	} {
		if got := fit(c.saved, rooms); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

// openWindow uses the test's own thread, which X11 allows.
func openWindow(t *testing.T, o Options) *Window {
	t.Helper()
	t.Setenv("DISPLAY", xvfb.Start(t))
	runtime.LockOSThread()
	w, err := Open(o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	return w
}

func TestBothKindsOfFullScreenCoverTheMonitorAndComeBack(t *testing.T) {
	home := Place{Bounds: image.Rect(100, 80, 500, 380)}
	w := openWindow(t, Options{Width: 1, Height: 1, Place: home})
	video := glfw.GetPrimaryMonitor().GetVideoMode()
	reaches := func(want image.Rectangle) {
		t.Helper()
		for deadline := time.Now().Add(time.Minute); w.bounds() != want || image.Pt(w.Size()) != want.Size(); time.Sleep(time.Millisecond) {
			if w.Poll(nil); time.Now().After(deadline) {
				t.Fatalf("undecorate %v: the window is at %v, want %v", w.undecorate, w.bounds(), want)
			}
		}
	}
	reaches(home.Bounds)
	for _, w.undecorate = range []bool{true, false} {
		w.SetMode(render.WindowMode{Fullscreen: true})
		reaches(image.Rect(0, 0, video.Width, video.Height))
		if w.Place() != home || (w.window.GetMonitor() == nil) != w.undecorate {
			t.Errorf("undecorate %v: the place is %v, and the monitor %v", w.undecorate, w.Place(), w.window.GetMonitor())
		}
		w.SetMode(render.WindowMode{})
		reaches(home.Bounds)
	}
}

func TestKeysAreLabelledAsTheLayoutHasThem(t *testing.T) {
	w := openWindow(t, Options{Width: 64, Height: 64})
	for _, c := range []struct{ layout, want string }{
		{"fr", "A Z M Ù 1 Space"}, {"ru", "Q W ; ' 1 Space"}, {"de", "Q W Ö Ä 1 Space"},
	} {
		if out, err := exec.Command("setxkbmap", c.layout).CombinedOutput(); err != nil {
			t.Fatalf("setxkbmap: %v: %s", err, out)
		}
		w.bounds() // a round trip, behind the news of the layout
		w.Poll(nil)
		w.label(glfw.KeySemicolon)
		var labels []string
		for _, key := range []render.Key{"Q", "W", ";", "'", "1", "Space"} {
			labels = append(labels, w.KeyLabel(key))
		}
		if got := strings.Join(labels, " "); got != c.want {
			t.Errorf("%s: got %s, want %s", c.layout, got, c.want)
		}
	}
}

func TestALostContextClosesTheWindowOnceAndSaysWhy(t *testing.T) {
	w := openWindow(t, Options{Width: 64, Height: 64})
	closes := func() bool {
		return slices.ContainsFunc(w.Poll(nil), func(e render.Event) bool { return e.Kind == render.Close })
	}
	var strategy int32
	gl.GetIntegerv(gl.RESET_NOTIFICATION_STRATEGY, &strategy)
	asked := strategy == gl.LOSE_CONTEXT_ON_RESET || !glfw.ExtensionSupported("GLX_ARB_create_context_robustness")
	if closes() || w.Err() != nil || !asked {
		t.Fatalf("a sound context: %v, with strategy %#x", w.Err(), strategy)
	}
	w.resetStatus = func() uint32 { return gl.UNKNOWN_CONTEXT_RESET }
	if first, second := closes(), closes(); !first || second || !errors.Is(w.Err(), errContextLost) {
		t.Errorf("a lost one: closed %v, then %v; %v", first, second, w.Err())
	}
}
