// Package settings is the player's settings file: versioned TOML, which people
// edit by hand and several clients share.
package settings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"acdream/internal/app/tomlerror"
	"acdream/internal/protocol/wire"
	"acdream/internal/stream"
)

// Version is that of the file's layout. New keys do not raise it.
const Version = 1

// Settings is all that the file can say. It never holds a password.
type Settings struct {
	Version int `toml:"version"`
	// DatDir is the folder of the game's files, or empty to try the usual ones.
	DatDir string `toml:"dat_dir"`
	// ServerList is the list's file or URL, or empty for the community's.
	ServerList string `toml:"server_list"`
	LastServer string `toml:"last_server"`
	// ScriptDir is a folder whose Lua scripts all run, or empty.
	ScriptDir string `toml:"script_dir"`

	Graphics Graphics `toml:"graphics"`
	Window   Window   `toml:"window"`
	Sound    Sound    `toml:"sound"`
	Controls Controls `toml:"controls"`
	// Keys gives actions other keys than the preset's.
	Keys map[string][]string `toml:"keys"`
	// Servers are the saved ones, by address.
	Servers map[string]Server `toml:"servers"`
}

// Graphics says how much of the world is drawn, and how finely.
type Graphics struct {
	Quality string `toml:"quality"`
	Look    string `toml:"look"`
	Radius  int    `toml:"radius"`
	// ViewDistance is in metres, or 0 for the whole world.
	ViewDistance float64 `toml:"view_distance"`
	// DegradeDistance is in metres, or -1 for the quality's own.
	DegradeDistance float64 `toml:"degrade_distance"`
}

// Window says how frames are shown.
type Window struct {
	Fullscreen bool `toml:"fullscreen"`
	VSync      bool `toml:"vsync"`
	// FrameCap is in frames a second, or 0 for none.
	FrameCap int `toml:"frame_cap"`
	// UIScale is in percent, or 0 to suit the window.
	UIScale int `toml:"ui_scale"`
	// FieldOfView is the vertical one, in degrees.
	FieldOfView int `toml:"field_of_view"`
	// Brightness is in percent.
	Brightness int `toml:"brightness"`
	// Figures shows the box with the position and the frame rate.
	Figures bool `toml:"figures"`
	// DamageNumbers shows each wound over the body that takes it.
	DamageNumbers bool `toml:"damage_numbers"`

	// Where the window was when it last closed, in screen coordinates. With no
	// Width or Height it opens in the middle, at its usual size.
	X         int  `toml:"x"`
	Y         int  `toml:"y"`
	Width     int  `toml:"width"`
	Height    int  `toml:"height"`
	Maximized bool `toml:"maximized"`
}

// Sound has the volumes, in percent.
type Sound struct {
	Volume int `toml:"volume"`
	// Effects is the share of it for creatures and things, and Ambient that for the place.
	Effects int `toml:"effects"`
	Ambient int `toml:"ambient"`
}

// The limits of the camera's settings.
const (
	LeastFieldOfView = 40
	MostFieldOfView  = 90
	LeastBrightness  = 50
	MostBrightness   = 200
	LeastMouseSpeed  = 10
	MostMouseSpeed   = 400
)

// Controls names the set of keys that Keys changes, and says how the camera moves.
type Controls struct {
	Preset string `toml:"preset"`
	// MouseSpeed is in percent.
	MouseSpeed   int  `toml:"mouse_speed"`
	InvertMouse  bool `toml:"invert_mouse"`
	OverShoulder bool `toml:"over_shoulder"`
	// TrackTarget turns the camera to keep the selection in view.
	TrackTarget bool `toml:"track_target"`
}

// Server is one that the player has saved.
type Server struct {
	Name    string `toml:"name"`
	Account string `toml:"account,omitempty"`
	// KeepPassword says that the system's keyring holds the account's password.
	KeepPassword bool `toml:"keep_password,omitempty"`
	// DatDir is the folder of the server's own game files, if it has any.
	DatDir string `toml:"dat_dir,omitempty"`
	// LoginVersion is the client version to claim, if the server wants its own.
	LoginVersion string `toml:"login_version,omitempty"`
	// GDLE says that the server runs that emulator, and not ACE.
	GDLE bool `toml:"gdle,omitempty"`
	// LastCharacter is the one that was played last.
	LastCharacter string `toml:"last_character,omitempty"`
}

// Qualities lists the values of Graphics.Quality.
func Qualities() []string { return []string{"auto", "software", "low", "medium", "high"} }

// Looks lists the values of Graphics.Look.
func Looks() []string { return []string{"enhanced", "classic"} }

// Presets lists the values of Controls.Preset.
func Presets() []string { return []string{"retail", "wasd"} }

