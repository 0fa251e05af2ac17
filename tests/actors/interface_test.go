package actors_test

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"acdream/dat"
	"acdream/internal/testworld"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/window/windowtest"
	"acdream/messages"
	"acdream/messages/play"
	"acdream/render"
)

// find returns where the last frame has some text.
func (s *stage) find(text string) image.Rectangle {
	return windowtest.FindText(s.screen.vertices, text)
}

func (s *stage) shows(text string) bool { return !s.find(text).Empty() }

// row returns the last frame's quads whose tops are near a height.
func (s *stage) row(y int) (vertices []canvas.Vertex) {
	for quad := range slices.Chunk(s.screen.vertices, 4) {
		if top := int(quad[0].Y); max(top-y, y-top) < 6 {
			vertices = append(vertices, quad...)
		}
	}
	return vertices
}

func (s *stage) tap(key render.Key) {
	s.input(render.Event{Kind: render.Press, Key: key}, render.Event{Kind: render.Release, Key: key})
}

// spoilRadar adds to every snapshot an object whose blip has no colour, which
// the radar panics on and nothing else looks at.
func (s *stage) spoilRadar() {
	const guid = 0xFFFFFFFF
	s.probes.faulty = true
	standIn(s, messages.RoleRender, func(m messages.Snapshot) bool {
		objects := *m.Views.Objects
		if objects.Find(guid) != nil || objects.Player.GUID == 0 {
			return true
		}
		spoilt := *m.WorldSnapshot
		objects.Others = append(slices.Clone(objects.Others), play.Object{GUID: guid, Blip: 200})
		spoilt.Views.Objects = &objects
		s.app.Send(messages.Render, messages.Snapshot{WorldSnapshot: &spoilt})
		return false
	})
}

func TestARadarThatAlwaysPanicsCostsOnlyItself(t *testing.T) {
	withStage(t, func(s *stage) {
		start := testworld.Middle(testworld.Home)
		world := s.connect(start, testworld.Home)
		s.open()
		s.arrive(world, start)
		expect(s, "the radar's heading, before", s.shows("°"), true)
		s.tap("Enter")
		s.input(render.Event{Kind: render.Press, Key: "H"}, render.Event{Kind: render.Typed, Rune: 'h'}, render.Event{Kind: render.Typed, Rune: 'm'})
		s.frames(1)

		s.spoilRadar()
		s.until("a word to the player", func() bool { return s.shows("The radar window keeps failing") })
		s.arrive(world, start)
		for end := time.Now().Add(12 * time.Second); time.Now().Before(end); {
			s.frames(1)
		}
		expect(s, "restarts", s.gauge("actors.restarts"), 3)
		expect(s, "panics in the radar", s.logged("hud.(*radar).layout"), 3)
		expect(s, "the radar's heading", s.shows("°"), false)
		expect(s, "the vitals", s.shows("Health"), true)
		expect(s, "the player", s.report.Player, true)
		s.tap("Enter")
		s.until("the unfinished line to be said", func() bool { return s.shows(`You say, "hm"`) })
	})
}

func TestTheBarsShowTheServersVitals(t *testing.T) {
	withStage(t, func(s *stage) {
		start := testworld.Middle(testworld.Home)
		world := s.connect(start)
		s.open()
		s.arrive(world, start)
		vitals := world().Views.Character.Vitals
		if vitals.Health == vitals.Mana || vitals.Health == vitals.Stamina {
			t.Fatalf("the bars cannot be told apart: %+v", vitals)
		}
		for label, vital := range map[string]play.Vital{"Health": vitals.Health, "Stamina": vitals.Stamina, "Mana": vitals.Mana} {
			row := s.row(s.find(label).Min.Y)
			expect(s, label+"'s figures missing", windowtest.FindText(row, fmt.Sprint(vital.Current, " / ", vital.Max)).Empty(), false)
		}
	})
}

func TestIconsAreComposedByALoaderAndABadOneCostsOnlyItself(t *testing.T) {
	withStage(t, func(s *stage) {
		const good, absent = 0x06007001, 0x06007002
		s.world.Portal[good] = &dat.RenderSurface{Width: 32, Height: 32, Format: dat.FormatR8G8B8, Data: bytes.Repeat([]byte{1, 2, 3}, 32*32)}
		answers := watch[messages.IconsLoaded](s, messages.RoleRender)
		s.open()
		s.settle()
		batch := []play.Icon{{Image: absent}, {Style: play.ItemIcon, Image: good}}
		crash[messages.Started](s, messages.RoleLoader, 3)
		for _, want := range [][]byte{nil, bytes.Repeat([]byte{3, 2, 1, 255}, 34*34)} { // the first loader is given up
			s.send(messages.Streaming, messages.WantIcons{Icons: batch})
			s.frames(10)
			got := answers()
			if len(got) != 1 || !slices.Equal(got[0].Icons, batch) || got[0].Pixels[0] != nil || !bytes.Equal(got[0].Pixels[1], want) {
				t.Fatalf("the answers are %.4v", got)
			}
		}
		expect(s, "icons on the GPU, the broken ones included", s.gauge("gpu.icons"), 2)
		expect(s, "warnings", s.logged("left out", "06007002"), 1)
	})
}
