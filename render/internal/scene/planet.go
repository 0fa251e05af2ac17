package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"acdream/internal/asset/model"
	"acdream/internal/geom"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/planet"
	"acdream/render/internal/gpu"
)

// closeMetres is how near the ground and the sea have textures of their own. planet.frag fades them out by then.
const closeMetres = 900

// PlanetView is a View's part for the planet. The zero PlanetView is of Dereth alone.
type PlanetView struct {
	// Shown says that the camera is high enough, or far enough out, for the planet to be drawn.
	Shown bool
	Place mgl64.Vec3
	planet.Daylight
}

// planetFrame is what Cull finds of the planet.
type planetFrame struct {
	eye     planet.Eye
	feather float32
	// Each is of the close tiles, and then of the rest.
	land, coast, sea [2][]gpu.Span
}

// cullPlanet reports whether Dereth is on this side of the horizon.
func (s *Scene) cullPlanet() (dereth bool) {
	f, p := &s.frame, &s.frame.planet
	p.feather = 0
	for i := range p.land {
		p.land[i], p.coast[i], p.sea[i] = p.land[i][:0], p.coast[i][:0], p.sea[i][:0]
	}
	if !f.Planet.Shown {
		return true
	}
	var frustum geom.Frustum
	if f.Off&Cull == 0 {
		frustum = geom.NewFrustum(f.Projection)
	}
	p.eye = planet.NewEye(f.Planet.Place, frustum)
	under, _, _ := planet.Locate(f.Planet.Place, far.FaceLevel)
	s.cullFace(under)
	for _, root := range far.CubeRoots {
		if root != under {
			s.cullFace(root)
		}
	}
	if s.HasFar() && s.cover.Split(far.RootOf(far.Home)) {
		p.feather = planet.Feather(f.Planet.Place)
	}
	return p.eye.SeesDereth()
}

func (s *Scene) cullFace(root far.Tile) {
	f := &s.frame
	if s.cover != nil && s.cover.Split(root) {
		s.cullPatch(root)
	} else if eye := &f.planet.eye; eye.SeesTile(root) && !eye.SeesOnlyApron() {
		f.stats.Void = true
	}
}

// cullPatch goes from front to back, so that hidden pixels fail the depth test early.
func (s *Scene) cullPatch(parent far.Tile) {
	p, patch := &s.frame.planet, s.planet.patches[parent.Code()]
	nearest := p.eye.Nearest(patch.source.Patch)
	for i := range 4 {
		quarter := nearest ^ i
		t, bounds := parent.Child(quarter), &patch.source.Children[quarter]
		switch {
		case !p.eye.Sees(bounds):
		case s.cover.Split(t):
			s.cullPatch(t)
		default:
			span := s.tiles[s.cover.Stitches(t)]
			span.BaseVertex = int32(patch.slot*planet.PatchVertices + quarter*far.TileVertices)
			p.add(span, bounds)
		}
	}
}

func (p *planetFrame) add(span gpu.Span, b *planet.Bounds) {
	i := 1
	if p.eye.Distance(b) < closeMetres {
		i = 0
	}
	if b.Wetness == planet.Sea {
		p.sea[i] = append(p.sea[i], span)
		return
	}
	p.land[i] = append(p.land[i], span)
	if b.Wetness == planet.Coast {
		p.coast[i] = append(p.coast[i], span)
	}
}

// appendPlanet adds the ground and the ocean, and then the apron that fades into that.
func (s *Scene) appendPlanet(steps []gpu.Step) []gpu.Step {
	p := &s.frame.planet
	add := func(op gpu.Op, blend model.Blend, spans *[2][]gpu.Span) {
		for i, some := range spans {
			if len(some) > 0 {
				steps = append(steps, gpu.Step{Op: op, Blend: blend, Spans: some, Close: i == 0})
			}
		}
	}
	add(gpu.Ground, model.Solid, &p.land)
	add(gpu.Ocean, model.Solid, &p.sea)
	add(gpu.Ocean, model.Alpha, &p.coast)
	if p.feather > 0 && p.eye.SeesDereth() {
		apron := &s.apron
		if p.feather == 1 {
			apron = &s.flatApron
		}
		steps = append(steps, gpu.Step{Op: gpu.Far, Blend: model.Alpha, Spans: apron[:], Wet: s.frame.Look.Water})
	}
	return steps
}

// oneTriangle is the span of a step that covers the screen.
var oneTriangle = [1]gpu.Span{{Count: 3}}

// appendAir adds the atmosphere and the clouds, as far as they have taken over from the Region's sky.
func (s *Scene) appendAir(steps []gpu.Step) []gpu.Step {
	view := &s.frame.Planet
	if view.Space > 0 {
		steps = append(steps, gpu.Step{Op: gpu.Air, Spans: oneTriangle[:]})
	}
	if view.Shown && s.HasGlobe() && view.Place.Len() > planet.Radius+planet.CloudMetres {
		steps = append(steps, gpu.Step{Op: gpu.Clouds, Spans: oneTriangle[:]})
	}
	return steps
}

// planetBuilds has a step for each of the planet's shaders, in the order in which a climb needs them.
var planetBuilds = [...]gpu.Step{
	{Op: gpu.Ocean}, {Op: gpu.Far, Blend: model.Alpha}, {Op: gpu.Air}, {Op: gpu.Clouds}, {Op: gpu.Ground}, {Op: gpu.Ocean, Blend: model.Alpha},
	{Op: gpu.Ground, Close: true}, {Op: gpu.Ocean, Close: true}, {Op: gpu.Ocean, Close: true, Blend: model.Alpha},
}

// warmPlanet ends a frame by drawing nothing with one more of those. A driver compiles a
// shader at its first draw, and all at once would be a hitch, or a slower start for everyone.
func (s *Scene) warmPlanet(steps []gpu.Step) []gpu.Step {
	if s.planet.patches == nil || s.planet.warmed == len(planetBuilds) {
		return steps
	}
	step := planetBuilds[s.planet.warmed]
	step.Spans, step.Wet = oneTriangle[:], s.frame.Look.Water
	s.planet.warmed++
	return append(steps, gpu.Step{Op: gpu.Scissor}, step)
}

func (f *frame) planetEffects() gpu.Planet {
	const wrapSeconds = 1000
	return gpu.Planet{Eye: f.Planet.Place, Daylight: f.Planet.Daylight, Feather: f.planet.feather, Seconds: float32(math.Mod(f.Seconds, wrapSeconds))}
}
