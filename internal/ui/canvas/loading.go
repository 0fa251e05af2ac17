package canvas

const loadingBarPt = 320

// Loading is the fade that hides the world until it is ready.
type Loading struct {
	SeeThrough bool    // there is a picture behind it, so only the status is drawn
	Opacity    float32 // 1 hides the world; 0 draws nothing
	Progress   float32 // 0 to 1
	Title      string
	Status     string
}

// Loading covers the window, with a progress bar in the middle.
func (c *Canvas) Loading(l Loading) {
	if l.SeeThrough {
		c.caption(l.Status)
		return
	}
	c.Rect(c.screen, Faded(Night, l.Opacity))
	// The words leave sooner than the dark, so they never float over the world.
	opacity := 2*l.Opacity - 1
	width, gap := min(c.Px(loadingBarPt), c.SafeArea().Dx()), 2*c.Px(gapPt)
	bar := rect((c.screen.Dx()-width)/2, c.screen.Dy()/2, width, c.Px(4))
	c.centred(bar.Min.Y-gap-c.LineHeight(Title), Style{Title, Faded(Ink, opacity)}, l.Title)
	c.Outline(bar.Inset(-c.Px(3)), Faded(Bronze, opacity))
	c.Meter(bar, l.Progress, Faded(Gold, opacity), Faded(Etching, opacity))
	c.centred(bar.Max.Y+gap, Style{Regular, Faded(DimInk, opacity)}, l.Status)
}

// caption is legible over any picture, and clear of the chat.
func (c *Canvas) caption(text string) {
	if text == "" {
		return
	}
	y, width := c.screen.Dy()/6, min(c.Measure(Regular, text), c.SafeArea().Dx())
	c.Plate(rect((c.screen.Dx()-width)/2, y, width, c.LineHeight(Regular)).Inset(-c.Px(gapPt)))
	c.centred(y, Style{Regular, Ink}, text)
}

func (c *Canvas) centred(y int, s Style, text string) {
	width := min(c.Measure(s.Font, text), c.SafeArea().Dx())
	c.Elided((c.screen.Dx()-width)/2, y, width, s, text)
}
