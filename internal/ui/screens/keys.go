package screens

import (
	"slices"
	"strings"

	"acdream/internal/app/settings"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
)

// slots is how many of an action's keys the screen shows.
const slots = 2

type keysTab struct {
	rows     []keyRow
	revision int
	binding  *keyRow // whose key is being asked for
	slot     int
	loss     string // what the last change took a key from
}

type keyRow struct {
	keymap.Action
	keys []input.Key
}

// SetKeys gives the bindings whose labels the screens show.
func (m *Menu) SetKeys(keys *keymap.Map) { m.keys = keys }

func (m *Menu) keySettings(form *widget.Area) {
	k := m.kit
	t := &m.settings.keys
	app := m.app
	if t.revision != app.Revision {
		keys, _ := keymap.New(app.Settings.Controls.Preset, app.Settings.Keys) // the viewer tells of its faults
		t.revision = app.Revision
		t.rows = nil
		for _, action := range keymap.Actions() {
			t.rows = append(t.rows, keyRow{action, keys.Keys(action.Name)})
		}
	}
	choice(m, form, "Layout", settings.Presets(), []string{"The game’s own", "WASD"}, func(s *settings.Settings) *string { return &s.Controls.Preset })
	k.Disable(len(app.Settings.Keys) == 0)
	if k.Button(m.labelled(form, settingLabelPt, ""), "Undo my changes") {
		app.Change(func(s *settings.Settings) { clear(s.Keys) })
		t.loss = ""
	}
	k.Disable(false)
	for i := range t.rows {
		row := &t.rows[i]
		if i == 0 || row.Group != t.rows[i-1].Group {
			k.Label(form.Top(widget.RowPt), canvas.Heading, row.Group)
		}
		buttons := m.labelled(form, 230, row.Label)
		for slot := range slots {
			label := "–"
			if slot < len(row.keys) {
				label = m.keys.Label(row.keys[slot])
			}
			if k.NamedButton(buttons.Column(slot, slots), row.Name, label) {
				t.binding = row
				t.slot = min(slot, len(row.keys))
			}
		}
	}
}

func (m *Menu) askForKey() {
	k, t := m.kit, &m.settings.keys
	_, buttons := k.Dialog(t.binding.Label, "Press the key for this. Whatever it did before, it will no longer do.", 0)
	if m.back(buttons.Column(2, 3), "Cancel") {
		t.binding = nil
		return
	}
	key := k.AnyKey()
	if k.Pressed(input.MouseMiddle) {
		key = input.MouseMiddle
	}
	if k.Button(buttons.Column(1, 3), "No key") || key != "" {
		t.loss = t.whatLoses(key, m.keys)
		m.app.Change(rebind(*t.binding, t.slot, key))
		t.binding = nil
	}
}

// whatLoses says which other action has a key that is about to be bound, if any.
func (t *keysTab) whatLoses(key input.Key, labels *keymap.Map) string {
	for _, row := range t.rows {
		if row.Name == t.binding.Name || !slices.Contains(row.keys, key) {
			continue
		}
		left := "now has none."
		if other := slices.IndexFunc(row.keys, func(k input.Key) bool { return k != key }); other >= 0 {
			left = "still has " + labels.Label(row.keys[other]) + "."
		}
		return labels.Label(key) + " was a key for “" + row.Label + "”, which " + left
	}
	return ""
}

// rebind puts a key, or none, in one of an action's slots, and takes it from
// any other action that the player gave it to.
func rebind(row keyRow, slot int, key input.Key) func(*settings.Settings) {
	names := []string{}
	for i, old := range slices.Concat(row.keys, []input.Key{""}) {
		if i == slot {
			old = key
		}
		if old != "" && !slices.Contains(names, string(old)) {
			names = append(names, string(old))
		}
	}
	return func(s *settings.Settings) {
		for action, keys := range s.Keys {
			s.Keys[action] = slices.DeleteFunc(slices.Clone(keys), func(name string) bool { return strings.EqualFold(name, string(key)) })
		}
		s.Keys[row.Name] = names
	}
}
