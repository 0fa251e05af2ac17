// Package render decides what to draw, and hands a Device one draw list a
// frame. It has no GL of its own: package opengl is one Device, and a test can
// be another.
//
// This is a front. A Viewer is driven by the render actor of package actors.
package render

import (
	"acdream/internal/ui/input"
	"acdream/render/internal/gpu"
	"acdream/render/internal/scene"
	"acdream/render/internal/viewer"
)

type (
	// Viewer is the camera, the UI and all GPU state. It belongs to the main thread.
	Viewer = viewer.Viewer
	// Config is what a Viewer is made from.
	Config = viewer.Config
	// Options say what to show and how finely.
	Options = viewer.Options
	// Quality is a preset of render scale, MSAA, filtering and distances.
	Quality = viewer.Quality
	// Switches is a set of optimisations and effects.
	Switches = scene.Switches
	// Report tells of a frame that has been shown.
	Report = viewer.Report
)

// The presets. Automatic is Software on a renderer that uses the CPU, Medium on an
// integrated GPU, and otherwise High.
const (
	Automatic = viewer.Automatic
	Software  = viewer.Software
	Low       = viewer.Low
	Medium    = viewer.Medium
	High      = viewer.High
)

// The optimisations and effects that Options can disable.
const (
	Cull      = scene.Cull
	Degrade   = scene.Degrade
	Occlusion = scene.Occlusion
	Prefetch  = scene.Prefetch
	Batching  = scene.Batching
	Far       = scene.Far
	Shadows   = scene.Shadows
	Impostors = scene.Impostors
	Lamps     = scene.Lamps
	Water     = scene.Water
	Planet    = scene.Planet
)

// NewViewer returns a viewer that has not started.
func NewViewer(cfg Config) *Viewer { return viewer.New(cfg) }

// DefaultOptions returns the usual options, with no Start.
func DefaultOptions() Options { return viewer.DefaultOptions() }

// A Device, and the types in its methods.
type (
	// Device draws lists.
	Device = gpu.Device
	// DeviceInfo describes one.
	DeviceInfo = gpu.Info
	// Buffer is one of its buffers.
	Buffer = gpu.Buffer
	// Texture is one of its textures.
	Texture = gpu.Texture
	// Extent is a texture's size.
	Extent = gpu.Extent
	// Area is a part of a texture.
	Area = gpu.Area
	// List is one frame.
	List = gpu.List
	// Step is one draw call of a List.
	Step = gpu.Step
	// Style is the point lights and the hooks of one of a Step's instances.
	Style = gpu.Style
	// Detail is the grain that a List gives buildings or rooms.
	Detail = gpu.Detail
	// Material is one surface, as the materials buffer holds it.
	Material = gpu.Material
)

// A Window, and the types in its methods.
type (
	// Window is what a Device draws on.
	Window = input.Window
	// WindowMode is how it shows its frames.
	WindowMode = input.Mode
	// Event is one thing that the user did.
	Event = input.Event
	// Key names a key or a mouse button.
	Key = input.Key
)

// The kinds of Event.
const (
	Press   = input.Press
	Repeat  = input.Repeat
	Release = input.Release
	Typed   = input.Typed
	Move    = input.Move
	Wheel   = input.Wheel
	Focus   = input.Focus
	Blur    = input.Blur
	Close   = input.Close
)

// The modifier keys of an Event.
const (
	ModShift = input.ModShift
	ModCtrl  = input.ModCtrl
	ModAlt   = input.ModAlt
)
