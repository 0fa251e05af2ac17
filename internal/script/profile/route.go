package profile

import (
	"fmt"
	"math"
	"strings"

	"acdream/internal/outdoors/land"
	"acdream/messages/play"
)

const (
	navFamily  = "uTank2 NAV"
	navHeading = navFamily + " 1.2"
)

// Route is a list of things to do, mostly places to go to.
type Route struct {
	Kind        string // circular, linear (there and back), once or follow
	Waypoints   []Waypoint
	Unsupported []string
}

// Waypoint is one step of a route.
type Waypoint struct {
	// Kind is point, use, cast, pause, chat, jump or follow; or else unsupported.
	Kind     string
	Position play.Position // of a point, or of the thing to use if that is known
	GUID     play.GUID     // of the thing to use or follow, on the server where the route was made
	Name     string        // of that thing
	Spell    uint32
	Text     string  // to type
	Seconds  float64 // to pause, or to charge a jump
	Heading  float64 // of a jump
	Walk     bool    // in a jump
}

// ReadRoute reads a .nav file.
func ReadRoute(text []byte) (Route, error) {
	l := newLines(text)
	if heading := l.word("the heading"); heading != navHeading {
		l.fail("a route begins with %q, not %.40q", navHeading, heading)
	}
	kind := l.whole("the kind of route")
	r := Route{Kind: map[int64]string{1: "circular", 2: "linear", 3: "follow", 4: "once"}[kind], Unsupported: []string{}}
	switch r.Kind {
	case "":
		l.fail("there is no kind of route numbered %d", kind)
	case "follow":
		r.Waypoints = []Waypoint{{Kind: "follow", Name: l.text("a name"), GUID: l.guid()}}
	default:
		for i := range l.count("the number of waypoints") {
			line := l.read + 1
			w, why := l.waypoint()
			if why != "" {
				w.Kind = "unsupported"
				r.Unsupported = append(r.Unsupported, fmt.Sprintf("waypoint %d (line %d): %s", i+1, line, why))
			}
			r.Waypoints = append(r.Waypoints, w)
		}
	}
	if l.rest() != "" {
		l.fail("the file goes on after its %d waypoints", len(r.Waypoints))
	}
	return r, l.err
}

// waypoint reads one, and says why it cannot be followed if it cannot.
func (l *lines) waypoint() (w Waypoint, why string) {
	const point, oldPortal, recall, pause, chat, vendor, portal, talk, checkpoint, jump = 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
	kind := l.whole("the kind of waypoint")
	if kind < point || kind > jump {
		l.fail("there is no kind of waypoint numbered %d, so what follows cannot be read", kind)
	}
	at, onMap := l.position()
	l.text("a zero")
	switch kind {
	case point, checkpoint:
		w = Waypoint{Kind: "point", Position: at}
		if !onMap {
			why = "it is off the map"
		}
	case oldPortal:
		w = Waypoint{Kind: "use", GUID: l.guid(), Position: at}
	case recall:
		w = Waypoint{Kind: "cast", Spell: uint32(l.whole("a spell"))}
	case pause:
		w = Waypoint{Kind: "pause", Seconds: max(l.number("a pause"), 0) / 1000}
	case chat:
		w = Waypoint{Kind: "chat", Text: l.text("a line of chat")}
		why = pluginCommand(w.Text)
	case vendor:
		w = Waypoint{Kind: "use", GUID: l.guid(), Name: l.text("a name"), Position: at}
	case portal, talk:
		w = Waypoint{Kind: "use", Name: l.text("a name")}
		l.whole("a class of object")
		l.text("True")
		w.Position, _ = l.position()
	case jump:
		w, why = l.jump()
	}
	return w, why
}

func (l *lines) guid() play.GUID { return play.GUID(l.whole("an object's number")) }

// position reads map coordinates and a height, all in units of 240 m.
func (l *lines) position() (play.Position, bool) {
	const unitM, middle = 240, 101.95
	east := (l.number("a coordinate") + middle) * unitM
	north := (l.number("a coordinate") + middle) * unitM
	up := l.number("a height") * unitM
	// A dungeon at the map's edge reaches past it, so the point is measured from the nearest landblock.
	index := func(metres float64) int { return int(min(max(metres/land.BlockSize, 0), 254)) }
	block, _ := land.BlockAt(index(east), index(north))
	p := play.Position{X: float32(east - float64(block.X())*land.BlockSize), Y: float32(north - float64(block.Y())*land.BlockSize), Z: float32(up)}
	p.Cell = block.OutdoorCell(p.X, p.Y)
	const farthestM = 2000
	return p, max(math.Abs(float64(p.X)), math.Abs(float64(p.Y)), math.Abs(up)) < farthestM
}

func (l *lines) jump() (w Waypoint, why string) {
	w = Waypoint{Kind: "jump", Heading: l.number("a heading"), Walk: strings.EqualFold(l.word("True or False"), "true")}
	milliseconds := l.number("a jump's charge")
	w.Seconds = min(max(math.Floor(milliseconds), 0), 1000) / 1000
	// The fifth decimal is the direction: 3, or nothing, is forwards.
	if direction := math.Mod(math.Round(milliseconds*1e5), 10); direction == 4 || direction == 5 {
		why = "it is a jump to the side"
	}
	return w, why
}

// pluginCommand says why a line is not for the game, if it is for one of the usual plug-ins.
func pluginCommand(line string) string {
	verb, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(line)), " ")
	switch verb {
	case "/vt", "/mt", "/ub", "/vi", "/vtfr":
		return fmt.Sprintf("%.60q is a plug-in's command", line)
	}
	return ""
}
