package viewer

import (
	"cmp"

	"acdream/internal/outdoors/planet"
	"acdream/internal/outdoors/sky"
	"acdream/internal/ui/keymap"
	"acdream/render/internal/debug"
	"acdream/telemetry"
)

// readouts is what keys switch on: the box with the position and the frame rate,
// the key help, the frame graph and the landblocks' borders.
type readouts struct {
	config  *Config
	surface *surface
	meter   *telemetry.Meter
	notices *notices

	figures, help, graph, borders bool

	panels   debug.Panels
	frames   []telemetry.Frame
	readings []telemetry.Reading

	// Words, each beside what it was last made from.
	cell      uint32
	place     string
	date      sky.Date
	dateWords string
	helpFor   helpFor
	helpRows  []keymap.HelpRow
}

type helpFor struct {
	keys         *keymap.Map
	flying, live bool
}

// obey reports whether a key's command was one of the readouts'.
func (r *readouts) obey(command keymap.Command) bool {
	switch command {
	case keymap.ShowHelp:
		r.help = !r.help
	case keymap.ShowFigures:
		r.figures = !r.figures
	case keymap.ShowGraph:
		r.graph = !r.graph
	case keymap.ShowBorders:
		r.borders = !r.borders
	default:
		return false
	}
	return true
}

func (r *readouts) begin() { r.panels.Begin(&r.surface.canvas) }

// drawCorners draws the box, the notices and the key help.
func (r *readouts) drawCorners(w *world, from *eye, date sky.Date) {
	keys := r.config.Options.Keys
	if r.figures {
		r.drawFigures(w, from, date)
	}
	r.panels.Notices(r.notices.texts)
	if key := keys.Hint(keymap.ShowHelp); !w.following() && key != "" { // on foot there is a button
		r.panels.Hint(key)
	}
	if r.help {
		r.drawHelp(helpFor{keys, !w.following(), r.config.Live})
	}
}

// drawFigures draws the box, which places the player or else the camera.
func (r *readouts) drawFigures(w *world, from *eye, date sky.Date) {
	at := from.Position()
	if w.following() {
		at = w.snapshot.Position
	}
	if at.Cell != r.cell {
		r.cell = at.Cell
		r.place = cmp.Or(at.Map(), "Indoors")
	}
	if date != r.date {
		r.date = date
		r.dateWords = date.String()
	}
	o := &r.config.Options
	box := debug.Overlay{
		Map: r.place, Date: r.dateWords, Cell: at.Cell, Local: at.Origin, Radius: o.Radius,
		HelpKey: o.Keys.Hint(keymap.ShowHelp),
	}
	if trip := &from.flight.trip; trip.Away {
		box.Map = planet.Words(trip.Place)
		box.Away, box.Local = true, [3]float32{2: float32(trip.Clearance)}
	}
	if median := r.meter.Median(); median > 0 {
		box.FPS = 1 / median.Seconds()
	}
	r.panels.Overlay(box)
}

func (r *readouts) drawHelp(wanted helpFor) {
	if wanted != r.helpFor {
		r.helpFor = wanted
		r.helpRows = wanted.keys.Help(wanted.flying, wanted.live)
	}
	r.panels.Help(r.helpRows)
}

func (r *readouts) drawGraph() {
	if r.graph {
		r.frames = r.meter.AppendRecent(r.frames[:0])
		r.readings = r.config.Telemetry.AppendReadings(r.readings[:0])
		r.panels.Graph(r.frames, r.readings)
	}
}
