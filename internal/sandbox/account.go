package sandbox

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"acdream/internal/land"
	"acdream/internal/wire"
	"acdream/internal/wire/msg"
)

const (
	maxAccounts     = 4096
	maxCharacters   = 11 // on one account
	maxNameLength   = 32
	firstPlayerGUID = 0x50000001
)

type account struct {
	name       string // in lower case
	password   wire.Password
	characters []*character
	session    *session // nil unless logged in
}

// A character is what lasts of a player between visits.
type character struct {
	msg.Character
	logins   msg.Stamp
	position land.Position
	player   *player // nil unless in the world
}

func (a *account) find(guid msg.GUID) int {
	return slices.IndexFunc(a.characters, func(c *character) bool { return c.GUID == guid })
}

// account returns the account of a name, or nil. An unknown one is made on the
// spot, with one character named after it.
func (r *realm) account(name string, password wire.Password) *account {
	name = strings.ToLower(name)
	if a := r.accounts[name]; a != nil {
		return a
	}
	if name == "" || password.Reveal() == "" || len(r.accounts) == maxAccounts {
		return nil
	}
	a := &account{name: name, password: password}
	r.accounts[name] = a
	initial, size := utf8.DecodeRuneInString(name)
	stem := string(unicode.ToUpper(initial)) + name[size:]
	free := stem
	for n := 2; r.character(free) != nil; n++ {
		free = stem + " " + strconv.Itoa(n)
	}
	r.addCharacter(a, free)
	return a
}

func (r *realm) addCharacter(a *account, name string) *character {
	c := &character{
		Character: msg.Character{GUID: firstPlayerGUID + msg.GUID(len(r.characters)), Name: name},
		position:  r.scene.Start,
	}
	r.characters[strings.ToLower(name)] = c
	a.characters = append(a.characters, c)
	return c
}

// character returns the character of a name in any letter case, or nil.
func (r *realm) character(name string) *character { return r.characters[strings.ToLower(name)] }

func validName(name string) bool {
	return name != "" && name == strings.TrimSpace(name) && utf8.RuneCountInString(name) <= maxNameLength &&
		!strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !strings.ContainsRune(" '-", r) })
}
