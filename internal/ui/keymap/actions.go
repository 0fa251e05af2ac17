package keymap

import "acdream/internal/ui/input"

// Command is something that a key can do.
type Command uint8

// The commands.
const (
	None Command = iota
	Forward
	Back
	TurnLeft
	TurnRight
	StepLeft
	StepRight
	Autorun
	Stop
	OtherPace // slow on foot, fast in flight
	Rise      // or jump
	Sink

	Use
	Examine
	PickUp
	SelectNext
	Chat
	ChatCommand
	Reply
	ChatOlder
	ChatNewer

	OrbitLeft
	OrbitRight
	LookUp
	LookDown
	ZoomIn
	ZoomOut
	ResetCamera
	FirstPerson

	SwapTravel
	ShowMap
	Screenshot
	ShowHelp
	ShowGraph
	ShowBorders
	Narrower
	Wider
	Earlier
	Later
)

// Action is a command that a player may give other keys.
type Action struct {
	Name  string // in the settings file
	Label string
	Group string // a heading

	command      Command
	retail, wasd string // its usual keys; wasd's are retail's if it is empty
}

const (
	moving  = "Moving"
	acting  = "Acting"
	looking = "Camera"
	general = "General" // these work in flight too
)

// Actions returns the actions in the order in which to list them. F3 to F5, F8
// to F12 and the digits are the game's own, and are left free.
func Actions() []Action {
	return []Action{
		{"forward", "Forward", moving, Forward, "W Up", ""},
		{"back", "Back", moving, Back, "X Down", "S Down"},
		{"turn_left", "Turn left", moving, TurnLeft, "A Left", "Q Left"},
		{"turn_right", "Turn right", moving, TurnRight, "D Right", "C Right"},
		{"step_left", "Sidestep left", moving, StepLeft, "Z", "A"},
		{"step_right", "Sidestep right", moving, StepRight, "C", "D"},
		{"autorun", "Autorun", moving, Autorun, "Q", "Z"},
		{"stop", "Stop", moving, Stop, "S", "X"},
		{"walk", "Walk (hold)", moving, OtherPace, "Shift", ""},
		{"jump", "Jump (hold to charge)", moving, Rise, "Space", ""},

		{"use", "Use", acting, Use, "R", ""},
		{"examine", "Examine", acting, Examine, "E", ""},
		{"pick_up", "Pick up (not supported yet)", acting, PickUp, "F", ""},
		{"select_next", "Select the next nearest", acting, SelectNext, "T", ""},
		{"chat", "Chat", acting, Chat, "Enter", ""},
		{"chat_command", "Type a command", acting, ChatCommand, "/", ""},
		{"reply", "Reply to a tell", acting, Reply, "Backspace", ""},
		{"chat_older", "Scroll the chat back", acting, ChatOlder, "PageUp", ""},
		{"chat_newer", "Scroll the chat on", acting, ChatNewer, "PageDown", ""},

		{"orbit_left", "Orbit left", looking, OrbitLeft, "Keypad4", ""},
		{"orbit_right", "Orbit right", looking, OrbitRight, "Keypad6", ""},
		{"look_down", "Orbit up", looking, LookDown, "Keypad8", ""},
		{"look_up", "Orbit down", looking, LookUp, "Keypad2", ""},
		{"zoom_in", "Zoom in", looking, ZoomIn, "Keypad- -", ""},
		{"zoom_out", "Zoom out", looking, ZoomOut, "Keypad+ =", ""},
		{"reset_camera", "Reset the camera", looking, ResetCamera, "Keypad0 Home", ""},
		{"first_person", "First person", looking, FirstPerson, "Keypad. End", ""},

		{"map", "World map", general, ShowMap, "M", ""},
		{"screenshot", "Screenshot", general, Screenshot, "Keypad* PrintScreen", ""},
		{"help", "Show the keys", general, ShowHelp, "F1", ""},
		{"frame_times", "Frame times", general, ShowGraph, "F2", ""},
		{"borders", "Landblock borders", general, ShowBorders, "F6", ""},
		{"fewer_landblocks", "Load fewer landblocks", general, Narrower, "[", ""},
		{"more_landblocks", "Load more landblocks", general, Wider, "]", ""},
		{"walk_or_fly", "Walk or fly (offline)", general, SwapTravel, "Tab", ""},
		{"earlier", "Earlier in the day (offline)", general, Earlier, ",", ""},
		{"later", "Later in the day (offline)", general, Later, ".", ""},
	}
}

// flightKeys are the same in every preset, and win over a general action's.
func flightKeys() map[Command][]input.Key {
	return map[Command][]input.Key{
		Forward: {"W"}, StepLeft: {"A"}, Back: {"S"}, StepRight: {"D"},
		Rise: {input.Space, "E"}, Sink: {"C", "Q"}, OtherPace: {input.Shift},
		TurnLeft: {input.Left}, TurnRight: {input.Right}, LookUp: {input.Up}, LookDown: {input.Down},
	}
}
