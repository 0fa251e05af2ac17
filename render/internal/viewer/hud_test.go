package viewer

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"acdream/internal/game"
	"acdream/internal/game/gametest"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

// middle is the part of an 800×600 window between the corners' panels.
var middle = image.Rect(200, 125, 600, 440)

func (s *seat) ask(number uint64) {
	s.state.Views.Prompts = &play.Prompts{Waiting: []play.Prompt{{Number: number, Text: "Well?", Question: true}}}
	s.hear()
}

func TestAClickSelectsADoubleClickUsesAndADragDoesNeither(t *testing.T) {
	s := newSeat(t)
	at := s.pixelOf(door)
	s.do(dragged(at, at.Add(image.Pt(2, 1))))
	if got := s.state.Views.Target.GUID; got != door || len(done[play.Use](s)) > 0 || s.eye.Heading != 0 {
		t.Fatalf("an unsteady click selected %d, and turned the camera by %v", got, s.eye.Heading)
	}
	if brackets := s.painted(canvas.Gold, middle); !at.In(brackets) {
		t.Errorf("the door is at %v, and the brackets at %v", at, brackets)
	}
	s.do(clicked(at), clicked(at))
	if got := done[play.Use](s); !slices.Equal(got, []play.Use{{GUID: door}}) {
		t.Errorf("three clicks used %v", got)
	}
	if s.do(dragged(openSky, openSky.Add(image.Pt(30, 0)))); s.state.Views.Target.GUID != door {
		t.Error("a drag changed the selection")
	}
	if s.do(clicked(s.pixelOf(hero))); s.state.Views.Target.GUID != 0 {
		t.Error("a click through the player onto the ground left a selection")
	}
}

func TestKeysAskTheWorldToSelectUseAndExamine(t *testing.T) {
	s := newSeat(t)
	s.do(clicked(s.pixelOf(door)), tap("R"), tap("T"), tap("E"), tap(input.Escape), tap(input.Escape))
	want := []play.Command{play.Select{GUID: door}, play.Use{}, play.SelectNext{}, play.Examine{}, play.Select{}}
	if got := done[play.Command](s); !slices.Equal(got, want) {
		t.Errorf("the commands are %#v", got)
	}
}

func TestAnObjectHiddenFromTheInterfaceCannotBePickedAndHidesNothing(t *testing.T) {
	s := newSeat(t)
	s.state.Objects[2] = standing(stranger, "Stranger", msg.Player, 103, 105.2)
	s.state.Find(door).Hidden = true
	s.hear()
	s.do(clicked(s.pixelOf(door)))
	if got := done[play.Select](s); !slices.Equal(got, []play.Select{{GUID: stranger}}) {
		t.Errorf("selected %v", got)
	}
}

func TestASilentServerIsToldOfOverThePortalSpaceToo(t *testing.T) {
	s := newSeat(t)
	s.state.Link.Warning = "The server has gone quiet."
	for _, s.state.PortalSpace = range []bool{false, true} {
		s.hear()
		if windowtest.FindText(s.list.UI, s.state.Link.Warning).Empty() {
			t.Errorf("there is no warning; in portal space: %v", s.state.PortalSpace)
		}
	}
}

func TestASnapshotWithOnlyTheDeprecatedFieldsStillShows(t *testing.T) {
	s := newSeat(t)
	s.state.Vitals = s.state.Views.Character.Vitals
	s.state.Chat = []play.Line{{Number: 1, Text: "Greetings"}}
	s.state.Prompt = play.Prompt{Number: 1, Text: "Well?"}
	s.state.Views = play.Views{}
	s.hear()
	for _, text := range []string{"50 / 100", "Greetings", "Well?"} {
		if windowtest.FindText(s.list.UI, text).Empty() {
			t.Errorf("%q does not show", text)
		}
	}
}

func TestNoticesAndTheJumpBarShow(t *testing.T) {
	for name, cause := range map[string]func(*seat){
		"a jump": func(s *seat) { s.state.JumpCharge = 0.5 },
		"a refusal": func(s *seat) {
			s.state.Views.Chat.Lines = []play.Line{{Number: 1, Text: "No.", Urgent: true}, {Number: 2, Text: "Hi"}}
		},
	} {
		s := newSeat(t)
		before := s.painted(canvas.Gold, middle)
		cause(s)
		if s.hear(); !before.Empty() || s.painted(canvas.Gold, middle).Empty() {
			t.Errorf("%s: before, %v is drawn, and after, %v", name, before, s.painted(canvas.Gold, middle))
		}
	}
}

func TestAHillHidesANameAndStopsAClick(t *testing.T) {
	s := newSeat(t)
	const edge = 192
	s.state.Objects = []game.Object{standing(hero, "Hero", msg.Player, 100, edge-8), standing(stranger, "Stranger", msg.Player, 97, edge+6)}
	s.state.Objects[1].Blip, s.state.Position = play.BlipWhite, s.state.Objects[0].Current
	north := meadow + 1
	for _, heightM := range []float32{0, 30} {
		s.state.Ground = gametest.Plain(meadow, 0)
		s.state.Ground[north] = gametest.Plain(north, heightM)[north]
		s.hear()
		for range 4 { // names are not looked at in every frame
			s.do(clicked(openSky))
		}
		named := !s.painted(canvas.Color{255, 255, 255, 255}, middle).Empty()
		s.do(clicked(s.pixelOf(stranger)))
		if picked, want := s.state.Views.Target.GUID == stranger, heightM == 0; named != want || picked != want {
			t.Errorf("behind ground %v m high: named %v, picked %v", heightM, named, picked)
		}
	}
}

