package main

import (
	"io"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"acdream/internal/stream"
)

// FuzzCommandLine only parses, so nothing that it names is opened or looked up.
func FuzzCommandLine(f *testing.F) {
	f.Add("--radius|3|--time=0.5|--size|640x480|--quality|LOW|--view-distance|world|--degrade-bias|-1|--disable|cull,far")
	f.Add("--at|42.1N, 33.6E|--terrain-error|2|--degrade-distance|50")
	f.Add("-a|ann|-v|secret|-h|127.0.0.1|-p|9000|-rodat|on")
	f.Add("dat|show|file|0x0D000001")
	f.Add("where|0xA9B40019|[84|-7.1|94]")
	f.Fuzz(func(t *testing.T, line string) {
		args, err := fromLauncher(strings.Split(line, "|"))
		if err != nil {
			return
		}
		var flags cli
		if _, err := kong.Must(&flags, kong.Writers(io.Discard, io.Discard), kong.Exit(func(int) {})).Parse(args); err != nil {
			return
		}
		play := &flags.Play
		o, radius := play.options(), play.Radius.or(0)
		if !(radius >= 0 && radius <= stream.MaxRadius && o.TimeOfDay <= 1 && o.Bias >= -1 && o.Bias <= 1 && play.Size.width >= 0 && play.Size.height >= 0) {
			t.Errorf("%q gave radius %v, size %v and %+v", args, radius, play.Size, o)
		}
	})
}
