package viewer

import (
	"reflect"

	"acdream/internal/game"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// viewsOf returns a snapshot's views. A program that makes its own snapshots may
// fill only the fields that came before Views, and then they are made from those.
func viewsOf(s *game.Snapshot) play.Views {
	if s.Views.Chat != nil {
		return s.Views
	}
	views := play.Views{
		Objects:   objectsOf(s),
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

// objectsOf lists what a snapshot draws, as far as the HUD needs it.
func objectsOf(s *game.Snapshot) *play.Objects {
	view := &play.Objects{}
	for i := range s.Objects {
		drawn := &s.Objects[i]
		way := object.Way(s.Position, drawn.Current)
		o := play.Object{
			GUID: drawn.GUID, Name: drawn.Name, Blip: drawn.Blip, Position: object.PositionOf(drawn.Current),
			East: way.X(), North: way.Y(), Distance: way.Len(),
		}
		if drawn.Traits&msg.Player != 0 {
			o.Kind = play.KindPlayer
		} else if drawn.Townsfolk() {
			o.Kind = play.KindNPC
		}
		if o.GUID == s.Player {
			view.Player = o
		} else if !drawn.Hidden && drawn.Holder == 0 {
			view.Others = append(view.Others, o)
		}
	}
	return view
}
