package planet

import "acdream/internal/outdoors/far"

const (
	// MaxPatches is the most that the GPU has room for.
	MaxPatches = 31 * 31
	// mostInView is the patches that make 200,000 triangles, as each adds three tiles.
	mostInView = (200_000/(2*far.TileQuads*far.TileQuads) - len(far.CubeRoots)) / 3
	// finestTolerance keeps level ground within that, on the largest screens.
	finestTolerance = 1.0 / 290
	// underfootSides is how near a tile is split, in its own sides, whichever way the camera looks.
	underfootSides = 0.6
)

// Terrain is the planet as a far.Terrain. A tile is measured only once its
// parent's patch has been made, so each level is chosen when the one above is in.
type Terrain struct {
	// Eye is the camera, Next where it will be in a second, and Later where its course leads in a few.
	Eye, Next, Later Eye
	Tolerance        float32
	Patches          int
	// Coarseness is the share by which Select has had to widen the tolerance. Carry it over from round to round.
	Coarseness float32
	// Patch returns a tile's patch, or nil if that has not been made.
	Patch func(far.Tile) *Patch

	// Children are asked about one after another.
	lastParent far.Tile
	lastPatch  *Patch
}

// Select chooses the patches of the map and the planet. Where the land is too rugged for the
// budget of triangles it coarsens all the view alike, as a limit alone would blur what is nearest.
// Only a camera that has moved gets detail back, so a still one comes to rest.
func (p *Terrain) Select(s *far.Selector, dereth far.Terrain, moved bool) []far.Want {
	const tries, coarser, finer, roomy = 8, 1.2, 1.02, mostInView * 7 / 10
	wanted := s.Select(dereth, p)
	for i := 0; i < tries && p.crowded(wanted, mostInView); i++ {
		p.Coarseness = (1+p.Coarseness)*coarser - 1
		wanted = s.Select(dereth, p)
	}
	if moved && p.Coarseness > 0 && !p.crowded(wanted, roomy) {
		p.Coarseness = max((1+p.Coarseness)/finer-1, 0)
	}
	return wanted
}

// crowded reports whether more than so many of the planet's patches may be in view.
func (p *Terrain) crowded(wanted []far.Want, most int) bool {
	if len(wanted) <= most {
		return false
	}
	for _, w := range wanted {
		if w.Tile.Face == far.Map {
			continue
		}
		if b := p.bounds(w.Tile); b == nil || p.Eye.Sees(b) {
			most--
		}
	}
	return most < 0
}

// Roots implements far.Terrain.
func (*Terrain) Roots() []far.Tile { return far.CubeRoots[:] }

// Limits implements far.Terrain.
func (p *Terrain) Limits() (far.Detail, int) {
	return far.Detail{Tolerance: max(p.Tolerance, finestTolerance) * (1 + p.Coarseness), Distance: 100 * Radius}, min(p.Patches, MaxPatches)
}

// Hidden implements far.Terrain. It allows for the highest mountain that there
// could be, and for where the camera is going, so a tile is in before it comes over the horizon.
func (p *Terrain) Hidden(t far.Tile) bool {
	return p.Eye.HidesTile(t) && p.Later.HidesTile(t)
}

// Underfoot implements far.Terrain. Every face that the horizon does not hide is.
func (p *Terrain) Underfoot(t far.Tile) bool {
	if t.IsRoot() {
		return !p.Eye.HidesTile(t)
	}
	return p.near(&p.Eye, t)
}

// Ahead implements far.Terrain.
func (p *Terrain) Ahead(t far.Tile) bool {
	return p.Next.place != p.Eye.place && (t.IsRoot() || p.near(&p.Next, t))
}

func (p *Terrain) near(e *Eye, t far.Tile) bool {
	b := p.bounds(t)
	return b != nil && float64(e.Distance(b)) < underfootSides*Side(t.Level)
}

// Measure implements far.Terrain.
func (p *Terrain) Measure(t far.Tile) (distance, err float32) {
	if t.IsRoot() { // it has no mesh
		return 0, Radius
	}
	if b := p.bounds(t); b != nil {
		return p.Eye.Distance(b), b.Error
	}
	return 0, 0
}

// InView implements far.Terrain.
func (p *Terrain) InView(t far.Tile) bool {
	if t.IsRoot() {
		return p.Underfoot(t)
	}
	return p.Eye.Sees(p.bounds(t))
}

// bounds returns nil for a root, and for a tile whose parent's patch has not been made.
func (p *Terrain) bounds(t far.Tile) *Bounds {
	if t.IsRoot() {
		return nil
	}
	if parent := t.Parent(); parent != p.lastParent {
		p.lastParent = parent
		p.lastPatch = p.Patch(parent)
	}
	if p.lastPatch == nil {
		return nil
	}
	return &p.lastPatch.Children[t.Quarter()]
}
