package sandbox

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"math"
	"time"

	"acdream/dat"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/overlay"
)

// ACE's pace of patching.
const (
	patchDelay    = 5 * time.Second
	patchInterval = time.Minute / 1000
)

// patchQueue holds the records that a client is yet to be sent.
type patchQueue struct {
	records []patchRecord
	sending bool // a timer is set
}

type patchRecord struct {
	name msg.Dat
	id   uint32
}

func (s *session) patchFile(name msg.Dat) *dat.File {
	kind, _ := overlay.KindOf(name)
	return s.gate.scene.Patches.File(kind)
}

// announce lists the iterations of a file that follow the client's. As on ACE,
// cell records are only purged, and wait to be asked for.
func (s *session) announce(begin *msg.DDDBegin, name msg.Dat, theirs, ours int32) {
	patches := make([]msg.Patch, ours-theirs)
	for i := range patches {
		patches[i] = msg.Patch{Dat: name, Iteration: uint32(theirs) + uint32(i) + 1}
	}
	for e, err := range s.patchFile(name).Entries(0, math.MaxUint32) {
		i := int64(e.Iteration) - int64(theirs) - 1
		switch {
		case err != nil || i < 0 || i >= int64(len(patches)):
		case name == msg.CellDat():
			patches[i].Purge = append(patches[i].Purge, e.ID)
		default:
			patches[i].Fetch = append(patches[i].Fetch, e.ID)
			begin.TotalBytes += e.Size
		}
	}
	begin.Patches = append(begin.Patches, patches...)
}

func (s *session) beginPatching(begin *msg.DDDBegin) {
	s.send(begin)
	for _, p := range begin.Patches {
		for _, id := range p.Fetch {
			s.queuePatch(patchRecord{p.Dat, id}, patchDelay)
		}
	}
}

// requestCell gives no answer for an unknown id, or with patching off.
func (s *session) requestCell(m *msg.DDDRequest) {
	const landBlock, envCell = 1, 3
	if s.gate.scene.Patches == nil || m.FileType < landBlock || m.FileType > envCell {
		return
	}
	if m.FileType == landBlock {
		s.queuePatch(patchRecord{msg.CellDat(), m.FileID - 1}, patchInterval)
	}
	s.queuePatch(patchRecord{msg.CellDat(), m.FileID}, patchInterval)
}

func (s *session) queuePatch(r patchRecord, delay time.Duration) {
	s.patches.records = append(s.patches.records, r)
	if !s.patches.sending {
		s.patches.sending = true
		s.gate.realm.after(delay, s.sendPatch)
	}
}

func (s *session) sendPatch() {
	q := &s.patches
	if len(q.records) == 0 || s.phase == ended {
		*q = patchQueue{}
		return
	}
	r := q.records[0]
	q.records = q.records[1:]
	s.gate.realm.after(patchInterval, s.sendPatch)
	file := s.patchFile(r.name)
	data, err := file.Read(r.id, nil)
	if err != nil {
		return
	}
	entry, _, _ := file.Lookup(r.id) // it has just been read
	m := &msg.DDDData{Dat: r.name, FileID: r.id, Iteration: entry.Iteration, Data: data}
	if packed := deflate(data); len(packed) < len(data) {
		m.Data = packed
		m.Compressed = true
	}
	s.send(m)
}

func deflate(data []byte) []byte {
	packed := bytes.NewBuffer(binary.LittleEndian.AppendUint32(nil, uint32(len(data))))
	z := zlib.NewWriter(packed)
	_, _ = z.Write(data) // a buffer cannot fail
	_ = z.Close()
	return packed.Bytes()
}
