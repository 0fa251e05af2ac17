package screens

import (
	"image"
	"testing"
	"time"

	"acdream/internal/game/chargen"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
)

func (p *player) areaOf(control string) image.Rectangle {
	p.t.Helper()
	p.tabTo(control)
	p.frame()
	return p.kit.FocusedArea()
}

func (p *player) click(at image.Point) {
	for _, kind := range []input.Kind{input.Press, input.Release} {
		p.Offer(input.Event{Kind: kind, Key: input.MouseLeft, X: float32(at.X), Y: float32(at.Y)}, time.Now())
	}
	p.frame()
}

// painted returns the bounds of all that was drawn in a colour.
func (p *player) painted(color canvas.Color) (bounds image.Rectangle) {
	for _, v := range p.canvas.Vertices() {
		if v.Color == color {
			bounds = bounds.Union(image.Rect(int(v.X), int(v.Y), int(v.X)+1, int(v.Y)+1))
		}
	}
	return bounds
}

func TestAColourIsPickedByItsSwatch(t *testing.T) {
	p := creating(t)
	p.create.tab = faceTab
	p.frame()
	colors := chargen.Swatches(p.create.tables, p.create.choice, chargen.HairColor)
	last := colors[len(colors)-1]
	swatch := p.painted(canvas.Color{last.R, last.G, last.B, last.A})
	p.click(swatch.Min.Add(swatch.Max).Div(2))
	if got := p.create.choice.Picks[chargen.HairColor]; got != len(colors)-1 || got == 0 {
		t.Errorf("a click at %v picked %d of %d", swatch, got, len(colors))
	}
	p.press(input.Right)
	if got := p.create.choice.Picks[chargen.HairColor]; got != 0 {
		t.Errorf("Right from the last picked %d", got)
	}
}

func TestAnErrorMovesNoRow(t *testing.T) {
	p := creating(t)
	before := p.areaOf("Sex")
	p.push("Create")
	p.wantWords(p.create.fault, "name")
	if after := p.areaOf("Sex"); after != before || after.Empty() || p.painted(canvas.Alarm).Empty() {
		t.Errorf("the row was at %v and is at %v, with the error at %v", before, after, p.painted(canvas.Alarm))
	}
}

func TestUnspentCreditsNeedConfirming(t *testing.T) {
	p := creating(t)
	p.create.choice.Attributes[chargen.Strength] -= 7
	p.fill("Name", "Mira")
	p.press(input.Enter)
	p.wantWords(p.create.unspent, "Attribute credits left: 7.")
	p.press(input.Enter)
	if p.create.unspent != "" || len(sent[CreateCharacter](p)) != 0 {
		t.Fatal("a stray Enter did not go back")
	}
	p.push("Create", "Create anyway")
	if len(sent[CreateCharacter](p)) != 1 {
		t.Errorf("sent %+v", p.sent)
	}
}
