package wire

// Password is a secret that prints, logs and marshals as a placeholder. The text
// is behind a pointer because fmt calls no methods on unexported fields.
type Password struct{ text *string }

// NewPassword wraps a password.
func NewPassword(text string) Password { return Password{&text} }

// Reveal returns the password itself.
func (p Password) Reveal() string {
	if p.text == nil {
		return ""
	}
	return *p.text
}

// String returns a placeholder.
func (Password) String() string { return "[redacted]" }

// MarshalText returns a placeholder.
func (p Password) MarshalText() ([]byte, error) { return []byte(p.String()), nil }
