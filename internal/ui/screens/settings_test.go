package screens

import (
	"os"
	"slices"
	"testing"

	"acdream/internal/app/settings"
	"acdream/internal/ui/input"
)

func TestSettingsAreSavedBesideAnotherClients(t *testing.T) {
	p := newPlayer(t, func(s *settings.Settings) { s.Graphics.ViewDistance = 700 })
	if err := settings.Update(p.file, func(s *settings.Settings) { s.Graphics.Radius = 9 }); err != nil {
		t.Fatal(err)
	}
	p.push("Settings")
	p.tabTo("View distance")
	p.press(input.Right)
	p.tabTo("Tabs")
	p.press(input.Right)
	p.push("Fill the monitor")
	p.tabTo("Tabs")
	p.press(input.Right, input.Right, input.Right)
	p.tabTo("Volume")
	p.press(input.Left, input.Left, input.Escape)
	p.wantPage(startPage)
	p.saves("each change", func(s settings.Settings) bool {
		return s.Graphics.ViewDistance == 1000 && s.Window.Fullscreen && s.Sound.Volume == 70 && s.Graphics.Radius == 9
	})
}

func TestAKeyGoesToOneAction(t *testing.T) {
	p := newPlayer(t, func(*settings.Settings) {})
	p.push("Settings")
	p.press(input.Right, input.Right)
	p.push("use")
	p.press("G")
	p.push("forward")
	p.press(input.Escape)
	p.push("forward")
	p.press("G")
	p.saves("the keys", func(s settings.Settings) bool {
		return slices.Equal(s.Keys["forward"], []string{"G", "Up"}) && len(s.Keys["use"]) == 0
	})
	p.push("Undo my changes")
	p.saves("the undoing", func(s settings.Settings) bool { return len(s.Keys) == 0 })
}

func TestAFileBrokenMeanwhileIsReportedOnceAndKept(t *testing.T) {
	const broken = "version = 1\n[sound\n"
	p := newPlayer(t, func(*settings.Settings) {})
	if err := os.WriteFile(p.file, []byte(broken), 0o644); err != nil {
		t.Fatal(err)
	}
	p.push("Settings")
	p.tabTo("Quality")
	p.press(input.Right, input.Right)
	p.until("a problem shows", func() bool { return p.problem != "" })
	p.wantWords(p.problem, "line 2")
	p.app.Close()
	if text, _ := os.ReadFile(p.file); string(text) != broken || p.app.Settings.Graphics.Quality != "low" || p.app.TakeWarning() != "" {
		t.Errorf("the file is %q, and the quality %s", text, p.app.Settings.Graphics.Quality)
	}
}

func TestBindingAKeyThatIsTakenSaysWhatLosesIt(t *testing.T) {
	p := newPlayer(t, func(*settings.Settings) {})
	p.push("Settings")
	p.press(input.Right, input.Right)
	for _, step := range []struct {
		key  input.Key
		want string
	}{
		{"Keypad7", ""},
		{"W", "W was a key for “Forward”, which still has Up."},
		{"E", "E was a key for “Examine”, which now has none."},
		{"E", ""},
	} {
		p.push("use")
		p.press(step.key)
		if got := p.settings.keys.loss; got != step.want {
			t.Errorf("after %s it says %q", step.key, got)
		}
	}
}
