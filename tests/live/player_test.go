package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
	"acdream/messages/play"
)

const (
	// patience is how long anything is waited for.
	patience = time.Minute
	glance   = 50 * time.Millisecond
)

// poll reports whether a test comes to pass.
func poll(passes func() bool) bool {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(glance) {
		if passes() {
			return true
		}
	}
	return false
}

// try carries out a command, and returns its result.
func (p *player) try(c play.Command) error {
	ctx, cancel := context.WithTimeout(context.Background(), 2*patience)
	defer cancel()
	err := p.app.Player(0).Do(ctx, c)
	if err != nil {
		p.record.mu.Lock()
		defer p.record.mu.Unlock()
		p.record.refusals = append(p.record.refusals, err.Error())
	}
	return err
}

// do carries out a command that must be done.
func (p *player) do(c play.Command) {
	p.t.Helper()
	if err := p.try(c); err != nil {
		p.t.Fatalf("%s: %#v: %v%s", p.name, c, err, p.lastLines())
	}
}

// refused tries a command that must be refused, and returns the words.
func (p *player) refused(c play.Command) string {
	p.t.Helper()
	var refusal play.Refusal
	if err := p.try(c); !errors.As(err, &refusal) {
		p.t.Fatalf("%s: %#v ended as %v, want a refusal", p.name, c, err)
	}
	return string(refusal)
}

// types enters a line in the chat, such as a staff command. It does not wait for the server.
func (p *player) types(format string, arguments ...any) {
	p.t.Helper()
	p.do(play.Type{Line: fmt.Sprintf(format, arguments...)})
}

func (p *player) view() play.Views {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	views, err := p.app.Player(0).View(ctx)
	if err != nil {
		p.t.Fatalf("%s sees nothing: %v", p.name, err)
	}
	return views
}

// until returns the first views that pass a test.
func (p *player) until(what string, passes func(play.Views) bool) (views play.Views) {
	p.t.Helper()
	passed := poll(func() bool {
		views = p.view()
		return passes(views)
	})
	if !passed {
		p.t.Fatalf("%s waited in vain for %s, at %+v%s", p.name, what, views.Objects.Player.Position, p.lastLines())
	}
	return views
}

func (p *player) lastLines() (text string) {
	heard := events[play.Heard](p)
	for _, e := range heard[max(len(heard)-8, 0):] {
		text += "\n\t" + e.Line.String()
	}
	return text
}

// hears waits for a chat line that holds some text. No line counts twice.
func (p *player) hears(text string) (line play.Line) {
	p.t.Helper()
	p.until(fmt.Sprintf("%q", text), func(v play.Views) bool {
		i := slices.IndexFunc(v.Chat.Lines, func(l play.Line) bool { return !p.used[l.Number] && strings.Contains(l.String(), text) })
		if i >= 0 {
			line = v.Chat.Lines[i]
		}
		return i >= 0
	})
	p.used[line.Number] = true
	return line
}

// sync returns once the server has answered all that was sent before.
func (p *player) sync() {
	p.t.Helper()
	word := "nosuch" + someLetters()
	p.types("@%s", word)
	p.hears(word)
}

// find waits for an object whose name holds some text, and returns the nearest.
func (p *player) find(name string) play.Object {
	p.t.Helper()
	return p.findWhere(name, func(o play.Object) bool { return strings.Contains(o.Name, name) })
}

func (p *player) findWhere(what string, fits func(play.Object) bool) play.Object {
	p.t.Helper()
	var found []play.Object
	p.until(what, func(v play.Views) bool {
		found = slices.DeleteFunc(slices.Clone(v.Objects.Others), func(o play.Object) bool { return !fits(o) })
		return len(found) > 0
	})
	return slices.MinFunc(found, func(a, b play.Object) int { return cmp.Compare(a.Distance, b.Distance) })
}

// spawn has the server make a thing of a class in front of the player, and returns it.
func (p *player) spawn(class uint32) play.Object {
	p.t.Helper()
	p.sync()
	before := p.view().Objects
	p.types("@create %d", class)
	return p.findWhere(fmt.Sprint("a thing of class ", class), func(o play.Object) bool {
		return o.Class == class && before.Find(o.GUID) == nil && o.Distance < 10 // a distant one may be described late
	})
}

func (p *player) position() play.Position {
	p.t.Helper()
	return p.view().Objects.Player.Position
}

// travels does something that leads through portal space, and returns where it ends.
func (p *player) travels(setOut func()) play.Position {
	p.t.Helper()
	p.view()
	time.Sleep(glance) // for the record to catch up
	before := len(events[play.Arrived](p))
	setOut()
	p.until("the far side of portal space", func(play.Views) bool { return len(events[play.Arrived](p)) > before })
	return p.position()
}

// teleport goes to a place by a staff command.
func (p *player) teleport(to play.Position) {
	p.t.Helper()
	p.travels(func() { p.types("@teleloc %v", placeOf(to)) })
}

// runTo runs in a straight line, and stops about a metre from a place.
func (p *player) runTo(to play.Position) {
	p.t.Helper()
	p.do(play.Face{Heading: land.HeadingOf(way(p.position(), to))})
	p.do(play.Move{Forward: 1})
	p.until("the end of a run", func(v play.Views) bool { return way(v.Objects.Player.Position, to).Vec2().Len() < 1 })
	p.do(play.Move{})
}

func placeOf(p play.Position) land.Position {
	return land.Position{Cell: p.Cell, Origin: mgl32.Vec3{p.X, p.Y, p.Z}, Rotation: land.HeadingQuat(p.Heading)}
}

// way returns the metres east, north and up from one place to another.
func way(from, to play.Position) mgl32.Vec3 {
	start := placeOf(from)
	return placeOf(to).OriginFrom(start.Block()).Sub(start.Origin)
}

// beside returns a place some metres east and north of another, that faces it.
func beside(p play.Position, east, north float32) play.Position {
	at := placeOf(p)
	at.Origin = at.Origin.Add(mgl32.Vec3{east, north, 0})
	at, _ = at.Normalize()
	return play.Position{Cell: at.Cell, X: at.Origin.X(), Y: at.Origin.Y(), Z: at.Origin.Z(), Heading: land.HeadingOf(mgl32.Vec3{-east, -north, 0})}
}
