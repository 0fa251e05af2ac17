package screens

import (
	"fmt"
	"slices"

	"acdream/internal/app/settings"
	"acdream/internal/stream"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
	"acdream/internal/ui/widget"
)

const settingLabelPt = 150

type settingsScreen struct {
	from   page
	tab    int
	scroll widget.Scroll
	keys   keysTab

	viewDistance, detailDistance steps[float64]
	frameCap, uiScale            steps[int]
}

// steps is the usual values of a setting, among which is the one that it has.
type steps[N int | float64] struct {
	values []N
	labels []string
}

// newSteps labels the first value with a word, and the others by format.
func newSteps[N int | float64](current N, word, format string, values ...N) steps[N] {
	if !slices.Contains(values, current) {
		values = append(values, current)
		slices.Sort(values[1:])
	}
	s := steps[N]{values, []string{word}}
	for _, value := range values[1:] {
		s.labels = append(s.labels, fmt.Sprintf(format, value))
	}
	return s
}

func (m *Menu) openSettings() {
	g, w := m.app.Settings.Graphics, m.app.Settings.Window
	m.settings = settingsScreen{
		from:           m.page,
		viewDistance:   newSteps(g.ViewDistance, "The whole world", "%v m", 0, 500, 1000, 2400, 5000, 10_000, 20_000),
		detailDistance: newSteps(g.DegradeDistance, "As the quality has it", "%v m", -1, 0, 25, 50, 75, 100),
		frameCap:       newSteps(w.FrameCap, "None", "%v fps", 0, 30, 60, 120, 144, 240),
		uiScale:        newSteps(w.UIScale, "To suit the window", "%v%%", 0, 75, 100, 125, 150, 200, 300),
	}
	m.show(settingsPage)
}

func (m *Menu) layoutSettings() {
	k, s := m.kit, &m.settings
	body := m.window(610, 500, "Settings")
	buttons := body.Footer()
	k.Prefer("Tabs")
	if k.Tabs(body.Row(), "Tabs", &s.tab, []string{"Graphics", "Window", "Keys", "Camera", "Sound"}) {
		s.scroll = widget.Scroll{}
		s.keys.loss = ""
	}
	body.Top(widget.GapPt)
	k.Scroll(body, &s.scroll, func(a widget.Area) widget.Area {
		switch s.tab {
		case 0:
			m.graphicsSettings(&a)
		case 1:
			m.windowSettings(&a)
		case 2:
			m.keySettings(&a)
		case 3:
			m.cameraSettings(&a)
		default:
			m.soundSettings(&a)
		}
		return a
	})
	if k.Primary(buttons.Right(buttonPt), "Done") || k.Pressed(input.Escape) {
		m.show(s.from)
	}
	if s.keys.loss == "" {
		k.Label(buttons, canvas.Caption, "Changes are saved as you make them.")
	} else {
		k.Paragraph(&buttons, canvas.Style{Font: canvas.Small, Color: canvas.Alarm}, s.keys.loss)
	}
	if s.keys.binding != nil {
		m.askForKey()
	}
}

// set changes the one setting that field finds.
func set[T int | float64 | bool | string](m *Menu, field func(*settings.Settings) *T, value T) {
	m.app.Change(func(s *settings.Settings) { *field(s) = value })
}

func choice[T int | float64 | string](m *Menu, form *widget.Area, label string, values []T, labels []string, field func(*settings.Settings) *T) {
	if i := slices.Index(values, *field(&m.app.Settings)); m.kit.Choice(m.labelled(form, settingLabelPt, label), label, &i, labels) {
		set(m, field, values[i])
	}
}

func (m *Menu) slider(form *widget.Area, label string, least, most, step int, unit string, field func(*settings.Settings) *int) {
	row := m.labelled(form, settingLabelPt, label)
	value := *field(&m.app.Settings)
	m.kit.Number(row.Right(40), canvas.Body, value, unit)
	if m.kit.Slider(row, label, &value, least, most, step) {
		set(m, field, value)
	}
}

func (m *Menu) toggle(form *widget.Area, label, meaning string, field func(*settings.Settings) *bool) {
	if on := *field(&m.app.Settings); m.kit.Toggle(m.labelled(form, settingLabelPt, label), meaning, &on) {
		set(m, field, on)
	}
}

