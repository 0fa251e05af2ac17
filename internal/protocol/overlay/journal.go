package overlay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

var le = binary.LittleEndian

// A journal's file is frames, one after another: the mark, the body's length and
// its CRC-32, and the body. The format's version is in the mark and the extension.
const (
	mark      = "ACP1"
	extension = ".patches1"
	headSize  = len(mark) + 8

	maxBody        = 32 << 20
	maxJournalSize = 2 << 30
	searchChunk    = 64 << 10
)

// A journal is a file that only grows. Each frame is appended in one write, so
// several programs can share it with no lock, and a reader steps over whatever
// is torn or damaged.
type journal struct {
	path    string
	file    *os.File // nil until there is one
	read    int64    // the end of the last sound frame
	skipped int64    // bytes before that which are in no sound frame
}

func (j *journal) open(create int) (err error) {
	if j.file == nil {
		j.file, err = os.OpenFile(j.path, os.O_RDWR|os.O_APPEND|create, 0o666)
	}
	return err
}

func (j *journal) append(body []byte) error {
	if len(body) > maxBody || j.read+int64(len(body)) > maxJournalSize {
		return fmt.Errorf("%s would grow past the limit of %d GiB", j.path, maxJournalSize>>30)
	}
	if err := os.MkdirAll(filepath.Dir(j.path), 0o777); err != nil {
		return err
	}
	if err := j.open(os.O_CREATE); err != nil {
		return err
	}
	frame := le.AppendUint32([]byte(mark), uint32(len(body)))
	frame = le.AppendUint32(frame, crc32.ChecksumIEEE(body))
	_, err := j.file.Write(append(frame, body...))
	return err
}

// readNew passes on each frame that anyone has added since the last call, with
// the offset of its body. The body is valid only during the call.
func (j *journal) readNew(take func(body []byte, offset int64)) error {
	if err := j.open(0); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	info, err := j.file.Stat()
	if err != nil {
		return err
	}
	if info.Size() < j.read {
		return fmt.Errorf("%s was cut short while in use: start acdream again", j.path)
	}
	var body []byte
	for at := j.read; at < info.Size() && err == nil; {
		var sound bool
		body, sound = j.frameAt(at, info.Size(), body)
		if !sound {
			at, err = j.nextMark(at+1, info.Size())
			continue
		}
		j.skipped += at - j.read
		j.read = at + int64(headSize+len(body))
		take(body, at+int64(headSize))
		at = j.read
	}
	return err
}

// frameAt reads a body into buf, and reports whether it is whole and sound.
func (j *journal) frameAt(at, size int64, buf []byte) ([]byte, bool) {
	var head [headSize]byte
	if _, err := j.file.ReadAt(head[:], at); err != nil || string(head[:len(mark)]) != mark {
		return buf, false
	}
	length := int64(le.Uint32(head[len(mark):]))
	if length > min(maxBody, size-at-int64(headSize)) {
		return buf, false
	}
	buf = slices.Grow(buf[:0], int(length))[:length]
	_, err := j.file.ReadAt(buf, at+int64(headSize))
	return buf, err == nil && crc32.ChecksumIEEE(buf) == le.Uint32(head[len(mark)+4:])
}

// nextMark returns the offset of the first mark from at on, or size.
func (j *journal) nextMark(at, size int64) (int64, error) {
	chunk := make([]byte, searchChunk+len(mark)-1)
	for ; at < size; at += searchChunk {
		n, err := j.file.ReadAt(chunk, at)
		if err != nil && !errors.Is(err, io.EOF) {
			return size, err
		}
		if i := bytes.Index(chunk[:n], []byte(mark)); i >= 0 {
			return at + int64(i), nil
		}
	}
	return size, nil
}
