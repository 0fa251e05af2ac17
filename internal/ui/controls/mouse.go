package controls

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/ui/input"
)

const (
	// slackPt is how far a hand may slip in a click, or between the two of a double.
	slackPt         = 5
	doubleClickTime = 450 * time.Millisecond
)

// Mouse tells clicks from drags. All its positions are in points.
type Mouse struct {
	left, right bool
	dragging    bool
	at, pressed mgl32.Vec2

	clickAt   mgl32.Vec2
	clickTime time.Time
}

// At returns where the pointer is.
func (m *Mouse) At() mgl32.Vec2 { return m.at }

// Down reports whether a button is held.
func (m *Mouse) Down() bool { return m.left || m.right }

// Dragging reports whether a button has been moved too far to be a click.
func (m *Mouse) Dragging() bool { return m.dragging }

// Steering reports a drag with the right button.
func (m *Mouse) Steering() bool { return m.right && m.dragging }

// BothDown reports whether both buttons are held.
func (m *Mouse) BothDown() bool { return m.left && m.right }

// Steer makes a drag of a right button that is held, though it has not moved.
func (m *Mouse) Steer() { m.dragging = m.dragging || m.right }

// Press takes the left or right button going down.
func (m *Mouse) Press(button input.Key, at mgl32.Vec2) {
	if m.Down() {
		m.dragging = true // both at once are no click
	} else {
		m.at = at
		m.pressed = at
	}
	m.left = m.left || button == input.MouseLeft
	m.right = m.right || button == input.MouseRight
}

// Move takes a move of the pointer, and returns how far it drags.
func (m *Mouse) Move(to mgl32.Vec2) (drag mgl32.Vec2) {
	from := m.at
	m.at = to
	switch {
	case m.dragging:
		return to.Sub(from)
	case m.Down() && to.Sub(m.pressed).Len() > slackPt:
		m.dragging = true
		return to.Sub(m.pressed)
	}
	return mgl32.Vec2{}
}

// Release takes a button coming up. It returns 1 for a click, 2 if that makes
// a double click of the left button, and otherwise 0.
func (m *Mouse) Release(button input.Key, now time.Time) (clicks int) {
	clicked := !m.dragging && (button == input.MouseLeft && m.left || button == input.MouseRight && m.right)
	m.left = m.left && button != input.MouseLeft
	m.right = m.right && button != input.MouseRight
	m.dragging = m.dragging && m.Down()
	switch {
	case !clicked:
		return 0
	case button == input.MouseRight:
		return 1
	case now.Sub(m.clickTime) <= doubleClickTime && m.at.Sub(m.clickAt).Len() <= slackPt:
		m.clickTime = time.Time{} // a third must not open and shut a door
		return 2
	}
	m.clickAt = m.at
	m.clickTime = now
	return 1
}

// ReleaseAll is for when the releases will go to another window.
func (m *Mouse) ReleaseAll() { *m = Mouse{at: m.at} }
