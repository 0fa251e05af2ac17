package e2e

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"acdream/internal/testworld/xvfb"
)

func launch(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
}

func TestABotLogsOffHoweverItIsLeft(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(bot *os.Process, output *os.File) error{
		"a hang-up":     func(bot *os.Process, _ *os.File) error { return bot.Signal(syscall.SIGHUP) },
		"a closed pipe": func(_ *os.Process, output *os.File) error { return output.Close() },
		"a full pipe":   func(bot *os.Process, _ *os.File) error { return bot.Signal(syscall.SIGTERM) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m, s := newMachine(t), newServer(t)
			m.env = append(m.env, "ACDREAM_PASSWORD=opensesame")
			bot := m.command(binary, "bot", "--server", s.Addr().String(), "--account", "ann")
			input, _ := bot.StdinPipe()
			output, _ := bot.StdoutPipe()
			launch(t, bot)
			for lines := bufio.NewScanner(output); lines.Scan(); {
				if strings.Contains(lines.Text(), `"in_world"`) {
					break
				}
			}
			// The answers more than fill a pipe.
			if _, err := input.Write([]byte(strings.Repeat("/help\n", 200) + "Hello\n")); err != nil {
				t.Fatal(err)
			}
			if name == "a full pipe" {
				until(t, "the bot is stuck", func() bool { return stuckInWrite(bot.Process.Pid) })
			}
			if err := leave(bot.Process, output.(*os.File)); err != nil {
				t.Fatal(err)
			}
			until(t, "the character has left", func() bool { return s.heard().goodbyes > 0 })
			_ = bot.Wait()
		})
	}
}

func stuckInWrite(pid int) bool {
	threads, _ := filepath.Glob(filepath.Join("/proc", strconv.Itoa(pid), "task/*/syscall"))
	return slices.ContainsFunc(threads, func(path string) bool {
		call, _ := os.ReadFile(path)
		return strings.HasPrefix(string(call), strconv.Itoa(syscall.SYS_WRITE)+" 0x1 ")
	})
}

func TestALostDisplayLogsOff(t *testing.T) {
	takeTurn(t)
	m, s := newMachine(t), newServer(t)
	display, stop := xvfb.StartStoppable(t)
	m.env = append(m.env, "ACDREAM_PASSWORD=opensesame", "DISPLAY="+display)
	p := m.start("", "--demo", "--size", "320x180", "--radius", "0", "--server", s.Addr().String(), "--account", "ann")
	until(t, "the character is in", func() bool { return s.Stats().Players == 1 })
	stop()
	if status := p.wait(); status != 1 || s.Stats().Players != 0 || !strings.Contains(p.stderr.String(), "display was lost") {
		t.Errorf("exit status %d, with %d players left", status, s.Stats().Players)
	}
}

func TestAScreenshotThatIsStoppedFails(t *testing.T) {
	takeTurn(t)
	m := newMachine(t).withDisplay()
	silent, second := listenPair(t) // so that the view is never complete
	defer silent.Close()
	defer second.Close()
	m.env = append(m.env, "ACDREAM_PASSWORD=opensesame")
	p := m.start("", "--demo", "--size", "320x180", "--screenshot", "view.png", "--server", silent.LocalAddr().String(), "--account", "ann")
	m.window()
	if err := p.cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if status := p.wait(); status != 1 || !strings.Contains(p.stderr.String(), "before the screenshot") {
		t.Errorf("exit status %d", status)
	}
}

func TestTheFirstInterruptEndsWorkThatHasNothingToPutAway(t *testing.T) {
	takeTurn(t)
	for _, args := range [][]string{{"demo", "world"}, {"sandbox", "--listen", "127.0.0.1:0"}} {
		m := newMachine(t)
		m.env = append(m.env, "XDG_CACHE_HOME="+m.home) // so that the world has to be made
		p := m.start("", args...)
		until(t, "it has begun", func() bool { return strings.Contains(p.stderr.String(), "Demo world") })
		if err := p.cmd.Process.Signal(os.Interrupt); err != nil {
			t.Fatal(err)
		}
		if p.wait() == 0 || strings.Contains(p.stderr.String(), "Done") {
			t.Errorf("%s went on", args[0])
		}
	}
}
