package sandbox

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"acdream/internal/game/chargen"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/wire"
)

const (
	maxAccounts     = 4096
	maxCharacters   = 11 // on one account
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
	design    chargen.Character
	logins    msg.Stamp
	position  land.Position
	sanctuary land.Position         // where it recalls to, and comes back to life
	sheet     msg.PlayerDescription // kept up to date
	player    *player               // nil unless in the world
}

func (a *account) find(guid msg.GUID) int {
	return slices.IndexFunc(a.characters, func(c *character) bool { return c.GUID == guid })
}

// account returns the account of a name, or nil. An unknown one is made on the
// spot and, unless the scene says otherwise, given a character named after it.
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
	if r.scene.EmptyAccounts {
		return a
	}
	initial, size := utf8.DecodeRuneInString(name)
	stem := string(unicode.ToUpper(initial)) + name[size:]
	free := stem
	for n := 2; r.character(free) != nil; n++ {
		free = stem + " " + strconv.Itoa(n)
	}
	r.addCharacter(a, free, stockCharacter(r.scene), stockSkills())
	return a
}

func (r *realm) addCharacter(a *account, name string, design chargen.Character, skills []uint32) *character {
	c := &character{
		Character: msg.Character{GUID: firstPlayerGUID + msg.GUID(len(r.characters)), Name: name},
		design:    design, position: r.scene.grounded(design.Start), sheet: newSheet(name, design, skills),
	}
	c.sanctuary = c.position
	r.characters[strings.ToLower(name)] = c
	a.characters = append(a.characters, c)
	return c
}

// character returns the character of a name in any letter case, or nil.
func (r *realm) character(name string) *character { return r.characters[strings.ToLower(name)] }
