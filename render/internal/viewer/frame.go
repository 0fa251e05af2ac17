package viewer

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model"
	"acdream/internal/geom"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/land"
	"acdream/messages"
	"acdream/render/internal/gpu"
	"acdream/render/internal/scene"
	"acdream/render/internal/store"
	"acdream/telemetry"
)

const (
	// Behind the fade nothing can hitch, so a frame is mostly uploads.
	fadeUploadTime  = 15 * time.Millisecond
	fadeUploadBytes = 64 << 20
	// fadeInterval keeps a waiting fade from taking the loaders' time, and
	// idleInterval a window that is out of focus from taking anyone's.
	fadeInterval = time.Second / 60
	menuInterval = time.Second / 40
	idleInterval = time.Second / 10
)

// Frame draws and shows one frame. The report is valid until the next.
func (v *Viewer) Frame() *Report {
	start := time.Now()
	v.meter.Begin()
	v.report = Report{}
	v.frames++
	var work telemetry.Work

	seconds := v.clock.tick(start, v.Options.Still)
	v.updateMenus()
	v.resetCanvas()
	v.readInput(seconds)
	p := v.Options.resolve(v.Device.Info())
	v.list.Target, v.list.Steps = p.target, v.list.Steps[:0]
	width, height := v.Window.Size()
	v.list.Target.Width, v.list.Target.Height = max(width, 1), max(height, 1)
	v.meter.Mark(telemetry.PhaseInput)

	switch {
	case !v.hasWorld():
	case v.frames == 1: // Loading starts, and the fade shows, before anything slow.
		view := v.view(&p)
		v.refocus(&view, &p)
	case v.frames == 2:
		v.prepareDevice(&work)
	}
	if v.scene != nil {
		v.advance(start, seconds, &p, &work, width > 0 && height > 0)
	}
	work.Fade = v.fade.opacity(start) > 0
	v.draw(start, &work)
	v.Window.Swap()
	v.meter.Mark(telemetry.PhaseSwap)

	work.GPU = v.Device.Time()
	v.report.Frame, v.report.Camera = v.meter.End(work), v.camera.Position()
	if v.world.linkDown() {
		v.report.Disconnected = v.world.snapshot.Status
	}
	v.pace(start, width > 0 && height > 0)
	return &v.report
}

// prepareDevice does all the slow things at once, behind the fade.
func (v *Viewer) prepareDevice(work *telemetry.Work) {
	start := time.Now()
	s, err := scene.New(v.Device, v.Budgets, v.Options.Disabled&scene.Far == 0)
	if err != nil {
		v.send(messages.App, messages.Quit{Err: err})
		return
	}
	v.scene, work.GPUAlloc = s, time.Since(start)

	start = time.Now()
	warm := gpu.List{Target: v.list.Target}
	v.scene.Warm(&warm)
	v.Device.Begin(&warm)
	v.Device.Draw(warm.Steps)
	v.Device.End(&warm)
	work.Shader = time.Since(start)
	v.meter.Mark(telemetry.PhaseOther)
}

// advance moves the camera, talks to the peers, uploads, and lists what to draw.
func (v *Viewer) advance(now time.Time, seconds float32, p *preset, work *telemetry.Work, onScreen bool) {
	v.placeCamera(now, seconds)
	view := v.view(p)
	v.refocus(&view, p)
	v.meter.Mark(telemetry.PhaseInput)

	v.allowance = store.Allowance{Deadline: time.Now().Add(v.Budgets.UploadTime), Bytes: int(v.Budgets.UploadBytes)}
	if v.fade.covers() {
		v.allowance = store.Allowance{Deadline: time.Now().Add(fadeUploadTime), Bytes: fadeUploadBytes}
	}
	v.upload(&v.allowance)
	work.UploadedBytes = v.allowance.Spent
	v.measure(v.allowance.Spent)
	v.meter.Mark(telemetry.PhaseUpload)
	if v.report.Loaded > 0 { // the ground under the camera may only now be known
		v.placeCamera(now, 0)
		view = v.view(p)
	}

	// A still picture is of no use until it is complete.
	if v.mayLift() && v.scene.Region() != nil && (!v.Options.Still || v.link.settled()) {
		v.fade.lift(now, v.Options.Still)
	}
	v.listen(now, !v.fade.covers() && !v.beforeWorld())
	if v.fade.covers() || !onScreen {
		return
	}
	stats := v.listWorld(now, &view)
	v.effects.set(&stats)
	work.Draws, work.Instances, work.Triangles, work.Void = stats.Draws, stats.Instances, stats.Triangles, stats.Void
	v.report.TerrainTriangles = stats.TerrainTriangles
	v.report.Whole = stats.Late == 0 && !stats.Void
	v.report.Settled = v.link.settled() && v.world.waiting == 0
}

