package scene

import (
	"cmp"
	"slices"

	"acdream/internal/geom"
	"acdream/internal/stream/bundle"
)

// seenGroup is a group of a landblock's objects, some of which may show.
type seenGroup struct {
	distance float32
	index    int32
	whole    bool // it is all in the frustum
}

// cullOutdoors tests landblocks, then groups, then objects. Near ones come
// first, so that what they hide fails the depth test early.
func (s *Scene) cullOutdoors() {
	f := &s.frame
	for _, b := range s.order {
		statics, offset := &b.source.Statics, b.source.Block.OffsetFrom(f.Block)
		if box := statics.Bounds.Shift(offset); len(statics.Groups) == 0 || b.gone == 1 || f.hides(&box) {
			continue
		}
		frustum, eye := f.frustum.Within(offset), f.DegradeEye.Sub(offset)
		f.groups = f.groups[:0]
		for i := range statics.Groups {
			g := &statics.Groups[i]
			distance := g.Bounds.Distance(eye)
			if f.vanished(distance, g.Reach) {
				continue
			}
			if overlap := frustum.Overlap(&g.Bounds); overlap != geom.Outside {
				if box := g.Bounds.Shift(offset); !f.horizon.Hides(&box) {
					f.groups = append(f.groups, seenGroup{distance, int32(i), overlap == geom.Inside})
				}
			}
		}
		slices.SortFunc(f.groups, func(a, b seenGroup) int {
			if a.distance == b.distance {
				return int(a.index - b.index)
			}
			return cmp.Compare(a.distance, b.distance)
		})
		for _, seen := range f.groups {
			g := &statics.Groups[seen.index]
			found := f.outer.objects
			for i := g.First; i < g.First+g.Count; i++ {
				if seen.whole || frustum.Sees(&statics.Objects[i].Center, statics.Objects[i].Radius) {
					found = append(found, i)
				}
			}
			f.outer.objects = found
		}
		f.outer.runs = append(f.outer.runs, run{b, len(f.outer.objects)})
	}
}

// vanished reports whether degrade would draw nothing at this distance.
func (f *frame) vanished(distance float32, reach bundle.Reach) bool {
	return f.Off&Degrade == 0 && distance > reach.At(f.DegradeDistance)
}
