package store

import "slices"

// The atlas is one texture array, so that a mesh takes one draw however many
// images it has. A slot is a power-of-two image plus its gutter: 9/8 of it.
const (
	pageSize   = 2048
	pageLevels = 6
	pageBytes  = pageSize * pageSize * 4 * 4 / 3
	// cell is the slot of a 256² image. A page is 7×7 of them, and each starts on
	// a whole texel at every level.
	cell      = 288
	pageCells = 7
)

// slot is a rectangle of a page: free, in use, or cut in two.
type slot struct {
	page, x, y, width, height int
	parent, sibling           *slot
	free                      bool
}

// atlas is a buddy allocator in two dimensions.
type atlas struct {
	free        []*slot
	size, used  int // in texels
	pages, open int
}

// newAtlas has only its first page open, so that a device need not reserve the rest.
func newAtlas(pages int) atlas {
	a := atlas{pages: pages, size: pages * pageCells * pageCells * cell * cell}
	a.openPage()
	return a
}

// openPage adds a page to those that slots are cut from, unless all are open.
func (a *atlas) openPage() bool {
	if a.open == a.pages {
		return false
	}
	// The page is tiled with the largest squares of 4, 2 and 1 cells that fit.
	var taken [pageCells][pageCells]bool
	for side := 4; side > 0; side /= 2 {
		for x := 0; x+side <= pageCells; x += side {
			for y := 0; y+side <= pageCells; y += side {
				if taken[x][y] {
					continue
				}
				for i := range side * side {
					taken[x+i/side][y+i%side] = true
				}
				a.free = append(a.free, &slot{page: a.open, x: x * cell, y: y * cell, width: side * cell, height: side * cell, free: true})
			}
		}
	}
	a.open++
	return true
}

// take cuts a slot from the smallest free one that holds it, or returns nil.
func (a *atlas) take(width, height int) *slot {
	best := -1
	for i, s := range a.free {
		if s.width >= width && s.height >= height && (best < 0 || s.area() < a.free[best].area()) {
			best = i
		}
	}
	if best < 0 {
		return nil
	}
	s := a.free[best]
	a.free, s.free = slices.Delete(a.free, best, best+1), false
	for s.width > width || s.height > height {
		kept := &slot{page: s.page, x: s.x, y: s.y, width: s.width, height: s.height, parent: s}
		spare := *kept
		// Cutting the longer side first keeps the spare halves near square.
		if s.width > width && (s.height == height || s.width >= s.height) {
			kept.width, spare.width, spare.x = s.width/2, s.width/2, s.x+s.width/2
		} else {
			kept.height, spare.height, spare.y = s.height/2, s.height/2, s.y+s.height/2
		}
		kept.sibling, spare.sibling, spare.free = &spare, kept, true
		a.free, s = append(a.free, &spare), kept
	}
	a.used += s.area()
	return s
}

func (a *atlas) give(s *slot) {
	a.used -= s.area()
	for s.parent != nil && s.sibling.free {
		i := slices.Index(a.free, s.sibling)
		a.free, s = slices.Delete(a.free, i, i+1), s.parent
	}
	s.free = true
	a.free = append(a.free, s)
}

func (s *slot) area() int { return s.width * s.height }
