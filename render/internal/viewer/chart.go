package viewer

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
	"acdream/internal/ui/input"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/worldmap"
	"acdream/messages"
)

const (
	// chartClearance is how high above the ground a click puts a flying camera.
	chartClearance = 40
	townSnapPt     = 6
)

var chartBackground = mgl32.Vec3{0.04, 0.05, 0.08}

func (v *Viewer) chart() worldmap.Sheet {
	return worldmap.Fit(v.list.Target.Width, v.list.Target.Height)
}

func (v *Viewer) toggleChart() {
	if !v.hud.chart && (v.scene == nil || !v.scene.HasFar()) {
		v.hud.notice("There is no map in a dungeon, or with far terrain off.")
		return
	}
	v.hud.chart = !v.hud.chart
}

func (v *Viewer) clickChart() {
	p, onMap := v.hud.towns.Destination(v.chart(), v.pointer(), townSnapPt*v.atlas.Scale)
	if !onMap || v.Live {
		return
	}
	v.hud.chart = false
	if v.world.following() {
		v.send(messages.World, messages.Place{Position: p})
		return
	}
	pitch := v.camera.Pitch
	p.Rotation = land.HeadingQuat(v.camera.Heading)
	v.aim(messages.Aim{Position: p, Clearance: chartClearance, Jump: true})
	v.camera.Pitch = pitch
}

func (v *Viewer) drawChart() {
	v.hud.towns.Draw(&v.hud.canvas, worldmap.View{
		Here: v.camera.Position(), Pointer: v.pointer(), CloseKey: input.Key(v.Options.Keys.Hint(keymap.ShowMap)), Travel: !v.Live,
	})
}
