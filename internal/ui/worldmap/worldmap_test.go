package worldmap

import (
	"image"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/game/object"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream/bundle"
	"acdream/internal/testworld"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/hud"
	"acdream/internal/ui/input"
	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

type fixture struct {
	*windowtest.Rig
	*chart
}

func town(name string) land.Position {
	p, _ := land.Parse(name)
	return p.Position
}

func open(scene *hud.Scene) fixture {
	ch := newChart(scene)
	w := Window(scene)
	w.Place, w.Title, w.Layout = ch.where, ch.title, ch.layout
	r := windowtest.New(play.Views{}, Arrow(scene), w)
	r.Key("M")
	return fixture{r, ch}
}

func (f fixture) pixelOf(p land.Position) image.Point {
	s := f.sheet()
	return point(s.pixel(s.metres(p)))
}

func (f fixture) wheel(at image.Point, notches float32) {
	f.Move(at)
	f.Offer(input.Event{Kind: input.Wheel, Y: notches})
	f.Frame()
}

func TestNoNameLiesOverAnother(t *testing.T) {
	f := open(&hud.Scene{Here: town("Holtburg")})
	names := 0
	for i, box := range f.marks.taken {
		if box.Dy() != f.Canvas.LineHeight(canvas.Small) {
			continue
		}
		names++
		if slices.ContainsFunc(f.marks.taken[:i], box.Overlaps) {
			t.Errorf("a name at %v is not clear", box)
		}
	}
	if names < len(f.marks.towns)/2 {
		t.Errorf("only %d of %d towns are named", names, len(f.marks.towns))
	}
}

func TestTheWheelZoomsOnThePointerAndADragPansAndChoosesNothing(t *testing.T) {
	f := open(&hud.Scene{Here: town("Holtburg")})
	at := f.pixelOf(town("Yaraq"))
	f.wheel(at, 5)
	if got := f.pixelOf(town("Yaraq")); vec(got.Sub(at)).Len() > 3 || f.world.spanM > mapMetres/3 {
		t.Errorf("Yaraq went from %v to %v, at a span of %v m", at, got, f.world.spanM)
	}
	at = f.pixelOf(town("Yaraq"))
	f.Drag(at, at.Add(image.Pt(30, -20)))
	if got, asked := f.pixelOf(town("Yaraq")), f.Commands(); vec(got.Sub(at)).Sub(mgl32.Vec2{30, -20}).Len() > 1.5 || len(asked) > 0 {
		t.Errorf("a drag took Yaraq from %v to %v, and asked %v", at, got, asked)
	}
	f.ClickOn("Me")
	if got := vec(f.pixelOf(town("Holtburg"))); got.Sub(f.world.middle()).Len() > 1 {
		t.Errorf("the player is at %v of %v", got, f.world.area)
	}
}

func TestAClickSetsTheArrowOrOfflineGoesThere(t *testing.T) {
	yaraq := town("Yaraq")
	f := open(&hud.Scene{Here: town("Holtburg")})
	near := f.pixelOf(yaraq).Add(image.Pt(2, 0))
	f.Click(near)
	f.RightClick(near)
	if got := f.Commands(); !slices.Equal(got, []play.Command{play.SetWaypoint{Place: yaraq.String(), Name: "Yaraq"}, play.ClearWaypoint{}}) {
		t.Errorf("with a server it asked %v", got)
	}

	var went []land.Position
	f.scene.Travel = func(to land.Position) { went = append(went, to) }
	f.Playing = false
	f.Frame()
	f.Click(f.pixelOf(yaraq))
	if len(went) != 1 || went[0].Cell != yaraq.Cell || len(f.Commands()) > 0 || f.Shows("Dereth") {
		t.Errorf("in flight it went to %v; the map is still open: %v", went, f.Shows("Dereth"))
	}
}

func TestTheMapShowsTheCorpseFellowsAndWhatHasBeenSeen(t *testing.T) {
	here := town("Holtburg")
	off := func(east, north float32) play.Position {
		p := here
		p.Origin = p.Origin.Add(mgl32.Vec3{east, north, 0})
		p, _ = p.Normalize()
		return object.PositionOf(p)
	}
	f := open(&hud.Scene{Here: here})
	f.Views.Death = &play.Death{Corpse: off(-150, 0)}
	f.Views.Fellowship = &play.Fellowship{Members: []play.Fellow{{GUID: 1}, {GUID: 2}, {GUID: 9}}}
	f.Views.Objects = &play.Objects{
		Player: play.Object{GUID: 1, Name: "Me", Position: off(0, 0)},
		Others: []play.Object{{GUID: 2, Name: "Bo", Position: off(90, 0)}, {GUID: 3, Name: "Stranger", Position: off(0, -90)}},
	}
	f.Views.Map = &play.Map{Landmarks: []play.Landmark{
		{Name: "Life Stone", Kind: play.KindLifestone, Position: off(0, 150)},
		{Name: "Way Out", Kind: play.KindPortal, Position: object.PositionOf(testworld.InDungeon(testworld.Front))},
	}}
	for range 7 {
		f.ClickOn("+")
	}
	var names []string
	for _, o := range f.marks.shown {
		names = append(names, o.name)
	}
	if want := []string{"Your corpse", "Bo", "Holtburg", "Life Stone"}; !slices.Equal(names, want) || !f.Shows("Life Stone") {
		t.Errorf("it shows %q", names)
	}
}

func TestTheAutomapGrowsAsRoomsAreEntered(t *testing.T) {
	got, _, err := bundle.NewSource(testworld.New().Open(t), 1<<20).Load(t.Context(), bundle.Job{Key: bundle.LandblockKey(testworld.Dungeon)})
	if err != nil {
		t.Fatal(err)
	}
	front, back := testworld.InDungeon(testworld.Front), testworld.InDungeon(testworld.Back)
	f := open(&hud.Scene{Here: front, Dungeon: got.(*bundle.Landblock).Interior})
	covers := func(color canvas.Color, p land.Position) bool { return f.pixelOf(p).In(f.Painted(color)) }
	f.Views.Map = &play.Map{Explored: []uint32{front.Cell}}
	f.Frame()
	if !covers(floorColor, front) || covers(floorColor, back) || !covers(glimpsedColor, back) {
		t.Errorf("from the first room, the floor is at %v and the glimpse at %v", f.Painted(floorColor), f.Painted(glimpsedColor))
	}
	f.Views.Map = &play.Map{Explored: []uint32{front.Cell, back.Cell}}
	f.wheel(f.pixelOf(front), 20)
	f.Drag(f.pixelOf(front), f.pixelOf(front).Add(image.Pt(0, -60)))
	if !covers(floorColor, front) || !f.Painted(glimpsedColor).Empty() || !f.Painted(floorColor).In(f.dungeon.area) {
		t.Errorf("with both entered, the floor is at %v of %v", f.Painted(floorColor), f.dungeon.area)
	}
	if n := testing.AllocsPerRun(5, f.Frame); n != 0 {
		t.Errorf("a frame allocates %v times", n)
	}
}

func TestTheArrowPointsAsTheCameraLooks(t *testing.T) {
	scene := &hud.Scene{Here: town("Holtburg")}
	goal := scene.Here
	goal.Origin[0] += 90
	r := windowtest.New(play.Views{Map: &play.Map{Waypoint: play.Waypoint{Name: "East", Position: object.PositionOf(goal)}}}, Arrow(scene))
	for heading, want := range map[float32]mgl32.Vec2{0: {1, 0}, 90: {0, -1}, 180: {-1, 0}} {
		scene.Camera.Heading = heading
		r.Frame()
		drawn := r.Canvas.Vertices()
		i := slices.IndexFunc(drawn, func(v canvas.Vertex) bool { return v.Color == arrowColor })
		tip, notch := drawn[i], drawn[i+2]
		if got := (mgl32.Vec2{tip.X - notch.X, tip.Y - notch.Y}).Normalize(); got.Sub(want).Len() > 0.01 || !r.Shows("90 m") {
			t.Errorf("looking along %v, it points %v", heading, got)
		}
	}
}
