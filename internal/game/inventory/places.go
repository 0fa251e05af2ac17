package inventory

import (
	"slices"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

// maxPlaced is the most items that are kept track of. Eight full packs and a house's chest hold about 1,000.
const maxPlaced = 4096

// places is where each item is. An item has one place, so it cannot show twice.
type places struct {
	containers map[msg.GUID]*rows
	at         map[msg.GUID]place
}

// rows is what a container holds. Each row is numbered from 0.
type rows struct{ items, packs []msg.GUID }

// A place is a container or some equipment slots.
type place struct {
	container msg.GUID
	isPack    bool // it is in the row of packs
	wornOn    uint32
}

func newPlaces() places {
	return places{containers: map[msg.GUID]*rows{}, at: map[msg.GUID]place{}}
}

func (r *rows) row(isPack bool) *[]msg.GUID {
	if isPack {
		return &r.packs
	}
	return &r.items
}

func (p *places) has(guid msg.GUID) bool {
	_, ok := p.at[guid]
	return ok
}

// slot returns an item's number in its row, or -1.
func (p *places) slot(guid msg.GUID) int {
	at := p.at[guid]
	if r := p.containers[at.container]; r != nil {
		return slices.Index(*r.row(at.isPack), guid)
	}
	return -1
}

// lift takes an item from its place. What it holds stays in it.
func (p *places) lift(guid msg.GUID) {
	if i := p.slot(guid); i >= 0 {
		at := p.at[guid]
		row := p.containers[at.container].row(at.isPack)
		*row = slices.Delete(*row, i, i+1)
	}
	delete(p.at, guid)
}

// put moves an item to a place, whose container must be known. A slot past the end is the end.
func (p *places) put(guid msg.GUID, to place, slot int) {
	p.lift(guid)
	if len(p.at) >= maxPlaced {
		return
	}
	p.at[guid] = to
	if to.container == 0 {
		return
	}
	row := p.containers[to.container].row(to.isPack)
	*row = slices.Insert(*row, min(slot, len(*row)), guid)
	if to.isPack && p.containers[guid] == nil {
		p.containers[guid] = &rows{}
	}
}

// fill replaces all that a container holds.
func (p *places) fill(container msg.GUID, contents []msg.Carried) {
	p.empty(container)
	p.containers[container] = &rows{}
	for _, c := range contents {
		if c.GUID != container {
			p.put(c.GUID, place{container: container, isPack: c.Kind != prop.KindItem}, maxPlaced)
		}
	}
}

// empty drops a container's rows, and returns all that was in it and in its packs.
func (p *places) empty(container msg.GUID) (held []msg.GUID) {
	r := p.containers[container]
	if r == nil {
		return nil
	}
	delete(p.containers, container) // first, which ends any cycle
	for _, guid := range slices.Concat(r.items, r.packs) {
		delete(p.at, guid)
		held = append(append(held, guid), p.empty(guid)...)
	}
	return held
}

// rename gives a container another guid.
func (p *places) rename(from, to msg.GUID) {
	r := p.containers[from]
	if r == nil || from == to {
		return
	}
	p.empty(to)
	delete(p.containers, from)
	p.containers[to] = r
	for guid, at := range p.at {
		if at.container == from {
			at.container = to
			p.at[guid] = at
		}
	}
}
