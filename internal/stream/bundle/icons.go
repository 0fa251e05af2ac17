package bundle

import (
	"fmt"
	"hash/fnv"

	"acdream/internal/asset/icon"
	"acdream/messages/play"
)

// Icons is a batch of icons, ready for the GPU.
type Icons struct {
	// Pixels has the RGBA of each icon that was asked for, or nil if it cannot be read.
	Pixels [][]byte
	Faults []error
	key    Key
}

// IconsKey names the bundle of a batch of icons.
func IconsKey(batch []play.Icon) Key {
	hash := fnv.New64a()
	fmt.Fprint(hash, batch)
	return Key(KindIcons)<<kindShift | Key(hash.Sum64())&(1<<kindShift-1)
}

// Key implements Bundle.
func (b *Icons) Key() Key { return b.key }

// Bytes implements Bundle.
func (b *Icons) Bytes() int64 { return int64(len(b.Pixels)) * 4 * icon.PaddedPx * icon.PaddedPx }

func (l *load) icons(job Job) *Icons {
	defer timed(&l.cost.Read)()
	b := &Icons{Pixels: make([][]byte, len(job.Icons)), key: job.Key}
	for i, wanted := range job.Icons {
		picture, err := icon.Compose(l.dats, wanted)
		l.fault(err)
		if picture != nil {
			b.Pixels[i] = picture.Pix
		}
	}
	b.Faults = l.faults
	return b
}
