package scene

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream/bundle"
)

// outline is what each frame asks of every landblock, side by side for the CPU's cache.
type outline struct {
	id           land.Block
	emitterRings int16 // within which its emitters can show
	bounds       geom.Box
	reach        bundle.Reach
	// reaches holds, for each group, the longest of it and those before it.
	reaches []bundle.Reach
	groups  []bundle.Group
}

func outlineOf(b *bundle.Landblock) outline {
	o := outline{id: b.Block, bounds: b.Bounds, reaches: make([]bundle.Reach, len(b.Groups)), groups: b.Groups}
	if !b.Dungeon {
		o.emitterRings = 1 + int16(min(b.EmitterRange/land.BlockSize, land.Blocks))
	}
	for i := range b.Groups {
		o.reach = o.reach.Union(b.Groups[i].Reach)
		o.reaches[i] = o.reach
	}
	return o
}

// firstGroup passes over a landblock's groups as far as all have vanished from an eye. Small things come first.
func (f *frame) firstGroup(o *outline, eye mgl32.Vec3) int {
	first, distance := len(o.reaches), o.bounds.Distance(eye)
	if f.vanished(distance, o.reach) {
		return first
	}
	for first > 0 && !f.vanished(distance, o.reaches[first-1]) {
		first--
	}
	return first
}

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
		offset := b.id.OffsetFrom(f.Block)
		box, eye := b.bounds.Shift(offset), f.DegradeEye.Sub(offset)
		if len(b.reaches) == 0 || b.gone == 1 || f.frustum.Overlap(&box) == geom.Outside {
			continue
		}
		first := f.firstGroup(&b.outline, eye)
		if first == len(b.reaches) || f.horizon.Hides(&box) {
			continue
		}
		statics, frustum := &b.source.Statics, f.frustum.Within(offset)
		f.groups = f.groups[:0]
		for i := first; i < len(b.groups); i++ {
			g := &b.groups[i]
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
			g := &b.groups[seen.index]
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
