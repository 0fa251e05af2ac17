package physics

import "time"

// maxGap is the longest pause that is caught up with. The game skips a longer one.
const maxGap = 2 * time.Second

// Clock turns the uneven time between frames into whole Ticks, so that a body
// takes the same path at any frame rate. The zero value is ready.
type Clock struct{ spare time.Duration }

// Advance adds the time since the last call, and returns how many steps are now due.
func (c *Clock) Advance(elapsed time.Duration) int {
	if elapsed < 0 || elapsed > maxGap {
		return 0
	}
	c.spare += elapsed
	steps := c.spare / Tick
	c.spare %= Tick
	return int(steps)
}

// Spare returns the time that has passed since the last step was due.
func (c *Clock) Spare() time.Duration { return c.spare }