// Default returns what an empty file means.
func Default() Settings {
	return Settings{
		Version:  Version,
		Graphics: Graphics{Quality: "auto", Look: "enhanced", Radius: 2, DegradeDistance: -1},
		Window:   Window{VSync: true, DamageNumbers: true, FieldOfView: 60, Brightness: 100},
		Sound:    Sound{Volume: 80, Effects: 100, Ambient: 100},
		Controls: Controls{Preset: "retail", MouseSpeed: 100, OverShoulder: true},
		Keys:     map[string][]string{},
		Servers:  map[string]Server{},
	}
}

// fault is a value that parses but cannot be used.
type fault struct {
	key  path
	must string
}

func (f *fault) Error() string { return f.key.String() + " must " + f.must }

// tidy puts words in lower case, and returns the first value that is out of bounds.
func (s *Settings) tidy() *fault {
	const desktopSize = 100_000
	g, w := &s.Graphics, &s.Window
	faults := []*fault{
		within(path{"version"}, s.Version, 1, Version, Version),
		folder(path{"dat_dir"}, s.DatDir),
		folder(path{"script_dir"}, s.ScriptDir),
		folder(path{"server_list"}, s.ServerList),
		word(path{"graphics", "quality"}, &g.Quality, Qualities()),
		word(path{"graphics", "look"}, &g.Look, Looks()),
		within(path{"graphics", "radius"}, g.Radius, 0, stream.MaxRadius, 0),
		within(path{"graphics", "view_distance"}, g.ViewDistance, 100, 70_000, 0),
		within(path{"graphics", "degrade_distance"}, g.DegradeDistance, 0, 100, -1),
		within(path{"window", "frame_cap"}, w.FrameCap, 10, 1000, 0),
		within(path{"window", "ui_scale"}, w.UIScale, 50, 400, 0),
		within(path{"window", "x"}, w.X, -desktopSize, desktopSize, 0),
		within(path{"window", "y"}, w.Y, -desktopSize, desktopSize, 0),
		within(path{"window", "width"}, w.Width, 0, desktopSize, 0),
		within(path{"window", "height"}, w.Height, 0, desktopSize, 0),
		within(path{"sound", "volume"}, s.Sound.Volume, 0, 100, 0),
		within(path{"sound", "effects"}, s.Sound.Effects, 0, 100, 0),
		within(path{"sound", "ambient"}, s.Sound.Ambient, 0, 100, 0),
		within(path{"window", "field_of_view"}, w.FieldOfView, LeastFieldOfView, MostFieldOfView, MostFieldOfView),
		within(path{"window", "brightness"}, w.Brightness, LeastBrightness, MostBrightness, MostBrightness),
		within(path{"controls", "mouse_speed"}, s.Controls.MouseSpeed, LeastMouseSpeed, MostMouseSpeed, MostMouseSpeed),
		word(path{"controls", "preset"}, &s.Controls.Preset, Presets()),
	}
	if s.Version > Version {
		faults[0].must = fmt.Sprintf("be %d: this file is from a newer acdream", Version)
	}
	for _, address := range slices.Sorted(maps.Keys(s.Servers)) {
		if _, _, err := wire.ParseServer(address); err != nil || strings.ContainsFunc(address, unicode.IsControl) {
			faults = append(faults, &fault{path{"servers", address}, `be named by its address, in quotes: [servers."HOST:PORT"]`})
		}
		faults = append(faults, folder(path{"servers", address, "dat_dir"}, s.Servers[address].DatDir))
		if wire.CheckVersion(s.Servers[address].LoginVersion) != nil {
			faults = append(faults, &fault{path{"servers", address, "login_version"}, `be one short word, such as "c118"`})
		}
	}
	return cmp.Or(faults...)
}

// within allows a range, and one value that may lie outside it.
func within[N int | float64](key path, value, least, most, special N) *fault {
	if value == special || value >= least && value <= most {
		return nil
	}
	must := fmt.Sprintf("be from %v to %v", least, most)
	if special < least {
		must += fmt.Sprintf(", or %v", special)
	}
	return &fault{key, fmt.Sprintf("%s, not %v", must, value)}
}

func word(key path, value *string, words []string) *fault {
	*value = strings.ToLower(strings.TrimSpace(*value))
	if slices.Contains(words, *value) {
		return nil
	}
	return &fault{key, fmt.Sprintf("be one of %s, not %q", strings.Join(words, ", "), *value)}
}

// folder catches a Windows path such as "C:\new\test", which is good TOML for something else.
func folder(key path, value string) *fault {
	if strings.ContainsFunc(value, unicode.IsControl) {
		return &fault{key, "not hold a control character; " + tomlerror.PathAdvice}
	}
	return nil
}
