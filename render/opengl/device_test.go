//go:build linux

package opengl

import (
	"image/color"
	"os"
	"runtime"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"acdream/render/internal/gpu"
)

// openDevice uses the test's own thread, which X11 allows.
func openDevice(t *testing.T) *device {
	t.Helper()
	if os.Getenv("DISPLAY") == "" {
		t.Skip("there is no display")
	}
	runtime.LockOSThread()
	w, err := Open(Options{Width: 64, Height: 64})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	return w.device
}

func TestAFrameCutShortLeavesNothingBehind(t *testing.T) {
	d := openDevice(t)
	d.timer.trusted = true
	for _, op := range []gpu.Op{gpu.Mark, gpu.Clear} {
		list := &gpu.List{
			Target: gpu.Target{Width: 64, Height: 64, Scale: 1, Samples: 4}, Clear: mgl32.Vec3{1, 0, 0},
			Steps: []gpu.Step{{Op: op, Instances: make([]gpu.Instance, 1)}},
		}
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("op %d with no spans did not panic", op)
				}
			}()
			d.Begin(list)
			d.Draw(list.Steps)
		}()

		d.Begin(list)
		depths := make([]float32, 2)
		gl.GetFloatv(gl.DEPTH_RANGE, &depths[0])
		if stencil, clamp := gl.IsEnabled(gl.STENCIL_TEST), gl.IsEnabled(gl.DEPTH_CLAMP); stencil || clamp || depths[1] != 1 {
			t.Errorf("after op %d: stencil test %v, depth clamp %v, depth range %v", op, stencil, clamp, depths)
		}
		d.End(list)
		if got := d.Picture().RGBAAt(32, 32); got != (color.RGBA{R: 0xFF, A: 0xFF}) {
			t.Errorf("after op %d the picture is %v, want red", op, got)
		}
		if err := glError("the next frame"); err != nil {
			t.Error(err)
		}
	}
}

func TestAnAllocationAnswersForItself(t *testing.T) {
	d := openDevice(t)
	for try := range 2 {
		if d.AllocTexture(gpu.Glyphs, gpu.Extent{Width: 1 << 24, Height: 1, Levels: 1}) == nil {
			t.Errorf("try %d allocated a texture wider than any driver's", try)
		}
		if d.AllocBuffer(gpu.MeshVertices, -1) == nil {
			t.Errorf("try %d allocated a buffer of -1 bytes", try)
		}
	}
	gl.Enable(0) // an error that nobody collects
	if err := d.AllocBuffer(gpu.MeshVertices, 64); err != nil {
		t.Error(err)
	}
}
