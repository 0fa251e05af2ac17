package wire

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// What ACE accepts in a LoginRequest.
const (
	ClientVersion    = "1802"
	AuthPassword     = 2
	MaxAccountLength = 50
	// maxPasswordLength is the most that the password's one length byte can say.
	maxPasswordLength = 127
)

// LoginRequest opens a session.
type LoginRequest struct {
	Version   string
	AuthType  uint32
	Timestamp uint32
	Account   string
	Password  Password
}

// CheckCredentials says why no server could accept an account name or password.
func CheckCredentials(account string, password Password) error {
	secret := password.Reveal()
	switch {
	case account == "":
		return errors.New("the account name is empty")
	case secret == "":
		return errors.New("the password is empty")
	case !utf8.ValidString(account + " " + secret):
		return errors.New("the account name or password is not UTF-8 text")
	case textLength(account) > MaxAccountLength:
		return fmt.Errorf("the account name is longer than %d characters", MaxAccountLength)
	case textLength(secret) > maxPasswordLength:
		return fmt.Errorf("the password is longer than %d characters", maxPasswordLength)
	}
	return nil
}

func (r *LoginRequest) append(b []byte) []byte {
	rest := appendWords(nil, r.AuthType, 0, r.Timestamp)
	secret := r.Password.Reveal()
	if r.AuthType == AuthJoined {
		rest = appendStr(appendStr(rest, r.Account+":"+secret), "")
		rest = appendWords(rest, 0)
	} else {
		rest = appendStr(appendStr(rest, r.Account), "")
		n := textLength(secret)
		rest = append(append(appendWords(rest, uint32(n+1)), byte(n)), secret...)
	}
	return append(appendWords(appendStr(b, r.Version), uint32(len(rest))), rest...)
}

func decodeLogin(c *cursor) LoginRequest {
	r := LoginRequest{Version: c.str()}
	c.u32() // the byte count
	r.AuthType = c.u32()
	c.u32() // the auth flags
	r.Timestamp = c.u32()
	r.Account = c.str()
	c.str() // the account to log in as, for staff
	if account, secret, joined := strings.Cut(r.Account, ":"); joined && r.AuthType == AuthJoined {
		r.Account = account
		r.Password = NewPassword(secret)
	}
	if r.AuthType == AuthPassword {
		if n := c.u32(); n > 0 {
			c.take(1)
			r.Password = NewPassword(c.text(n - 1))
		}
	}
	c.rest = nil
	return r
}

// textLength counts as ACE does: it reads UTF-8, but lengths are in UTF-16 units.
func textLength(s string) int { return len(utf16.Encode([]rune(s))) }

func strPadding(length int) int { return -(2 + length) & 3 }

func appendStr(b []byte, s string) []byte {
	n := textLength(s)
	b = append(le.AppendUint16(b, uint16(n)), s...)
	return append(b, make([]byte, strPadding(n))...)
}

func (c *cursor) str() string {
	n := c.u16()
	s := c.text(uint32(n))
	c.take(strPadding(int(n)))
	return s
}

func (c *cursor) text(length uint32) string {
	var s []byte
	for left := int64(length); left > 0 && !c.short; {
		r, size := utf8.DecodeRune(c.rest)
		s = append(s, c.take(max(size, 1))...)
		left -= int64(utf16.RuneLen(r))
	}
	return string(s)
}
