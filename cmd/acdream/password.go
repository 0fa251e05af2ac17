package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"golang.org/x/term"

	"acdream/internal/app/state"
)

// passwordFromEnv drops the carriage return that a file saved on Windows leaves.
func passwordFromEnv(name string) string { return strings.TrimRight(os.Getenv(name), "\r\n") }

// findPassword looks in the environment, then in the keyring, and then asks.
func findPassword(ctx context.Context, server, account string) (string, error) {
	if password := passwordFromEnv("ACDREAM_PASSWORD"); password != "" {
		return password, nil
	}
	// Many systems have no keyring, which is as good as an empty one.
	if password, err := state.KeptPassword(server, account); err == nil {
		return password, nil
	}
	stdin := int(os.Stdin.Fd())
	terminal, err := term.GetState(stdin)
	if err != nil {
		return "", usageError{fmt.Errorf("no password for account %q: set ACDREAM_PASSWORD, or run in a terminal to be asked", account)}
	}
	fmt.Fprintf(os.Stderr, "Password for %q: ", account)
	defer fmt.Fprintln(os.Stderr)

	var password []byte
	read := make(chan error, 1)
	go func() {
		var err error
		password, err = term.ReadPassword(stdin)
		read <- err
	}()
	select {
	case err := <-read:
		return string(password), err
	case <-ctx.Done():
		_ = term.Restore(stdin, terminal) // the read cannot be ended, but the echo can be put back
		return "", errors.New("no password was given")
	}
}
