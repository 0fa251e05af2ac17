package viewer

import (
	"slices"
	"strings"

	"acdream/render/internal/input"
	"acdream/render/internal/ui"
)

// action is something that a key can do.
type action uint8

const (
	forward action = iota
	back
	stepLeft
	stepRight
	turnLeft
	turnRight
	rise // or jump
	sink
	otherPace // fast when flying, slow on foot
	stop
	autorun
	use
	lookUp
	lookDown
	orbitLeft
	orbitRight
	zoomIn
	zoomOut
	resetCamera
	firstPerson
	talk
	swapTravel
	showChart
	narrower
	wider
	earlier
	later
	screenshot
	showHelp
	showGraph
	showBorders
)

// binding gives the keys of one line of the help.
type binding struct {
	help    string
	actions []action
	keys    string // for each action, with | between keys that do the same
}

// keySet is one way of using the keyboard.
type keySet struct {
	actions map[input.Key]action
	help    []ui.Key
}

// F3 to F5 and F8 to F12 are the game's own, and are left free.
var (
	everywhere = []binding{
		{"Walk or fly", []action{swapTravel}, "Tab"},
		{"World map", []action{showChart}, "M"},
		{"Landblocks loaded", []action{narrower, wider}, "[ ]"},
		{"Time of day", []action{earlier, later}, ", ."},
		{"Screenshot", []action{screenshot}, "Keypad*|PrintScreen"},
		{"These keys", []action{showHelp}, "F1"},
		{"Frame times", []action{showGraph}, "F2"},
		{"Landblock borders", []action{showBorders}, "F6"},
	}
	flying = []binding{
		{"Fly", []action{forward, stepLeft, back, stepRight}, "W A S D"},
		{"Up, down", []action{rise, sink}, "Space|E C|Q"},
		{"Fast", []action{otherPace}, "Shift"},
		{"Look (or drag the mouse)", []action{turnLeft, turnRight, lookUp, lookDown}, "Left Right Up Down"},
	}
	retailWalking = []binding{
		{"Forward, back", []action{forward, back}, "W|Up X|Down"},
		{"Turn", []action{turnLeft, turnRight}, "A|Left D|Right"},
		{"Sidestep", []action{stepLeft, stepRight}, "Z C"},
		{"Autorun, stop", []action{autorun, stop}, "Q S"},
	}
	wasdWalking = []binding{
		{"Move", []action{forward, stepLeft, back, stepRight}, "W|Up A S|Down D"},
		{"Turn", []action{turnLeft, turnRight}, "Q|Left C|Right"},
		{"Autorun, stop", []action{autorun, stop}, "Z X"},
	}
	walking = []binding{
		{"Walk", []action{otherPace}, "Shift"},
		{"Jump (hold to charge)", []action{rise}, "Space"},
		{"Use", []action{use}, "R"},
		{"Chat", []action{talk}, "Enter"},
		{"Orbit (or drag the mouse)", []action{orbitLeft, orbitRight, lookDown, lookUp}, "Keypad6 Keypad4 Keypad8 Keypad2"},
		{"Zoom (or the wheel)", []action{zoomIn, zoomOut}, "Keypad-|- Keypad+|="},
		{"Reset camera, first person", []action{resetCamera, firstPerson}, "Keypad0|Home Keypad.|End"},
	}

	flyingKeys = newKeySet(flying, everywhere)
	retailKeys = newKeySet(retailWalking, walking, everywhere)
	wasdKeys   = newKeySet(wasdWalking, walking, everywhere)
)

func newKeySet(groups ...[]binding) *keySet {
	set := &keySet{actions: map[input.Key]action{}}
	for _, b := range slices.Concat(groups...) {
		var shown []string
		for i, alternatives := range strings.Fields(b.keys) {
			keys := strings.Split(alternatives, "|")
			for _, key := range keys {
				set.actions[input.Key(key)] = b.actions[i]
			}
			name, onKeypad := strings.CutPrefix(keys[0], "Keypad")
			if onKeypad && i == 0 {
				name = "Keypad " + name
			}
			shown = append(shown, name)
		}
		set.help = append(set.help, ui.Key{Keys: strings.Join(shown, " "), Action: b.help})
	}
	return set
}
