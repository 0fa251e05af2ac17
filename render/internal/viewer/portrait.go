package viewer

import (
	"acdream/internal/ui/canvas"
	"acdream/render/internal/gpu"
	"acdream/render/internal/scene"
)

// portraitFineness is how many pixels are drawn each way for one that is shown, to smooth the edges.
const portraitFineness = 2

// listPortrait adds the player's figure to a frame if a window has left room for
// it, and returns how many draws that adds.
func listPortrait(list *gpu.List, portrait *scene.Portrait, from *scene.Scene, ui *canvas.Canvas) (draws int) {
	list.Inset = nil
	area, degrees, after := ui.WantedPortrait()
	if area.Empty() || from == nil {
		return 0
	}
	target := gpu.Target{Width: portraitFineness * area.Dx(), Height: portraitFineness * area.Dy(), Scale: 1, Trilinear: list.Target.Trilinear}
	if list.Inset = portrait.List(from, target, degrees); list.Inset == nil {
		return 0
	}
	list.InsetArea = area
	list.InsetAfter = after
	return len(list.Inset.Steps) + 1 // and its copy to the window
}
