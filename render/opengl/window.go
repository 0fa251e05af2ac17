package opengl

import (
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"acdream/internal/ui/input"
	"acdream/render"
)

// Options say how to open a Window.
type Options struct {
	Width, Height int
	// Measure turns vsync off, and has Swap wait until the frame is finished,
	// so that the time between swaps is the frame's whole cost.
	Measure bool
}

// Window implements render.Window. A process has one at a time.
type Window struct {
	window *glfw.Window
	device *device
	finish bool
	mode   input.Mode
	frame  image.Rectangle // where it was before it filled the screen

	events        []input.Event
	pointer       input.Event // the last Move
	width, height int
	scale         float32
	pointerScale  float32 // framebuffer pixels to a screen coordinate
}

// Open opens a window with an OpenGL 3.3 core context.
func Open(o Options) (*Window, error) {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return nil, errors.New("there is no display (DISPLAY is not set); with no screen, run under xvfb-run")
	}
	if err := initGLFW(); err != nil {
		return nil, fmt.Errorf("cannot reach the display: %w", err)
	}
	w, err := open(o)
	if err != nil {
		glfw.Terminate()
		return nil, fmt.Errorf("cannot open a window with OpenGL 3.3: %w", err)
	}
	return w, nil
}

// initGLFW catches the failure that go-gl/glfw only logs, and would turn into
// a panic at the next call.
func initGLFW() (err error) {
	defer func() {
		if reason := recover(); reason != nil {
			err = fmt.Errorf("%v", reason)
		}
	}()
	if err := glfw.Init(); err != nil {
		return err
	}
	glfw.DefaultWindowHints()
	return nil
}

func open(o Options) (*Window, error) {
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.AutoIconify, glfw.False) // players run a client on each monitor
	for _, unused := range []glfw.Hint{glfw.DepthBits, glfw.StencilBits, glfw.AlphaBits} {
		glfw.WindowHint(unused, 0)
	}
	window, err := glfw.CreateWindow(o.Width, o.Height, "acdream", nil, nil)
	if err != nil {
		return nil, err
	}
	if window == nil {
		return nil, errors.New("the platform refused")
	}
	window.MakeContextCurrent()
	w := &Window{window: window, finish: o.Measure, mode: input.Mode{VSync: true}}
	w.syncSwaps()
	if w.device, err = newDevice(); err != nil {
		return nil, err
	}
	w.measure()
	w.point(window.GetCursorPos())
	w.listen()
	return w, nil
}

// measure asks the display server, which is too slow to do in every frame.
func (w *Window) measure() {
	w.width, w.height = w.window.GetFramebufferSize()
	w.scale, _ = w.window.GetContentScale()
	points, _ := w.window.GetSize()
	w.pointerScale = float32(w.width) / float32(max(points, 1))
	if w.window.GetAttrib(glfw.Iconified) == glfw.True {
		w.width, w.height = 0, 0
	}
}

// Device returns what draws on w.
func (w *Window) Device() render.Device { return w.device }

// Close closes the window and frees all that the device holds.
func (w *Window) Close() { glfw.Terminate() }

// Size implements render.Window.
func (w *Window) Size() (width, height int) { return w.width, w.height }

// Scale implements render.Window.
func (w *Window) Scale() float32 { return w.scale }

// Swap implements render.Window.
func (w *Window) Swap() {
	w.window.SwapBuffers()
	if w.finish {
		gl.Finish()
	}
}

// Grab implements render.Window.
func (w *Window) Grab(on bool) {
	mode := glfw.CursorNormal
	if on {
		mode = glfw.CursorDisabled
	}
	w.window.SetInputMode(glfw.CursorMode, mode)
	if !on { // the pointer is put back with no event
		w.point(w.window.GetCursorPos())
	}
}

// SetTitle implements render.Window.
func (w *Window) SetTitle(title string) { w.window.SetTitle(title) }

// SetMode implements render.Window. A window that measures never has vsync.
func (w *Window) SetMode(mode render.WindowMode) {
	was := w.mode
	if w.mode = mode; mode == was {
		return
	}
	switch {
	case mode.Fullscreen && !was.Fullscreen:
		w.fillScreen()
	case was.Fullscreen && !mode.Fullscreen:
		w.window.SetMonitor(nil, w.frame.Min.X, w.frame.Min.Y, w.frame.Dx(), w.frame.Dy(), glfw.DontCare)
	}
	w.syncSwaps()
}

// fillScreen takes the monitor under the window's middle, in the video mode that it has.
func (w *Window) fillScreen() {
	at := image.Pt(w.window.GetPos())
	w.frame = image.Rectangle{Min: at, Max: at.Add(image.Pt(w.window.GetSize()))}
	middle := at.Add(w.frame.Size().Div(2))
	for i, monitor := range slices.Backward(glfw.GetMonitors()) { // the primary is first
		video := monitor.GetVideoMode()
		if video != nil && (i == 0 || middle.Sub(image.Pt(monitor.GetPos())).In(image.Rect(0, 0, video.Width, video.Height))) {
			w.window.SetMonitor(monitor, 0, 0, video.Width, video.Height, video.RefreshRate)
			return
		}
	}
}

func (w *Window) syncSwaps() {
	if w.mode.VSync && !w.finish {
		glfw.SwapInterval(1)
	} else {
		glfw.SwapInterval(0)
	}
}

// Clipboard implements render.Window.
func (w *Window) Clipboard() string { return glfw.GetClipboardString() }

// SetClipboard implements render.Window.
func (w *Window) SetClipboard(text string) { glfw.SetClipboardString(text) }
