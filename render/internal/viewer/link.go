package viewer

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"go.opentelemetry.io/otel/trace"

	"acdream/internal/geom"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream"
	"acdream/internal/stream/bundle"
	"acdream/internal/ui/camera"
	"acdream/messages"
	"acdream/render/internal/scene"
	"acdream/render/internal/store"
)

// The camera moves this much before streaming is told.
const (
	refocusMetres  = 4
	refocusDegrees = 2
	// overscan widens the view that streaming refines, so that a turn finds its
	// edge ready.
	overscan = 1.15
)

// link is the viewer's side of the conversation with streaming. Each side has at
// most one message of each kind on its way, so neither can flood the other.
type link struct {
	peers *peers
	fade  *fade

	epoch    uint64
	attached bool

	sent, heard uint64 // numbers of Refocus
	focus       stream.Focus
	camera      camera.Camera // at the last Refocus
	aspect      float32
	urgent      bool // the next must go, however little has changed

	delivery  *messages.Deliver // not yet applied
	applied   bool              // and not yet answered
	progress  stream.Progress
	states    map[land.Block]stream.State
	patches   map[bundle.Key]stream.State
	essential uint64 // the first Refocus since the last jump
	receipts  []scene.Receipt
}

// surroundingsIn reports whether all that the last jump needs has arrived or failed.
func (l *link) surroundingsIn() bool {
	return l.attached && !l.urgent && l.heard >= l.essential && l.progress.EssentialLeft == 0
}

func (l *link) settled() bool { return l.surroundingsIn() && l.heard == l.sent && l.progress.Left == 0 }

// loaded is how much of what the fade waits for has come, from 0 to 1.
func (l *link) loaded() float32 {
	switch p := l.progress; {
	case !l.fade.covers():
		return 1
	case p.Essential > 0 && l.heard >= l.essential:
		return 1 - float32(p.EssentialLeft)/float32(p.Essential)
	}
	return 0
}

// jump raises the fade until streaming has answered for the camera's new place.
func (l *link) jump() {
	l.fade.cover()
	l.urgent = true
}

// lifted notes where a flying camera is. Behind the fade it is lifted clear of
// the ground, and the view from there is the one to load.
func (l *link) lifted(to mgl32.Vec3) {
	if l.fade.covers() && to != l.camera.Origin {
		l.urgent = true
	}
}

func (l *link) take(m messages.Deliver) {
	if m.Epoch == l.epoch {
		l.delivery = &m
	}
}

// refocus tells streaming of any change that is worth its attention. The scene may be nil.
func (l *link) refocus(focus stream.Focus, view *scene.View, from *camera.Camera, s *scene.Scene, cause trace.SpanContext) {
	// The sun is known only once the Region is in, and the view is not complete without its shade.
	l.urgent = l.urgent || l.fade.covers() && l.focus.Sun == [2]int16{} && focus.Sun != l.focus.Sun
	if l.attached && l.heard != l.sent {
		return
	}
	focus.Afresh = l.fade.covers()
	aspect := float32(view.Width) / float32(view.Height)
	if l.attached && !l.urgent && aspect == l.aspect && near(from, &l.camera) && alike(focus, l.focus) {
		return
	}
	l.sent++
	if l.urgent || !l.attached {
		l.essential = l.sent
	}
	l.urgent = false
	l.focus = focus
	l.camera = *from
	l.aspect = aspect
	focus.Eye = view.Eye
	focus.Frustum = geom.NewFrustum(mgl32.Scale3D(1/overscan, 1/overscan, 1).Mul4(view.Clip))

	m := messages.Refocus{Epoch: l.epoch, Seq: l.sent, Focus: focus, Cause: cause}
	if l.attached {
		l.peers.Send(messages.Streaming, m)
	} else {
		l.attach(m, s)
	}
}

// attach opens a new epoch.
func (l *link) attach(first messages.Refocus, s *scene.Scene) {
	l.epoch++
	l.attached = true
	l.delivery = nil
	m := messages.Attach{Refocus: first}
	m.Epoch = l.epoch
	if s != nil {
		m.Holding = s.Restart()
	}
	l.peers.Send(messages.Streaming, m)
}

func near(a, b *camera.Camera) bool {
	return a.Origin.Sub(b.Origin).Len() < refocusMetres && a.FieldOfView == b.FieldOfView &&
		geom.Abs(a.Heading-b.Heading) < refocusDegrees && geom.Abs(a.Pitch-b.Pitch) < refocusDegrees
}

func alike(a, b stream.Focus) bool {
	const metresPerSecond = 2
	if a.Velocity.Sub(b.Velocity).Len() < metresPerSecond {
		a.Velocity = b.Velocity
	}
	if geom.Abs(a.Clearance-b.Clearance) > refocusMetres && a.Planet {
		return false
	}
	a.Place, a.Clearance = b.Place, b.Clearance // near has judged the place
	return a == b
}

// apply gives the scene the latest delivery, and returns the longest that
// streaming took over a message.
func (l *link) apply(s *scene.Scene) (scheduling time.Duration) {
	d := l.delivery
	if d == nil {
		return 0
	}
	s.Apply(&d.Delivery, d.Traces)
	l.delivery = nil
	l.applied = true
	l.heard = d.Seq
	l.progress = d.Progress
	l.states = d.States
	l.patches = d.Patches
	return d.Scheduling
}

// upload uploads what the allowance lets it, and gives streaming its credits
// back. The receipts are valid until the next call.
func (l *link) upload(s *scene.Scene, allowance *store.Allowance) []scene.Receipt {
	l.receipts = s.Upload(allowance, l.receipts[:0])
	if !l.applied && len(l.receipts) == 0 {
		return nil
	}
	answer := messages.Uploaded{Epoch: l.epoch, Answers: l.applied, Receipts: make([]messages.Receipt, len(l.receipts))}
	for i := range l.receipts {
		answer.Receipts[i] = messages.Receipt{Ticket: l.receipts[i].Ticket, Err: l.receipts[i].Err}
	}
	l.applied = false
	l.peers.Send(messages.Streaming, answer)
	return l.receipts
}
