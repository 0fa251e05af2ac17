// Package pose is the feature that acts out the words typed between stars, such as *wave*.
package pose

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"acdream/internal/asset/anim"
	"acdream/internal/asset/tables"
	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// Poses is what the player can act out.
type Poses struct {
	env    feature.Env
	strike func(anim.Command) error
	byWord map[string]pose
	female bool
	view   *play.Poses
}

type pose struct {
	motion anim.Command // 0 if a server would not take it
	text   string       // as others read it
}

// New returns the feature. strike moves the player's body.
func New(env feature.Env, strike func(anim.Command) error) *Poses {
	return &Poses{env: env, strike: strike, view: &play.Poses{}}
}

// Read implements feature.Reader.
func (p *Poses) Read(t *tables.Tables) {
	texts := map[string]string{}
	for _, emote := range t.Poses.Emotes.Entries {
		texts[strings.ToLower(emote.Key)] = safetext.Name(emote.Value.Other)
	}
	p.byWord = map[string]pose{}
	for _, entry := range t.Poses.Poses.Entries {
		name := strings.ToLower(entry.Value)
		p.byWord[strings.ToLower(safetext.Name(entry.Key))] = pose{motions[name], texts[name]}
	}
	p.view = &play.Poses{Words: slices.Sorted(maps.Keys(p.byWord))}
}

// Handle implements feature.Feature.
func (p *Poses) Handle(m msg.Message) {
	const female = 2
	if d, ok := m.(*msg.PlayerDescription); ok {
		p.female = d.Int(prop.Gender) == female
	}
}

// Do implements feature.Feature.
func (p *Poses) Do(c play.Command, r *feature.Request) bool {
	command, ok := c.(play.Pose)
	if ok {
		r.End(p.act(strings.ToLower(strings.Trim(command.Word, "* "))))
	}
	return ok
}

func (p *Poses) act(word string) error {
	found, ok := p.byWord[word]
	switch {
	case !p.env.InWorld():
		return play.NotInWorld
	case !ok:
		return play.Refusal("There is no pose called " + word + ". /emotes lists them.")
	}
	if found.motion != 0 {
		if err := p.strike(found.motion); err != nil {
			return err
		}
	}
	if found.text == "" {
		return nil
	}
	possessive := "his"
	if p.female {
		possessive = "her"
	}
	return p.env.Act(&msg.Pose{Text: strings.ReplaceAll(found.text, "%p", possessive)})
}

// Verbs implements feature.Typist.
func (p *Poses) Verbs() []feature.Verb {
	return []feature.Verb{{Names: []string{"emotes"}, Help: "list the poses, such as *wave*", Topic: feature.SpeechTopic, Run: feature.Tells(p.env, p.list)}}
}

// list gives the shortest word for each pose, as the game has several for most.
func (p *Poses) list() string {
	shortest := map[pose]string{}
	for _, word := range p.view.Words {
		if one := p.byWord[word]; shortest[one] == "" || len(word) < len(shortest[one]) {
			shortest[one] = word
		}
	}
	words := strings.Join(slices.Sorted(maps.Values(shortest)), ", ")
	return "Type a pose between stars, as in *wave*: " + cmp.Or(words, "your data files have none") + "."
}

// View implements feature.Feature.
func (p *Poses) View(views *play.Views) { views.Poses = p.view }

// Reset implements feature.Feature.
func (*Poses) Reset(feature.Reason) {}
