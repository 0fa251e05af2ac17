package speaker

import (
	"bytes"
	"encoding/binary"
	"math"
	"sync"

	"acdream/internal/asset/sound"
)

const (
	frameBytes = 4 * sound.Channels
	// readFrames are given at a time, so that oto takes no more than it has room for.
	readFrames = 256
)

// queue carries samples from the mixer to the device's own thread.
type queue struct {
	mu      sync.Mutex
	waiting bytes.Buffer
}

// Queued returns how many frames the device has yet to take.
func (q *queue) Queued() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.waiting.Len() / frameBytes
}

// Write queues a copy of the samples.
func (q *queue) Write(samples []float32) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting.Grow(len(samples) / sound.Channels * frameBytes)
	encoded := q.waiting.AvailableBuffer()
	for _, sample := range samples {
		encoded = binary.LittleEndian.AppendUint32(encoded, math.Float32bits(sample))
	}
	q.waiting.Write(encoded)
}

// Read gives silence when there is nothing else, or oto would poll every millisecond.
func (q *queue) Read(p []byte) (int, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	p = p[:min(len(p)/frameBytes, readFrames)*frameBytes]
	if q.waiting.Len() > 0 {
		return q.waiting.Read(p)
	}
	clear(p)
	return len(p), nil
}
