package viewer

import (
	"fmt"
	"time"

	"acdream/internal/stream"
	"acdream/internal/ui/input"
	"acdream/internal/ui/keymap"
	"acdream/messages"
)

// obey carries out what a key does at the moment that it goes down.
func (v *Viewer) obey(command keymap.Command, now time.Time) {
	switch h := &v.hud; command {
	case keymap.ResetCamera:
		v.chase.Reset()
	case keymap.FirstPerson:
		v.chase.FirstPerson = !v.chase.FirstPerson
	case keymap.SwapTravel:
		v.swapTravel()
	case keymap.ShowMap:
		v.toggleChart()
	case keymap.Narrower:
		v.setRadius(v.Options.Radius - 1)
	case keymap.Wider:
		v.setRadius(v.Options.Radius + 1)
	case keymap.Screenshot:
		v.shoot = true
	case keymap.ShowHelp:
		h.help = !h.help
	case keymap.ShowGraph:
		h.graph = !h.graph
	case keymap.ShowBorders:
		h.borders = !h.borders
	default:
		v.obeyChat(command, now)
		if v.playing() {
			v.obeyAction(command, now)
		}
	}
}

func (v *Viewer) obeyChat(command keymap.Command, now time.Time) {
	h := &v.hud
	switch command {
	case keymap.Chat:
		h.chat.Start("")
	case keymap.ChatCommand:
		h.chat.Start("/")
	case keymap.Reply:
		if name := v.world.snapshot.ReplyTo; name != "" {
			h.chat.Start("/tell " + name + ", ")
		} else {
			h.panels.Flash("Nobody has sent you a tell.", now)
		}
	case keymap.ChatOlder:
		h.chat.Scroll(1, now)
	case keymap.ChatNewer:
		h.chat.Scroll(-1, now)
	default:
		return
	}
	h.chart = false
}

func (v *Viewer) obeyAction(command keymap.Command, now time.Time) {
	p, s := v.hud.panels, v.world.snapshot
	switch command {
	case keymap.SelectNext:
		p.SelectNext(s)
	case keymap.PickUp:
		p.Flash("Picking things up is not supported yet.", now)
	case keymap.Use, keymap.Examine:
		switch target := p.Target(s); {
		case target == 0:
			p.Flash("Click on something first, or go nearer.", now)
		case command == keymap.Use:
			v.send(messages.World, messages.Use{GUID: target})
		default:
			v.send(messages.World, messages.Examine{GUID: target})
		}
	default:
	}
}

// escape closes the foremost thing that is open.
func (v *Viewer) escape(mods input.Mods, now time.Time) {
	switch h := &v.hud; {
	case mods&input.ModShift != 0 && v.Live:
		h.chat.Close(now)
		v.send(messages.World, messages.LogOff{ToList: true})
	case h.chart:
		h.chart = false
	case h.chat.Close(now):
	case h.help:
		h.help = false
	case v.playing():
		if answer, closed := h.panels.Dismiss(v.world.snapshot); closed {
			v.answer(answer)
		} else {
			v.openMenu()
		}
	default:
		v.openMenu()
	}
}

func (v *Viewer) setRadius(radius int) {
	if radius < 0 || radius > stream.MaxRadius {
		v.hud.notice(fmt.Sprintf("The radius goes from 0 to %d.", stream.MaxRadius))
		return
	}
	v.Options.Radius = radius
}

// swapTravel changes between walking and flying, which a server does not allow.
func (v *Viewer) swapTravel() {
	switch {
	case v.Live:
		v.hud.notice("Flying is only for exploring offline.")
	case v.world.following():
		v.send(messages.World, messages.Fly{})
	default:
		v.send(messages.World, messages.Place{Position: v.camera.Position()})
	}
}
