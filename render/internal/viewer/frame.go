package viewer

import (
	"cmp"
	"time"

	"acdream/internal/asset/model"
	"acdream/internal/finetime"
	"acdream/internal/outdoors/sky"
	"acdream/internal/stream/bundle"
	"acdream/internal/ui/keymap"
	"acdream/messages"
	"acdream/render/internal/gpu"
	"acdream/render/internal/scene"
	"acdream/render/internal/store"
	"acdream/telemetry"
)

// Behind the fade nothing can hitch, so a frame is mostly uploads.
const (
	fadeUploadTime  = 15 * time.Millisecond
	fadeUploadBytes = 64 << 20
)

// Frame draws and shows one frame. The report is valid until the next.
func (v *Viewer) Frame() *Report {
	start := finetime.Now()
	v.meter.Begin()
	v.report = Report{}
	var work telemetry.Work

	seconds := v.clock.tick(start, v.Options.Still)
	v.readInput(seconds)
	device := v.Device.Info()
	p := v.Options.resolve(device)
	p.ease(v.pacer.strain)
	v.eye.hasPlanet = hasPlanet(&v.Config, device)
	width, height := v.Window.Size()
	onScreen := width > 0 && height > 0
	v.list.Steps = v.list.Steps[:0]
	v.list.Target = p.target
	v.list.Target.Width, v.list.Target.Height = max(width, 1), max(height, 1)
	v.meter.Mark(telemetry.PhaseInput)

	if v.menus.hasWorld() {
		v.frames++
	}
	switch v.frames {
	case 1: // Loading starts, and the fade shows, before anything slow.
		v.look(&p)
	case 2:
		v.prepareDevice(&p, &work)
	}
	if v.scene != nil {
		v.advance(start, seconds, &p, &work, onScreen)
	}
	work.Fade = v.fade.opacity(start) > 0
	waiting := v.fade.covers() && len(v.list.Steps) == 0 && !v.menus.beforeWorld() && v.shot == noShot
	hidden := v.pacer.hides(start, device.Software && waiting)
	v.draw(start, &work, hidden)
	if !hidden {
		v.Window.Swap()
	}
	v.meter.Mark(telemetry.PhaseSwap)

	work.GPU = v.Device.Time()
	v.report.Camera = v.eye.Position()
	v.report.Place = v.eye.place()
	v.meter.Locate(telemetry.Setting{
		Cell: v.report.Camera.Cell, Origin: v.report.Camera.Origin, Heading: v.eye.Heading,
		Quality: v.Options.Quality.on(device).String(), Width: width, Height: height, GPU: device.Renderer,
	})
	v.report.Frame = v.meter.End(work)
	if v.world.linkDown() {
		v.report.Disconnected = v.world.snapshot.Status
	}
	v.report.Rest = v.pacer.rest(start, &v.Options, v.meter, pace{
		canEase:   p.look.Enhanced,
		unwatched: v.hands.blurred || !onScreen, menus: &v.menus,
		fading: v.fade.covers(), uploading: v.scene == nil || v.scene.Queued() > 0, hidden: hidden,
	})
	return &v.report
}

func (v *Viewer) readInput(seconds float32) {
	v.menus.update(v.world.linkStatus(), v.hands.blurred)
	if v.Options.Keys == nil {
		v.Options.Keys = keymap.Default()
	}
	v.surface.reset(v.menus.window.UIScale)
	v.windows.follow()
	v.hands.read(finetime.Now(), !v.world.following())
	if !v.Live {
		v.clock.turn(seconds * v.hands.Axis(keymap.Earlier, keymap.Later))
	}
}

// prepareDevice does all the slow things at once, behind the fade.
func (v *Viewer) prepareDevice(p *preset, work *telemetry.Work) {
	start := finetime.Now()
	s, err := scene.New(v.Device, v.Budgets, v.Options.Disabled&scene.Far == 0)
	if err == nil {
		err = v.icons.allocate(v.Device)
	}
	if err != nil {
		v.peers.Send(messages.App, messages.Quit{Err: err})
		return
	}
	v.scene = s
	work.GPUAlloc = finetime.Since(start)

	start = finetime.Now()
	small := v.list.Target // shaders do not depend on its size
	small.Width, small.Height = 16, 16
	v.scene.Warm(small, p.look)
	work.Shader = finetime.Since(start)
	v.meter.Mark(telemetry.PhaseOther)
}

