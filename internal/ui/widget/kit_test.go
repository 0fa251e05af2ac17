package widget

import (
	"image"
	"slices"
	"strconv"
	"testing"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
)

func TestAButtonNeedsPressAndReleaseOnIt(t *testing.T) {
	var clicks [2]int
	r := newRig(func(k *Kit, room *Area) {
		for i := range clicks {
			if k.Button(room.Row(), "Same") {
				clicks[i]++
			}
		}
	})
	r.click(inRow(9, 1))
	r.drag(inRow(9, 0), inRow(9, 1))
	r.mouse(input.Press, inRow(9, 0))
	r.offer(input.Event{Kind: input.Blur})
	r.mouse(input.Release, inRow(9, 0))
	if clicks != [2]int{0, 1} {
		t.Errorf("clicks: %v", clicks)
	}
	if r.click(inRow(9, 5)) || r.press(0, input.Tab) || r.press(0, input.Space) {
		t.Error("with no Modal, the game's clicks and keys were taken")
	}
}

func TestTabPassesOverWhatIsDisabledOrBehindADialog(t *testing.T) {
	var pressed []string
	asking := false
	r := newRig(func(k *Kit, room *Area) {
		k.Modal()
		for _, label := range []string{"a", "off", "b"} {
			k.Disable(label == "off")
			if k.Button(room.Row(), label) {
				pressed, asking = append(pressed, label), label == "b"
			}
		}
		if asking {
			answer := k.Ask("Sure?", "", "yes", "no")
			asking = answer == Unanswered
			if !asking {
				pressed = append(pressed, map[Answer]string{Yes: "yes", No: "no"}[answer])
			}
		}
	})
	// No frame is drawn between these, as on a slow machine.
	r.press(0, input.Tab, input.Space, input.Tab, input.Enter, input.Enter)
	r.click(inRow(9, 1))
	r.click(inRow(9, 2))
	r.click(inRow(9, 0))
	r.press(0, input.Tab, input.Enter)
	r.press(0, input.Enter, input.Escape) // the focus is back on b
	if want := []string{"a", "b", "no", "b", "yes", "b", "no"}; !slices.Equal(pressed, want) {
		t.Errorf("pressed %q, want %q", pressed, want)
	}
	if r.offer(input.Event{Kind: input.Release, Key: "W"}) || !r.press(0, "W") {
		t.Error("a modal layout must take every press and no release")
	}
}

func TestValuesFollowMouseAndKeys(t *testing.T) {
	var volume, choice, tab int
	var on bool
	words := []string{"a", "b", "c"}
	r := newRig(func(k *Kit, room *Area) {
		k.Modal()
		k.Slider(room.Row(), "volume", &volume, 0, 100, 5)
		k.Choice(room.Row(), "choice", &choice, words)
		k.Tabs(room.Row(), "tabs", &tab, words)
		k.Toggle(room.Row(), "on", &on)
	})
	r.drag(inRow(200, 0), image.Pt(9999, 9999))
	r.press(0, input.Right, input.Left)
	r.click(inRow(9, 1))
	r.press(0, input.Left)
	r.click(inRow(390, 2))
	r.press(0, input.Right, input.Down, input.Space)
	if volume != 95 || choice != 1 || tab != 2 || !on {
		t.Errorf("volume %d, choice %d, tab %d, on %v", volume, choice, tab, on)
	}
}

func TestAListScrollsAndDrawsOnlyWhatShows(t *testing.T) {
	var list List
	var shown []int
	submitted := -1
	r := newRig(func(k *Kit, room *Area) {
		k.Modal()
		shown = shown[:0]
		if k.List(*room, "list", &list, 10_000, 20, func(i int, _ Area) { shown = append(shown, i) }) == Submitted {
			submitted = list.Selected
		}
	})
	at := image.Pt(50, 10)
	r.mouse(input.Move, at)
	r.offer(input.Event{Kind: input.Wheel, Y: -5})
	r.click(at)
	if list.Selected != 12 || submitted != -1 || len(shown) > 16 {
		t.Errorf("selected %d, submitted %d, showing %v", list.Selected, submitted, shown)
	}
	r.drag(at, at)
	if submitted != 12 {
		t.Errorf("a double click submitted %d", submitted)
	}
	r.press(0, input.End, input.Down, input.Up, input.Enter)
	if submitted != 9998 || !slices.Contains(shown, 9999) {
		t.Errorf("submitted %d, showing %v", submitted, shown)
	}
	r.drag(image.Pt(392, 290), image.Pt(392, -50))
	if shown[0] != 0 {
		t.Errorf("with the bar at the top, showing %v", shown)
	}
}

func TestScrollClipsAndFollowsTheFocus(t *testing.T) {
	var scroll Scroll
	pressed := -1
	r := newRig(func(k *Kit, room *Area) {
		k.Modal()
		k.Scroll(room.Top(100), &scroll, func(a Area) Area {
			for i := range 20 {
				if k.Button(a.Row(), strconv.Itoa(i)) {
					pressed = i
				}
			}
			return a
		})
	})
	r.click(inRow(9, 4))
	if pressed != -1 {
		t.Errorf("button %d was pressed where it does not show", pressed)
	}
	r.press(input.ModShift, input.Tab)
	r.frame()
	r.click(image.Pt(9, 95))
	if pressed != 19 {
		t.Errorf("button %d is at the bottom", pressed)
	}
	for _, v := range r.canvas.Vertices() {
		if v.Y > 103 {
			t.Fatalf("drew at %v", v.Y)
		}
	}
}

func TestASteadyFrameAllocatesNothingInAnySizeOfWindow(t *testing.T) {
	field, list, scroll, n, on := Field{}, List{}, Scroll{}, 1, true
	field.SetText("Þóra")
	r := newRig(func(k *Kit, room *Area) {
		k.Modal()
		k.Prefer("field")
		body := k.Window(*room, "Title")
		k.Field(body.Row(), "field", &field)
		k.Scroll(body.Top(50), &scroll, func(a Area) Area {
			k.Slider(a.Row(), "slider", &n, 0, 9, 1)
			k.Number(a.Row(), canvas.Body, 1234, "%")
			k.Toggle(a.Row(), "toggle", &on)
			k.Choice(a.Row(), "choice", &n, []string{"a", "b"})
			k.Progress(a.Row(), -1)
			return a
		})
		k.List(body, "list", &list, 99, 20, func(_ int, a Area) { k.Paragraph(&a, canvas.Body, "a row of words") })
	})
	for _, size := range []int{300, 1, 2, 30, 70, 150} {
		allocations := testing.AllocsPerRun(3, func() {
			r.canvas.Reset(canvas.NewAtlas(1), size, size)
			r.drag(image.Pt(size-25, size-25), image.Pt(size/2, 0))
			r.Draw(r.clock, r.layout)
		})
		if allocations != 0 || len(r.canvas.Vertices()) == 0 {
			t.Errorf("at %d pixels: %v allocations, %d vertices", size, allocations, len(r.canvas.Vertices()))
		}
	}
}
