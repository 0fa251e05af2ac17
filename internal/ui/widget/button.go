package widget

import (
	"image"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
)

// Button reports whether it has just been pressed.
func (k *Kit) Button(a Area, label string) bool { return k.NamedButton(a, label, label) }

// NamedButton is a Button whose label may change.
func (k *Kit) NamedButton(a Area, name, label string) bool {
	return k.button(a, name, label, canvas.Body, raised, lit)
}

// Primary is the Button that a player most likely wants.
func (k *Kit) Primary(a Area, label string) bool {
	if k.disabled {
		return k.Button(a, label)
	}
	return k.button(a, label, label, canvas.Style{Font: canvas.Bold, Color: canvas.Night}, canvas.Gold, paleGold)
}

func (k *Kit) button(a Area, name, label string, text canvas.Style, fill, hovered canvas.Color) bool {
	s := k.Control(a, name)
	k.drawButton(a, s, fill, hovered)
	k.Centered(a.PadSides(4), text, label)
	return k.activated(s)
}

func (k *Kit) drawButton(a Area, s State, fill, hovered canvas.Color) {
	if s.Hover && !s.Held {
		fill = hovered
	}
	k.Canvas.Gloss(a.Pad(1).Rectangle, k.shade(fill))
	k.Canvas.Outline(a.Rectangle, k.shade(canvas.Bronze))
	k.ring(a, s)
}

// SymbolButton is a Button that bears a symbol or, with none, the start of its
// name. It is lit while what it stands for is on.
func (k *Kit) SymbolButton(a Area, name string, symbol canvas.Symbol, on bool) bool {
	s := k.Control(a, name)
	ink := paleGold
	if on {
		ink = canvas.Night
		k.drawButton(a, s, canvas.Gold, paleGold)
	} else {
		k.drawButton(a, s, raised, lit)
	}
	if symbol == canvas.NoSymbol {
		k.Centered(a, canvas.Style{Font: canvas.Caps, Color: ink}, name[:k.Canvas.Fit(canvas.Caps, name, a.Pad(3).Dx())])
	} else {
		k.Canvas.Symbol(a.Rectangle, symbol, k.shade(ink))
	}
	return k.activated(s)
}

// Toggle is a switch with its label after it. It reports whether it changed *on.
func (k *Kit) Toggle(a Area, label string, on *bool) bool {
	s := k.Control(a, label)
	changed := k.activated(s)
	*on = *on != changed
	k.ring(a, s)
	track := a.Left(34).Center(34, 18)
	fill, knob := raised, track.Pad(2)
	if *on {
		fill = canvas.Gold
		knob.Min.X = knob.Max.X - knob.Dy()
	} else {
		knob.Max.X = knob.Min.X + knob.Dy()
	}
	if s.Hover && !*on {
		fill = lit
	}
	k.Canvas.Pill(track.Rectangle, k.shade(fill))
	k.Canvas.Pill(knob.Rectangle, k.shade(canvas.Ink))
	k.Label(a, canvas.Body, label)
	return changed
}

// Choice steps *i round the options, and reports whether it did.
func (k *Kit) Choice(a Area, name string, i *int, options []string) bool {
	if len(options) == 0 {
		return false
	}
	s := k.Control(a, name)
	k.Well(a)
	k.ring(a, s)
	back := a.Left(RowPt)
	forth, onBack := a.Right(RowPt), k.pointer.X < back.Max.X
	step := k.nudge(s)
	if s.Clicked || s.Focused && k.Pressed(input.Space) {
		step = 1
		if s.Clicked && onBack {
			step = -1
		}
	}
	*i = (min(max(*i, 0), len(options)-1) + step + len(options)) % len(options)
	k.arrow(back, "‹", s.Hover && onBack)
	k.arrow(forth, "›", s.Hover && !onBack)
	k.Centered(a, canvas.Body, options[*i])
	return step != 0
}

func (k *Kit) arrow(a Area, glyph string, hovered bool) {
	if hovered {
		k.Canvas.Panel(a.Pad(3).Rectangle, raised)
	}
	a.Bottom(4) // these glyphs sit low
	k.Centered(a, canvas.Style{Font: canvas.Title, Color: canvas.Gold}, glyph)
}

// Tabs shows all the options side by side, and reports whether it changed *i.
func (k *Kit) Tabs(a Area, name string, i *int, options []string) bool {
	s, was := k.Control(a, name), *i
	k.ring(a, s)
	*i = min(max(*i+k.nudge(s), 0), len(options)-1)
	rule := a
	k.Canvas.Rect(rule.Bottom(1).Rectangle, canvas.Etching)
	for n, option := range options {
		tab, style := a.Column(n, len(options)), canvas.Aside
		if s.Presses > 0 && k.over(tab) {
			*i = n
		}
		if s.Hover && k.over(tab) {
			style = canvas.Body
		}
		if underline := tab.Bottom(2); n == *i {
			k.Canvas.Gloss(tab.Rectangle, canvas.Faded(raised, 0.7))
			style = canvas.Heading
			k.Canvas.Rect(underline.Rectangle, canvas.Gold)
		}
		k.Centered(tab, style, option)
	}
	return *i != was
}

// Slider sets *value from least to most in steps, and reports whether it changed it.
func (k *Kit) Slider(a Area, name string, value *int, least, most, step int) bool {
	const knobPt = 16
	s := k.Control(a, name)
	was := *value
	track := a.PadSides(knobPt / 2)
	to, span := *value+step*k.nudge(s), max(most-least, 1)
	if s.Held && track.Dx() > 0 {
		to = least + ((k.pointer.X-track.Min.X)*span/track.Dx()+step/2)/step*step
	}
	if to != was {
		*value = min(max(to, least), most)
	}
	fraction := min(max(float32(*value-least)/float32(span), 0), 1)
	k.ring(a, s)
	k.Canvas.Meter(track.centerPx(track.Dx(), k.Canvas.Px(4)).Rectangle, fraction, k.shade(canvas.Gold), canvas.Etching)
	knob, color := a.Left(knobPt).Center(knobPt, knobPt), canvas.Gold
	if s.Hover || s.Held {
		color = paleGold
	}
	k.Canvas.Pill(knob.Add(image.Pt(int(fraction*float32(track.Dx())), 0)), k.shade(color))
	return *value != was
}

// MenuRow is a Button that shows only its label until it is hovered.
func (k *Kit) MenuRow(a Area, label string) bool {
	s := k.Control(a, label)
	if s.Hover || s.Focused && k.keyboard {
		k.Canvas.Panel(a.Rectangle, selection)
	}
	k.Label(a.PadSides(GapPt), canvas.Body, label)
	return k.activated(s)
}
