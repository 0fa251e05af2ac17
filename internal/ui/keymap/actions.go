package keymap

import "acdream/internal/ui/input"

// Command is something that a key can do.
type Command uint8

// None is the command of a key that does nothing.
const None Command = 0

// The commands: a group, a name for the settings file, a label, the usual keys,
// and the preset wasd's if they differ. A new one is a line at the end. F3 to
// F5, F8 to F12 and the digits are kept for what the game itself has on them.
var (
	Forward   = add(moving, "forward", "Forward", "W Up", "")
	Back      = add(moving, "back", "Back", "X Down", "S Down")
	TurnLeft  = add(moving, "turn_left", "Turn left", "A Left", "Q Left")
	TurnRight = add(moving, "turn_right", "Turn right", "D Right", "C Right")
	StepLeft  = add(moving, "step_left", "Sidestep left", "Z", "A")
	StepRight = add(moving, "step_right", "Sidestep right", "C", "D")
	Autorun   = add(moving, "autorun", "Autorun", "Q", "Z")
	Stop      = add(moving, "stop", "Stop", "S", "X")
	OtherPace = add(moving, "walk", "Walk (hold)", "Shift", "")           // slow on foot, fast in flight
	Rise      = add(moving, "jump", "Jump (hold to charge)", "Space", "") // or jump
	Sink      = add(inFlight, "", "", "", "")

	Use         = add(acting, "use", "Use", "R", "")
	Examine     = add(acting, "examine", "Examine", "E", "")
	PickUp      = add(acting, "pick_up", "Pick up", "F", "")
	SelectNext  = add(acting, "select_next", "Select the next nearest", "T", "")
	Chat        = add(acting, "chat", "Chat", "Enter", "")
	ChatCommand = add(acting, "chat_command", "Type a command", "/", "")
	Reply       = add(acting, "reply", "Reply to a tell", "Backspace", "")
	ChatOlder   = add(acting, "chat_older", "Scroll the chat back", "Keypad9", "")
	ChatNewer   = add(acting, "chat_newer", "Scroll the chat on", "Keypad3", "")

	ToggleCombat    = add(fighting, "combat", "Combat or peace", "`", "")
	AttackLow       = add(fighting, "attack_low", "Attack low", "Delete", "")
	AttackMiddle    = add(fighting, "attack_middle", "Attack the middle", "End", "")
	AttackHigh      = add(fighting, "attack_high", "Attack high", "PageDown", "")
	LessPower       = add(fighting, "less_power", "Less power", "Insert", "")
	MorePower       = add(fighting, "more_power", "More power", "PageUp", "")
	NearestMonster  = add(fighting, "nearest_monster", "Select the nearest monster", "'", "")
	NextMonster     = add(fighting, "next_monster", "Select the next monster", ";", "")
	PreviousMonster = add(fighting, "previous_monster", "Select the previous monster", "L", "")
	LastAttacker    = add(fighting, "last_attacker", "Select the last attacker", "P", "")

	OrbitLeft   = add(looking, "orbit_left", "Orbit left", "Keypad4", "")
	OrbitRight  = add(looking, "orbit_right", "Orbit right", "Keypad6", "")
	LookUp      = add(looking, "look_up", "Orbit down", "Keypad2", "")
	LookDown    = add(looking, "look_down", "Orbit up", "Keypad8", "")
	ZoomIn      = add(looking, "zoom_in", "Zoom in", "Keypad- -", "")
	ZoomOut     = add(looking, "zoom_out", "Zoom out", "Keypad+ =", "")
	ResetCamera = add(looking, "reset_camera", "Reset the camera", "Keypad0 Home", "")
	FirstPerson = add(looking, "first_person", "First person", "Keypad. V", "")

	SwapTravel  = add(general, "walk_or_fly", "Walk or fly (offline)", "Tab", "")
	ShowMap     = add(general, "map", "Map", "M", "")
	Screenshot  = add(general, "screenshot", "Screenshot", "Keypad* PrintScreen", "")
	ShowHelp    = add(general, "help", "Show the keys", "F1", "")
	ShowFigures = add(general, "figures", "Position and frame rate", "0", "")
	ShowMenu    = add(inFlight, "", "", "", "") // Esc, which cannot be changed
	ShowGraph   = add(general, "frame_times", "Frame times", "F2", "")
	ShowBorders = add(general, "borders", "Landblock borders", "F6", "")
	Narrower    = add(general, "fewer_landblocks", "Load fewer landblocks", "[", "")
	Wider       = add(general, "more_landblocks", "Load more landblocks", "]", "")
	ReportBug   = add(general, "bug_report", "Save a bug report", "K", "")
	StopScripts = add(general, "stop_scripts", "Stop all scripts", `\`, "")
	Earlier     = add(general, "earlier", "Earlier in the day (offline)", ",", "")
	Later       = add(general, "later", "Later in the day (offline)", ".", "")

	Spellbook    = add(windows, "spellbook", "Spellbook", "F5", "")
	Character    = add(windows, "character", "Character", "F8", "")
	Skills       = add(windows, "skills", "Skills", "F9", "")
	Enchantments = add(windows, "enchantments", "Enchantments", "B", "")

	Company    = add(windows, "company", "Fellowship and friends", "F4", "")
	Allegiance = add(windows, "allegiance", "Allegiance", "F3", "")
	House      = add(windows, "house", "House", "F10", "")
	Options    = add(windows, "options", "Character options", "F11", "")

	ArrangePanels = add(windows, "arrange", "Move or hide the panels", "F7", "")
	Inventory     = add(windows, "inventory", "Inventory", "F12 I", "")

	GoHome     = add(general, "home", "Back to Holtburg (in flight)", "H", "")
	NextPlanet = add(general, "next_planet", "Another planet (offline)", "N", "")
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
	moving   = "Moving"
	acting   = "Acting"
	fighting = "Fighting"
	windows  = "Windows"
	looking  = "Camera"
	general  = "General" // these work in flight too
	inFlight = ""        // these have only the keys of flightKeys
)

// actions is filled as the package starts, and never changes after.
var actions []Action

func add(group, name, label, retail, wasd string) Command {
	command := Command(len(actions) + 1)
	actions = append(actions, Action{name, label, group, command, retail, wasd})
	return command
}

// Actions returns the actions in the order in which to list them.
func Actions() []Action {
	var listed []Action
	for _, group := range []string{moving, acting, fighting, windows, looking, general} {
		for _, a := range actions {
			if a.Group == group {
				listed = append(listed, a)
			}
		}
	}
	return listed
}

// flightKeys are the same in every preset, and win over a general action's.
func flightKeys() map[Command][]input.Key {
	return map[Command][]input.Key{
		Forward: {"W"}, StepLeft: {"A"}, Back: {"S"}, StepRight: {"D"},
		Rise: {input.Space, "E"}, Sink: {"C", "Q"}, OtherPace: {input.Shift},
		TurnLeft: {input.Left}, TurnRight: {input.Right}, LookUp: {input.Up}, LookDown: {input.Down},
	}
}
