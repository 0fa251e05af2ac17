package viewer

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/game"
	"acdream/internal/game/gametest"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/internal/stream"
	"acdream/internal/stream/budget"
	"acdream/internal/stream/bundle"
	"acdream/internal/testworld"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
	"acdream/internal/ui/window/windowtest"
	"acdream/messages"
	"acdream/messages/play"
	"acdream/render/internal/gpu/gputest"
)

const (
	meadow land.Block = 0xA9B4

	hero, door, stranger msg.GUID = 1, 2, 3
)

// desk is a window that a test types into.
type desk struct {
	size      image.Point
	events    []input.Event
	grabbed   bool
	clipboard string
}

func (d *desk) Poll(dst []input.Event) []input.Event {
	dst, d.events = append(dst, d.events...), nil
	return dst
}
func (d *desk) Size() (width, height int) { return d.size.X, d.size.Y }
func (*desk) Scale() float32              { return 1 }
func (*desk) Swap()                       {}
func (d *desk) Grab(on bool)              { d.grabbed = on }
func (*desk) SetTitle(string)             {}
func (*desk) SetMode(input.Mode)          {}
func (d *desk) Clipboard() string         { return d.clipboard }
func (d *desk) SetClipboard(text string)  { d.clipboard = text }

// seat is a live viewer with the player on a plain, facing north. It stands in
// for streaming and world, and keeps what world is sent.
type seat struct {
	*Viewer
	desk
	tb    testing.TB
	state game.Snapshot
	sent  []messages.Message
	asked []messages.Refocus
	panic bool // at the next line of chat
}

// box is a model of one part, as large as a person.
func box() *model.Model {
	solid := &dat.GfxObj{VertexArray: dat.VertexArray{Vertices: dat.Map[uint16, dat.Vertex]{
		{Value: dat.Vertex{Origin: mgl32.Vec3{-0.4, -0.2, 0}}}, {Value: dat.Vertex{Origin: mgl32.Vec3{0.4, 0.2, 1.8}}},
	}}}
	return &model.Model{Parts: []model.Part{{Shape: &model.Shape{Solid: solid}, Scale: mgl32.Vec3{1, 1, 1}}}}
}

func standing(guid msg.GUID, name string, traits msg.Traits, x, y float32) game.Object {
	at := land.Position{Cell: meadow.OutdoorCell(x, y), Origin: mgl32.Vec3{x, y, 0}, Rotation: mgl32.QuatIdent()}
	return game.Object{
		GUID: guid, Name: name, Traits: traits, Model: box(), Pose: []dat.Frame{{Rotation: mgl32.QuatIdent()}},
		Scale: 1, Previous: at, Current: at,
	}
}

func newSeat(tb testing.TB) *seat {
	tb.Helper()
	s := &seat{tb: tb, desk: desk{size: image.Pt(800, 600)}}
	s.Viewer = New(Config{Window: &s.desk, Device: gputest.New(tb), Options: DefaultOptions(), Budgets: budget.Default(), Live: true})
	me, full := standing(hero, "Hero", msg.Player, 100, 100), play.Vital{Current: 50, Max: 100}
	s.state = game.Snapshot{
		Step: physics.Tick, Link: login.Status{Phase: login.InWorld}, Player: hero, Position: me.Current, Arrival: 1,
		Views: play.Views{
			Objects: &play.Objects{}, Chat: &play.Chat{}, Target: &play.Target{}, Examine: &play.Examination{}, Prompts: &play.Prompts{},
			Combat: &play.Combat{}, Death: &play.Death{},
			Character: &play.Character{Vitals: play.Vitals{Health: full, Stamina: full, Mana: full}},
		},
		Ground:  gametest.Plain(meadow, 0),
		Objects: []game.Object{me, standing(door, "Door", msg.Door, 103, 105), standing(stranger, "Stranger", msg.Player, 95, 112)},
	}
	s.state.Views = windowtest.Whole(s.state.Views)
	s.start()
	return s
}

// start starts the viewer, or starts it again as after a panic.
func (s *seat) start() {
	s.tb.Helper()
	s.Handle(messages.Started{}, s)
	s.publish()
	s.arrive()
}

func (s *seat) arrive() {
	s.tb.Helper()
	for range 5 {
		s.do()
	}
	if !s.windows.playing() {
		s.tb.Fatal("the fade has not lifted")
	}
	s.fade.gone = time.Unix(1, 0)
}

func (s *seat) Send(to messages.Address, m messages.Message) {
	switch m := m.(type) {
	case messages.Attach:
		s.asked = append(s.asked, m.Refocus)
	case messages.Refocus:
		s.asked = append(s.asked, m)
	case messages.Do:
		s.carryOut(m.Command)
	}
	if to == messages.World {
		s.sent = append(s.sent, m)
	}
}

