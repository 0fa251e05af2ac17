// Package hud is what a player in the world sees over it, the chat apart:
// vitals, radar, names, the selection, and the server's reports and questions.
package hud

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/game"
	"acdream/internal/protocol/msg"
	"acdream/internal/ui/camera"
	"acdream/internal/ui/input"
	"acdream/internal/ui/widget"
	"acdream/messages/play"
)

// In points.
const (
	// ColumnPt is the width that the panels always keep at the right.
	ColumnPt = 128
	gapPt    = 6
	// A window narrower than widePt has no room for vitals between the corners.
	widePt = 770
	// helpSparePt more is needed beside the list of keys.
	helpSparePt = 140
)

// Frame is what the panels show.
type Frame struct {
	*game.Snapshot
	Now    time.Time
	Camera camera.Camera
	// Clip takes a point in the camera's landblock to clip space.
	Clip mgl32.Mat4
	// UseKey and ExamineKey are named beside the selection.
	UseKey, ExamineKey input.Key
	// NoRadar leaves the top right corner to the list of keys.
	NoRadar bool
}

// Answer is what the player has said to a prompt. Its Prompt is 0 if nothing.
type Answer struct {
	Prompt uint64
	Yes    bool
}

// Panels is the state of them all.
type Panels struct {
	// Selected is what the player has picked out, or 0.
	Selected msg.GUID

	kit    *widget.Kit
	sight  sight
	names  []name
	parts  []part
	radar  radar
	flash  flash
	report struct {
		shown, closed *play.Examination
		text          text
		scroll        widget.Scroll
	}
	prompt struct {
		shown, answered uint64
		text            text
		scroll          widget.Scroll
	}
	digits []byte
}

// New returns panels that draw with a kit.
func New(kit *widget.Kit) *Panels {
	return &Panels{kit: kit, sight: sight{verdicts: map[msg.GUID]verdict{}}}
}

// Draw draws what only shows, and takes no input. It is called once a frame.
func (p *Panels) Draw(f *Frame) {
	c := p.kit.Canvas
	if f.Find(p.Selected) == nil {
		p.Selected = 0
	}
	p.drawNames(f, p.drawBrackets(f))
	p.drawJump(f.JumpCharge)

	screen := p.kit.Area(c.SafeArea())
	column, middle := screen.Right(ColumnPt), p.kit.Area(c.SafeArea()).Center(vitalsPt, c.Screen().Dy())
	if !f.NoRadar {
		p.drawRadar(&column, f)
	}
	switch width := c.Screen().Dx(); {
	case f.NoRadar && width < c.Px(widePt+helpSparePt):
		return
	case width < c.Px(widePt):
		middle = column
	}
	p.drawVitals(&middle, &f.Vitals)
	p.drawSelection(&middle, f)
}

// Layout lays out what takes input, and the notice over it.
func (p *Panels) Layout(f *Frame) Answer {
	var answer Answer
	if p.prompting(f.Snapshot) {
		answer = p.layoutPrompt(&f.Prompt)
	} else {
		p.layoutReport(f.Examined)
	}
	p.drawFlash(f)
	return answer
}

// Dismiss closes the foremost thing that is open, and reports whether there was
// one. A question that is dismissed is declined.
func (p *Panels) Dismiss(s *game.Snapshot) (Answer, bool) {
	switch {
	case p.prompting(s):
		return p.answer(&s.Prompt, false), true
	case s.Examined != nil && s.Examined != p.report.closed:
		p.report.closed = s.Examined
	case p.Selected != 0:
		p.Selected = 0
	default:
		return Answer{}, false
	}
	return Answer{}, true
}
