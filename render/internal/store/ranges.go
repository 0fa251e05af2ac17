package store

import "slices"

// ranges hands out parts of a buffer, first fit, in units of its elements.
type ranges struct {
	free       []extent // in order, none touching another
	size, used int
}

type extent struct{ first, count int }

func newRanges(size int) ranges { return ranges{free: []extent{{0, size}}, size: size} }

func (r *ranges) take(count int) (extent, bool) {
	if count == 0 {
		return extent{}, true
	}
	for i, gap := range r.free {
		if gap.count < count {
			continue
		}
		if r.free[i] = (extent{gap.first + count, gap.count - count}); gap.count == count {
			r.free = slices.Delete(r.free, i, i+1)
		}
		r.used += count
		return extent{gap.first, count}, true
	}
	return extent{}, false
}

func (r *ranges) give(e extent) {
	if e.count == 0 {
		return
	}
	r.used -= e.count
	from, _ := slices.BinarySearchFunc(r.free, e.first, func(gap extent, first int) int { return gap.first - first })
	to := from
	if to < len(r.free) && r.free[to].first == e.first+e.count {
		e.count += r.free[to].count
		to++
	}
	if from > 0 && r.free[from-1].first+r.free[from-1].count == e.first {
		from--
		e = extent{r.free[from].first, r.free[from].count + e.count}
	}
	r.free = slices.Replace(r.free, from, to, e)
}
