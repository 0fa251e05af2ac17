package overlay

import (
	"slices"

	"acdream/internal/protocol/msg"
)

// Versions returns what to tell the server that we have.
func (o *Overlay) Versions() ([]msg.Iterations, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if err := o.journal.readNew(o.take); err != nil {
		return nil, err
	}
	versions := slices.Clone(o.base)
	for i, base := range versions {
		k, _ := KindOf(base.Dat)
		// Only an unbroken run is told: ACE takes any set that names its last iteration for complete.
		if last := o.files[k].unbroken(base); last > base.Total {
			versions[i] = msg.IterationsUpTo(base.Dat, last)
		}
	}
	return versions, nil
}

// unbroken returns the last iteration up to which all are in base or held whole.
func (f *file) unbroken(base msg.Iterations) int32 {
	var last int32
	for {
		if end := runEnd(base.Items, last+1); end > last {
			last = end
		} else if f.holds(uint32(last + 1)) {
			last++
		} else {
			return last
		}
	}
}

func (f *file) holds(iteration uint32) bool {
	p, planned := f.plans[iteration]
	return planned && !slices.ContainsFunc(p.fetch, func(id uint32) bool { return !f.settled(id, iteration) })
}

// runEnd returns the last iteration of the item that includes i, or 0.
func runEnd(items []int32, i int32) int32 {
	for len(items) > 0 {
		first, count := items[0], int32(1)
		if first < 0 && len(items) > 1 {
			count = -first
			items = items[1:]
			first = items[0]
		}
		items = items[1:]
		if i >= first && i-first < count {
			return first + count - 1
		}
	}
	return 0
}