// remark explains the row above it.
func (m *Menu) remark(form *widget.Area, text string) {
	indented := *form
	indented.Left(settingLabelPt)
	m.kit.Paragraph(&indented, canvas.Caption, text)
	indented.Top(4)
	form.Min.Y = indented.Min.Y
}

func (m *Menu) graphicsSettings(form *widget.Area) {
	view, detail := &m.settings.viewDistance, &m.settings.detailDistance
	choice(m, form, "Quality", settings.Qualities(), []string{"Automatic", "Software", "Low", "Medium", "High"},
		func(s *settings.Settings) *string { return &s.Graphics.Quality })
	m.remark(form, "Automatic suits your graphics hardware.")
	choice(m, form, "Look", settings.Looks(), []string{"Enhanced", "Classic"}, func(s *settings.Settings) *string { return &s.Graphics.Look })
	choice(m, form, "View distance", view.values, view.labels, func(s *settings.Settings) *float64 { return &s.Graphics.ViewDistance })
	m.remark(form, "How far the land shows.")
	m.slider(form, "Object distance", 0, stream.MaxRadius, 1, "", func(s *settings.Settings) *int { return &s.Graphics.Radius })
	m.remark(form, "How far buildings and trees show, in landblocks of 192 m.")
	choice(m, form, "Detail distance", detail.values, detail.labels, func(s *settings.Settings) *float64 { return &s.Graphics.DegradeDistance })
	m.remark(form, "Nothing nearer than this loses detail.")
}

func (m *Menu) windowSettings(form *widget.Area) {
	frameCap, scale := &m.settings.frameCap, &m.settings.uiScale
	m.toggle(form, "Full screen", "Fill the monitor", func(s *settings.Settings) *bool { return &s.Window.Fullscreen })
	m.toggle(form, "Vsync", "Wait for the monitor, so nothing tears", func(s *settings.Settings) *bool { return &s.Window.VSync })
	choice(m, form, "Frame cap", frameCap.values, frameCap.labels, func(s *settings.Settings) *int { return &s.Window.FrameCap })
	choice(m, form, "Interface size", scale.values, scale.labels, func(s *settings.Settings) *int { return &s.Window.UIScale })
	m.remark(form, "It is made smaller if the window cannot hold it.")
	m.toggle(form, "Figures", "Show the position and the frame rate", func(s *settings.Settings) *bool { return &s.Window.Figures })
	m.toggle(form, "Damage numbers", "Show each wound over the body", func(s *settings.Settings) *bool { return &s.Window.DamageNumbers })
}

func (m *Menu) soundSettings(form *widget.Area) {
	m.slider(form, "Volume", 0, 100, 5, "%", func(s *settings.Settings) *int { return &s.Sound.Volume })
	m.slider(form, "Effects", 0, 100, 5, "%", func(s *settings.Settings) *int { return &s.Sound.Effects })
	m.slider(form, "Surroundings", 0, 100, 5, "%", func(s *settings.Settings) *int { return &s.Sound.Ambient })
}

func (m *Menu) cameraSettings(form *widget.Area) {
	m.slider(form, "Field of view", settings.LeastFieldOfView, settings.MostFieldOfView, 5, "°", func(s *settings.Settings) *int { return &s.Window.FieldOfView })
	m.slider(form, "Brightness", settings.LeastBrightness, settings.MostBrightness, 10, "%", func(s *settings.Settings) *int { return &s.Window.Brightness })
	m.remark(form, "It matters most at night and in dungeons.")
	m.slider(form, "Mouse speed", settings.LeastMouseSpeed, settings.MostMouseSpeed, 10, "%", func(s *settings.Settings) *int { return &s.Controls.MouseSpeed })
	m.toggle(form, "Invert", "Push the mouse forward to look down", func(s *settings.Settings) *bool { return &s.Controls.InvertMouse })
	m.toggle(form, "Shoulder", "Look past the body", func(s *settings.Settings) *bool { return &s.Controls.OverShoulder })
	m.toggle(form, "Target", "Turn to keep the selection in view", func(s *settings.Settings) *bool { return &s.Controls.TrackTarget })
}
