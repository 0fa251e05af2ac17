package opengl

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// Place is where a window is on the desktop.
type Place struct {
	// Bounds is its inside when it is neither maximised nor full screen, in screen coordinates.
	Bounds    image.Rectangle
	Maximized bool
}

// Place returns where to open the window next time.
func (w *Window) Place() Place { return w.place }

func (w *Window) bounds() image.Rectangle {
	at := image.Pt(w.window.GetPos())
	return image.Rectangle{Min: at, Max: at.Add(image.Pt(w.window.GetSize()))}
}

// notePlace follows the window while it is an ordinary one.
func (w *Window) notePlace() {
	if w.mode.Fullscreen || w.window.GetAttrib(glfw.Iconified) == glfw.True {
		return
	}
	w.place.Maximized = w.window.GetAttrib(glfw.Maximized) == glfw.True
	// Just after full screen, the window may still have the monitor's size.
	if bounds := w.bounds(); !w.place.Maximized && bounds != w.filled {
		w.place.Bounds = bounds
	}
}

// moveTo puts the window as near to a place as the monitors allow.
func (w *Window) moveTo(p Place) {
	left, top, right, bottom := w.window.GetFrameSize()
	var rooms []image.Rectangle
	for _, monitor := range glfw.GetMonitors() {
		x, y, width, height := monitor.GetWorkarea()
		rooms = append(rooms, image.Rect(x+left, y+top, x+width-right, y+height-bottom))
	}
	p.Bounds = fit(p.Bounds, rooms)
	w.setBounds(p.Bounds)
	if p.Maximized {
		w.window.Maximize()
	}
	w.place = p
}

// setBounds moves first, as Windows rescales a window that changes monitor.
func (w *Window) setBounds(bounds image.Rectangle) {
	w.window.SetPos(bounds.Min.X, bounds.Min.Y)
	w.window.SetSize(bounds.Dx(), bounds.Dy())
}

// fit returns bounds of a usable size inside the room that holds most of them
// or, if none holds any, in the middle of the first.
func fit(bounds image.Rectangle, rooms []image.Rectangle) image.Rectangle {
	const leastWidth, leastHeight = 320, 240
	if len(rooms) == 0 {
		return bounds
	}
	room := rooms[holder(bounds, rooms)]
	size := image.Pt(min(max(bounds.Dx(), leastWidth), room.Dx()), min(max(bounds.Dy(), leastHeight), room.Dy()))
	at := room.Min.Add(room.Size().Sub(size).Div(2))
	if bounds.Overlaps(room) {
		at.X = min(max(bounds.Min.X, room.Min.X), room.Max.X-size.X)
		at.Y = min(max(bounds.Min.Y, room.Min.Y), room.Max.Y-size.Y)
	}
	return image.Rectangle{Min: at, Max: at.Add(size)}
}

// holder returns the index of the room that holds most of bounds, or else 0.
func holder(bounds image.Rectangle, rooms []image.Rectangle) int {
	best, most := 0, 0
	for i, room := range rooms {
		if held := bounds.Intersect(room).Size(); held.X*held.Y > most {
			best, most = i, held.X*held.Y
		}
	}
	return best
}

// enterFullscreen covers the window's monitor, in the video mode that it has.
func (w *Window) enterFullscreen() {
	monitors := glfw.GetMonitors()
	if len(monitors) == 0 {
		return
	}
	screens := make([]image.Rectangle, len(monitors))
	for i, monitor := range monitors {
		if video := monitor.GetVideoMode(); video != nil {
			screens[i] = image.Rect(0, 0, video.Width, video.Height).Add(image.Pt(monitor.GetPos()))
		}
	}
	i := holder(w.bounds(), screens)
	w.filled = screens[i]
	if !w.undecorate {
		w.window.SetMonitor(monitors[i], 0, 0, w.filled.Dx(), w.filled.Dy(), glfw.DontCare)
		return
	}
	w.window.Restore() // a maximised window keeps clear of the task bar
	w.window.SetAttrib(glfw.Decorated, glfw.False)
	w.setBounds(w.filled)
}

func (w *Window) leaveFullscreen() {
	place := w.place // the callbacks change it on the way
	if w.undecorate {
		w.window.SetAttrib(glfw.Decorated, glfw.True)
	} else {
		at := place.Bounds
		w.window.SetMonitor(nil, at.Min.X, at.Min.Y, at.Dx(), at.Dy(), glfw.DontCare)
	}
	w.moveTo(place)
}
