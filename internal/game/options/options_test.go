package options_test

import (
	"testing"

	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

func TestEachOptionHasItsOwnNumberAndIsSentAlone(t *testing.T) {
	r := gametest.Playing()
	d := gametest.Description()
	d.Options = msg.Options{Flags: msg.HasOptions2, Options1: 1 << 1, Options2: 1 << 6}
	r.Hear(d)
	numbers := map[prop.Option]bool{}
	for _, o := range r.Views().Options.All {
		if o.On != (o.Name == play.OptionAutoRepeat || o.Name == play.OptionTimestamps) {
			t.Errorf("%s is %v", o.Name, o.On)
		}
		r.Sent = nil
		r.Try(play.SetOption{Option: o.Name, On: !o.On})
		if len(r.Sent) != 1 || r.Views().Options.On(o.Name) == o.On {
			t.Fatalf("%s sent %v, or did not change", o.Name, r.Sent)
		}
		numbers[gametest.SentOf[*msg.SetOption](r)[0].Option] = true
	}
	if len(numbers) != int(prop.OptionHearPKDeaths)+1 {
		t.Errorf("%d options can be set", len(numbers))
	}
}
