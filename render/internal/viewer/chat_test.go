package viewer

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"acdream/internal/protocol/login"
	"acdream/internal/ui/input"
	"acdream/messages"
	"acdream/messages/play"
)

// lastRow is the start of the chat's newest row, in a window 600 high.
var lastRow = image.Pt(18, 545)

func TestTypingMovesNobodyAndKeepsItsAccents(t *testing.T) {
	s := newSeat(t)
	s.do(tap(input.Enter), write("Þóra’s café, €5"), down("W"))
	s.wantKeys("while typing", still)
	s.do(up("W"), tap(input.Enter), down("W"))
	s.wantSaid("Þóra’s café, €5")
	s.wantKeys("after the line", running)
}

func TestCtrlVPastesAndTypesNoV(t *testing.T) {
	s := newSeat(t)
	s.clipboard = "42.1N,\r\n33.6E\r\n"
	s.do(tap(input.Enter), chord("V", 'v'), write("!"), tap(input.Enter))
	s.wantSaid("42.1N, 33.6E!")
}

func TestAPasteThatIsTooLongIsRefusedWhole(t *testing.T) {
	s := newSeat(t)
	s.clipboard = strings.Repeat("x", play.MaxLine)
	s.do(tap(input.Enter), write("a"), chord("V", 'v'), tap(input.Enter))
	s.wantSaid("a")
}

func TestTheKeyThatRunsOrOpensTheChatTypesNothing(t *testing.T) {
	s := newSeat(t)
	s.do(stroke(input.Press, "Z", 0, 'z'), stroke(input.Press, "/", 0, '-'), up("/"), stroke(input.Repeat, "Z", 0, 'z'), write("loc"), tap(input.Enter))
	s.wantSaid("/loc")
}

func TestReplyNamesTheSenderBeforeTheLineIsTyped(t *testing.T) {
	s := newSeat(t)
	s.state.Views.Chat.ReplyTo = "Ann Lee"
	s.hear()
	s.do(down(input.Backspace), []input.Event{{Kind: input.Repeat, Key: input.Backspace}}, up(input.Backspace), write("hi"), tap(input.Enter))
	s.wantSaid("/tell Ann Lee, hi")
}

func TestHistoryAndAnUnfinishedLineComeBack(t *testing.T) {
	s := newSeat(t)
	s.do(tap(input.Enter), write("one"), tap(input.Enter), tap(input.Enter), write("two"), tap(input.Enter))
	s.do(tap(input.Enter), tap(input.Up), tap(input.Up), tap(input.Enter))
	s.do(tap(input.Enter), write("thr"), tap(input.Escape), down("W"))
	s.wantKeys("after Escape", running)
	s.do(up("W"), tap(input.Enter), write("ee"), tap(input.Enter), tap(input.Enter), tap(input.Enter))
	s.wantSaid("one", "two", "one", "three")
}

func TestClickingTheChatStopsNoRunAndTakesNoKeys(t *testing.T) {
	s := newSeat(t)
	s.hear("a line")
	s.do(down("W"), clicked(lastRow), stroke(input.Repeat, "W", 0, 'w'), down("C"))
	if s.wantKeys("after the click", messages.Keys{Forward: 1, Sidestep: 1}); s.windows.typing() {
		t.Error("the chat took the keyboard")
	}
}

// copyLastRow double-clicks the newest row in view, and copies its line.
func (s *seat) copyLastRow() string {
	s.do(clicked(lastRow.Add(image.Pt(20, 0))), clicked(lastRow), clicked(lastRow), chord("C", 'c'))
	return s.clipboard
}

func TestASelectionIsCopiedAsItWasWritten(t *testing.T) {
	s := newSeat(t)
	long := strings.Repeat("déjà vu ", 10) + "end"
	s.hear("before", long, "last")
	const rowPx = 20
	s.do(dragged(lastRow.Sub(image.Pt(0, 2*rowPx)), lastRow.Add(image.Pt(300, 0))), chord("C", 'c'))
	if want := long + "\nlast"; s.clipboard != want || s.eye.Heading != 0 {
		t.Errorf("copied %q, want %q; the camera turned by %v", s.clipboard, want, s.eye.Heading)
	}
}

func TestScrollbackStaysPutWhileLinesArrive(t *testing.T) {
	s := newSeat(t)
	for n := range 50 {
		s.hear(fmt.Sprint("line number ", n))
	}
	wheel := append(mouse(input.Move, "", lastRow), input.Event{Kind: input.Wheel, Y: 1})
	for _, step := range []struct {
		events []input.Event
		want   string
	}{
		{wheel, "line number 46"},
		{tap("Keypad9"), "line number 37"},
		{append(tap(input.Enter), tap(input.PageDown)...), "line number 46"},
		{tap(input.Escape), "more news"},
	} {
		s.do(step.events)
		s.hear("more news")
		if got := s.copyLastRow(); got != step.want {
			t.Errorf("the view ends with %q, want %q", got, step.want)
		}
	}
}

func TestTheNextCharacterRecallsNothingOfTheLast(t *testing.T) {
	s := newSeat(t)
	s.do(tap(input.Enter), write("one"), tap(input.Enter), tap(input.Enter), write("unsent"))
	for _, phase := range []login.Phase{login.Choosing, login.InWorld} {
		s.state.Link.Phase = phase
		s.hear()
	}
	s.do(tap(input.Enter), tap(input.Up), write("two"), tap(input.Enter))
	s.wantSaid("one", "two")
}
