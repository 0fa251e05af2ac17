// Package craft is the window that gathers items for a salvaging tool.
package craft

import (
	"fmt"
	"image"

	"acdream/internal/ui/item"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

type bench struct {
	shown *play.Salvaging
	list  item.List
}

// Window returns the window.
func Window() window.Window {
	b := new(bench)
	return window.Window{
		Name: "salvage", LeastPt: image.Pt(260, 200), Place: place, Layout: b.layout,
		Title: func(*window.Frame) string { return "Salvage" },
		Close: func(f *window.Frame) { f.Do(play.StopSalvaging{}) },
	}
}

func place(f *window.Frame) (widget.Area, bool) {
	return item.BesidePacks(f, 340, 300), f.Views.Salvaging.Tool != 0
}

func (b *bench) layout(f *window.Frame, inside widget.Area) {
	v := f.Views.Salvaging
	if v != b.shown {
		b.shown = v
		b.list.Lines = nil
		for i := range v.Items {
			s := &v.Items[i]
			note := fmt.Sprintf("%s %.3g", s.MaterialName, s.Workmanship)
			b.list.Lines = append(b.list.Lines, item.Line{GUID: s.GUID, Icon: s.Icon, Name: item.Name(&s.Item), Note: note})
		}
	}
	if it := item.DroppedOn(f, inside); it != nil {
		f.Do(play.AddToSalvage{GUID: it.GUID})
	}
	buttons := inside.Footer()
	chosen := b.list.Layout(f, inside, "Drag here things that have a material and a workmanship. Salvaging destroys them.")
	f.Disable(!b.list.HasSelection())
	if f.Button(buttons.Column(0, 2), "Remove") || chosen != 0 {
		f.Do(play.RemoveFromSalvage{GUID: b.list.Selected})
	}
	f.Disable(len(v.Items) == 0 || v.Working)
	if f.Primary(buttons.Column(1, 2), "Salvage all") {
		f.Do(play.Salvage{})
	}
}
