package viewer

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/app/settings"
	"acdream/internal/ui/input"
	"acdream/internal/ui/window/windowtest"
	"acdream/messages"
	"acdream/messages/play"
)

func (s *seat) shows(text string) bool {
	return !windowtest.FindText(s.surface.canvas.Vertices(), text).Empty()
}

// rest draws the interface as it is once the pointer has stayed somewhere.
func (s *seat) rest(at image.Point, since *time.Time) {
	s.do(mouse(input.Move, "", at))
	for range 2 {
		*since = since.Add(time.Minute)
		s.surface.reset(0)
		s.drawHUD(*since)
	}
}

func TestHoveringNamesAThingUnlessAWindowIsInFront(t *testing.T) {
	s, now := newSeat(t), time.Now()
	s.rest(s.pixelOf(door), &now)
	onIt := s.shows("Door")
	s.rest(openSky, &now)
	offIt := s.shows("Door")
	s.state.Objects[1] = standing(door, "Door", 0, 101, 104)
	s.state.Views.Prompts = &play.Prompts{Waiting: []play.Prompt{{Number: 1, Text: "A\nlong\nwelcome\nover\nthe\nmiddle"}}}
	s.hear()
	s.rest(s.pixelOf(door), &now)
	if behind := s.shows("Door"); !onIt || offIt || behind {
		t.Errorf("it is named with the pointer on it: %v, off it: %v, on a window over it: %v", onIt, offIt, behind)
	}
}

func TestARightClickExaminesAndTurnsNobody(t *testing.T) {
	s := newSeat(t)
	for _, at := range []image.Point{s.pixelOf(door), openSky} {
		s.do(mouse(input.Press, input.MouseRight, at))
		s.do(mouse(input.Release, input.MouseRight, at))
	}
	if got := done[play.Command](s); !slices.Equal(got, []play.Command{play.Examine{GUID: door}}) || len(told[messages.Face](s)) > 0 {
		t.Errorf("the commands are %#v, and the body was told %v", got, told[messages.Face](s))
	}
}

func TestBothButtonsRun(t *testing.T) {
	s := newSeat(t)
	s.do(mouse(input.Press, input.MouseRight, openSky), mouse(input.Press, input.MouseLeft, openSky))
	s.wantKeys("with both buttons down", running)
	s.do(mouse(input.Release, input.MouseLeft, openSky))
	s.wantKeys("with one", still)
}

func TestABlipIsSelectedByAClick(t *testing.T) {
	s := newSeat(t)
	s.state.Objects[2] = standing(stranger, "Stranger", 0, 100, 140)
	s.state.Objects[2].Blip = play.BlipRed
	s.hear()
	s.do(clicked(image.Pt(728, 45)))
	if got := done[play.Command](s); !slices.Equal(got, []play.Command{play.Select{GUID: stranger}}) {
		t.Errorf("the commands are %#v", got)
	}
}

func TestTheFiguresAreOffUntilTheirKeyAndPingIsAlwaysOn(t *testing.T) {
	s := newSeat(t)
	s.state.Link.Quality.Ping = 150 * time.Millisecond
	s.state.Link.Quality.LossPercent = 2
	s.hear()
	if s.shows("fps") || !s.shows("150 ms · 2% lost") {
		t.Errorf("at first the frame rate shows: %v, and the ping: %v", s.shows("fps"), s.shows("150 ms · 2% lost"))
	}
	s.do(tap("0"))
	if !s.shows("fps") {
		t.Error("the key does not show the frame rate")
	}
}

func TestAButtonDoesWhatItsKeyDoes(t *testing.T) {
	s := newSeat(t)
	s.do(clicked(image.Pt(743, 572)))
	if !s.readouts.help {
		t.Error("the last button but one does not list the keys")
	}
}

func TestTheCameraFollowsItsSettings(t *testing.T) {
	s := newSeat(t)
	usual, dim := s.eye.Camera, s.list.Light.ObjectAmbient
	s.eye.apply(settings.Settings{
		Window:   settings.Window{FieldOfView: 90, Brightness: 150},
		Controls: settings.Controls{MouseSpeed: 50, InvertMouse: true},
	})
	s.do(dragged(openSky, openSky.Add(image.Pt(100, 50))))
	if e := s.eye; e.Heading != 10 || e.Pitch != usual.Pitch+5 || !mgl32.FloatEqual(e.Focal(), 1) {
		t.Errorf("the camera was %+v, and is %+v", usual, e.Camera)
	}
	if bright := s.list.Light.ObjectAmbient; bright[0] < dim[0]+0.1 {
		t.Errorf("the ambient light was %v, and is %v", dim, bright)
	}
}
