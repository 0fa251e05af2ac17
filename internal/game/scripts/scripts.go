// Package scripts is the feature through which scripts show themselves to the
// player: their chat commands and windows, and the switch that stops them all.
package scripts

import (
	"fmt"
	"slices"
	"strings"

	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

const (
	maxOwners = 64
	// maxRows is the most commands, lines and buttons that an owner may have of each.
	maxRows = 32
	// ownVerb cannot be taken by a script, so that it can always stop them.
	ownVerb = "scripts"
)

// Scripts is what has been published.
type Scripts struct {
	env  feature.Env
	view *play.Scripts
}

// New returns the feature. It must come before the chat, to see typed lines first.
func New(env feature.Env) *Scripts { return &Scripts{env: env, view: &play.Scripts{}} }

// Do implements feature.Feature.
func (s *Scripts) Do(c play.Command, r *feature.Request) bool {
	switch c := c.(type) {
	case play.Type:
		if !s.typed(c.Line) {
			return false
		}
	case play.Print:
		feature.Note(s.env, c.Text)
	case play.Publish:
		r.End(s.publish(c))
	case play.Withdraw:
		s.view = &play.Scripts{Running: s.without(safetext.Name(c.Owner))}
	case play.Press:
		r.End(s.press(c))
	case play.StopScripts:
		feature.Warn(s.env, "All scripts are stopped. /scripts start starts them again.")
		s.env.Emit(play.ScriptsSwitched{})
	case play.StartScripts:
		s.env.Emit(play.ScriptsSwitched{On: true})
	default:
		return false
	}
	r.Done()
	return true
}

// typed reports whether a line is a published command, and tells its owner.
func (s *Scripts) typed(line string) bool {
	line, slashed := strings.CutPrefix(strings.TrimSpace(line), "/")
	verb, text, _ := strings.Cut(line, " ")
	verb = strings.ToLower(verb)
	for _, p := range s.view.Running {
		if slashed && verb != ownVerb && slices.Contains(p.Commands, verb) {
			s.env.Emit(play.Commanded{Owner: p.Owner, Command: verb, Text: strings.TrimSpace(safetext.Line(text, play.MaxLine))})
			return true
		}
	}
	return false
}

func (s *Scripts) publish(p play.Publish) error {
	p.Owner = safetext.Name(p.Owner)
	others := s.without(p.Owner)
	if len(others) == maxOwners {
		return play.Refusal(fmt.Sprintf("No more than %d scripts can be shown.", maxOwners))
	}
	if max(len(p.Commands), len(p.Lines), len(p.Buttons)) > maxRows {
		return play.Refusal(fmt.Sprintf("A script may have at most %d commands, %[1]d lines and %[1]d buttons.", maxRows))
	}
	p.Title = safetext.Name(p.Title)
	p.Lines = mapped(p.Lines, safetext.Name)
	p.Buttons = mapped(p.Buttons, safetext.Name)
	p.Commands = mapped(p.Commands, func(verb string) string { return strings.ToLower(safetext.Name(verb)) })
	running := slices.Concat(others, []play.Publish{p})
	slices.SortFunc(running, func(a, b play.Publish) int { return strings.Compare(a.Owner, b.Owner) })
	s.view = &play.Scripts{Running: running}
	return nil
}

func mapped(texts []string, change func(string) string) (changed []string) {
	for _, text := range texts {
		changed = append(changed, change(text))
	}
	return changed
}

func (s *Scripts) without(owner string) []play.Publish {
	return slices.DeleteFunc(slices.Clone(s.view.Running), func(p play.Publish) bool { return p.Owner == owner })
}

func (s *Scripts) press(c play.Press) error {
	for _, p := range s.view.Running {
		if p.Owner == c.Owner && slices.Contains(p.Buttons, c.Button) {
			s.env.Emit(play.Pressed(c))
			return nil
		}
	}
	return play.Refusal("There is no such button.")
}

// Verbs implements feature.Typist.
func (s *Scripts) Verbs() []feature.Verb {
	return []feature.Verb{{Names: []string{ownVerb}, Args: "[stop|start]", Help: "list, stop or restart your scripts", Run: s.manage}}
}

func (s *Scripts) manage(text string, r *feature.Request) {
	switch strings.ToLower(text) {
	case "stop":
		s.env.Do(play.StopScripts{}, r.End)
	case "start":
		s.env.Do(play.StartScripts{}, r.End)
	case "":
		feature.Note(s.env, s.list())
		r.Done()
	default:
		r.Refuse("Type /scripts, /scripts stop or /scripts start.")
	}
}

func (s *Scripts) list() string {
	if len(s.view.Running) == 0 {
		return "No script is running."
	}
	var lines []string
	for _, p := range s.view.Running {
		lines = append(lines, strings.Join(slices.Concat([]string{p.Owner + " is running."}, p.Commands), " /"))
	}
	return strings.Join(lines, "\n")
}

// Handle implements feature.Feature.
func (*Scripts) Handle(msg.Message) {}

// View implements feature.Feature.
func (s *Scripts) View(views *play.Views) { views.Scripts = s.view }

// Reset implements feature.Feature. Each script withdraws for itself.
func (*Scripts) Reset(feature.Reason) {}
