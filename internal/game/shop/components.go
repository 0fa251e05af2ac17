package shop

import (
	"cmp"
	"strings"

	"acdream/internal/game/feature"
	"acdream/messages/play"
)

// Verbs implements feature.Typist.
func (s *Shop) Verbs() []feature.Verb {
	return []feature.Verb{{
		Names: []string{"fillcomps"}, Args: "[KIND]", Help: "list the spell components that you lack, at a vendor",
		Run: func(kind string, r *feature.Request) { r.End(s.fillComponents(kind)) },
	}}
}

// fillComponents lists what is lacking of the components of a kind, such as
// "scarab" or "Scarabs", or of every kind.
func (s *Shop) fillComponents(kind string) error {
	if s.terms == nil {
		return notOpen
	}
	kind = strings.TrimSuffix(strings.ToLower(strings.TrimSpace(kind)), "s")
	views := s.env.Views()
	var wanted, listed int
	var unsold []string
	for _, c := range views.Magic.Components {
		if c.Wanted == 0 || kind != "" && kind != c.Kind {
			continue
		}
		wanted++
		lacking := c.Wanted - c.Count
		w := views.Shop.OfClass(c.Class)
		switch {
		case lacking <= 0:
			continue
		case w == nil:
			unsold = append(unsold, c.Name)
			continue
		case w.Stack > 1:
			lacking = w.Stack
		case !w.Unlimited:
			lacking = min(lacking, w.Left)
		}
		var err error
		if s.buying, err = s.buying.with(w.GUID, lacking); err != nil {
			return err
		}
		s.packs = nil
		listed++
	}
	switch {
	case wanted == 0:
		return play.Refusal("You have not set how many you want of any " + cmp.Or(kind, "component") + ".")
	case len(unsold) > 0:
		feature.Note(s.env, s.name+" does not sell "+strings.Join(unsold, ", ")+".")
	case listed == 0:
		feature.Note(s.env, "You have all that you want.")
	}
	return nil
}
