package scene

import (
	"errors"

	"acdream/internal/asset/model"
	"acdream/render/internal/store"
)

// heldShape is a shape that a figure's effects need, beside its model's.
type heldShape struct {
	shapes shapes // one, once uploaded
	round  uint32
}

// holdExtras keeps the figures' particles and replaced parts on the GPU, and
// returns how many must wait for a later frame.
func (s *Scene) holdExtras(a *store.Allowance) (waiting int) {
	fs := &s.figures
	hold := func(source *model.Shape) {
		h := fs.extras[source.Key]
		if h == nil {
			h = &heldShape{}
			fs.extras[source.Key] = h
		}
		h.round = fs.round
		if err := h.shapes.hold(s.store, 1, func(int) *model.Shape { return source }, a); errors.Is(err, store.ErrLater) {
			waiting++
		}
	}
	for i := range fs.shown {
		sf := &fs.shown[i]
		if sf.Show == nil {
			continue
		}
		for j := range sf.Show.Sprays {
			hold(sf.Show.Sprays[j].Shape)
		}
		for _, shape := range sf.replacements() {
			if shape != nil {
				hold(shape)
			}
		}
	}
	for key, h := range fs.extras {
		if h.round != fs.round {
			s.store.Release(h.shapes)
			delete(fs.extras, key)
		}
	}
	return waiting
}

// extra returns a shape that holdExtras was given, or nil until it is uploaded.
func (fs *figures) extra(source *model.Shape) *store.Shape {
	if held := fs.extras[source.Key].shapes; len(held) > 0 {
		return held[0]
	}
	return nil
}
