package actors_test

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"acdream/actors"
	"acdream/messages/play"
)

func (r *linkRig) driveLogging(account, dir string) driver {
	bot := r.bot(account).Bot
	bot.ChatLogDir = dir
	app := actors.Start(actors.Config{Log: slog.New(slog.NewTextHandler(&r.log, nil)), Bots: []actors.Bot{bot}})
	r.background(app.Run)
	d := driver{r.t, app.Player(1)}
	d.hears("Welcome")
	return d
}

func TestTheChatIsLoggedInOrderOrSaysWhyNot(t *testing.T) {
	withLink(t, func(r *linkRig) {
		r.serve()
		dir := t.TempDir()
		ann := r.driveLogging("ann", dir)
		ann.do(play.Print{Text: "line before"})
		ann.do(play.Type{Line: "/log"})
		var want []string
		for n := range 50 {
			want = append(want, fmt.Sprint("line ", n))
			ann.do(play.Print{Text: want[n]})
		}
		ann.do(play.Type{Line: "/log off"})
		ann.do(play.Print{Text: "line after"})
		ann.hears("no longer written")
		var files []string
		ann.until("every line in the file", func(play.Views) bool {
			files, _ = filepath.Glob(filepath.Join(dir, "Ann@*.txt"))
			if len(files) != 1 {
				return false
			}
			text, _ := os.ReadFile(files[0])
			return slices.Equal(regexp.MustCompile(`line \w+`).FindAllString(string(text), -1), want)
		})

		bob := r.driveLogging("bob", files[0]) // which is no folder
		bob.do(play.LogChat{On: true})
		bob.hears("The chat's log has stopped: ")
		bob.until("the log to be off", func(v play.Views) bool { return !v.Chat.Logging })
	})
}
