// Package servers reads the community's list of game servers, from a file or
// the web, and keeps the last download.
package servers

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"acdream/internal/protocol/wire"
)

// Server is one entry. Its text is on one line, and safe to print.
type Server struct {
	Name     string `json:"name"`
	Host     string `json:"host"`
	Port     uint16 `json:"port"`
	Emulator string `json:"emulator"`
	// Supported is false for GDLE, whose login has never been tried on a real one.
	Supported bool `json:"supported"`
	// Type is such as PvE, and Status such as Stable. Either may be empty.
	Type        string `json:"type,omitempty"`
	Status      string `json:"status,omitempty"`
	Description string `json:"-"`
}

// Address returns HOST:PORT.
func (s Server) Address() string { return s.Host + ":" + strconv.Itoa(int(s.Port)) }

// LoginVersion returns the client version that a server is known to want, or "".
// No list gives it.
func LoginVersion(name string) string {
	if strings.Contains(strings.ToLower(name), "dekarutide") {
		return "c118"
	}
	return ""
}

// List is what could be made of a list.
type List struct {
	Servers []Server
	// Warnings tell of entries that were left out, and of a download that was not kept.
	Warnings []error
}

type item struct {
	Name        string `xml:"name"`
	Description string `xml:"description"`
	Emulator    string `xml:"emu"`
	Host        string `xml:"server_host"`
	Port        string `xml:"server_port"`
	Type        string `xml:"type"`
	Status      string `xml:"status"`
	// Address is how ThwargLauncher's own lists give both host and port.
	Address string `xml:"connect_string"`
}

// parse reads the text of a Servers.xml.
func parse(text []byte) (List, error) {
	var file struct {
		XMLName xml.Name `xml:"ArrayOfServerItem"`
		Items   []item   `xml:"ServerItem"`
	}
	decoder := xml.NewDecoder(bytes.NewReader(text))
	// It is text already, whatever its first line declares.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	if err := decoder.Decode(&file); errors.Is(err, io.EOF) {
		return List{}, errors.New("it is not a server list: there is no XML in it")
	} else if err != nil {
		return List{}, fmt.Errorf("it is not a server list: %s", line(err.Error()))
	}
	list := List{Servers: []Server{}}
	for i, it := range file.Items {
		if s, err := it.server(); err != nil {
			list.Warnings = append(list.Warnings, fmt.Errorf("entry %d, %q, is left out: %w", i+1, line(it.Name), err))
		} else {
			list.Servers = append(list.Servers, s)
		}
	}
	return list, nil
}

func (it item) server() (Server, error) {
	address := line(it.Host)
	if address == "" {
		address = line(it.Address)
	} else if port := line(it.Port); port != "" {
		address += ":" + port
	}
	host, port, err := wire.ParseServer(address)
	emulator := strings.ToUpper(line(it.Emulator))
	return Server{
		Name: cmp.Or(line(it.Name), host), Host: host, Port: port, Description: line(it.Description),
		Emulator: emulator, Supported: !strings.HasPrefix(emulator, "GDL"), Type: line(it.Type), Status: line(it.Status),
	}, err
}

// line joins text into one line, without anything that could steer a terminal.
func line(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control) }), " ")
}
