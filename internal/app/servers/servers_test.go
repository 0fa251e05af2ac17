package servers

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"
	"unicode"

	"github.com/google/go-cmp/cmp"
	utf "golang.org/x/text/encoding/unicode"
)

const sample = `<?xml version="1.0" encoding="utf-8"?>
<ArrayOfServerItem xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
  <ServerItem><id>1</id><name> Café &amp;
    Keep&#x9B; </name><description>Cosy</description><emu>ace</emu>
    <server_host>keep.example</server_host><server_port> 9010 </server_port><discord_url /></ServerItem>
  <ServerItem><name>Old</name><emu>GDL</emu><server_host>old.example</server_host><server_port/></ServerItem>
  <ServerItem><name>Odd</name><emu>ACE</emu><server_host>odd.example</server_host><server_port>many</server_port></ServerItem>
</ArrayOfServerItem>
`

var want = []Server{
	{Name: "Café & Keep", Host: "keep.example", Port: 9010, Emulator: "ACE", Supported: true, Description: "Cosy"},
	{Name: "Old", Host: "old.example", Port: 9000, Emulator: "GDL"},
}

func fetchFile(t *testing.T, text string) (List, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "Servers.xml")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return Source{From: `"` + path + `"`}.Fetch(t.Context())
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	wide, _ := utf.UTF16(utf.LittleEndian, utf.UseBOM).NewEncoder().String(strings.Replace(sample, "utf-8", "utf-16", 1))
	for _, text := range []string{sample, "\uFEFF" + strings.ReplaceAll(sample, "\n", "\r\n"), wide} {
		list, err := fetchFile(t, text)
		if diff := cmp.Diff(want, list.Servers); err != nil || diff != "" {
			t.Errorf("%v\n%s", err, diff)
		}
		if len(list.Warnings) != 1 || !strings.Contains(list.Warnings[0].Error(), `entry 3, "Odd"`) {
			t.Errorf("warnings: %v", list.Warnings)
		}
	}
}

func TestBadFilesNameTheirCause(t *testing.T) {
	for text, cause := range map[string]string{
		"":                                      "no XML",
		"<html></html>":                         "<html>",
		sample[:len(sample)/2]:                  "line 5",
		strings.Replace(sample, "é", "\xe9", 1): "invalid UTF-8",
		strings.Repeat(" ", 5<<20):              "limit of 4 MB",
	} {
		if _, err := fetchFile(t, text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestDownloadOnlyWhenAskedAndThenCached(t *testing.T) {
	var requests atomic.Int32
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		switch requests.Add(1) {
		case 1:
			_, _ = io.WriteString(w, sample)
		case 2:
			w.WriteHeader(http.StatusNotFound)
		case 3:
			_, _ = io.WriteString(w, "<html>Please sign in</html>")
		default: // without end
			for {
				if _, err := w.Write(make([]byte, 1<<16)); err != nil {
					return
				}
			}
		}
	}))
	defer web.Close()
	source := Source{From: web.URL, CacheDir: filepath.Join(t.TempDir(), "new")}
	if _, ok := source.Cached(); ok || requests.Load() != 0 {
		t.Fatal("a list came before it was asked for")
	}
	if list, err := source.Fetch(t.Context()); err != nil || !cmp.Equal(list.Servers, want) {
		t.Fatal(list, err)
	}
	for _, cause := range []string{"404 Not Found", "not a server list", "limit of 4 MB"} {
		if _, err := source.Fetch(t.Context()); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	if list, _ := source.Cached(); !cmp.Equal(list.Servers, want) || requests.Load() != 4 {
		t.Errorf("after %d requests the cache has %v", requests.Load(), list)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sample))
	f.Fuzz(func(t *testing.T, text []byte) {
		list, _ := parse(text)
		for _, s := range list.Servers {
			if s.Port == 0 || strings.ContainsFunc(s.Name+s.Host+s.Emulator+s.Description, unicode.IsControl) {
				t.Errorf("%#v", s)
			}
		}
	})
}

func TestTypeStatusAndALaunchersAddresses(t *testing.T) {
	list, err := fetchFile(t, `<ArrayOfServerItem>
<ServerItem><name>Home</name><emu>ACE</emu><connect_string> home.example.org:9010 </connect_string><server_host/></ServerItem>
<ServerItem><name>Keep</name><emu>ACE</emu><server_host>keep.example</server_host><type>PvP</type><status>Stable</status></ServerItem>
</ArrayOfServerItem>`)
	want := []Server{
		{Name: "Home", Host: "home.example.org", Port: 9010, Emulator: "ACE", Supported: true},
		{Name: "Keep", Host: "keep.example", Port: 9000, Emulator: "ACE", Supported: true, Type: "PvP", Status: "Stable"},
	}
	if diff := cmp.Diff(want, list.Servers); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestASlowWebServerIsNamedInPlainWords(t *testing.T) {
	web := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }))
	defer web.Close()
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	const want = "cannot download the server list: the web server took too long to answer"
	if _, err := (Source{From: web.URL}).Fetch(ctx); err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}
