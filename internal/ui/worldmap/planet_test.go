package worldmap

import (
	"image"
	"math"
	"slices"
	"testing"

	"acdream/internal/outdoors/planet"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/hud"
)

// traveller is a map of an offline world, and keeps where it has been asked to go.
type traveller struct {
	fixture
	visits [][2]float64
	homes  int
}

func travellerOver(latitude, longitude float64) *traveller {
	r := &traveller{}
	r.fixture = open(&hud.Scene{Here: town("Holtburg"), Planet: hud.Planet{
		Exists: true, Painted: true, Seed: 7, Away: latitude != 0 || longitude != 0,
		Eye:    planet.Toward(latitude, longitude).Mul(1.01 * planet.Radius),
		Visit:  func(latitude, longitude float64) { r.visits = append(r.visits, [2]float64{latitude, longitude}) },
		GoHome: func() { r.homes++ },
	}})
	return r
}

// at is so many of the globe's radii right of its middle, and above it.
func (r *traveller) at(right, up float32) image.Point {
	g := &r.planet.globe
	return image.Pt(int(g.middle[0]+right*g.radius), int(g.middle[1]-up*g.radius))
}

func (r *traveller) wantVisit(t *testing.T, latitude, longitude float64) {
	t.Helper()
	if len(r.visits) != 1 || math.Abs(r.visits[0][0]-latitude) > 1 || math.Abs(r.visits[0][1]-longitude) > 1 {
		t.Errorf("it went to %.1f, want %g, %g", r.visits, latitude, longitude)
	}
}

func TestTheGlobeIsOfferedOnlyWithAPlanetAndShowsOnceDerethIsLeft(t *testing.T) {
	if f := open(&hud.Scene{Here: town("Holtburg")}); f.Shows("Planet") || f.scene.Planet.Wanted {
		t.Error("with a server, the map offers a planet")
	}
	r := travellerOver(0, 0)
	if !r.Shows("Holtburg") || r.scene.Planet.Wanted {
		t.Error("at home, the map does not open on Dereth")
	}
	if r.ClickOn("Planet"); !r.Shows("Planet 7") || !r.scene.Planet.Wanted {
		t.Error("the button does not show the globe")
	}
	if r.Click(r.at(0, 0)); !r.Shows("Holtburg") || r.homes+len(r.visits) > 0 {
		t.Error("at home, a click on Dereth does not show its map")
	}
	r.scene.Planet.Away = true
	if r.Frame(); !r.Shows("Planet 7") {
		t.Error("the map stays on Dereth after the camera has left")
	}
	if n := testing.AllocsPerRun(5, r.Frame); n != 0 {
		t.Errorf("a frame allocates %v times", n)
	}
}

func TestAClickOnTheGlobeGoesThere(t *testing.T) {
	r := travellerOver(0, 120)
	if r.Click(r.at(0.95, 0.95)); len(r.visits) > 0 {
		t.Errorf("a click on space went to %v", r.visits)
	}
	// 30° north is half a radius up, and there 30° east is cos 30° of half a radius across.
	r.Move(r.at(0.433, 0.5))
	if r.Frame(); !r.Shows("30°N, 150°E") {
		t.Errorf("the pointer is said to be at %q", r.planet.place)
	}
	r.Click(r.at(0.433, 0.5))
	r.wantVisit(t, 30, 150)
	if r.Shows("Planet 7") {
		t.Error("the map is still open")
	}

	r = travellerOver(0, -30)
	if r.Click(r.at(0.5, 0)); r.homes != 1 || len(r.visits) > 0 {
		t.Errorf("a click on Dereth went home %d times, and to %v", r.homes, r.visits)
	}
}

func TestADragTurnsTheGlobeAndGoesNowhere(t *testing.T) {
	r := travellerOver(10, 120)
	r.Drag(r.at(0, 0), r.at(math.Pi/6, -math.Pi/9))
	r.Click(r.at(0, 0))
	r.wantVisit(t, 30, 90)
}

func TestTheGlobesPictureLiesWhereAClickGoes(t *testing.T) {
	r := travellerOver(-50, 170)
	corners := slices.DeleteFunc(slices.Clone(r.Canvas.Vertices()), func(v canvas.Vertex) bool { return !v.OnTerrain() })
	checked := 0
	for _, v := range corners {
		dir, _ := r.planet.globe.under(image.Pt(int(v.X), int(v.Y)))
		if dir.Dot(planet.Toward(-50, 170)) < 0.5 {
			continue
		}
		checked++
		u := math.Mod(float64(v.U), 2)
		if want := planet.Toward(180*float64(v.V)-90, 360*u-180); want.Sub(dir).Len() > 0.03 {
			t.Fatalf("(%.2f, %.2f) of the picture is drawn at %v, want %v", u, v.V, dir, want)
		}
	}
	if checked < 400 {
		t.Errorf("only %d corners face the viewer", checked)
	}
}
