package opengl

import (
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"acdream/internal/ui/icon"
	"acdream/internal/ui/input"
	"acdream/render"
)

// Options say how to open a Window.
type Options struct {
	Width, Height int
	// Measure turns vsync off, and has Swap wait until the frame is finished,
	// so that the time between swaps is the frame's whole cost.
	Measure bool
	// ScaleToMonitor takes Width and Height as points, not pixels, and keeps the
	// window within its monitor.
	ScaleToMonitor bool
	// Place, if it has Bounds, takes the place of Width and Height. It is brought
	// onto a monitor that exists.
	Place Place
}

// Window implements render.Window. A process has one at a time.
type Window struct {
	window *glfw.Window
	device *device
	finish bool
	mode   input.Mode

	place  Place
	filled image.Rectangle // the monitor that it last covered
	// undecorate makes full screen a window with no border. On Windows and macOS
	// GLFW's own stays above all other windows, which defeats Alt+Tab. On X11
	// only GLFW's own covers the desktop's panels.
	undecorate bool

	resetStatus func() uint32
	err         error

	labels        map[input.Key]string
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
	glfw.WindowHint(glfw.ContextRobustness, glfw.LoseContextOnReset)
	glfw.WindowHint(glfw.Visible, glfw.False) // until it is in its place
	if o.ScaleToMonitor {
		glfw.WindowHint(glfw.ScaleToMonitor, glfw.True)
	}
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
	w := &Window{window: window, finish: o.Measure, mode: input.Mode{VSync: true}, undecorate: runtime.GOOS != "linux"}
	w.syncSwaps()
	if w.device, err = newDevice(); err != nil {
		return nil, err
	}
	w.resetStatus = resetStatus()
	if glfw.RawMouseMotionSupported() { // it applies only while the pointer is grabbed
		window.SetInputMode(glfw.RawMouseMotion, glfw.True)
	}
	w.show(o)
	w.readLayout()
	w.measure()
	w.point(window.GetCursorPos())
	w.listen()
	return w, nil
}

func (w *Window) show(o Options) {
	w.window.SetIcon(icon.Sizes())
	w.place = Place{Bounds: w.bounds()}
	switch {
	case !o.Place.Bounds.Empty():
		w.moveTo(o.Place)
	case o.ScaleToMonitor:
		w.moveTo(Place{Bounds: w.place.Bounds.Add(offDesktop)})
	}
	w.window.Show()
}

// offDesktop is on no monitor, so a window from there goes to the middle of the primary.
var offDesktop = image.Pt(1<<24, 1<<24)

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
	if mode == was {
		return
	}
	w.mode = mode
	switch {
	case mode.Fullscreen && !was.Fullscreen:
		w.enterFullscreen()
	case was.Fullscreen && !mode.Fullscreen:
		w.leaveFullscreen()
	}
	w.syncSwaps()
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
