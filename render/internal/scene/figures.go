package scene

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/effects"
	"acdream/internal/asset/model"
	"acdream/internal/geom"
	"acdream/internal/interior"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream/bundle"
	"acdream/render/internal/store"
)

// Figure is one of the server's objects, as it stands in this frame.
type Figure struct {
	Model    *model.Model
	Pose     []dat.Frame
	Position land.Position
	Scale    float32
	Opacity  float32
	// Player marks the player's own body, which never degrades and carries the viewer's light.
	Player bool
	// HeldByPlayer puts it in the player's portrait.
	HeldByPlayer bool
	// Creature marks one that has a shadow at its feet, and Airborne one that is jumping or falling.
	Creature, Airborne bool
	// Show is its effects, if it has any, and Moment the time on their clock.
	Show   *effects.Show
	Moment effects.Moment
}

// figures are on the GPU while they are shown and their landblock is.
type figures struct {
	models map[uint64]*figureModel
	extras map[uint64]*heldShape // their particles, and the parts that hooks put in
	shown  []shownFigure
	round  uint32
	reach  []interior.Index
	posed  []bundle.Placed // the parts of the figure that is being added
}

type shownFigure struct {
	Figure
	model *figureModel
	block *block
	casts cascadeSet // those that its shadow has yet to be added to
}

// figureModel is a whole model on the GPU.
type figureModel struct {
	source *model.Model
	shapes shapes       // one for each part, once uploaded
	parts  []model.Part // the same, each with its shape's rule
	radius float32      // of its largest part, about that part's origin
	round  uint32
}

func (m *figureModel) upload(st *store.Store, a *store.Allowance) error {
	parts := m.source.Parts
	if len(m.shapes) == len(parts) {
		return nil
	}
	err := m.shapes.hold(st, len(parts), func(i int) *model.Shape { return parts[i].Shape }, a)
	for i := len(m.parts); i < len(m.shapes); i++ {
		p := &parts[i]
		m.parts = append(m.parts, model.Part{Shape: m.shapes[i].Rule, Scale: p.Scale})
		m.radius = max(m.radius, radiusOf(p.Shape, p.Scale))
	}
	return err
}

// radiusOf returns how far a part reaches from its own origin.
func radiusOf(shape *model.Shape, scale mgl32.Vec3) float32 {
	return max(geom.Abs(scale[0]), geom.Abs(scale[1]), geom.Abs(scale[2])) * (shape.Bounds.Center.Len() + shape.Bounds.Radius)
}

// Show replaces the figures. It uploads new models as far as the allowance
// goes, and returns how many figures must wait for a later frame.
func (s *Scene) Show(all []Figure, a *store.Allowance) (waiting int) {
	fs := &s.figures
	fs.round++
	s.frame.lights.follow(all)
	clear(fs.shown)
	fs.shown = fs.shown[:0]
	for i := range all {
		figure := &all[i]
		b := s.blocks[figure.Position.Block()]
		if b == nil {
			continue
		}
		m := fs.models[figure.Model.Key]
		if m == nil {
			m = &figureModel{source: figure.Model}
			fs.models[figure.Model.Key] = m
		}
		m.round = fs.round
		// With the budget full, it shows as many parts as there is room for.
		if err := m.upload(s.store, a); errors.Is(err, store.ErrLater) {
			waiting++
		} else {
			fs.shown = append(fs.shown, shownFigure{Figure: *figure, model: m, block: b})
		}
	}
	for key, m := range fs.models {
		if m.round != fs.round {
			s.store.Release(m.shapes)
			delete(fs.models, key)
		}
	}
	return waiting + s.holdExtras(a)
}

// Shows reports whether a model is among the figures that can be drawn.
func (s *Scene) Shows(m *model.Model) bool {
	return slices.ContainsFunc(s.figures.shown, func(sf shownFigure) bool { return sf.Model == m })
}

// bounds holds the figure in its pose, from its own landblock.
func (sf *shownFigure) bounds() geom.Box {
	var farthest float32
	for i := range sf.Pose {
		o := &sf.Pose[i].Origin
		if squared := o[0]*o[0] + o[1]*o[1] + o[2]*o[2]; squared > farthest {
			farthest = squared
		}
	}
	radius := sf.model.radius
	for i, shape := range sf.replacements() {
		if shape != nil {
			radius = max(radius, radiusOf(shape, sf.Model.Parts[i].Scale))
		}
	}
	return geom.BoxAround(sf.Position.Origin, sf.Scale*(geom.Sqrt(farthest)+radius))
}

