package keymap

import "strconv"

// Shortcuts are the commands of the hotbar's slots, which have the digits.
var Shortcuts = addShortcuts()

func addShortcuts() (commands [9]Command) {
	for i := range commands {
		digit := strconv.Itoa(i + 1)
		commands[i] = add(acting, "shortcut_"+digit, "Hotbar slot "+digit, digit, "")
	}
	return commands
}
