package window_test

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"acdream/internal/app/places"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

var nowhere = image.Pt(700, 550)

// overlapping returns two packs of 5×5 items. The chest is in front, and its
// first cell lies over the pack's cell (3, 3).
func overlapping() (r *windowtest.Rig, behind, front *pack) {
	home := image.Rect(50, 50, 260, 290)
	behind = newPack("pack", home, 100, 25)
	front = newPack("chest", home.Add(image.Pt(3, 3).Mul(widget.SlotPt)), 200, 25)
	byThePlayer := places.Set{"chest": {Moved: true, X: int16(front.home.Min.X), Y: int16(front.home.Min.Y)}}
	return windowtest.Restore(byThePlayer, play.Views{}, behind.window(), front.window()), behind, front
}

func expect[T comparable](t *testing.T, what string, got []T, want ...T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestAClickGoesToTheWindowInFrontAndRaisesIt(t *testing.T) {
	r, pack, chest := overlapping()
	r.Click(pack.slot(3, 3))
	r.Click(pack.slot(0, 0))
	r.Click(pack.slot(3, 3))
	expect(t, "the chest's clicks", chest.clicked, 200)
	expect(t, "the pack's clicks", pack.clicked, 100, 118)
	if r.Click(nowhere) || r.Saves > 0 {
		t.Errorf("a click on the world was taken, or clicks saved %d places", r.Saves)
	}
}

func TestAnIconIsDraggedBetweenOverlappingWindows(t *testing.T) {
	r, pack, chest := overlapping()
	r.Drag(chest.slot(4, 4), pack.slot(0, 0))
	r.Drag(chest.slot(3, 4), pack.slot(3, 3)) // the chest is in front there
	r.Drag(pack.slot(1, 0), chest.slot(4, 4))
	r.Drag(pack.slot(2, 0), chest.slot(0, 0)) // and now the pack is
	r.Drag(pack.slot(3, 0), pack.titleBar())
	r.Drag(pack.slot(4, 0), nowhere)
	expect(t, "the pack received", pack.received, 224, 102)
	expect(t, "the chest received", chest.received, 223, 101)
	expect(t, "dropped on the world", slices.Concat(pack.spilled, chest.spilled), 104)
	expect(t, "clicks", slices.Concat(pack.clicked, chest.clicked))
}

func TestADraggedIconFollowsThePointerAndOnlyItsKindIsTaken(t *testing.T) {
	r, pack, chest := overlapping()
	chest.kinds = widget.SpellPayload
	r.Button(input.Press, input.MouseLeft, pack.slot(0, 0))
	r.Move(nowhere)
	r.Frame()
	last := r.Canvas.Vertices()[len(r.Canvas.Vertices())-4]
	if last.U < 2 || image.Pt(int(last.X), int(last.Y)) != nowhere.Sub(image.Pt(16, 16)) {
		t.Errorf("the last thing drawn is %+v", last)
	}
	r.Button(input.Release, input.MouseLeft, chest.slot(4, 4))
	expect(t, "what arrived anywhere", slices.Concat(chest.received, pack.received, pack.spilled))
}

func TestInsertingAnItemChangesNothingThatIsHeld(t *testing.T) {
	r, pack, chest := overlapping()
	insert := func() {
		pack.items = slices.Insert(pack.items[:24], 0, 900+pack.items[0])
		r.Frame()
	}
	r.Button(input.Press, input.MouseLeft, pack.slot(1, 0))
	insert()
	r.Move(pack.slot(2, 1))
	insert()
	r.Button(input.Release, input.MouseLeft, chest.slot(4, 4))
	expect(t, "the chest received", chest.received, 101)

	r.Wait(time.Second)
	r.Button(input.Press, input.MouseLeft, pack.slot(3, 0))
	insert()
	r.Button(input.Release, input.MouseLeft, pack.slot(3, 0))
	r.Button(input.Press, input.MouseLeft, pack.slot(3, 0))
	expect(t, "clicks on what slid under the pointer", slices.Concat(pack.clicked, pack.doubled))
	r.Button(input.Release, input.MouseLeft, pack.slot(3, 0))
	r.DoubleClick(pack.slot(4, 0))
	expect(t, "double clicks", pack.doubled, 101)
}

func TestADragEndsHarmlesslyOnEscapeOrLosingFocus(t *testing.T) {
	for name, end := range map[string]func(*windowtest.Rig){
		"Escape": func(r *windowtest.Rig) { r.Key(input.Escape) },
		"blur":   func(r *windowtest.Rig) { r.Offer(input.Event{Kind: input.Blur}) },
	} {
		r, pack, _ := overlapping()
		r.Button(input.Press, input.MouseLeft, pack.slot(0, 0))
		if !r.Button(input.Press, input.MouseRight, nowhere) {
			t.Error("the other button went to the game in mid-drag")
		}
		end(r)
		r.Button(input.Release, input.MouseLeft, nowhere)
		if len(pack.spilled) > 0 || pack.closed {
			t.Errorf("%s: dropped %v; closed: %v", name, pack.spilled, pack.closed)
		}
	}
}

func TestEscapeClosesOneThingAtATimeFromTheFront(t *testing.T) {
	r, pack, chest := overlapping()
	r.RightClick(pack.slot(0, 0))
	var states []string
	for r.Key(input.Escape) {
		states = append(states, fmt.Sprint(r.Shows("Split"), pack.closed, chest.closed))
	}
	expect(t, "menu shown, pack closed, chest closed", states, "false false false", "false true false", "false true true")
}

func TestAContextMenuAndAQuestion(t *testing.T) {
	r, pack, _ := overlapping()
	r.RightClick(pack.slot(1, 0))
	r.ClickOn("Split")
	r.ClickOn("Use")
	r.RightClick(pack.slot(2, 0))
	r.Click(pack.slot(0, 2))
	if r.Shows("Split") || len(pack.clicked) > 0 {
		t.Errorf("a click beside the menu left it open, or went through to %v", pack.clicked)
	}
	for column, answer := range []string{"Cancel", "Go on"} {
		r.RightClick(pack.slot(column, 1))
		if !r.ClickOn("Drink") || !r.ClickOn(answer) {
			t.Errorf("there is no %q", answer)
		}
	}
	expect[play.Command](t, "commands", r.Commands(), play.Use{GUID: 101}, play.Use{GUID: 106})

	r.RightClick(pack.slot(1, 0))
	pack.closed = true
	r.Frame()
	if r.Shows("Split") || r.Key("W") {
		t.Error("the menu has outlived its window")
	}
}

func TestATooltipWaitsAndIsNotForWhatIsCovered(t *testing.T) {
	r, pack, chest := overlapping()
	var shown []bool
	for _, at := range []image.Point{pack.slot(0, 0), chest.titleBar()} {
		r.Move(at)
		for range 2 {
			r.Wait(widget.TooltipDelay)
			shown = append(shown, r.Shows("A thing of worth"))
		}
	}
	expect(t, "shown", shown, false, true, false, false)
}

func TestAWindowIsMovedResizedRememberedAndKeptOnTheScreen(t *testing.T) {
	pack := newPack("pack", image.Rect(50, 50, 250, 250), 100, 4)
	r := windowtest.New(play.Views{}, pack.window())
	whole := func() image.Rectangle {
		return image.Rectangle{pack.area.Min.Sub(image.Pt(0, window.TitlePt)), pack.area.Max}.Inset(-window.PadPt)
	}
	var seen []image.Rectangle
	r.Drag(pack.corner(), image.Pt(-99, -99))
	seen = append(seen, whole())
	r.Drag(pack.corner(), pack.corner().Add(image.Pt(200, 20)))
	r.Drag(pack.titleBar(), pack.titleBar().Add(image.Pt(430, -500)))
	seen = append(seen, whole())

	saves := r.Saves
	r = windowtest.Restore(r.Saved, play.Views{}, pack.window())
	for _, size := range []image.Point{{1920, 1080}, {200, 110}, {800, 600}} {
		r.Size = size
		r.Frame()
		seen = append(seen, whole())
	}
	moved := image.Rect(480, 0, 780, 120)
	expect(t, "places", seen, image.Rect(50, 50, 150, 150), moved, moved.Add(image.Pt(1120, 0)), image.Rect(0, 0, 200, 110), moved)
	expect(t, "saves", []int{saves, r.Saves}, 3, 0)

	windowtest.Restore(places.Set{"pack": {Moved: true, X: 30000, Y: -5, Width: 1, Height: 30000}}, play.Views{}, pack.window())
	expect(t, "a place from a spoilt file", []image.Rectangle{whole()}, image.Rect(700, 0, 800, 600))
}

var panelColor = canvas.Color{1, 2, 3, 255}

func panel(name string, home image.Rectangle) window.Window {
	return window.Window{
		Name: name, Kind: window.Panel,
		Place:  func(f *window.Frame) (widget.Area, bool) { return f.Area(home), true },
		Layout: func(f *window.Frame, a widget.Area) { f.Canvas.Rect(a.Rectangle, panelColor) },
	}
}

func TestAPanelIsMovedAndHiddenOnlyWhileArranging(t *testing.T) {
	home := image.Rect(10, 10, 140, 140)
	r := windowtest.New(play.Views{}, panel("radar", home))
	var seen []image.Rectangle
	look := func() { seen = append(seen, r.Painted(panelColor)) }
	if r.Drag(image.Pt(50, 100), image.Pt(90, 100)) {
		t.Error("the panel took a drag from the camera")
	}
	r.Key("F7")
	r.Drag(image.Pt(50, 100), image.Pt(90, 100))
	look()
	r.ClickOn("radar")
	r.Key(input.Escape)
	r = windowtest.Restore(r.Saved, play.Views{}, panel("radar", home))
	look()
	r.Key("F7")
	r.ClickOn("Put everything back")
	r.ClickOn("Done")
	look()
	expect(t, "the panel", seen, home.Add(image.Pt(40, 0)), image.Rectangle{}, home)
	if r.Key(input.Escape) || r.Saved["radar"] != (places.Place{}) {
		t.Errorf("still arranging, or saved as %v", r.Saved)
	}
}

func TestAKeyTogglesAWindowWhoseFieldHoldsTheKeyboardUntilLeft(t *testing.T) {
	var number widget.NumberField
	w := newPack("split", image.Rect(0, 0, 300, 200), 0, 0).window()
	w.Key = keymap.PickUp
	w.Close = nil
	w.Layout = func(f *window.Frame, a widget.Area) { f.NumberField(a.Row(), "amount", &number, 1, 99) }
	r := windowtest.New(play.Views{}, w)
	var states []string
	for _, step := range []func(){
		r.Frame,
		func() { r.Key("F") },
		func() { r.Click(image.Pt(100, 55)) },
		func() { r.Key("F") },
		func() { r.Key(input.Escape) },
		func() { r.Click(image.Pt(100, 55)) },
		func() { r.Click(nowhere) },
		func() { r.ClickOn("×") },
	} {
		step()
		states = append(states, fmt.Sprint(r.Shows("split"), r.Typing()))
	}
	expect(t, "shown, typing", states, "false false", "true false", "true true", "true true", "true false", "true true", "true false", "false false")
}

// shelves is six windows that between them show n items, all in view.
func shelves(n int) (*windowtest.Rig, []*pack) {
	var packs []*pack
	var windows []window.Window
	for i := range 6 {
		count := (i+1)*n/6 - i*n/6
		p := newPack(fmt.Sprint("pack ", i), image.Rect(0, 0, 630, 530).Add(image.Pt(i%3*640, i/3*540)), uint32(1+i*n), count)
		packs = append(packs, p)
		windows = append(windows, p.window())
	}
	r := windowtest.New(play.Views{}, windows...)
	r.Size = image.Pt(1920, 1080)
	for range 20 { // until every icon is in
		r.Frame()
	}
	return r, packs
}

func TestWorkGrowsNoFasterThanTheControls(t *testing.T) {
	cost := func(n int) (cells, quads int) {
		r, packs := shelves(n)
		if allocations := testing.AllocsPerRun(5, r.Frame); allocations != 0 || r.Icons.Len() != n {
			t.Errorf("%d items: a frame allocates %v times, and shows %d icons", n, allocations, r.Icons.Len())
		}
		for _, p := range packs {
			cells -= p.cells
		}
		r.Click(packs[0].slot(0, 0))
		for _, p := range packs {
			cells += p.cells
		}
		return cells, len(r.Canvas.Vertices()) / 4
	}
	fewCells, fewQuads := cost(100)
	cells, quads := cost(800)
	if cells != 8*fewCells || quads > 8*fewQuads || quads > canvas.MaxQuads/2 {
		t.Errorf("100 items take %d layouts and %d quads, and 800 take %d and %d", fewCells, fewQuads, cells, quads)
	}
}

func TestALongGridLaysOutAndLoadsOnlyWhatShows(t *testing.T) {
	pack := newPack("pack", image.Rect(0, 0, 230, 240), 1, 100_000)
	r := windowtest.New(play.Views{}, pack.window())
	if pack.cells != 30 || r.Icons.Len() != 30 {
		t.Errorf("%d cells were laid out, and %d icons loaded", pack.cells, r.Icons.Len())
	}
	bar := image.Pt(pack.area.Max.X-5, pack.area.Min.Y+5)
	r.Drag(bar, bar.Add(image.Pt(0, 999)))
	r.Click(image.Pt(pack.slot(4, 0).X, pack.area.Max.Y-5))
	r.Click(image.Pt(pack.slot(4, 0).X, pack.area.Min.Y-2)) // where a cell is cut off
	expect(t, "clicks", pack.clicked, 100_000)
}

func BenchmarkControls(b *testing.B) {
	for _, n := range []int{100, 800} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			r, _ := shelves(n)
			b.ReportAllocs()
			for b.Loop() {
				r.Frame()
			}
		})
	}
}
