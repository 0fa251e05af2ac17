package screens

import (
	"acdream/internal/app/settings"
	"acdream/internal/ui/input"
)

// togglesFullscreen takes Alt+Enter, on any screen and in the world.
func (m *Menu) togglesFullscreen(e input.Event) bool {
	if e.Key != input.Enter || e.Mods != input.ModAlt || e.Kind == input.Release {
		return false
	}
	if e.Kind == input.Press {
		on := !m.app.Settings.Window.Fullscreen
		m.app.Change(func(s *settings.Settings) { s.Window.Fullscreen = on })
	}
	return true
}
