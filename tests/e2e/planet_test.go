//go:build cgo

package e2e

import (
	"context"
	"image"
	"log/slog"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"go.opentelemetry.io/otel/sdk/trace/tracetest"
	"go.opentelemetry.io/otel/trace"

	"acdream/actors"
	"acdream/internal/outdoors/land"
	"acdream/internal/outdoors/planet"
	"acdream/messages"
	"acdream/render"
	"acdream/render/opengl"
	"acdream/telemetry"
)

// airless is the sentinel with no sky, atmosphere or clouds, which would paint over a crack.
type airless struct{ sentinel }

func (a airless) Begin(list *render.List) {
	list.Steps = slices.DeleteFunc(list.Steps, func(s render.Step) bool {
		return len(s.Instances) > 0 || len(s.Spans) == 1 && s.Spans[0].Count == 3
	})
	a.sentinel.Begin(list)
}

// holes counts the sentinel's pixels whose rays go well under the sea.
func holes(picture *image.RGBA, place mgl64.Vec3, pitch float64) (count, ground int) {
	size := picture.Bounds().Size()
	focal := float64(size.Y) / 2 / math.Tan(math.Pi/6)
	sin, cos := math.Sincos(mgl64.DegToRad(pitch))
	// Mountains only add to the ground. The margin is for coarse meshes, which sag.
	dip := math.Acos(min(1, planet.Radius/place.Len())) + 0.06
	for y := range size.Y {
		for x := range size.X {
			right, up := float64(x-size.X/2)+0.5, float64(size.Y/2-y)-0.5
			if rise := (focal*sin + up*cos) / math.Sqrt(focal*focal+right*right+up*up); -rise < math.Sin(min(dip, math.Pi/2)) {
				continue
			}
			ground++
			if c := picture.RGBAAt(x, y); c.R == 255 && c.G == 0 && c.B == 255 {
				count++
			}
		}
	}
	return count, ground
}

// keptSpans does not forget its spans when it is shut down.
type keptSpans struct{ *tracetest.InMemoryExporter }

func (keptSpans) Shutdown(context.Context) error { return nil }

// stages counts the children of root spans, as "root/child".
func (k keptSpans) stages() map[string]int {
	spans, names := k.GetSpans(), map[trace.SpanID]string{}
	for _, span := range spans {
		names[span.SpanContext.SpanID()] = span.Name
	}
	counts := map[string]int{}
	for _, span := range spans {
		counts[names[span.Parent.SpanID()]+"/"+span.Name]++
	}
	return counts
}

func TestThePlanetHasNoCrackOrVoidFromRandomViews(t *testing.T) {
	t.Setenv("DISPLAY", newMachine(t).withDisplay().display)
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()

	const views = 40
	random, pitch := rand.New(rand.NewPCG(18, 2)), 0.0
	aim := func(view int) messages.Aim {
		// Half are on the cube's edges and corners.
		dir := mgl64.Vec3{2*random.Float64() - 1, 2*random.Float64() - 1, 2*random.Float64() - 1}
		for i := range [...]int{0, 0, 2, 3}[view%4] {
			axis := (view/4 + i) % 3
			dir[axis] = math.Copysign(1, dir[axis])
		}
		latitude, longitude := planet.Degrees(dir)
		height := 2 * math.Pow(1e6, math.Sqrt(random.Float64()))
		pitch = max(-89, -mgl64.RadToDeg(math.Acos(planet.Radius/(planet.Radius+height)))-10-30*random.Float64())
		facing := land.HeadingQuat(360 * random.Float32()).Mul(mgl32.QuatRotate(float32(mgl64.DegToRad(pitch)), mgl32.Vec3{1, 0, 0}))
		return messages.Aim{
			Position: land.Position{Rotation: facing}, Clearance: float32(height),
			Planet: &messages.PlanetPlace{Latitude: latitude, Longitude: longitude, Altitude: height},
		}
	}
	window, err := opengl.Open(opengl.Options{Width: 320, Height: 180})
	if err != nil {
		t.Fatal(err)
	}
	defer window.Close()
	options := render.DefaultOptions()
	options.Start, options.Quality, options.Classic, options.Still, options.Unpaced = aim(0), render.Medium, true, true, true
	viewer := render.NewViewer(render.Config{Window: window, Device: airless{sentinel{window.Device()}}, Options: options, Budgets: actors.DefaultBudgets()})

	spans := keptSpans{tracetest.NewInMemoryExporter()}
	traces, err := telemetry.Start(telemetry.Config{Exporter: spans})
	if err != nil {
		t.Fatal(err)
	}
	var app *actors.App
	var last mgl64.Vec3
	view, pixels := 0, 0
	app = actors.Start(actors.Config{Log: slog.New(slog.DiscardHandler), Dats: demoDats(t), Telemetry: traces, Viewer: viewer, OnFrame: func(r *render.Report) {
		viewer.Handle(messages.TakePicture{}, nil)
		still := r.Place == last
		last = r.Place
		if r.Fade || r.Picture == nil || view > views {
			return
		}
		// Each view is flown to with no fade, so the frames before it settles have every mix of levels.
		// Until the ground underfoot is in, the eye may be inside a coarser mesh.
		if count, ground := holes(r.Picture, r.Place, pitch); r.Settled || !r.Void && planet.Altitude(r.Place) > 10_000 {
			pixels += ground
			if count > 0 || r.Void {
				t.Errorf("view %d, %.0f m over %s, settled: %v: %d pixels show no ground; counted as void: %v", view, planet.Altitude(r.Place), planet.Words(r.Place), r.Settled, count, r.Void)
			}
		}
		if r.Settled && still {
			if view++; view > views {
				app.Send(messages.App, messages.Quit{})
			}
			viewer.Handle(aim(view), nil)
		}
	}})
	if err := app.Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	traces.Shutdown()
	stages := spans.stages()
	for _, stage := range []string{"patch/generation", "patch/erosion", "field/erosion", "contact/generation"} {
		if stages[stage] == 0 {
			t.Errorf("no trace has the stage %s", stage)
		}
	}
	if pixels < views*320*180/4 {
		t.Errorf("only %d pixels of ground were looked at", pixels)
	}
}
