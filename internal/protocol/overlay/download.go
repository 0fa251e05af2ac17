package overlay

import (
	"acdream/dat"
	"acdream/internal/protocol/msg"
)

// A Download takes in the records that a server announces at login.
type Download struct {
	overlay    *Overlay
	order      []record          // as announced, which is how ACE sends them
	iterations map[record]uint32 // the last that names each
	done       int               // how many of order's first are stored
}

type record struct {
	file dat.Kind
	id   uint32
}

// Begin stores what a server announces. Patches to a file that the player lacks are passed over.
func (o *Overlay) Begin(m *msg.DDDBegin) (*Download, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	d := &Download{overlay: o, iterations: map[record]uint32{}}
	for _, p := range m.Patches {
		k, known := KindOf(p.Dat)
		if !known || o.dats.File(k) == nil {
			continue
		}
		if err := o.storePlan(k, p); err != nil {
			return nil, err
		}
		for _, id := range p.Fetch {
			r := record{k, id}
			if _, named := d.iterations[r]; !named {
				d.order = append(d.order, r)
			}
			d.iterations[r] = max(d.iterations[r], p.Iteration)
		}
	}
	return d, nil
}

// Take stores a record, if it was announced.
func (d *Download) Take(m *msg.DDDData) error {
	k, known := KindOf(m.Dat)
	iteration, announced := d.iterations[record{k, m.FileID}]
	if !known || !announced {
		return nil
	}
	d.overlay.mu.Lock()
	defer d.overlay.mu.Unlock()
	return d.overlay.storeRecord(k, m, iteration)
}

// Progress counts the records. An earlier try, or another client, may have stored some.
func (d *Download) Progress() (done, total int) {
	d.overlay.mu.Lock()
	defer d.overlay.mu.Unlock()
	for _, r := range d.order[d.done:] {
		if !d.overlay.files[r.file].settled(r.id, d.iterations[r]) {
			break
		}
		d.done++
	}
	return d.done, len(d.order)
}
