package actors_test

import (
	"image"
	"time"

	"acdream/internal/ui/canvas"
	"acdream/render"
)

// frameTime is how long a swap takes.
const frameTime = time.Second / 60

// screen is a window and a device that draw nothing, and remember what they were asked.
type screen struct {
	width, height int
	swapTime      time.Duration
	writeTime     time.Duration // of each WriteBuffer
	swaps         int
	software      bool
	events        []render.Event // for the next Poll
	allocErr      error          // for AllocBuffer to return
	onCall        func()         // if set, is called by each method that needs the GL context

	written  int // bytes uploaded since the last swap
	ui       int // vertices in the last frame
	vertices []canvas.Vertex
	fogEnd   float32 // in metres
	shown    picture
	drawing  picture
}

// picture is what one frame drew and uploaded.
type picture struct {
	triangles, instances, uploadedBytes int
	target                              image.Point
}

func (s *screen) call() {
	if s.onCall != nil {
		s.onCall()
	}
}

func (s *screen) Poll(dst []render.Event) []render.Event {
	s.call()
	dst, s.events = append(dst, s.events...), s.events[:0]
	return dst
}

func (s *screen) Swap() {
	s.call()
	s.swaps++
	s.shown = s.drawing
	s.shown.uploadedBytes, s.written = s.written, 0
	time.Sleep(s.swapTime)
}

func (s *screen) Size() (width, height int) { return s.width, s.height }
func (*screen) Scale() float32              { return 1 }
func (*screen) Grab(bool)                   {}
func (*screen) SetMode(render.WindowMode)   {}
func (*screen) SetTitle(string)             {}
func (*screen) Clipboard() string           { return "" }
func (*screen) SetClipboard(string)         {}

func (s *screen) Info() render.DeviceInfo { return render.DeviceInfo{Software: s.software} }
func (*screen) Time() time.Duration       { return 0 }
func (*screen) Picture() *image.RGBA      { return new(image.RGBA) }

func (s *screen) End(list *render.List) {
	s.call()
	s.ui = len(list.UI)
	s.vertices = append(s.vertices[:0], list.UI...)
}

func (s *screen) AllocBuffer(render.Buffer, int) error {
	s.call()
	return s.allocErr
}

func (s *screen) AllocTexture(render.Texture, render.Extent) error {
	s.call()
	return nil
}

func (s *screen) WriteBuffer(_ render.Buffer, _ int, data []byte) {
	s.call()
	time.Sleep(s.writeTime)
	s.written += len(data)
}

func (s *screen) WriteTexture(_ render.Texture, _ render.Area, data []byte) {
	s.call()
	s.written += len(data)
}

func (s *screen) Begin(list *render.List) {
	s.call()
	s.drawing, s.fogEnd = picture{target: image.Pt(list.Target.Size())}, list.Fog.End
}

func (s *screen) Draw(steps []render.Step) {
	s.call()
	for i := range steps {
		step := &steps[i]
		s.drawing.instances += len(step.Instances)
		for _, span := range step.Spans {
			s.drawing.triangles += int(span.Count) / 3 * max(1, len(step.Instances))
		}
	}
}
