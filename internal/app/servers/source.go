package servers

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"time"

	"acdream/internal/app/install"
	"acdream/internal/app/textfile"
)

// Community is where the community's list is published.
const Community = "https://raw.githubusercontent.com/acresources/serverslist/master/Servers.xml"

const (
	limitMB         = 4
	downloadTimeout = 15 * time.Second
)

// Source is where a list comes from.
type Source struct {
	// From is a file's path or an http or https URL.
	From string
	// CacheDir is where downloads are kept. If it is empty, they are not.
	CacheDir string
}

func (s Source) url() (url string, ok bool) {
	url = strings.TrimSpace(s.From)
	scheme, _, found := strings.Cut(strings.ToLower(url), "://")
	return url, found && (scheme == "http" || scheme == "https")
}

func (s Source) cache(url string) string {
	return filepath.Join(s.CacheDir, fmt.Sprintf("servers-%.4x.xml", sha256.Sum256([]byte(url))))
}

// Cached returns the list if that needs no download: a file's, or the last download.
func (s Source) Cached() (list List, ok bool) {
	path := install.Path(s.From)
	if url, remote := s.url(); remote {
		path = s.cache(url)
	}
	list, err := readFile(path)
	return list, err == nil
}

// Fetch reads the list afresh. A failure leaves the last download as it is.
func (s Source) Fetch(ctx context.Context) (List, error) {
	url, remote := s.url()
	if !remote {
		return readFile(install.Path(s.From))
	}
	var list List
	text, err := download(ctx, url)
	if err == nil {
		list, err = parse(text)
	}
	if slow, ok := errors.AsType[net.Error](err); ok && slow.Timeout() {
		err = errors.New("the web server took too long to answer")
	}
	if err != nil {
		return List{}, fmt.Errorf("cannot download the server list: %w", err)
	}
	if s.CacheDir == "" {
		return list, nil
	}
	if err := textfile.Replace(s.cache(url), text); err != nil {
		list.Warnings = append(list.Warnings, fmt.Errorf("the list cannot be kept for next time: %w", err))
	}
	return list, nil
}

func readFile(path string) (List, error) {
	var list List
	text, err := textfile.Open(path, limitMB)
	if err == nil {
		list, err = parse(text)
	}
	if err != nil {
		return List{}, fmt.Errorf("cannot read %q: %w", path, err)
	}
	return list, nil
}

func download(ctx context.Context, url string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	request.Close = true
	response, err := (&http.Client{Timeout: downloadTimeout}).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if code := response.StatusCode; code != http.StatusOK {
		return nil, fmt.Errorf("the web server answered %d %s", code, http.StatusText(code))
	}
	return textfile.Read(response.Body, limitMB)
}
