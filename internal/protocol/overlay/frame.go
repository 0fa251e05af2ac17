package overlay

import (
	"acdream/dat"
	"acdream/internal/protocol/msg"
)

// A frame's body is four 32-bit words, and then the rest:
//
//	planFrame    dat.Kind  iteration  how many to fetch  the ids to fetch, then those to purge
//	plainFrame   dat.Kind  iteration  id                 the record
//	packedFrame  the same, with the record compressed as in a dat
const (
	planFrame = iota + 1
	plainFrame
	packedFrame

	prefixSize = 16
	fileKinds  = int(dat.Local) + 1
)

type frame struct {
	form      uint32
	file      dat.Kind
	iteration uint32
	number    uint32 // the count or the id
	rest      []byte
}

func (f frame) encode() []byte {
	body := appendWords(nil, []uint32{f.form, uint32(f.file), f.iteration, f.number})
	return append(body, f.rest...)
}

func decodeFrame(body []byte) (frame, bool) {
	if len(body) < prefixSize {
		return frame{}, false
	}
	w := words(body[:prefixSize])
	f := frame{w[0], dat.Kind(w[1]), w[2], w[3], body[prefixSize:]}
	isPlan := f.form == planFrame && uint64(f.number) <= uint64(len(f.rest)/4)
	return f, w[1] < uint32(fileKinds) && (isPlan || f.form == plainFrame || f.form == packedFrame)
}

func appendWords(b []byte, words []uint32) []byte {
	for _, w := range words {
		b = le.AppendUint32(b, w)
	}
	return b
}

func words(b []byte) []uint32 {
	w := make([]uint32, len(b)/4)
	for i := range w {
		w[i] = le.Uint32(b[4*i:])
	}
	return w
}

// KindOf returns the file that a server means.
func KindOf(name msg.Dat) (dat.Kind, bool) {
	switch name {
	case msg.PortalDat():
		return dat.Portal, true
	case msg.CellDat():
		return dat.Cell, true
	case msg.HighResDat():
		return dat.HighRes, true
	case msg.LanguageDat():
		return dat.Local, true
	}
	return 0, false
}
