package keymap

import (
	"slices"
	"strings"

	"acdream/internal/ui/input"
)

// HelpRow is a line of the key help.
type HelpRow struct {
	Keys   string // such as "W A S D"
	Action string
}

// row is a line of the help: the main keys of some commands, or fixed words.
type row struct {
	label, fixed string
	commands     []Command
}

func keysFor(label string, commands ...Command) row { return row{label: label, commands: commands} }

func helpRows(flying, live bool) []row {
	rows := []row{
		keysFor("Forward, back", Forward, Back),
		keysFor("Turn", TurnLeft, TurnRight),
		keysFor("Sidestep", StepLeft, StepRight),
		keysFor("Autorun, stop", Autorun, Stop),
		keysFor("Walk, jump", OtherPace, Rise),
		{label: "Orbit; right button steers", fixed: "Drag"},
		{label: "Zoom", fixed: "Wheel"},
		keysFor("Reset camera, first person", ResetCamera, FirstPerson),
	}
	if flying {
		rows = []row{
			keysFor("Fly", Forward, StepLeft, Back, StepRight),
			keysFor("Up, down", Rise, Sink),
			keysFor("Fast", OtherPace),
			{label: "Look (or the arrows)", fixed: "Drag"},
			{label: "Speed", fixed: "Wheel"},
		}
	}
	if live {
		rows = append(rows,
			row{label: "Select; twice to use", fixed: "Click"},
			keysFor("Use, examine, select next", Use, Examine, SelectNext),
			keysFor("Combat, attack", ToggleCombat, AttackMiddle),
			keysFor("Chat, reply", Chat, Reply),
			keysFor("Move or hide the panels", ArrangePanels),
			row{label: "Log out", fixed: "Shift+Esc"},
		)
	} else {
		rows = append(rows, keysFor("Walk or fly", SwapTravel), keysFor("Time of day", Earlier, Later))
	}
	return append(rows,
		keysFor("Map", ShowMap),
		keysFor("Screenshot, bug report", Screenshot, ReportBug),
		keysFor("Landblocks loaded", Narrower, Wider),
		keysFor("Position and frame rate", ShowFigures),
		keysFor("Keys, frame times, borders", ShowHelp, ShowGraph, ShowBorders),
		row{label: "Menu", fixed: "Esc"},
	)
}

// Help returns the summary of the keys that work in flight or on foot, and with
// or without a server.
func (m *Map) Help(flying, live bool) []HelpRow {
	var help []HelpRow
	for _, r := range helpRows(flying, live) {
		shown := strings.Fields(r.fixed)
		for _, command := range r.commands {
			shown = append(shown, m.shown(command, flying))
		}
		help = append(help, HelpRow{Keys: strings.Join(shown, "  "), Action: r.label})
	}
	return help
}

// shown names a command's first key that is not on the keypad, which many keyboards lack.
func (m *Map) shown(command Command, flying bool) string {
	keys := m.keys[command]
	if own := flightKeys()[command]; flying && own != nil {
		keys = own
	}
	if len(keys) == 0 {
		return "(none)"
	}
	return m.Label(keys[max(0, slices.IndexFunc(keys, func(k input.Key) bool { return !strings.HasPrefix(string(k), "Keypad") }))])
}
