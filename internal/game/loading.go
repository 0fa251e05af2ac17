package game

import (
	"acdream/internal/asset/model"
	"acdream/internal/asset/tables"
	"acdream/internal/game/feature"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
)

// followed is where streaming was last asked to load.
type followed struct {
	cell    uint32
	arrival uint64 // a new one asks again, so that its loads are under its own trace
	lost    bool   // the request may not have got there
}

// follow asks for new surroundings when the player has changed cell.
func (w *World) follow() {
	var at land.Position
	if player := w.objects.Player(); player != nil {
		at = player.At
	}
	last := w.followed
	w.followed = followed{cell: at.Cell, arrival: w.motion.Arrival()}
	if w.followed == last {
		return
	}
	if w.config.Dats {
		w.env.out.Follow = new(at)
	}
	if w.env.InWorld() {
		w.objects.SweepRooms()
	}
	if at.Block() != (land.Position{Cell: last.cell}).Block() {
		w.sweep()
	}
}

// sweep leaves the last picture alone while the link is down.
func (w *World) sweep() {
	if !w.config.Live || w.env.InWorld() {
		w.objects.Sweep()
	}
}

// Surround replaces the landblocks round a centre. If they are complete, any
// that is not among them does not exist or cannot be loaded.
func (w *World) Surround(centre land.Block, sets physics.Scene, complete bool) {
	w.dirty = true
	w.figures.Surround(centre, sets, complete)
	w.sweep()
}

// Dress takes the model that was asked for under a look's key, or why there is none.
func (w *World) Dress(key uint64, m *model.Model, err error) {
	w.dirty = true
	w.figures.Dress(key, m, err)
}

// SetTables takes the data files' tables, and why any of them cannot be read.
func (w *World) SetTables(t *tables.Tables, err error) {
	w.dirty = true
	if err != nil {
		feature.Warn(&w.env, "Some spells, skills or titles cannot be shown: "+err.Error())
	}
	for _, f := range w.features {
		if reader, ok := f.(feature.Reader); ok {
			reader.Read(t)
		}
	}
}

// AskAgain repeats every request to the loader, whose answers may have been lost.
func (w *World) AskAgain() {
	w.dirty = true
	w.followed.lost = true
	w.figures.AskAgain()
}

// Arrived tells that a snapshot's destination is on screen, with the player in it.
func (w *World) Arrived(arrival uint64) { w.motion.Arrived(arrival) }
