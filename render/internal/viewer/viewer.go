// Package viewer is the render coordinator's state machine: input, camera, UI,
// and its conversations with streaming and world. It runs on the main thread,
// where it never reads a dat, builds a mesh or waits for anything but the swap.
//
// Its handlers only take note. All work is done in Frame, against a deadline,
// so that a burst of messages cannot become one long frame.
package viewer

import (
	"cmp"
	"image"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"acdream/internal/app/settings"
	"acdream/internal/app/state"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream/budget"
	"acdream/internal/ui/input"
	"acdream/messages"
	"acdream/render/internal/gpu"
	"acdream/render/internal/scene"
	"acdream/render/internal/store"
	"acdream/telemetry"
)

// Config is what a Viewer is made from. Window and Device are required.
type Config struct {
	Window    input.Window
	Device    gpu.Device
	Options   Options
	Budgets   budget.Set
	Telemetry *telemetry.Telemetry
	// Live says that there is a server, which places the player.
	Live bool
	// Foyer, if set, adds the menus, and its settings take the place of those in
	// Options. Only the acdream command can make one.
	Foyer *state.Foyer
}

// Report tells of a frame that has been shown.
type Report struct {
	telemetry.Frame
	Camera land.Position
	// Place is the camera's, in metres from the planet's centre along Dereth's axes.
	Place mgl64.Vec3
	// Whole tells that every landblock in view was drawn, and Settled that
	// nothing at all is still to load.
	Whole, Settled bool
	// Player tells that the player's figure was among those that could be drawn.
	Player bool
	// Landblocks counts those on the GPU, and Loaded those that joined them.
	Landblocks, Loaded int
	// Incomplete counts those that joined with an object left out, or could not join.
	Incomplete       int
	Figures          int
	TerrainTriangles int
	// GPUBytes is the size of all that is on the GPU.
	GPUBytes int64
	// Impostors counts those of the frame's instances.
	Impostors int
	// Scheduling is the longest that streaming took over a message, if it told.
	Scheduling time.Duration
	// Disconnected says why the server has been lost or left, if it has.
	Disconnected string
	// Picture is the frame itself, after a TakePicture or the screenshot key.
	Picture *image.RGBA
	// BugReport tells that the player asked for one, and Picture is for it.
	BugReport bool
	// Rest is how long to wait before the next frame.
	Rest time.Duration
}

// Viewer is the frame loop, over parts that each have one job. It outlives the
// actor that drives it, and with it the camera and the player's choices. What a
// panic may have left half changed is made anew on Started.
type Viewer struct {
	Config
	meter    *telemetry.Meter
	gauges   gauges
	peers    peers
	clock    clock
	eye      eye
	hands    hands
	commands commands
	surface  surface
	windows  windows
	globe    globe
	readouts readouts
	notices  notices
	menus    menus
	scenery  scenery
	pacer    pacer

	incarnation
}

type incarnation struct {
	scene     *scene.Scene // nil until the second frame
	frames    int          // since there has been a world to load
	link      link
	world     world
	fade      fade
	icons     iconSheet
	list      gpu.List
	portrait  scene.Portrait
	allowance store.Allowance
	report    Report
	ear       ear
	shot      shot
}

// Sender posts messages without blocking.
type Sender interface {
	Send(to messages.Address, m messages.Message)
}

// peers is the Sender of the incarnation that is running.
type peers struct{ Sender }

// New returns a viewer that has not started. It calls neither window nor device.
func New(cfg Config) *Viewer {
	cfg.Budgets = cmp.Or(cfg.Budgets, budget.Default())
	v := &Viewer{Config: cfg, meter: cfg.Telemetry.NewMeter(), gauges: newGauges(cfg.Telemetry, cfg.Budgets)}
	v.clock = newClock(cfg.Options.TimeOfDay)
	v.eye.apply(settings.Default())
	v.eye.aim(cfg.Options.Start)
	v.wire()
	return v
}

// wire gives each part the others that it works with.
func (v *Viewer) wire() {
	config := &v.Config
	v.surface = surface{config: config, peers: &v.peers}
	v.menus = newMenus(config, &v.peers, &v.notices, &v.surface.canvas)
	v.menus.eye = &v.eye
	v.menus.readouts = &v.readouts
	v.menus.windows = &v.windows
	v.readouts = readouts{config: config, surface: &v.surface, meter: v.meter, notices: &v.notices}
	v.windows = windows{
		config: config, peers: &v.peers, surface: &v.surface, icons: &v.icons.Atlas,
		world: &v.world, fade: &v.fade, loaded: &v.scene, eye: &v.eye, keyHelp: &v.readouts.help, grabbed: &v.hands.grabbed,
	}
	v.windows.remember(v.menus.app)
	v.commands = commands{
		config: config, peers: &v.peers, eye: &v.eye, world: &v.world, link: &v.link,
		readouts: &v.readouts, notices: &v.notices, windows: &v.windows, menus: &v.menus, shot: &v.shot,
	}
	if !v.Live {
		v.windows.scene.Travel = v.commands.travel
	}
	v.globe = globe{commands: &v.commands, clock: &v.clock}
	v.windows.globe = &v.globe
	v.windows.scene.Planet.Visit = v.globe.visit
	v.windows.scene.Planet.GoHome = v.commands.goHome
	v.hands = hands{config: config, surface: &v.surface, menus: &v.menus, windows: &v.windows, commands: &v.commands}
	v.hands.blurred = v.menus.wasBlurred()
}

// Handle takes in any message but Frame. The Sender that comes with Started is
// the one that the viewer uses from then on.
func (v *Viewer) Handle(m messages.Message, peers Sender) {
	v.menus.handle(m)
	switch m := m.(type) {
	case messages.Started:
		v.start(m, peers)
	case messages.Resync:
		v.link.attached = false
		v.icons.asked = false
	case messages.Deliver:
		v.link.take(m)
	case messages.IconsLoaded:
		v.icons.take(m)
	case messages.Snapshot:
		if arrived := v.world.take(m, v.eye.Position()); arrived {
			v.link.jump()
		} else if m.PortalSpace && !v.world.linkDown() {
			v.fade.cover()
		}
		v.globe.depart()
	case messages.WantListener:
		v.ear.want(m)
	case messages.Aim:
		v.commands.aim(m)
	case messages.Notice:
		v.notices.take(m)
	case messages.TakePicture:
		v.shot = screenshot
	}
}

func (v *Viewer) start(m messages.Started, sender Sender) {
	v.peers.Sender = sender
	v.incarnation = incarnation{
		// Epochs rise by incarnation, and then by resync within one.
		link:  link{epoch: m.Epoch << 32, peers: &v.peers, fade: &v.fade},
		world: world{config: &v.Config, peers: &v.peers},
	}
	v.surface.atlas = nil
	if name, lost := v.windows.restarted(); lost {
		v.notices.add("The " + name + " window keeps failing, and is closed until you next log in.")
	}
	v.peers.Send(messages.World, messages.WantSnapshot{Now: true})
}

// Meter returns the frame meter, which belongs to the main thread.
func (v *Viewer) Meter() *telemetry.Meter { return v.meter }
