package house

import "acdream/internal/demo/kit"

// A roof is drawn with its ridge along x and z = 0 at the top of the walls.
type roof struct {
	Design
	pen            kit.Pen
	long, wide     float32 // halves of the top storey's size, along the ridge and across it
	rise           float32
	bays, spanBays int
}

func (d Design) roof(p kit.Pen) roof {
	r := roof{Design: d, pen: p.Move(0, 0, float32(d.Storeys)*bayM), bays: d.BaysX, spanBays: d.BaysY}
	if d.GableFront {
		r.pen, r.bays, r.spanBays = r.pen.Turn(-90), d.BaysY, d.BaysX
	}
	r.long, r.wide = float32(r.bays)*bayM/2+d.jetty(), float32(r.spanBays)*bayM/2+d.jetty()
	r.rise = r.wide * d.Pitch
	return r
}

func (r roof) draw(level detail) {
	for half := range 2 {
		p := r.pen.Turn(180 * float32(half))
		r.gable(p)
		r.slope(p, level)
		if level != outline && r.rise > 3.4 {
			r.window(p.Turn(90).Move(0, -r.long, -0.3), plain, false)
		}
	}
	r.chimney(level)
	if level != outline && r.Dormers && r.rise > 3.4 {
		for bay := 1 - r.bays%2; bay < r.bays; bay += 2 {
			r.dormer(r.pen.Move((float32(bay)-float32(r.bays-1)/2)*bayM*0.8, 0.7-r.wide, 0.7*r.Pitch+roofThickM))
		}
	}
}

func (r roof) solid() {
	for half := range 2 {
		p := r.pen.Turn(180 * float32(half))
		r.gable(p)
		p.Face(vec{-r.long, -r.wide, 0}, vec{r.long, -r.wide, 0}, vec{r.long, 0, r.rise}, vec{-r.long, 0, r.rise})
	}
}

// gable draws the +x end.
func (r roof) gable(p kit.Pen) {
	p.With(r.Gable).Tile(2*r.wide/float32(r.spanBays), bayM).Face(vec{r.long, -r.wide, 0}, vec{r.long, r.wide, 0}, vec{r.long, 0, r.rise})
}

// slope draws the -y half, which up close is a slab with boards round its edge.
func (r roof) slope(p kit.Pen, level detail) {
	x, y, eave := r.long+eavesM, -r.wide-eavesM, -eavesM*r.Pitch
	under := [4]vec{{-x, y, eave}, {x, y, eave}, {x, 0, r.rise}, {-x, 0, r.rise}}
	top := under
	for i := range top {
		top[i][2] += roofThickM
	}
	p.With(r.Roof).Face(top[:]...)
	if level == outline {
		return
	}
	p.Face(under[1], under[0], under[3], under[2])
	for _, i := range []int{0, 1, 3} {
		p.Face(under[i], under[(i+1)%4], top[(i+1)%4], top[i])
	}
	if level == full {
		const capM = 0.3
		low, high := r.rise+roofThickM-capM*r.Pitch+0.05, r.rise+roofThickM+0.08
		p.Face(vec{-x, -capM, low}, vec{x, -capM, low}, vec{x, 0, high}, vec{-x, 0, high})
	}
}

func (r roof) chimney(level detail) {
	const height = 2.9
	p := r.pen.With(r.Chimney).Move(1.2-r.long, 0.9, r.rise-1.7)
	if level == outline {
		p.Walls(kit.Circle(3, 0.7), 0, height)
		return
	}
	p.Walls(kit.Rect(0.9, 0.9), 0, height)
	if level == full {
		p.With(r.Footing).Walls(kit.Rect(1.06, 1.06), height-0.25, height)
	}
	p.With(r.Trim).Floor(kit.Rect(1.06, 1.06), height)
}

// dormer draws a window that stands on the -y slope at the pen's origin.
func (r roof) dormer(p kit.Pen) {
	const half, wall, peak, over = 0.75, 1.3, 1.95, 0.2
	p.With(r.Trim).Face(vec{-half, 0, 0}, vec{half, 0, 0}, vec{half, 0, wall}, vec{0, 0, peak}, vec{-half, 0, wall})
	p.With(r.Glass).Move(0, -0.04, 0.2).Card(0.95, 1.05)
	back := wall / r.Pitch
	p.Patch(vec{half, 0, 0}, vec{half, back, wall}, vec{half, 0, wall})
	p.Patch(vec{-half, back, wall}, vec{-half, 0, 0}, vec{-half, 0, wall})
	const edge, low = half + over, wall - over*(peak-wall)/half
	tiles := p.With(r.Roof)
	tiles.Face(vec{edge, -over, low}, vec{edge, low / r.Pitch, low}, vec{0, peak / r.Pitch, peak}, vec{0, -over, peak})
	tiles.Face(vec{-edge, low / r.Pitch, low}, vec{-edge, -over, low}, vec{0, -over, peak}, vec{0, peak / r.Pitch, peak})
}
