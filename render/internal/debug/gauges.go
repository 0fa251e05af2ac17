package debug

import (
	"image"

	"acdream/internal/ui/canvas"
	"acdream/telemetry"
)

const (
	gaugeBarPt  = 44
	bytesPerMiB = 1 << 20
)

// shortlist returns at most rows of the gauges. Those at zero are left out first.
func (c *Panels) shortlist(gauges []telemetry.Reading, rows int) []telemetry.Reading {
	c.readings = c.readings[:0]
	surplus := len(gauges) - rows
	for _, g := range gauges {
		if g.Value == 0 && surplus > 0 {
			surplus--
			continue
		}
		c.readings = append(c.readings, g)
	}
	return c.readings[:min(rows, len(c.readings))]
}

// gaugePanel draws the gauges in a panel of their own, at the bottom of room.
func (c *Panels) gaugePanel(room image.Rectangle, gauges []telemetry.Reading) {
	const overlayPt = 90 // which may be above it
	pad, row := c.Px(paddingPt), c.LineHeight(canvas.Small)
	gauges = c.shortlist(gauges, max(0, (room.Dy()-c.Px(overlayPt)-2*pad)/row))
	if len(gauges) > 0 {
		room.Min.Y = room.Max.Y - len(gauges)*row - 2*pad
		c.Panel(room, canvas.Night) // it may lie over the chat
		c.gauges(room.Inset(pad), gauges)
	}
}

// gauges draws a row for each reading, with a bar for those that have a limit.
func (c *Panels) gauges(r image.Rectangle, gauges []telemetry.Reading) {
	bar, thickness, gap := c.Px(gaugeBarPt), c.Px(4), c.Px(gapPt)
	for i, g := range gauges {
		y := r.Min.Y + i*c.LineHeight(canvas.Small)
		value := c.phrase().amount(g.Value, g.Unit)
		if g.Limit > 0 {
			value.text(" / ").amount(g.Limit, g.Unit)
			color := canvas.Gold
			if g.Value > g.Limit {
				color = canvas.Alarm
			}
			track := rect(r.Max.X-bar, y+(c.LineHeight(canvas.Small)-thickness)/2+c.Px(1), bar, thickness)
			c.Meter(track, float32(g.Value)/float32(g.Limit), color, canvas.Etching)
		}
		if g.Unit == telemetry.Bytes {
			value.text(" MB")
		}
		end := value.drawRight(r.Max.X-bar-gap, y, canvas.Figure)
		c.Elided(r.Min.X, y, end-gap-r.Min.X, canvas.Caption, g.Name)
	}
}

// amount adds a reading's number, bytes being shown in megabytes.
func (p phrase) amount(n int64, unit telemetry.Unit) phrase {
	if unit == telemetry.Bytes {
		return p.decimal(float64(n)/bytesPerMiB, 1)
	}
	return p.count(n)
}