func TestTheRadarTurnsWithThePlayer(t *testing.T) {
	s := newSeat(t)
	radar, centre, red := image.Rect(660, 0, 800, 140), image.Pt(726, 74), canvas.Color{255, 84, 84, 255}
	s.state.Objects[2] = standing(stranger, "Stranger", msg.Player, 100, 140)
	s.state.Objects[2].Blip = play.BlipRed
	for heading, want := range map[float32]image.Point{0: {0, -28}, 90: {-28, 0}} {
		me := &s.state.Objects[0]
		me.Current.Rotation = land.HeadingQuat(heading)
		me.Previous = me.Current
		if s.hear(); !centre.Add(want).In(s.painted(red, radar)) {
			t.Errorf("facing %v, one who is 40 m north shows at %v", heading, s.painted(red, radar))
		}
	}
}

func TestAQuestionIsAnsweredOnceByItsButtonOrEscape(t *testing.T) {
	s := newSeat(t)
	s.ask(1)
	button := s.painted(canvas.Gold, middle)
	yes := button.Min.Add(button.Max).Div(2)
	s.do(tap(input.Enter), tap(input.Enter), tap(input.Space), clicked(yes), clicked(yes))
	s.ask(2)
	s.do(tap(input.Escape))
	if got, want := done[play.Answer](s), []play.Answer{{Prompt: 1, Yes: true}, {Prompt: 2}}; !slices.Equal(got, want) {
		t.Errorf("answered %v, want %v", got, want)
	}
}

func TestAReportStaysClosedUntilTheNext(t *testing.T) {
	s := newSeat(t)
	shown := func() bool { return !s.painted(canvas.Gold, image.Rect(500, 170, 800, 600)).Empty() }
	for range 2 {
		s.state.Views.Examine = &play.Examination{GUID: door, Name: "Door", Text: "Oak."}
		s.hear()
		opened := shown()
		s.do(tap(input.Escape))
		if s.hear("a line"); !opened || shown() {
			t.Errorf("the report opened: %v; and is there after Escape: %v", opened, shown())
		}
	}
}

// busySeat has everything open at once, in a crowd, with a full scrollback.
func busySeat(tb testing.TB, size image.Point) *seat {
	tb.Helper()
	s := newSeat(tb)
	s.size, s.state.JumpCharge = size, 0.5
	for n := range 200 {
		o := standing(stranger+1+msg.GUID(n), fmt.Sprint("Walker ", n), msg.Player, float32(80+n%20*2), float32(106+n/20*3))
		o.Blip = play.BlipWhite
		s.state.Objects = append(s.state.Objects, o)
	}
	s.state.Views.Examine = &play.Examination{GUID: door, Name: "Door", Facts: slices.Repeat([]play.Fact{{Label: "Level", Value: "1"}}, 10), Text: strings.Repeat("Oak. ", 50)}
	s.hear(slices.Repeat([]string{`Ann says, "Has anyone been to the fort today? I lost my way."`}, 500)...)
	s.do(clicked(s.pixelOf(door)), tap("F"), tap(input.Enter), write("on my way"))
	return s
}

// interfaceFrame is all that the interface adds to a frame.
func (s *seat) interfaceFrame() {
	s.readInput(0)
	s.drawHUD(time.Now())
}

func TestASteadyInterfaceIsOneDrawAndAllocatesNothing(t *testing.T) {
	s := busySeat(t, image.Pt(1920, 1080))
	for _, state := range []struct {
		name     string
		enter    func()
		mostFill float32
	}{
		{"the chat and a report open", func() {}, 0.48},
		{"a question and the keys too", func() { s.readouts.help = true; s.ask(1) }, 0.6},
		{"all closed", func() { s.do(slices.Repeat(tap(input.Escape), 5)) }, 0.25},
	} {
		state.enter()
		for range 50 { // until each name has been looked at
			s.interfaceFrame()
		}
		if n := testing.AllocsPerRun(20, s.interfaceFrame); n != 0 {
			t.Errorf("with %s, a frame allocates %v times", state.name, n)
		}
		var filled float32
		for q := range slices.Chunk(s.surface.canvas.Vertices(), 4) {
			area := ((q[2].X-q[0].X)*(q[3].Y-q[1].Y) - (q[3].X-q[1].X)*(q[2].Y-q[0].Y)) / 2
			filled += max(area, -area) / (1920 * 1080)
		}
		if draws := s.Frame().Draws - len(s.list.Steps); draws != 1 || filled > state.mostFill {
			t.Errorf("with %s, it takes %d draws and fills %.2f of the window", state.name, draws, filled)
		}
	}
}

func TestTheInterfaceWorksInAnySizeOfWindow(t *testing.T) {
	s := busySeat(t, image.Pt(800, 600))
	s.readouts.borders, s.readouts.graph = true, true
	for i, size := range []image.Point{{1, 1}, {0, 0}, {45, 45}, {800, 1}, {1, 600}, {200, 150}, {400, 300}, {800, 600}} {
		s.size = size
		s.do(clicked(size.Div(2)), tap("Keypad9"))
		s.ask(uint64(i % 2 * i))
	}
	s.do(tap(input.Enter))
	s.wantSaid("on my way")
}

func BenchmarkInterface(b *testing.B) {
	for name, s := range map[string]*seat{"quiet": newSeat(b), "busy": busySeat(b, image.Pt(1920, 1080))} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				s.interfaceFrame()
			}
			b.ReportMetric(float64(len(s.surface.canvas.Vertices())/4), "quads")
		})
	}
}
