package waypoint

import (
	"slices"

	"acdream/internal/game/object"
	"acdream/internal/outdoors/land"
	"acdream/messages/play"
)

const (
	// Past these, the one that was seen longest ago is forgotten.
	maxLandmarks, maxLandblocks = 512, 64
	// A landmark that a server takes away within sightM of the player is gone, as a summoned portal soon is.
	sightM = 50
)

type landmark struct {
	name string
	kind play.Kind
	at   land.Position
}

// find goes by name and place, as a server may make a thing anew under another GUID.
func (w *Waypoints) find(o *object.Object) int {
	return slices.IndexFunc(w.landmarks, func(l landmark) bool { return l.name == o.Name && object.Way(l.at, o.At).Len() < nearM })
}

func isLandmark(o *object.Object) bool {
	return o.Kind() == play.KindPortal || o.Kind() == play.KindLifestone
}

func (w *Waypoints) remember(o *object.Object) {
	if !isLandmark(o) || o.Where != object.Standing || o.Blip() == play.NoBlip || w.find(o) >= 0 {
		return
	}
	if len(w.landmarks) == maxLandmarks {
		w.landmarks = slices.Delete(w.landmarks, 0, 1)
	}
	w.landmarks = append(w.landmarks, landmark{o.Name, o.Kind(), o.At})
	w.view = nil
}

func (w *Waypoints) forgetIfGone(o *object.Object) {
	player := w.objects.Player()
	if !isLandmark(o) || !w.env.InWorld() || player == nil || !o.InView() || o.MetresFrom(player) > sightM {
		return
	}
	if i := w.find(o); i >= 0 {
		w.landmarks = slices.Delete(w.landmarks, i, i+1)
		w.view = nil
	}
}

// explored is the rooms that the player has been in.
type explored struct {
	cell   uint32     // where the player was last
	blocks [][]uint32 // each one's cells in order; the latest last
}

func blockOf(cell uint32) land.Block { return land.Position{Cell: cell}.Block() }

// enter notes where the player is, and reports whether that changes what here returns.
func (e *explored) enter(at land.Position) (changed bool) {
	if at.Cell == e.cell {
		return false
	}
	before := e.here()
	e.cell = at.Cell
	cells := e.here()
	if i, known := slices.BinarySearch(cells, at.Cell); !known && at.Indoors() {
		e.blocks = slices.DeleteFunc(e.blocks, e.isHere)
		e.blocks = slices.Delete(e.blocks, 0, max(0, len(e.blocks)+1-maxLandblocks))
		cells = slices.Insert(slices.Clone(cells), i, at.Cell) // a view may have the old one
		e.blocks = append(e.blocks, cells)
	}
	return !slices.Equal(before, cells)
}

func (e *explored) isHere(cells []uint32) bool { return blockOf(cells[0]) == blockOf(e.cell) }

// here returns the rooms of the player's landblock. They never change.
func (e *explored) here() []uint32 {
	if i := slices.IndexFunc(e.blocks, e.isHere); i >= 0 {
		return e.blocks[i]
	}
	return nil
}
