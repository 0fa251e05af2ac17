// Package combat is the power bar, with its three heights, and the keys that fight.
package combat

import (
	"image"
	"math"
	"time"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// In points.
const (
	widthPt  = 250
	gaugePt  = 18
	buttonPt = 24
	gapPt    = 4
)

// A key moves the power by one of keySteps, and the mouse by one of mouseSteps.
const (
	keySteps   = 4
	mouseSteps = 20
)

var (
	fillingColor  = canvas.Color{200, 140, 40, 255}
	strikingColor = canvas.Color{200, 70, 40, 255}
)

var heights = [...]struct {
	label  string
	height play.AttackHeight
	key    keymap.Command
}{
	{"Low", play.LowAttack, keymap.AttackLow},
	{"Middle", play.MiddleAttack, keymap.AttackMiddle},
	{"High", play.HighAttack, keymap.AttackHigh},
}

type bar struct {
	fills uint64    // the latest that has been seen
	since time.Time // when it was
	tips  [len(heights)]string
	keys  *keymap.Map // that the tips are for
}

// Window returns the bar. It goes over the hotbar, so it is listed after that.
func Window() window.Window {
	b := new(bar)
	return window.Window{Name: "power bar", Kind: window.Panel, Place: place, Layout: b.layout, Obey: obey, Escape: escape}
}

func place(f *window.Frame) (widget.Area, bool) {
	a := f.SafeArea()
	for _, below := range [...]string{"buttons", "hotbar"} {
		if home := f.Home(below); !home.Empty() {
			a.Max.Y = min(a.Max.Y, home.Min.Y-f.Canvas.Px(gapPt))
		}
	}
	a.Min = a.Max.Sub(image.Pt(f.Canvas.Px(widthPt), f.Canvas.Px(gaugePt+buttonPt+3*gapPt)))
	mode := f.Views.Combat.Mode
	return a, mode == play.MeleeMode || mode == play.MissileMode
}

func (b *bar) layout(f *window.Frame, a widget.Area) {
	f.Canvas.Plate(a.Rectangle)
	defer f.Block(a)
	a = a.Pad(gapPt)
	b.gauge(f, a.Top(gaugePt))
	a.Top(gapPt)
	if b.keys != f.Keys {
		b.keys = f.Keys
		for i, h := range heights {
			b.tips[i] = f.Keys.Describe(h.key)
		}
	}
	for i, h := range heights {
		button := a.Column(i, len(heights))
		if f.Button(button, h.label) {
			f.Do(play.Attack{Height: h.height})
		}
		if h.height == f.Views.Combat.Height {
			f.Canvas.Outline(button.Rectangle, canvas.Gold)
		}
		f.Tooltip(button, b.tips[i])
	}
}

func (b *bar) gauge(f *window.Frame, a widget.Area) {
	c, now := f.Canvas, f.Views.Combat
	if now.Fills != b.fills {
		b.fills = now.Fills
		b.since = f.Now
	}
	switch now.Stage {
	case play.Filling:
		c.Gauge(a.Rectangle, min(float32(f.Now.Sub(b.since).Seconds())/now.FillSeconds, now.Power), fillingColor)
	case play.Striking:
		c.Gauge(a.Rectangle, now.Power, strikingColor)
	default:
		c.Gauge(a.Rectangle, 0, fillingColor)
	}
	mark := a.Min.X + int(now.Power*float32(a.Dx()-c.Px(3)))
	c.Rect(image.Rect(mark, a.Min.Y-c.Px(2), mark+c.Px(3), a.Max.Y+c.Px(2)), canvas.Gold)

	words := a.PadSides(2 * gapPt)
	if now.Mode == play.MissileMode {
		f.Trailing(&words, canvas.Figure, "Accuracy")
	} else {
		f.Trailing(&words, canvas.Figure, "Power")
	}
	f.Label(words, canvas.Figure, "Speed")

	if f.Control(a, "power").Held && a.Dx() > 0 {
		setPower(f, float32(f.Pointer().X-a.Min.X)/float32(a.Dx()), mouseSteps)
	}
}

// setPower asks for the step that is nearest to a power.
func setPower(f *window.Frame, power, steps float32) {
	power = min(max(float32(math.Round(float64(power*steps)))/steps, 0), 1)
	if power != f.Views.Combat.Power {
		f.Do(play.SetPower{Power: power})
	}
}

func obey(f *window.Frame, command keymap.Command) bool {
	switch command {
	case keymap.ToggleCombat:
		f.Do(play.ToggleCombat{})
	case keymap.LessPower:
		setPower(f, f.Views.Combat.Power-1.0/keySteps, keySteps)
	case keymap.MorePower:
		setPower(f, f.Views.Combat.Power+1.0/keySteps, keySteps)
	default:
		for _, h := range heights {
			if h.key == command {
				f.Do(play.Attack{Height: h.height})
				return true
			}
		}
		return false
	}
	return true
}

func escape(f *window.Frame) bool {
	stage := f.Views.Combat.Stage
	attacking := stage == play.Filling || stage == play.Striking
	if attacking {
		f.Do(play.CancelAttack{})
	}
	return attacking
}
