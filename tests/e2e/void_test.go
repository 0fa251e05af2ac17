//go:build cgo

package e2e

import (
	"image"
	"log/slog"
	"runtime"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/actors"
	"acdream/internal/demo/places"
	"acdream/internal/outdoors/land"
	"acdream/messages"
	"acdream/render"
	"acdream/render/opengl"
)

// sentinel is the real device, clearing to magenta, which no ground is.
type sentinel struct{ render.Device }

func (s sentinel) Begin(list *render.List) {
	list.Clear = mgl32.Vec3{1, 0, 1}
	s.Device.Begin(list)
}

func showsVoid(picture *image.RGBA) bool {
	for pixel := range slices.Chunk(picture.Pix, 4) {
		if [3]byte(pixel) == [3]byte{255, 0, 255} {
			return true
		}
	}
	return false
}

// hop looks down from a height, so that every pixel is ground, and keeps moving
// to where nothing is loaded, with no fade. It returns how many frames were
// counted as void, and how many showed it.
func hop(t *testing.T, off render.Switches, height, pitch float32) (counted, shown int) {
	const hops = 8
	aim := func(hop int) messages.Aim {
		down := land.HeadingQuat(float32(50 * hop)).Mul(mgl32.QuatRotate(mgl32.DegToRad(pitch), mgl32.Vec3{1, 0, 0}))
		from := places.HoltburgBlock + land.Block(7*hop)
		return messages.Aim{Position: land.Position{Cell: from.Cell(1), Origin: mgl32.Vec3{96, 96, 0}, Rotation: down}, Clearance: height}
	}
	window, err := opengl.Open(opengl.Options{Width: 320, Height: 180})
	if err != nil {
		t.Fatal(err)
	}
	defer window.Close()
	options := render.DefaultOptions()
	options.Start = aim(0)
	options.Disabled = off
	options.Quality = render.Medium
	options.Still = true
	options.Unpaced = true

	var app *actors.App
	hopped := 0
	app = actors.Start(actors.Config{
		Log: slog.New(slog.DiscardHandler), Dats: demoDats(t),
		Viewer: render.NewViewer(render.Config{Window: window, Device: sentinel{window.Device()}, Options: options, Budgets: actors.DefaultBudgets()}),
		OnFrame: func(r *render.Report) {
			app.Send(messages.Render, messages.TakePicture{})
			if r.Fade {
				return
			}
			if r.Void {
				counted++
			}
			if showsVoid(r.Picture) {
				shown++
				if !r.Void {
					t.Errorf("frame %d at %v shows a void that is not counted", r.Number, r.Camera)
				}
			}
			if r.Settled && r.Void {
				t.Errorf("frame %d at %v is settled, and counted as void", r.Number, r.Camera)
			}
			if r.Settled {
				hopped++
				if hopped > hops {
					app.Send(messages.App, messages.Quit{})
				}
				app.Send(messages.Render, aim(min(hopped, hops)))
			}
		},
	})
	if err := app.Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	return counted, shown
}

func TestTheCountOfVoidFramesAgreesWithThePixels(t *testing.T) {
	t.Setenv("DISPLAY", newMachine(t).withDisplay().display)
	runtime.LockOSThread() // X11, unlike macOS, takes any one thread
	defer runtime.UnlockOSThread()

	if counted, shown := hop(t, render.Far, 60, -89); shown == 0 {
		t.Errorf("with no far terrain no frame showed a void, and %d were counted", counted)
	}
	// From this high the view has several levels of tiles, and any crack between them would show.
	if counted, shown := hop(t, 0, 900, -36); counted+shown > 0 {
		t.Errorf("with far terrain %d frames showed a void, and %d were counted", shown, counted)
	}
}
