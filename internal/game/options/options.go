// Package options is the feature that keeps the character's options. It changes
// them one at a time, which leaves alone the window layout that the game's own
// client stores with them.
package options

import (
	"slices"
	"strings"

	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// usualSecondWord holds when a server sends only the first word of options.
const usualSecondWord = 0x948700

// Options is the character's switches.
type Options struct {
	env   feature.Env
	words msg.Options
	view  *play.Options
}

// New returns the feature.
func New(env feature.Env) *Options { return &Options{env: env} }

// Handle implements feature.Feature.
func (o *Options) Handle(m msg.Message) {
	d, ok := m.(*msg.PlayerDescription)
	if !ok {
		return
	}
	o.words = msg.Options{Options1: d.Options.Options1, Options2: d.Options.Options2}
	if d.Options.Flags&msg.HasOptions2 == 0 {
		o.words.Options2 = usualSecondWord
	}
	o.view = nil
}

// Do implements feature.Feature.
func (o *Options) Do(c play.Command, r *feature.Request) bool {
	set, ok := c.(play.SetOption)
	if ok {
		r.End(o.set(set))
	}
	return ok
}

func find(name play.OptionName) (option, error) {
	for _, group := range groups {
		if i := slices.IndexFunc(group.options, func(o option) bool { return strings.EqualFold(string(o.name), string(name)) }); i >= 0 {
			return group.options[i], nil
		}
	}
	return option{}, play.Refusal("There is no option called " + string(name) + ". /option lists them.")
}

func (o *Options) set(c play.SetOption) error {
	found, err := find(c.Option)
	if err != nil {
		return err
	}
	if err := o.env.Act(&msg.SetOption{Option: found.number, On: c.On}); err != nil {
		return err
	}
	if o.words.On(found.number) != c.On {
		o.words.Set(found.number, c.On)
		o.view = nil
	}
	return nil
}

// View implements feature.Feature.
func (o *Options) View(views *play.Views) {
	if o.view == nil {
		o.view = &play.Options{}
		for _, group := range groups {
			for _, one := range group.options {
				o.view.All = append(o.view.All, play.Option{
					Name: one.name, Label: one.label, Group: group.name, On: o.words.On(one.number), Heeded: one.heeded,
				})
			}
		}
	}
	views.Options = o.view
}

// Reset implements feature.Feature.
func (o *Options) Reset(why feature.Reason) {
	if why == feature.NewCharacter {
		*o = *New(o.env)
	}
}
