package speaker

import (
	"bytes"
	"testing"
)

func TestTheDeviceReadsWholeFramesAndThenSilence(t *testing.T) {
	var q queue
	q.Write([]float32{1, -1, 0.5, 0})
	read := func(size int) []byte {
		p := bytes.Repeat([]byte{0xEE}, size)
		n, err := q.Read(p)
		if err != nil {
			t.Fatal(err)
		}
		return p[:n]
	}
	if got := read(12); !bytes.Equal(got, []byte{0, 0, 0x80, 0x3F, 0, 0, 0x80, 0xBF}) || q.Queued() != 1 {
		t.Errorf("read % X, leaving %d frames", got, q.Queued())
	}
	if got := read(1 << 16); !bytes.Equal(got, []byte{0, 0, 0, 0x3F, 0, 0, 0, 0}) {
		t.Errorf("then read % X", got)
	}
	if got := read(1 << 16); !bytes.Equal(got, make([]byte, readFrames*frameBytes)) {
		t.Errorf("an empty queue gave %d bytes that are not a gap", len(got))
	}
}