// advance moves the camera, talks to the peers, uploads, and lists what to draw.
func (v *Viewer) advance(now time.Time, seconds float32, p *preset, work *telemetry.Work, onScreen bool) {
	v.placeCamera(now, seconds)
	view := v.look(p)
	v.meter.Mark(telemetry.PhaseInput)

	work.UploadedBytes = v.upload()
	v.meter.Mark(telemetry.PhaseUpload)
	if v.report.Loaded > 0 { // the ground under the camera may only now be known
		v.placeCamera(now, 0)
		view = v.eye.view(&v.Options, p, &v.list.Target, v.clock.seconds)
	}

	if v.scene.Region() == nil { // a server's patches can take it away
		v.fade.cover()
	}
	// A still picture is of no use until it is complete.
	if v.mayLift() && v.scene.Region() != nil && (!v.Options.Still || v.link.settled()) {
		v.fade.lift(now, v.Options.Still)
	}
	heard := v.scene
	if v.fade.covers() || v.menus.beforeWorld() {
		heard = nil
	}
	v.ear.listen(now, &v.peers, heard, v.eye.Position())
	if v.fade.covers() && onScreen && v.world.inPortalSpace() {
		v.scene.Tunnel(&v.list, v.clock.seconds)
	}
	if v.fade.covers() || !onScreen {
		return
	}
	stats := v.listWorld(now, &view)
	v.gauges.setEffects(&stats)
	work.Draws = stats.Draws
	work.Instances = stats.Instances
	work.Triangles = stats.Triangles
	work.Void = stats.Void
	v.report.Impostors = stats.Impostors
	v.report.TerrainTriangles = stats.TerrainTriangles
	v.report.Whole = stats.Late == 0 && !stats.Void
	v.report.Settled = v.link.settled() && v.world.waiting == 0
}

func (v *Viewer) placeCamera(now time.Time, seconds float32) {
	wasSet := v.scenery.set
	switch {
	case v.world.following():
		v.scenery = scenery{}
		v.eye.follow(&v.world, &v.hands.Keyboard, now, seconds)
	case v.menus.beforeWorld():
		v.eye.stand(v.scenery.place(v.menus.Menu, v.scene, &v.list.Target, seconds))
		if !wasSet {
			v.link.jump()
		}
	default:
		v.scenery = scenery{}
		if flew := v.eye.fly(&v.hands.Keyboard, v.scene, v.fade.covers(), seconds); flew {
			v.link.lifted(v.eye.Origin)
		}
		if v.eye.flight.landedHome {
			v.commands.standBelow()
		}
	}
}

// look returns the camera's view, and tells streaming if that has changed.
func (v *Viewer) look(p *preset) scene.View {
	view := v.eye.view(&v.Options, p, &v.list.Target, v.clock.seconds)
	focus := v.eye.focus(&v.Options, p, &v.list.Target)
	focus.Inspect = v.readouts.borders
	if view.Look.Shade && v.scene != nil && v.scene.Region() != nil {
		region := v.scene.Region()
		now := v.scenery.timeOr(v.world.daylit(v.clock.read(region, v.world.serverSeconds(time.Now()))))
		focus.Sun = bundle.RoundSun(sky.LightAt(region, now).Sun)
	}
	v.link.refocus(focus, &view, &v.eye.Camera, v.scene, v.world.cause)
	return view
}

// upload sends the GPU as much finished work as this frame may, and returns its bytes.
func (v *Viewer) upload() int {
	v.allowance = store.Allowance{Deadline: finetime.Now().Add(v.Budgets.UploadTime), Bytes: int(v.Budgets.UploadBytes)}
	if v.fade.covers() {
		v.allowance = store.Allowance{Deadline: finetime.Now().Add(fadeUploadTime), Bytes: fadeUploadBytes}
	}
	v.report.Scheduling = v.link.apply(v.scene)
	// Figures go first: they are small, and one that is dressed anew is not drawn until it is in.
	if v.scenery.set {
		v.scenery.show(v.scene, v.eye.Heading, &v.allowance)
	} else {
		v.report.Figures, v.report.Player = v.world.show(v.scene, v.eye.blend, v.eye.bodyOpacity, &v.allowance)
	}
	v.icons.upload(v.Device, &v.peers, &v.allowance)
	receipts := v.link.upload(v.scene, &v.allowance)
	for i := range receipts {
		traceUpload(v.Telemetry, v.meter, &receipts[i])
		v.report.count(&receipts[i], v.scene)
	}
	v.report.GPUBytes = v.gauges.setUsage(v.scene, v.icons.Len(), v.allowance.Spent)
	v.report.Landblocks = v.scene.Landblocks()
	return v.allowance.Spent
}

