package keymap

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"acdream/internal/ui/input"
)

// parseKey reads a key's name in any letter case, with or without spaces.
func parseKey(text string) (input.Key, error) {
	name := strings.Join(strings.Fields(text), "")
	if strings.EqualFold(name, string(input.Escape)) || strings.EqualFold(name, "Esc") {
		return "", errors.New("the Escape key is kept for the menu")
	}
	for _, key := range bindable() {
		if strings.EqualFold(name, string(key)) {
			return key, nil
		}
	}
	return "", fmt.Errorf("there is no key called %q; names look like W, Space, PageUp, F7 and Keypad4", text)
}

func bindable() []input.Key {
	keys := []input.Key{
		input.Space, input.Enter, input.Tab, input.Backspace, input.Delete, input.Insert, input.Home, input.End, input.PageUp, input.PageDown,
		input.Up, input.Down, input.Left, input.Right, input.Shift, input.Ctrl, input.PrintScreen, input.MouseMiddle,
	}
	for _, r := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789',-./;=[\\]`" {
		keys = append(keys, input.Key(r))
	}
	for _, r := range "0123456789./*-+" {
		keys = append(keys, "Keypad"+input.Key(r))
	}
	const functionKeys = 12
	for n := range functionKeys {
		keys = append(keys, input.Key("F"+strconv.Itoa(n+1)))
	}
	return keys
}
