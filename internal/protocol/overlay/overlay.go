// Package overlay keeps the patches that one server has sent, and lays them over
// the player's data files, which it never writes.
//
// Nothing stored says that a download is finished. An iteration is held when its
// plan and all the records that the plan names are there and sound, so whatever
// was interrupted or is damaged is simply asked for again.
package overlay

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"acdream/dat"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/wire"
)

// An Overlay is one server's patches to one set of files. It is safe for
// concurrent use, and other programs may have the same one open.
type Overlay struct {
	dats *dat.Set
	base []msg.Iterations

	mu       sync.Mutex
	journal  journal
	files    [fileKinds]file
	revision int
	// oldTerrain are purged LandBlocks. They stay in the view until they are
	// replaced, as the far terrain would have holes without them.
	oldTerrain map[uint32]bool
}

// file is what the journal says of one of the data files.
type file struct {
	plans   map[uint32]plan       // by iteration
	records map[uint32]dat.Change // the latest of each id
	unshown []dat.Change          // not yet in the view
}

type plan struct{ fetch, purge []uint32 }

// Path returns the file in dir for a server's patches to a set. Other data files
// need other patches, and so get another.
func Path(dir, server string, base *dat.Set) (string, error) {
	host, port, err := wire.ParseServer(server)
	if err != nil {
		return "", err
	}
	versions, err := msg.Versions(base)
	if err != nil {
		return "", err
	}
	host = strings.ToLower(host)
	identity := fmt.Appendf(nil, "%s %d %d", host, base.Portal.Header().FileSize, base.Cell.Header().FileSize)
	for _, v := range versions {
		identity = fmt.Appendf(identity, " %d %d %d", v.Dat.Type, v.Dat.ID, v.Items)
	}
	sum := sha256.Sum256(identity)
	const longestName = 100
	return filepath.Join(dir, fmt.Sprintf("%.*s-%d-%x%s", longestName, url.QueryEscape(host), port, sum[:6], extension)), nil
}

// Open reads the patches at path, which need not exist until there are any. Close must follow.
func Open(path string, base *dat.Set) (*Overlay, error) {
	versions, err := msg.Versions(base)
	if err != nil {
		return nil, err
	}
	o := &Overlay{dats: base.Overlay(), base: versions, journal: journal{path: path}, oldTerrain: map[uint32]bool{}}
	for k := range o.files {
		o.files[k] = file{plans: map[uint32]plan{}, records: map[uint32]dat.Change{}}
	}
	if err := o.journal.readNew(o.take); err != nil {
		o.Close()
		return nil, err
	}
	o.Show()
	return o, nil
}

// Close releases the file. Nothing may be reading the patched records.
func (o *Overlay) Close() {
	if o.journal.file != nil {
		_ = o.journal.file.Close() // a write that is lost is fetched again
	}
}

// Dats returns the files as the server has them, as far as Show has been told.
func (o *Overlay) Dats() *dat.Set { return o.dats }

// Path returns where the patches are kept.
func (o *Overlay) Path() string { return o.journal.path }

// Used reports whether the server has ever sent a patch.
func (o *Overlay) Used() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.journal.read > 0
}

// Damaged counts the bytes of the file that were passed over.
func (o *Overlay) Damaged() int64 {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.journal.skipped
}

// Revision rises whenever Show changes the files, so that what was read from them is out of date.
func (o *Overlay) Revision() int {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.revision
}

// Show puts all that has been stored into Dats.
func (o *Overlay) Show() {
	o.mu.Lock()
	defer o.mu.Unlock()
	for k := range o.files {
		if o.show(dat.Kind(k)) {
			o.revision++
		}
	}
}

func (o *Overlay) show(k dat.Kind) (changed bool) {
	batch := o.files[k].unshown
	o.files[k].unshown = nil
	if len(batch) == 0 {
		return false
	}
	var shown []dat.Change
	for _, c := range batch {
		if k == dat.Cell && c.Stored == nil && uint16(c.ID) == dat.LandBlockSuffix {
			o.oldTerrain[c.ID] = true
			continue
		}
		if k == dat.Cell {
			delete(o.oldTerrain, c.ID)
		}
		shown = append(shown, c)
	}
	o.dats.File(k).Apply(shown)
	return true
}

// store appends a frame, and takes it in along with any that others have appended.
func (o *Overlay) store(f frame) error {
	if err := o.journal.append(f.encode()); err != nil {
		return err
	}
	return o.journal.readNew(o.take)
}

func (o *Overlay) take(body []byte, offset int64) {
	f, ok := decodeFrame(body)
	if !ok || o.dats.File(f.file) == nil {
		return
	}
	to := &o.files[f.file]
	if f.form != planFrame {
		stored := io.NewSectionReader(o.journal.file, offset+prefixSize, int64(len(f.rest)))
		to.change(dat.Change{ID: f.number, Iteration: f.iteration, Stored: stored, Compressed: f.form == packedFrame})
		return
	}
	ids := words(f.rest)
	p := plan{fetch: ids[:f.number], purge: ids[f.number:]}
	to.plans[f.iteration] = p
	for _, id := range p.purge {
		to.change(dat.Change{ID: id, Iteration: f.iteration})
	}
}

// change keeps the later iteration and, of one iteration, the record rather than its purge.
func (f *file) change(c dat.Change) {
	if f.has(c.ID, c.Iteration) || c.Iteration < f.records[c.ID].Iteration || c.ID == dat.IterationID {
		return
	}
	f.records[c.ID] = c
	f.unshown = append(f.unshown, c)
}

// has reports whether a record is stored as of an iteration, or a later one.
func (f *file) has(id, iteration uint32) bool {
	c := f.records[id]
	return c.Stored != nil && c.Iteration >= iteration
}

// settled reports whether an iteration's record has come, or has since been purged.
func (f *file) settled(id, iteration uint32) bool {
	return f.has(id, iteration) || f.records[id].Iteration > iteration || id == dat.IterationID
}

func (o *Overlay) storePlan(k dat.Kind, p msg.Patch) error {
	if old, ok := o.files[k].plans[p.Iteration]; ok && slices.Equal(old.fetch, p.Fetch) && slices.Equal(old.purge, p.Purge) {
		return nil
	}
	return o.store(frame{planFrame, k, p.Iteration, uint32(len(p.Fetch)), appendWords(appendWords(nil, p.Fetch), p.Purge)})
}

// storeRecord stores a record as of at least the given iteration.
func (o *Overlay) storeRecord(k dat.Kind, m *msg.DDDData, iteration uint32) error {
	f := frame{plainFrame, k, max(iteration, m.Iteration, o.files[k].records[m.FileID].Iteration), m.FileID, m.Data}
	if m.Compressed {
		f.form = packedFrame
	}
	if err := o.journal.readNew(o.take); err != nil || o.files[k].has(m.FileID, f.iteration) {
		return err
	}
	return o.store(f)
}
