package keymap

import "acdream/internal/ui/input"

// LabelledBy returns the same bindings, which name keys as a layout does. That may be nil.
func (m *Map) LabelledBy(layout input.Layout) *Map {
	labelled := *m
	labelled.layout = layout
	return &labelled
}

// Label returns what the player's keyboard has printed on a key.
func (m *Map) Label(key input.Key) string {
	if m.layout == nil {
		return string(key)
	}
	return m.layout.KeyLabel(key)
}

// Describe returns what a command does, with its main key: "World map (M)".
func (m *Map) Describe(c Command) string {
	if key := m.Hint(c); key != "" {
		return actions[c-1].Label + " (" + key + ")"
	}
	return actions[c-1].Label
}

// Hint returns the label of a command's main key on foot, or "" if it has none.
func (m *Map) Hint(c Command) string { return m.Label(m.First(c)) }
