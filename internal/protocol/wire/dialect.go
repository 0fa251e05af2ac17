package wire

import (
	"cmp"
	"fmt"
	"strings"
)

// AuthJoined is GDLE's kind of login, whose account is ACCOUNT:PASSWORD.
const AuthJoined = 1

// Dialect is how a server wants to be logged in to. The zero value suits ACE.
type Dialect struct {
	// Version replaces ClientVersion, for a server that has a client of its own.
	Version string
	// GDLE follows that server's source of 2019. It has never met a real one.
	GDLE bool
}

// CheckVersion says why no server could want a Dialect's version.
func CheckVersion(version string) error {
	const longest = 16
	if len(version) > longest || strings.ContainsFunc(version, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return fmt.Errorf("a login version is one word of at most %d plain characters, such as %s", longest, ClientVersion)
	}
	return nil
}

// Speak has the login made in a dialect. It goes before the first Flush.
func (o *Outbound) Speak(d Dialect) {
	o.login.Version = cmp.Or(d.Version, ClientVersion)
	if d.GDLE {
		o.login.AuthType = AuthJoined
	}
}

// Denial is GDLE's answer to a login that it will not take. It is an alias so that
// a Report, which other programs see, brings them no new type.
type Denial = uint8

// The denials.
const (
	NotDenied Denial = iota
	DeniedPassword
	DeniedFull
	DeniedOtherwise
)

func denial(code uint32) Denial {
	switch code {
	case 0:
		return DeniedPassword
	case 5:
		return DeniedFull
	}
	return DeniedOtherwise
}