// mayLift reports whether the world is ready to be seen.
func (v *Viewer) mayLift() bool {
	switch {
	case !v.link.surroundingsIn():
		return false
	case v.menus.beforeWorld():
		return v.scenery.shown
	}
	return v.world.arrive(v.scene, v.report.Player)
}

func (v *Viewer) listWorld(now time.Time, view *scene.View) scene.Stats {
	view.Clock = v.scenery.timeOr(v.world.daylit(v.clock.read(v.scene.Region(), v.world.serverSeconds(now))))
	view.Light = sky.LightAt(v.scene.Region(), view.Clock)
	lightPlanet(view, v.scene.Region())
	v.scene.Cull(view)
	v.meter.Mark(telemetry.PhaseCull)
	v.scene.Degrade()
	v.meter.Mark(telemetry.PhaseDegrade)
	stats := v.scene.List(&v.list)
	light(&v.list, v.scene, v.eye.viewDistance(&v.Options), view)
	v.eye.brighten(&v.list.Light)
	v.eye.clip = view.Clip
	v.meter.Mark(telemetry.PhaseList)
	return stats
}

func (v *Viewer) draw(now time.Time, work *telemetry.Work, hidden bool) {
	// The interface is listed first, so that the device can leave out what it hides.
	v.drawUI(now)
	v.list.UI = v.surface.canvas.Vertices()
	if v.shot == bugReport || hidden {
		v.list.UI = nil
	}
	if len(v.list.UI) > 0 {
		work.Draws++
	}
	work.Draws += listPortrait(&v.list, &v.portrait, v.scene, &v.surface.canvas)
	v.meter.Mark(telemetry.PhaseUI)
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
	v.Device.End(&v.list)
	if v.shot != noShot {
		v.report.Picture = v.Device.Picture()
		v.report.BugReport = v.shot == bugReport
		v.shot = noShot
	}
}

func phaseOf(step *gpu.Step) telemetry.Phase {
	switch {
	case step.Op <= gpu.Far, step.Op == gpu.Shore, step.Op == gpu.GroundDepth, step.Op == gpu.Ground, step.Op == gpu.Ocean:
		return telemetry.PhaseTerrain
	case step.Op == gpu.Sky, step.Op == gpu.Mirror, step.Op == gpu.Air, step.Op == gpu.Clouds:
		return telemetry.PhaseSky
	case step.Blend > model.Cutout:
		return telemetry.PhaseTranslucent
	}
	return telemetry.PhaseOpaque
}

func (v *Viewer) drawUI(now time.Time) {
	v.surface.reset(v.menus.window.UIScale)
	v.icons.Begin()
	if !v.menus.beforeWorld() {
		v.drawHUD(now)
	}
	v.menus.draw(now, v.fade.opacity(now))
}

func (v *Viewer) drawHUD(now time.Time) {
	v.notices.update(now)
	v.readouts.begin()
	if opacity := v.fade.opacity(now); opacity > 0 {
		v.surface.canvas.Loading(loading(opacity, v.link.loaded(), v.fade.covers() && len(v.list.Steps) > 0, cmp.Or(v.notices.latest(), v.world.status())))
	}
	if !v.fade.covers() && !v.Options.Still {
		if v.readouts.borders {
			drawBorders(&v.surface, &v.eye, v.scene, &v.link, v.Options.Radius)
		}
		v.windows.drawBackdrops(now)
		region := v.scene.Region()
		date := v.clock.read(region, v.world.serverSeconds(now)).Date(region)
		v.readouts.drawCorners(&v.world, &v.eye, date)
	}
	v.windows.draw(now)
	// In a small window the graph lies over the chat, so it makes way for typing.
	if !v.fade.covers() && !v.windows.typing() {
		v.readouts.drawGraph()
	}
}
