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

	"acdream/internal/app/state"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream/budget"
	"acdream/internal/ui/camera"
	"acdream/internal/ui/canvas"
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
	// Scheduling is the longest that streaming took over a message, if it told.
	Scheduling time.Duration
	// Disconnected says why the server has been lost or left, if it has.
	Disconnected string
	// Picture is the frame itself, after a TakePicture or the screenshot key.
	Picture *image.RGBA
	// Rest is how long to wait before the next frame.
	Rest time.Duration
}

// Viewer outlives the actor that drives it, and with it the camera and the
// player's choices. What a panic may have left half changed is made anew on Started.
type Viewer struct {
	Config
	meter    *telemetry.Meter
	gauges   gauges
	effects  effectGauges
	camera   camera.Camera
	flight   flight
	chase    camera.Chase
	leash    camera.Leash
	clock    clock
	controls hands
	hud      overlays
	menus    menus
	biasSet  time.Time

	incarnation
}

type incarnation struct {
	send      func(messages.Address, messages.Message)
	scene     *scene.Scene // nil until the second frame
	atlas     *canvas.Atlas
	frames    int
	link      link
	world     world
	fade      fade
	list      gpu.List
	allowance store.Allowance
	report    Report
	ear       ear
	shoot     bool
}

// New returns a viewer that has not started. It calls neither window nor device.
func New(cfg Config) *Viewer {
	cfg.Budgets = cmp.Or(cfg.Budgets, budget.Default())
	v := &Viewer{Config: cfg, meter: cfg.Telemetry.NewMeter(), gauges: newGauges(cfg.Telemetry, cfg.Budgets)}
	v.effects = newEffectGauges(cfg.Telemetry, cfg.Budgets)
	v.clock = newClock(cfg.Options.TimeOfDay)
	v.aim(cfg.Options.Start)
	v.startMenus()
	return v
}

// Sender posts messages without blocking.
type Sender interface {
	Send(to messages.Address, m messages.Message)
}

// Handle takes in any message but Frame. The Sender that comes with Started is
// the one that the viewer uses from then on.
func (v *Viewer) Handle(m messages.Message, peers Sender) {
	v.menus.handle(m)
	switch m := m.(type) {
	case messages.Started:
		// Epochs rise by incarnation, and then by resync within one.
		v.incarnation = incarnation{send: peers.Send, link: link{epoch: m.Epoch << 32}}
		v.send(messages.World, messages.WantSnapshot{Now: true})
	case messages.Resync:
		v.link.attached = false
	case messages.Deliver:
		v.takeDelivery(m)
	case messages.Snapshot:
		v.takeSnapshot(m)
	case messages.WantListener:
		v.ear.want(m)
	case messages.Aim:
		v.aim(m)
	case messages.Notice:
		v.takeNotice(m)
	case messages.TakePicture:
		v.shoot = true
	}
}

// Meter returns the frame meter, which belongs to the main thread.
func (v *Viewer) Meter() *telemetry.Meter { return v.meter }

type gauges struct{ textures, meshes, terrain, shapes, shrunk, queue, uploaded *telemetry.Gauge }

func newGauges(tel *telemetry.Telemetry, b budget.Set) gauges {
	g := gauges{
		textures: tel.Gauge("gpu.textures", telemetry.Bytes),
		meshes:   tel.Gauge("gpu.meshes", telemetry.Bytes),
		terrain:  tel.Gauge("gpu.terrain", telemetry.Bytes),
		shapes:   tel.Gauge("gpu.shapes", telemetry.Items),
		shrunk:   tel.Gauge("gpu.shrunk", telemetry.Items),
		queue:    tel.Gauge("upload.queue", telemetry.Items),
		uploaded: tel.Gauge("upload.bytes", telemetry.Bytes),
	}
	g.textures.SetLimit(b.TextureBytes)
	g.meshes.SetLimit(b.MeshBytes)
	g.terrain.SetLimit(b.TerrainBytes)
	g.queue.SetLimit(b.Uploads)
	g.uploaded.SetLimit(b.UploadBytes)
	return g
}

func (v *Viewer) measure(uploaded int) {
	usage, g := v.scene.Usage(), &v.gauges
	g.textures.Set(usage.Textures)
	g.meshes.Set(usage.Meshes)
	g.terrain.Set(usage.Terrain)
	g.shapes.Set(int64(usage.Shapes))
	g.shrunk.Set(int64(usage.Shrunk))
	g.queue.Set(int64(v.scene.Queued()))
	g.uploaded.Set(int64(uploaded))
	v.report.GPUBytes, v.report.Landblocks = usage.Textures+usage.Meshes+usage.Terrain+usage.Fixed, v.scene.Landblocks()
}
