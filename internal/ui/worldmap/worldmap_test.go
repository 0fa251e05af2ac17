package worldmap

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
	"acdream/internal/ui/canvas"
)

func TestNoNameLiesOverAnotherOrTheHeading(t *testing.T) {
	ch, atlas := New(), canvas.NewAtlas(1)
	for _, size := range [][2]int{{400, 400}, {800, 600}, {1920, 1080}} {
		var c canvas.Canvas
		c.Reset(atlas, size[0], size[1])
		ch.Draw(&c, View{})
		names := 0
		for i, box := range ch.taken {
			if box.Dy() != c.LineHeight(canvas.Small) {
				continue
			}
			if names++; slices.ContainsFunc(ch.taken[:i], box.Overlaps) {
				t.Errorf("in %v, a name at %v is not clear", size, box)
			}
		}
		if names < len(ch.towns)/2 {
			t.Errorf("in %v, only %d of %d towns are named", size, names, len(ch.towns))
		}
	}
}

func TestAClickSnapsOnlyToTownsOutdoors(t *testing.T) {
	ch, s := New(), Fit(800, 600)
	for _, town := range land.Towns() {
		p, _ := ch.Destination(s, s.pixel(town.Position).Add(mgl32.Vec2{1, 0}), 3)
		if snapped := p.Cell == town.Position.Cell; snapped == town.Position.Indoors() {
			t.Errorf("a click by %s at %v goes to %v", town.Name, town.Position, p)
		}
	}
}