func (v *Viewer) placeCamera(now time.Time, seconds float32) {
	if !v.setScenery(seconds) {
		v.moveCamera(now, seconds)
	}
}

func (v *Viewer) view(p *preset) scene.View {
	target := &v.list.Target
	projection := v.camera.Projection(float32(target.Width) / float32(target.Height))
	clip := projection.Mul4(mgl32.Translate3D(v.camera.Origin.Mul(-1).Elem()))
	view := scene.View{
		View:       far.View{Block: v.camera.Block(), Eye: v.camera.Origin, Frustum: geom.NewFrustum(clip)},
		Projection: projection, Clip: clip, Cell: v.camera.Cell,
		DegradeEye: v.leash.Follow(&v.camera), DegradeDistance: p.degradeDistance, Bias: v.Options.Bias,
		Radius: v.Options.Radius, Rings: p.rings,
		// Ground must reach under every object that may be loaded.
		Distance: max(v.viewDistance(), float32(v.Options.Radius+3)*land.BlockSize*1.5),
		Seconds:  v.clock.seconds, Off: v.Options.Disabled,
	}
	view.Width, view.Height = target.Size()
	return view
}

func (v *Viewer) listWorld(now time.Time, view *scene.View) scene.Stats {
	if v.hud.chart && v.scene.HasFar() {
		v.list.Target.Scale, v.list.Clear = 1, chartBackground
		return v.scene.Chart(&v.list, v.chart().ToClip())
	}
	view.Clock = v.clock.read(v.scene.Region(), v.world.serverSeconds(now))
	if v.menus.scenery.set {
		view.Clock.Fraction = sceneryTimeOfDay
	}
	v.scene.Cull(view)
	v.meter.Mark(telemetry.PhaseCull)
	v.scene.Degrade()
	v.meter.Mark(telemetry.PhaseDegrade)
	stats := v.scene.List(&v.list)
	v.light(view.Clock)
	v.hud.clip = view.Clip
	v.meter.Mark(telemetry.PhaseList)
	return stats
}

func (v *Viewer) draw(now time.Time, work *telemetry.Work) {
	v.Device.Begin(&v.list)
	for steps := v.list.Steps; len(steps) > 0; {
		phase, n := phaseOf(&steps[0]), 1
		for n < len(steps) && phaseOf(&steps[n]) == phase {
			n++
		}
		v.Device.Draw(steps[:n])
		v.meter.Mark(phase)
		steps = steps[n:]
	}
	v.drawUI(now)
	if v.list.UI = v.hud.canvas.Vertices(); len(v.list.UI) > 0 {
		work.Draws++
	}
	v.meter.Mark(telemetry.PhaseUI)
	v.Device.End(&v.list)
	if v.shoot {
		v.shoot, v.report.Picture = false, v.Device.Picture()
	}
}

func phaseOf(step *gpu.Step) telemetry.Phase {
	switch {
	case step.Op <= gpu.Far:
		return telemetry.PhaseTerrain
	case step.Op == gpu.Sky:
		return telemetry.PhaseSky
	case step.Blend > model.Cutout:
		return telemetry.PhaseTranslucent
	}
	return telemetry.PhaseOpaque
}

// pace decides when the next frame is due, and lets the bias follow the frame rate.
func (v *Viewer) pace(start time.Time, onScreen bool) {
	switch {
	case !v.Options.Unpaced && (v.controls.blurred || !onScreen):
		v.report.Rest, v.biasSet = idleInterval-time.Since(start), start
	case v.beforeWorld() && v.menus.Idle(start):
		v.report.Rest = idleInterval - time.Since(start)
	case v.beforeWorld():
		v.report.Rest, v.biasSet = menuInterval-time.Since(start), start
	case v.fade.covers():
		if v.biasSet = start; v.scene != nil && v.scene.Queued() == 0 {
			v.report.Rest = fadeInterval - time.Since(start)
		}
	case v.Options.AutoBias && !v.Options.Still && start.Sub(v.biasSet) >= time.Second:
		v.Options.Bias, v.biasSet = followRate(v.Options.Bias, v.meter.Median()), start
	}
	if limit := v.menus.window.FrameCap; limit > 0 {
		v.report.Rest = max(v.report.Rest, time.Second/time.Duration(limit)-time.Since(start))
	}
}

// followRate moves the bias a step towards a frame rate between 20 and 28 a
// second. The gap is wider than a step's effect, so that it comes to rest.
func followRate(bias float32, frame time.Duration) float32 {
	const step = 0.1
	switch {
	case frame > time.Second/20:
		bias -= step
	case frame < time.Second/28:
		bias += step
	}
	return mgl32.Clamp(bias, -1, 1)
}
