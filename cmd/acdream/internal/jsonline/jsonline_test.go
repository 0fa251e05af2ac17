package jsonline

import (
	"strings"
	"testing"
)

func TestControlsAreEscaped(t *testing.T) {
	var out strings.Builder
	err := Write(&out, "<é>\x1b[2J\u009b2J\x7f\n")
	if want := `"<é>\u001b[2J\u009b2J\u007f\n"` + "\n"; err != nil || out.String() != want {
		t.Errorf("got %q, %v", out.String(), err)
	}
}