// replacements returns, by part, the shapes that hooks have put in, or nil.
func (f *Figure) replacements() []*model.Shape {
	if f.Show == nil {
		return nil
	}
	shapes := f.Show.Guise.Replacements()
	return shapes[:min(len(shapes), len(f.Model.Parts))]
}

// cullFigures puts each figure in the worlds that it reaches into: one that
// stands in a doorway is in both.
func (s *Scene) cullFigures() {
	f, fs := &s.frame, &s.figures
	for i := range fs.shown {
		sf := &fs.shown[i]
		if sf.Opacity <= 0 {
			continue
		}
		room, _ := sf.block.source.Interior.Find(sf.Position.Cell)
		outer, inner := s.worldsOf(sf.block, room, sf.bounds())
		if outer {
			f.outer.figures = append(f.outer.figures, int32(i))
		}
		if inner {
			f.inner.figures = append(f.inner.figures, int32(i))
		}
	}
}

// worldsOf tells which of the frame's two worlds may show a box that is in a room or outside.
func (s *Scene) worldsOf(b *block, room interior.Index, local geom.Box) (outer, inner bool) {
	f, fs := &s.frame, &s.figures
	box := local.Shift(b.source.Block.OffsetFrom(f.Block))
	if f.Off&Cull == 0 && f.Frustum.Overlap(&box) == geom.Outside {
		return false, false
	}
	fs.reach = b.source.Interior.AppendReach(fs.reach[:0], room, local)
	for _, room := range fs.reach {
		switch {
		case room == interior.Outside:
			outer = outer || !f.window.Empty() && !f.hides(&box)
		case b.seen[room] != f.number:
		case slices.Contains(f.inner.rooms, seenRoom{b, room}):
			inner = true
		default:
			outer = true
		}
	}
	return outer, inner
}

// addFigure adds a figure to the picture if it is seen, and its shadow if that is
// still owed. Posing is most of the cost, and serves for both.
func (s *Scene) addFigure(sf *shownFigure, seen bool) {
	fs, stance := &s.figures, sf.stance()
	parts := min(len(sf.model.shapes), len(sf.Pose))
	fs.posed = slices.Grow(fs.posed[:0], parts)[:parts]
	for i := range fs.posed {
		stance.Place(&fs.posed[i], &sf.model.parts[i], &sf.Pose[i])
	}
	if seen {
		s.addPosed(sf, &stance, 0)
	}
	if sf.casts != 0 {
		s.addPosed(sf, &stance, sf.casts)
		sf.casts = 0
	}
}

// addPosed adds a posed figure to the picture, or its shadow to some cascades.
func (s *Scene) addPosed(sf *shownFigure, stance *bundle.Stance, casts cascadeSet) {
	f := &s.frame
	br := f.brushIn(sf.block)
	br.casts = casts
	br.full, br.rigid = br.full || sf.Player, sf.Player
	br.lamp, br.opacity = bundle.Sunlight, byteOf(sf.Opacity)
	if casts != 0 { // the player fades as the camera comes close, but their shadow does not
		br.opacity = math.MaxUint8
	}
	if room, indoors := sf.block.source.Interior.Find(sf.Position.Cell); indoors {
		centre := stance.Point(sf.Model.Bounds.Center)
		br.lamp = bundle.LampAt(sf.block.source.Rooms[room].Lights, centre)
		br.setStyle(s.lightObject(sf.block, room, centre.Add(br.offset), sf.Scale*sf.Model.Bounds.Radius))
	}
	br.distance, br.byPart = f.distanceTo(&stance.Origin, &br.eye)
	var hooks hookedParts
	if sf.Show != nil {
		hooks = br.hooked(&sf.Show.Guise, sf.Moment.Seconds, sf.Moment.Seconds)
	}
	posed, replacements := s.figures.posed, sf.replacements()
	for i, shape := range sf.model.shapes[:len(posed)] {
		if !hooks.apply(&br, i) {
			continue
		}
		if i < len(replacements) && replacements[i] != nil {
			shape = cmp.Or(s.figures.extra(replacements[i]), shape)
		}
		f.addPart(shape, &posed[i], &br)
	}
}
