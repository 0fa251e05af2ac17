package viewer

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
	"acdream/internal/outdoors/far"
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
	epoch    uint64
	attached bool

	sent, heard uint64 // numbers of Refocus
	focus       stream.Focus
	camera      camera.Camera // at the last Refocus
	aspect      float32
	urgent      bool // the next must go, however little has changed

	delivery  *messages.Deliver // not yet applied
	progress  stream.Progress
	states    map[land.Block]stream.State
	essential uint64 // the first Refocus since the last jump
	receipts  []scene.Receipt
}

// surroundingsIn reports whether all that the last jump needs has arrived or failed.
func (l *link) surroundingsIn() bool {
	return l.attached && !l.urgent && l.heard >= l.essential && l.progress.EssentialLeft == 0
}

func (l *link) settled() bool { return l.surroundingsIn() && l.heard == l.sent && l.progress.Left == 0 }

func (v *Viewer) takeDelivery(m messages.Deliver) {
	if m.Epoch == v.link.epoch {
		v.link.delivery = &m
	}
}

func (v *Viewer) focus(view *scene.View, p *preset) stream.Focus {
	f := stream.Focus{
		View:    far.View{Block: view.Block},
		Indoors: v.camera.Position().Indoors(), Radius: v.Options.Radius,
		Occlusion: view.Off&scene.Occlusion == 0, Inspect: v.hud.borders, Afresh: v.fade.covers(),
	}
	if view.Off&scene.Prefetch == 0 {
		f.Velocity = v.velocity()
	}
	if view.Off&scene.Far == 0 {
		pixelsPerRadian := float32(v.list.Target.Height) / 2 * camera.Focal()
		f.Far = far.Detail{Tolerance: p.terrainError / pixelsPerRadian, Distance: v.viewDistance(), Rings: p.rings}
	}
	return f
}

// refocus tells streaming of any change that is worth its attention.
func (v *Viewer) refocus(view *scene.View, p *preset) {
	l := &v.link
	if l.attached && l.heard != l.sent {
		return
	}
	focus, aspect := v.focus(view, p), float32(view.Width)/float32(view.Height)
	if l.attached && !l.urgent && aspect == l.aspect && near(&v.camera, &l.camera) && alike(focus, l.focus) {
		return
	}
	l.sent++
	if l.urgent || !l.attached {
		l.essential = l.sent
	}
	l.focus, l.camera, l.aspect, l.urgent = focus, v.camera, aspect, false
	focus.Eye, focus.Frustum = view.Eye, geom.NewFrustum(mgl32.Scale3D(1/overscan, 1/overscan, 1).Mul4(view.Clip))

	m := messages.Refocus{Epoch: l.epoch, Seq: l.sent, Focus: focus, Cause: v.world.cause}
	if l.attached {
		v.send(messages.Streaming, m)
		return
	}
	l.epoch++
	l.attached, l.delivery, m.Epoch = true, nil, l.epoch
	attach := messages.Attach{Refocus: m}
	if v.scene != nil {
		attach.Holding = v.scene.Restart()
	}
	v.send(messages.Streaming, attach)
}

func near(a, b *camera.Camera) bool {
	return a.Origin.Sub(b.Origin).Len() < refocusMetres &&
		geom.Abs(a.Heading-b.Heading) < refocusDegrees && geom.Abs(a.Pitch-b.Pitch) < refocusDegrees
}

func alike(a, b stream.Focus) bool {
	const metresPerSecond = 2
	if a.Velocity.Sub(b.Velocity).Len() < metresPerSecond {
		a.Velocity = b.Velocity
	}
	return a == b
}

// upload applies the latest delivery, uploads what the allowance lets it, and
// gives streaming its credits back.
func (v *Viewer) upload(allowance *store.Allowance) {
	l := &v.link
	d := l.delivery
	if d != nil {
		v.scene.Apply(&d.Delivery, d.Traces)
		l.delivery, l.heard, l.progress, l.states = nil, d.Seq, d.Progress, d.States
		v.report.Scheduling = d.Scheduling
	}
	// Figures go first: they are small, and one that is dressed anew is not drawn until it is in.
	if !v.showPreview(allowance) {
		v.showFigures(allowance)
	}
	l.receipts = v.scene.Upload(allowance, l.receipts[:0])
	if d == nil && len(l.receipts) == 0 {
		return
	}
	answer := messages.Uploaded{Epoch: l.epoch, Answers: d != nil, Receipts: make([]messages.Receipt, len(l.receipts))}
	for i := range l.receipts {
		r := &l.receipts[i]
		answer.Receipts[i] = messages.Receipt{Ticket: r.Ticket, Err: r.Err}
		v.noteUpload(r)
	}
	v.send(messages.Streaming, answer)
}

func (v *Viewer) noteUpload(r *scene.Receipt) {
	v.Telemetry.ChildAt(r.Trace, "upload", r.Start).Int("bytes", r.Bytes).Int("frames", r.Frames).Fail(r.Err).EndAt(time.Now())
	v.meter.Link(r.Trace)
	if r.Ticket.Key.Kind() != bundle.KindLandblock {
		return
	}
	b := v.scene.Landblock(r.Ticket.Key.Block())
	if b != nil {
		v.report.Loaded++
	}
	if b == nil || len(b.Faults) > 0 {
		v.report.Incomplete++
	}
}
