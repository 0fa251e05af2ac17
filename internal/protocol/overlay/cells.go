package overlay

import (
	"errors"
	"slices"
	"time"

	"acdream/dat"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
)

// The file types of a request.
const (
	typeLandBlock     = 1
	typeLandBlockInfo = 2
	typeEnvCell       = 3
)

const (
	// maxAsked keeps the server's queue short, as a teleport's landblock waits behind it.
	maxAsked = 16
	// patience is how long silence lasts before it is taken for the answer to an unknown id.
	patience = 15 * time.Second
)

// Missing returns the ids of a landblock's records that were purged, or that its
// other records promise and the files lack. Of a server that has never patched
// nothing is missing: ACE can be set to throw out a client that asks.
func (o *Overlay) Missing(b land.Block) []uint32 {
	terrainID := b.Cell(dat.LandBlockSuffix)
	infoID := b.Cell(dat.LandBlockInfoSuffix)
	o.mu.Lock()
	used, old := o.journal.read > 0, o.oldTerrain[terrainID]
	o.mu.Unlock()
	if !used {
		return nil
	}
	var ids []uint32
	present := map[uint32]bool{}
	for e, err := range o.dats.Cell.Entries(b.Cell(dat.FirstEnvCell), infoID) {
		present[e.ID] = true
		if err == nil && e.Size == 0 {
			ids = append(ids, e.ID)
		}
	}
	terrain, err := o.dats.LandBlock(terrainID)
	if old || errors.Is(err, dat.ErrNotFound) {
		// ACE sends the LandBlockInfo along with it.
		return append([]uint32{terrainID}, slices.DeleteFunc(ids, func(id uint32) bool { return id == infoID })...)
	}
	if err == nil && terrain.HasObjects != 0 && !present[infoID] {
		ids = append(ids, infoID)
	}
	if info, err := o.dats.LandBlockInfo(infoID); err == nil {
		for i := range min(info.NumCells, dat.LastEnvCell-dat.FirstEnvCell+1) {
			if id := b.Cell(dat.FirstEnvCell) + i; !present[id] {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

// showCells puts the cell records that have been stored into Dats. Whoever
// asked for them knows which landblocks change, so the revision stays.
func (o *Overlay) showCells() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.show(dat.Cell)
}

// A Fetcher asks a server, in the world, for the missing records of one landblock after another.
type Fetcher struct {
	overlay *Overlay
	wanted  []land.Block
	unasked []uint32        // of the first wanted
	asked   map[uint32]bool // and not yet answered
	tried   map[uint32]bool // asked for at some time, of the landblocks wanted
	due     time.Time
}

// NewFetcher returns a Fetcher that wants nothing yet.
func NewFetcher(o *Overlay) *Fetcher {
	return &Fetcher{overlay: o, asked: map[uint32]bool{}, tried: map[uint32]bool{}}
}

// Want adds a landblock, at the front if it is urgent.
func (f *Fetcher) Want(b land.Block, urgent bool) {
	i := slices.Index(f.wanted, b)
	switch {
	case urgent && i != 0:
		f.wanted = slices.DeleteFunc(f.wanted, func(other land.Block) bool { return other == b })
		f.wanted = slices.Insert(f.wanted, 0, b)
		f.unasked = nil
	case i < 0:
		f.wanted = append(f.wanted, b)
	}
}

// Handle takes a message from the server.
func (f *Fetcher) Handle(now time.Time, m msg.Message) error {
	switch m := m.(type) {
	case *msg.DDDError:
		delete(f.asked, m.FileID)
	case *msg.DDDData:
		f.due = now.Add(patience) // ours may be queued behind it
		if m.Dat != msg.CellDat() || len(f.wanted) == 0 {
			return nil
		}
		delete(f.asked, m.FileID)
		f.overlay.mu.Lock()
		defer f.overlay.mu.Unlock()
		return f.overlay.storeRecord(dat.Cell, m, 0)
	}
	return nil
}

// Step returns the requests to send, and the landblocks of which no more will come.
func (f *Fetcher) Step(now time.Time) (requests []*msg.DDDRequest, finished []land.Block) {
	if !now.Before(f.due) {
		// The rest would fare no better, and each round of them would take as long.
		if len(f.asked) > 0 {
			f.giveUp()
		}
		f.due = now.Add(patience)
	}
	for len(f.asked)+len(f.unasked) == 0 && len(f.wanted) > 0 {
		// What has come may promise more: the terrain its objects, and they their rooms.
		f.overlay.showCells()
		f.unasked = slices.DeleteFunc(f.overlay.Missing(f.wanted[0]), func(id uint32) bool { return f.tried[id] })
		f.due = now.Add(patience)
		if len(f.unasked) == 0 {
			finished = append(finished, f.wanted[0])
			f.wanted = f.wanted[1:]
		}
	}
	for ; len(f.asked) < maxAsked && len(f.unasked) > 0; f.unasked = f.unasked[1:] {
		id := f.unasked[0]
		f.asked[id] = true
		f.tried[id] = true
		requests = append(requests, &msg.DDDRequest{FileType: fileType(id), FileID: id})
	}
	if len(f.wanted) == 0 {
		clear(f.tried)
	}
	return requests, finished
}

func (f *Fetcher) giveUp() {
	if len(f.asked) == maxAsked {
		for _, id := range f.unasked {
			f.tried[id] = true
		}
		f.unasked = nil
	}
	clear(f.asked)
}

// Interrupt tells that the character has left the world, so that no answer will come.
func (f *Fetcher) Interrupt() {
	f.unasked = nil
	clear(f.asked)
	clear(f.tried)
}

// Abandon returns the landblocks that were still wanted, and forgets them.
func (f *Fetcher) Abandon() []land.Block {
	f.Interrupt()
	wanted := f.wanted
	f.wanted = nil
	return wanted
}

func fileType(id uint32) uint32 {
	switch uint16(id) {
	case dat.LandBlockSuffix:
		return typeLandBlock
	case dat.LandBlockInfoSuffix:
		return typeLandBlockInfo
	}
	return typeEnvCell
}
