package state

import (
	"cmp"
	"strings"

	"acdream/internal/app/settings"
)

// Saved returns what is saved of a server, however either spells its address.
func Saved(in settings.Settings, server string) settings.Server {
	return in.Servers[savedAs(in, server)]
}

// savedAs returns a server's key among those saved, or "".
func savedAs(in settings.Settings, server string) string {
	if _, ok := in.Servers[server]; ok {
		return server
	}
	wanted, err := Address(server)
	if err != nil {
		return ""
	}
	for key := range in.Servers {
		if address, _ := Address(key); address == wanted {
			return key
		}
	}
	return ""
}

// FolderFor returns the folder to play a server with: the flag's, the server's
// own or the general one. Empty means that the files are to be looked for.
func FolderFor(flag string, in settings.Settings, server string) string {
	return cmp.Or(flag, Saved(in, server).DatDir, in.DatDir)
}

// FolderFor is that function, with this run's flag and settings.
func (s *State) FolderFor(server string) string {
	return FolderFor(s.config.DatDir, s.Settings, server)
}

// Played tells that a character has entered the stage's world. It is remembered
// if the account is the one that is saved for that server.
func (s *State) Played(character string) {
	login := s.Stage.Login
	key := savedAs(s.Settings, login.Server)
	saved := s.Settings.Servers[key]
	if key == "" || !strings.EqualFold(saved.Account, login.Account) {
		return
	}
	if saved.LastCharacter != character {
		s.changeServer(key, func(to *settings.Server) { to.LastCharacter = character })
	}
	if s.Settings.LastServer != key {
		s.Change(func(to *settings.Settings) { to.LastServer = key })
	}
}
