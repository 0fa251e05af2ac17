package interior

import "slices"

// maxWidenings is how often a cell's window may grow before it is given the
// whole view. It bounds the work in a maze of loops.
const maxWidenings = 8

// Sight is the answer to what can be seen from a point. It errs towards seeing
// too much. Reuse one from frame to frame and it allocates nothing; each call
// replaces the last answer. It is not safe for concurrent use.
type Sight struct {
	// Cells are the rooms that can be seen, in rising order.
	Cells []Index
	// Openings are the portals in view between those rooms and the outdoors:
	// ways out after FromCell, ways in after FromOutside.
	Openings []*Portal
	// Outdoors is where the outdoors can show after FromCell. It is empty if nowhere.
	Outdoors Window

	marks []mark // by Index
	pass  uint64
	queue []Index
	whole Window
}

// mark is what one pass knows of a cell. It is stale unless pass is the Sight's.
type mark struct {
	pass      uint64
	window    Window
	widenings uint8
	queued    bool
}

// FromCell looks round from an eye in the given cell.
func (s *Sight) FromCell(g *Graph, cell Index, camera *Camera) {
	c := &g.Cells[cell]
	s.begin(g, c.Visible, FullScreen())
	s.allow(cell)
	for i := range c.Portals { // in case the list leaves out a neighbour
		if to := c.Portals[i].To; to != Outside {
			s.allow(to)
		}
	}
	s.open(cell, s.whole)
	s.spread(g, camera)

	for _, seen := range s.Cells {
		portals := g.Cells[seen].Portals
		for i := range portals {
			if portals[i].To != Outside {
				continue
			}
			if w := camera.through(&portals[i], s.marks[seen].window); !w.Empty() {
				s.Openings = append(s.Openings, &portals[i])
				s.Outdoors = s.Outdoors.union(w)
			}
		}
	}
}

// FromOutside looks into one of g's buildings, within a window: FullScreen for an
// eye outdoors, or the Outdoors of an eye that looks out from another room.
func (s *Sight) FromOutside(g *Graph, b *Building, camera *Camera, within Window) {
	s.begin(g, b.Cells, within)
	for i := range b.Entrances {
		p := &b.Entrances[i]
		if w := camera.through(p, within); !w.Empty() {
			s.Openings = append(s.Openings, p)
			s.open(p.To, w)
		}
	}
	s.spread(g, camera)
}

func (s *Sight) begin(g *Graph, allowed []Index, whole Window) {
	s.Cells, s.Openings, s.Outdoors, s.whole = s.Cells[:0], s.Openings[:0], Window{}, whole
	if len(s.marks) < len(g.Cells) {
		s.marks = make([]mark, len(g.Cells))
	}
	s.pass++
	for _, cell := range allowed {
		s.allow(cell)
	}
}

func (s *Sight) allow(cell Index) { s.marks[cell] = mark{pass: s.pass} }

// open records that an allowed cell shows in w, and queues it if that is news.
func (s *Sight) open(cell Index, w Window) {
	m := &s.marks[cell]
	wider := m.window.union(w)
	if wider == m.window {
		return
	}
	if m.window.Empty() {
		s.Cells = append(s.Cells, cell)
	}
	if m.widenings++; m.widenings > maxWidenings {
		wider = s.whole
	}
	m.window = wider
	if !m.queued {
		m.queued = true
		s.queue = append(s.queue, cell)
	}
}

// spread carries the queued cells' windows through their portals until none grows.
func (s *Sight) spread(g *Graph, camera *Camera) {
	for next := 0; next < len(s.queue); { // the queue grows as it is read
		cell := s.queue[next]
		next++
		s.marks[cell].queued = false
		portals := g.Cells[cell].Portals
		for i := range portals {
			p := &portals[i]
			if p.To == Outside || s.marks[p.To].pass != s.pass {
				continue
			}
			if w := camera.through(p, s.marks[cell].window); !w.Empty() {
				s.open(p.To, w)
			}
		}
	}
	s.queue = s.queue[:0]
	slices.Sort(s.Cells)
}
