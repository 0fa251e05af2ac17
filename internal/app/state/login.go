package state

import (
	"errors"
	"fmt"
	"strings"

	"github.com/zalando/go-keyring"

	"acdream/internal/app/settings"
	"acdream/internal/protocol/wire"
)

// Sandbox is the address of a server that is started in this process.
const Sandbox = "sandbox"

const keyringService = "acdream"

// Login says where and as whom to play.
type Login struct {
	Server, Account string
	// Password, if empty, is fetched from the keyring.
	Password wire.Password
	// Keep puts the password in the keyring, once the server has accepted it.
	Keep bool
	// Direct passes over the character list, to Character or else the last played.
	Direct    bool
	Character string
	// Version and GDLE are those of a wire.Dialect.
	Version string
	GDLE    bool
}

// SandboxLogin returns a login to a sandbox, which forgets its accounts.
func SandboxLogin() *Login {
	return &Login{Server: Sandbox, Account: "player", Password: wire.NewPassword(Sandbox)}
}

// Address returns a server's address in the one form that it is saved under.
func Address(server string) (string, error) {
	host, port, err := wire.ParseServer(server)
	return fmt.Sprintf("%s:%d", strings.ToLower(host), port), err
}

func keyringUser(server, account string) string {
	address, _ := Address(server) // a bad one has no password
	return strings.ToLower(account) + "@" + address
}

// KeptPassword asks the system's keyring. It blocks.
func KeptPassword(server, account string) (string, error) {
	return keyring.Get(keyringService, keyringUser(server, account))
}

func (l Login) withPassword() (*Login, error) {
	if l.Password.Reveal() != "" {
		return &l, nil
	}
	password, err := KeptPassword(l.Server, l.Account)
	if err != nil {
		return nil, fmt.Errorf("the keyring did not give the password, so please type it: %w", err)
	}
	l.Password = wire.NewPassword(password)
	l.Keep = false // it is there already
	return &l, nil
}

// Accepted tells that the stage's server has taken its password, which is now
// kept if the player asked for that.
func (s *State) Accepted() {
	login := *s.Stage.Login
	if !login.Keep {
		return
	}
	s.start("keeping the password", func() error {
		return keyring.Set(keyringService, keyringUser(login.Server, login.Account), login.Password.Reveal())
	}, func(err error) {
		if err != nil {
			s.Warn(fmt.Errorf("the password was not kept, as the system's keyring did not take it: %w", err))
			return
		}
		s.changeServer(login.Server, func(to *settings.Server) { to.KeepPassword = true })
	})
}

// SaveServer saves a server as the last used. A kept password goes from the
// keyring unless the account is the same and keep is set.
func (s *State) SaveServer(address string, server settings.Server, keep bool) {
	old := s.Settings.Servers[address]
	server.KeepPassword = old.KeepPassword && keep && strings.EqualFold(old.Account, server.Account)
	if !server.KeepPassword {
		s.dropPassword(address)
	}
	if strings.EqualFold(old.Account, server.Account) {
		server.LastCharacter = old.LastCharacter
	}
	s.Change(func(to *settings.Settings) {
		to.Servers[address] = server
		to.LastServer = address
	})
}

// ForgetServer removes a saved server, and its password from the keyring.
func (s *State) ForgetServer(address string) {
	s.dropPassword(address)
	s.Change(func(to *settings.Settings) { delete(to.Servers, address) })
}

func (s *State) changeServer(address string, change func(*settings.Server)) {
	s.Change(func(to *settings.Settings) {
		server := to.Servers[address]
		change(&server)
		to.Servers[address] = server
	})
}

func (s *State) dropPassword(address string) {
	server := s.Settings.Servers[address]
	if !server.KeepPassword {
		return
	}
	s.start("forgetting the password", func() error {
		return keyring.Delete(keyringService, keyringUser(address, server.Account))
	}, func(err error) {
		if err != nil && !errors.Is(err, keyring.ErrNotFound) {
			s.Warn(fmt.Errorf("the password may still be in the system's keyring: %w", err))
		}
	})
}
