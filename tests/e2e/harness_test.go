// Package e2e tests the real binary, each window on a virtual display of its
// own, driven by xdotool. It needs Linux.
package e2e

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"acdream/dat"
	"acdream/internal/demo"
	"acdream/internal/testworld/dattest"
	"acdream/internal/testworld/xvfb"
)

// patience bounds every wait. It is long because the machine may be busy: no
// test here judges speed.
const patience = 2 * time.Minute

var binary, demoDir string

func TestMain(m *testing.M) {
	if runtime.GOOS != "linux" {
		fmt.Println("skipped: the end-to-end tests need Xvfb")
		return
	}
	dir, err := os.MkdirTemp("", "acdream-e2e")
	if err == nil {
		defer os.RemoveAll(dir)
		err = prepare(dir)
	}
	if err != nil {
		panic(err)
	}
	// Many tests only wait. takeTurn holds back the others.
	if err := flag.Set("test.parallel", "64"); err != nil {
		panic(err)
	}
	m.Run()
}

var turns = make(chan struct{}, runtime.GOMAXPROCS(0))

// takeTurn is t.Parallel for a test that keeps a core busy.
func takeTurn(t *testing.T) {
	t.Parallel()
	turns <- struct{}{}
	t.Cleanup(func() { <-turns })
}

func prepare(dir string) error {
	binary = filepath.Join(dir, "acdream")
	if out, err := exec.Command("go", "build", "-o", binary, "acdream/cmd/acdream").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	cache, err := os.UserCacheDir()
	if err == nil {
		demoDir, err = demo.Ensure(filepath.Join(cache, "acdream"), nil)
	}
	return err
}

func demoDats(t *testing.T) *dat.Set { return dattest.Open(t, demoDir) }

// machine is a player's computer: a home of its own with nothing installed, and
// a display if one is asked for. It shares only the cache that holds the demo world.
type machine struct {
	t       *testing.T
	home    string
	display string
	env     []string
}

func newMachine(t *testing.T) *machine {
	t.Helper()
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	m := &machine{t: t, home: t.TempDir()}
	m.env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + m.home, "XDG_CACHE_HOME=" + cache, "LANG=C.UTF-8",
		"MESA_GL_VERSION_OVERRIDE=3.3", "MESA_GLSL_VERSION_OVERRIDE=330",
		// So that nothing finds, or starts, a real keyring.
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(m.home, "no-bus"),
	}
	return m
}

// withDisplay starts a virtual display. Keys go to the window under the pointer.
func (m *machine) withDisplay() *machine {
	m.t.Helper()
	m.display = xvfb.Start(m.t)
	m.env = append(m.env, "DISPLAY="+m.display)
	m.xdotool("mousemove", "1", "1")
	return m
}

func (m *machine) command(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(m.t.Context(), name, args...)
	cmd.Env, cmd.Dir = m.env, m.home
	return cmd
}

func (m *machine) xdotool(args ...string) {
	m.t.Helper()
	m.tool("xdotool", args...)
}

// output is what a process has printed so far.
type output struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (o *output) Write(b []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(b)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

// process is a running acdream.
type process struct {
	t              *testing.T
	cmd            *exec.Cmd
	stdout, stderr output
	done           chan struct{}
}

// start starts acdream. The test fails if any of its actors panics.
func (m *machine) start(stdin string, args ...string) *process {
	m.t.Helper()
	p := &process{t: m.t, cmd: m.command(binary, args...), done: make(chan struct{})}
	p.cmd.Stdin = strings.NewReader(stdin)
	p.cmd.Stdout = &p.stdout
	p.cmd.Stderr = &p.stderr
	if err := p.cmd.Start(); err != nil {
		m.t.Fatal(err)
	}
	go func() {
		defer close(p.done)
		_ = p.cmd.Wait() // wait reports the status
	}()
	m.t.Cleanup(func() {
		<-p.done
		m.t.Logf("CPU %v %q", p.cmd.ProcessState.UserTime()+p.cmd.ProcessState.SystemTime(), args)
		if log := p.stderr.String(); strings.Contains(log, "panic") || m.t.Failed() {
			m.t.Errorf("acdream %q logged:\n%s", args, log)
		}
	})
	return p
}

// wait returns the exit status.
func (p *process) wait() int {
	p.t.Helper()
	select {
	case <-p.done:
	case <-time.After(patience):
		p.t.Fatalf("%q did not end", p.cmd.Args)
	}
	return p.cmd.ProcessState.ExitCode()
}

// interrupt presses Ctrl-C, and expects a clean exit.
func (p *process) interrupt() {
	p.t.Helper()
	if err := p.cmd.Process.Signal(os.Interrupt); err != nil {
		p.t.Fatal(err)
	}
	if status := p.wait(); status != 0 {
		p.t.Errorf("Ctrl-C gave exit status %d", status)
	}
}

// run runs acdream to its end, expects success, and returns what it printed.
func (m *machine) run(args ...string) string {
	m.t.Helper()
	p := m.start("", args...)
	if status := p.wait(); status != 0 {
		m.t.Fatalf("acdream %q: exit status %d", args, status)
	}
	return p.stdout.String()
}

// window waits for acdream's window, and returns its id.
func (m *machine) window() (id string) {
	m.t.Helper()
	until(m.t, "the window opens", func() bool {
		out, err := m.command("xdotool", "search", "--onlyvisible", "--name", "acdream").Output()
		id = strings.TrimSpace(string(out))
		return err == nil
	})
	return id
}

// screenshot returns the settled view that these flags give, in a small window.
func (m *machine) screenshot(args ...string) *image.RGBA {
	m.t.Helper()
	path := filepath.Join(m.home, "view.png")
	m.run(append([]string{"--demo", "--size", "400x225", "--quality", "medium", "--time", "0.4", "--degrade-bias", "1", "--screenshot", path}, args...)...)
	file, err := os.Open(path)
	if err != nil {
		m.t.Fatal(err)
	}
	picture, err := png.Decode(file)
	if err = errors.Join(err, file.Close()); err != nil {
		m.t.Fatal(err)
	}
	return picture.(*image.RGBA)
}

func until(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain until %s", what)
		}
	}
}
