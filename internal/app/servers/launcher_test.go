package servers

import (
	"encoding/xml"
	"strings"
	"testing"

	"acdream/internal/protocol/wire"
)

// An entry of a launcher's list is either left out with a warning, or can be dialled.
func FuzzLauncherAddress(f *testing.F) {
	f.Add(" home.example.org:9010 ", "", "")
	f.Add("[::1]:70000", "keep.example", "9000")
	f.Add("", "keep.example:1", "2")
	f.Fuzz(func(t *testing.T, address, host, port string) {
		var text strings.Builder
		entry := item{Name: "Home", Emulator: "ACE", Address: address, Host: host, Port: port}
		if err := xml.NewEncoder(&text).EncodeElement(entry, xml.StartElement{Name: xml.Name{Local: "ServerItem"}}); err != nil {
			t.Fatal(err)
		}
		list, err := parse([]byte("<ArrayOfServerItem>" + text.String() + "</ArrayOfServerItem>"))
		if err == nil && len(list.Servers)+len(list.Warnings) != 1 {
			t.Errorf("one entry became %+v", list)
		}
		for _, s := range list.Servers {
			if host, port, err := wire.ParseServer(s.Address()); err != nil || host != s.Host || port != s.Port {
				t.Errorf("%+v is dialled as %q, %d: %v", s, host, port, err)
			}
		}
	})
}
