package chatlog

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"acdream/messages/play"
)

func TestAnyNameStaysInTheFolder(t *testing.T) {
	for name, want := range map[string]string{
		"Zoë O'Hara":             "Zoë_O'Hara",
		"../../.bashrc":          "_______bashrc",
		`C:\CON.`:                "C__CON_",
		"+Ann\x00\n":             "_Ann__",
		strings.Repeat("語", 200): strings.Repeat("語", 33),
	} {
		if got := Path("logs", "play.example:9000", name); got != filepath.Join("logs", want+"@play_example_9000.txt") {
			t.Errorf("%q is logged to %q", name, got)
		}
	}
}

func TestLinesAreAddedWithTheirTimes(t *testing.T) {
	path := Path(filepath.Join(t.TempDir(), "new"), "here", "Ann")
	at := time.Date(2020, 3, 4, 21, 7, 45, 0, time.Local).Unix()
	for _, l := range []play.Line{{Kind: play.TellLine, Sender: "Bo", Text: "100%d", Unix: at}, {Text: "two\nrows", Unix: at + 1}} {
		if err := Append(path, []play.Line{l}); err != nil {
			t.Fatal(err)
		}
	}
	const want = "2020-03-04 21:07:45 Bo tells you, \"100%d\"\n2020-03-04 21:07:46 two\n\trows\n"
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("the file holds %q: %v", got, err)
	}
}
