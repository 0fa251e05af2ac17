package viewer

import (
	"reflect"

	"acdream/internal/game"
	"acdream/messages/play"
)

// viewsOf returns a snapshot's views. A program that makes its own snapshots may
// fill only the fields that came before Views, and then they are made from those.
func viewsOf(s *game.Snapshot) play.Views {
	if s.Views.Chat != nil {
		return s.Views
	}
	views := play.Views{
		Chat:      &play.Chat{Lines: s.Chat, ReplyTo: s.ReplyTo},
		Character: &play.Character{Vitals: s.Vitals},
		Prompts:   &play.Prompts{Waiting: []play.Prompt{s.Prompt}},
		Examine:   s.Examined,
	}
	fields := reflect.ValueOf(&views).Elem()
	for i := range fields.NumField() {
		if view := fields.Field(i); view.IsNil() {
			view.Set(reflect.New(view.Type().Elem()))
		}
	}
	return views
}