func (s *seat) carryOut(command play.Command) {
	switch c := command.(type) {
	case play.Select:
		s.state.Views.Target = &play.Target{GUID: c.GUID, Name: "Something"}
		s.publish()
	case play.Type:
		if s.panic {
			s.panic = false
			panic("a fault in the middle of a frame's input")
		}
	}
}

func (s *seat) publish() {
	s.state.Views.Objects = objectsOf(&s.state)
	snapshot := s.state
	s.Handle(messages.Snapshot{WorldSnapshot: &snapshot}, s)
}

func (s *seat) hear(texts ...string) {
	for _, text := range texts {
		s.state.Views.Chat.Lines = append(s.state.Views.Chat.Lines, play.Line{Number: uint64(len(s.state.Views.Chat.Lines) + 1), Kind: play.SystemLine, Text: text})
	}
	s.publish()
	s.do()
}

// do runs one frame with these events, and one with none.
func (s *seat) do(events ...[]input.Event) {
	s.events = slices.Concat(events...)
	for range 2 {
		s.Frame()
		for _, m := range s.asked {
			d := messages.Deliver{Epoch: m.Epoch, Seq: m.Seq}
			if s.scene == nil || s.scene.Region() == nil {
				region := &bundle.Region{Desc: testworld.New().Region()}
				d.Uploads = []stream.Upload{{Ticket: stream.Ticket{Key: region.Key()}, Bundle: region}}
			}
			s.Handle(d, s)
		}
		s.asked = nil
	}
}

// told returns what world has been sent of one type.
func told[M messages.Message](s *seat) (found []M) {
	for _, m := range s.sent {
		if m, ok := m.(M); ok {
			found = append(found, m)
		}
	}
	return found
}

// done returns the commands of one type that world has been sent.
func done[C play.Command](s *seat) (found []C) {
	for _, m := range told[messages.Do](s) {
		if c, ok := m.Command.(C); ok {
			found = append(found, c)
		}
	}
	return found
}

func (s *seat) wantKeys(when string, want messages.Keys) {
	s.tb.Helper()
	if all := told[messages.Control](s); all[len(all)-1].Keys != want {
		s.tb.Errorf("%s, world holds %+v, want %+v", when, all[len(all)-1].Keys, want)
	}
}

func (s *seat) wantSaid(want ...string) {
	s.tb.Helper()
	var got []string
	for _, m := range done[play.Type](s) {
		got = append(got, m.Line)
	}
	if !slices.Equal(got, want) {
		s.tb.Errorf("said %q, want %q", got, want)
	}
}

// pixelOf returns where an object's middle is on the screen.
func (s *seat) pixelOf(guid msg.GUID) image.Point {
	clip := s.eye.clip.Mul4x1(s.state.Find(guid).Current.Origin.Add(mgl32.Vec3{0, 0, 1}).Vec4(1))
	return image.Pt(int(float32(s.size.X)/2*(1+clip[0]/clip[3])), int(float32(s.size.Y)/2*(1-clip[1]/clip[3])))
}

// painted returns the bounds of all that the last frame drew in a colour, within an area.
func (s *seat) painted(color canvas.Color, within image.Rectangle) (all image.Rectangle) {
	for quad := range slices.Chunk(s.list.UI, 4) {
		if r := image.Rect(int(quad[0].X), int(quad[0].Y), int(quad[2].X), int(quad[2].Y)); quad[0].Color == color && r.In(within) {
			all = all.Union(r)
		}
	}
	return all
}

func down(key input.Key) []input.Event { return []input.Event{{Kind: input.Press, Key: key}} }
func up(key input.Key) []input.Event   { return []input.Event{{Kind: input.Release, Key: key}} }
func tap(key input.Key) []input.Event  { return append(down(key), up(key)...) }

// stroke is a key that also gives a character, as the window reports it.
func stroke(kind input.Kind, key input.Key, mods input.Mods, char rune) []input.Event {
	return []input.Event{{Kind: kind, Key: key, Mods: mods}, {Kind: input.Typed, Rune: char}}
}

func chord(key input.Key, char rune) []input.Event {
	return append(stroke(input.Press, key, input.ModCtrl, char), up(key)...)
}

// write types on the key that runs forward, whatever the character.
func write(text string) (events []input.Event) {
	for _, char := range text {
		events = slices.Concat(events, stroke(input.Press, "W", 0, char), up("W"))
	}
	return events
}

func mouse(kind input.Kind, button input.Key, at image.Point) []input.Event {
	x, y := float32(at.X), float32(at.Y)
	if kind == input.Move {
		return []input.Event{{Kind: kind, X: x, Y: y}}
	}
	return []input.Event{{Kind: input.Move, X: x, Y: y}, {Kind: kind, Key: button, X: x, Y: y}}
}

func dragged(from, to image.Point) []input.Event {
	return append(mouse(input.Press, input.MouseLeft, from), mouse(input.Release, input.MouseLeft, to)...)
}

func clicked(at image.Point) []input.Event { return dragged(at, at) }
