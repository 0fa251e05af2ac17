// Package sound decodes the game's waves, places them round a listener and mixes them.
package sound

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"io"

	"github.com/hajimehoshi/go-mp3"

	"acdream/dat"
)

// The format tags of a WAVEFORMATEX.
const (
	formatPCM = 1
	formatMP3 = 0x55
)

const (
	maxRate = 384_000
	// maxMP3Bytes is of decoded sound: three minutes of it at the highest rate.
	maxMP3Bytes = 32 << 20
	// decodedFrameBytes is what go-mp3 gives for each sample: 16 bits, left and right.
	decodedFrameBytes = 4
)

var errLongMP3 = fmt.Errorf("the MP3 decodes to over %d MB", maxMP3Bytes>>20)

// Wave is one sound, in mono. It is immutable.
type Wave struct {
	Rate    int // samples a second
	Samples []int16
}

// Bytes returns about how much memory w takes.
func (w *Wave) Bytes() int64 { return 2 * int64(len(w.Samples)) }

// format is the start of a WAVEFORMATEX.
type format struct {
	Tag, Channels    uint16
	Rate, ByteRate   uint32
	BlockAlign, Bits uint16
}

// Decode reads an MP3, or PCM of any rate, width and number of channels.
func Decode(record *dat.Wave) (*Wave, error) {
	w, err := decode(record)
	if err != nil {
		return nil, fmt.Errorf("Wave %08X: %w", record.ID, err)
	}
	return w, nil
}

func decode(record *dat.Wave) (*Wave, error) {
	var f format
	if _, err := binary.Decode(record.Header, binary.LittleEndian, &f); err != nil {
		return nil, fmt.Errorf("a header of %d bytes is too short", len(record.Header))
	}
	switch f.Tag {
	case formatPCM:
		return decodePCM(f, record.Data)
	case formatMP3:
		return decodeMP3(record.Data)
	}
	return nil, fmt.Errorf("format %#x is neither PCM nor MP3", f.Tag)
}

func decodePCM(f format, data []byte) (*Wave, error) {
	width, channels := (int(f.Bits)+7)/8, int(f.Channels)
	if width == 0 || channels == 0 || f.Rate == 0 || f.Rate > maxRate {
		return nil, fmt.Errorf("cannot play %d channels of %d bits at %d Hz", channels, f.Bits, f.Rate)
	}
	w := &Wave{int(f.Rate), make([]int16, len(data)/(width*channels))}
	for i := range w.Samples {
		var sum int
		for range channels {
			if width == 1 { // the only width that is unsigned
				sum += (int(data[0]) - 0x80) << 8
			} else {
				sum += int(int16(binary.LittleEndian.Uint16(data[width-2:])))
			}
			data = data[width:]
		}
		w.Samples[i] = int16(sum / channels)
	}
	return w, nil
}

func decodeMP3(data []byte) (w *Wave, err error) {
	defer func() { // the library indexes its tables with what it reads
		if cause := recover(); cause != nil {
			w, err = nil, fmt.Errorf("the MP3 is damaged: %v", cause)
		}
	}()
	var rate int
	if isMPEG25(data) {
		if data, rate, err = repackMPEG25(data); err != nil {
			return nil, err
		}
	}
	decoder, err := mp3.NewDecoder(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the MP3 is damaged: %w", err)
	}
	if decoder.Length() > maxMP3Bytes {
		return nil, errLongMP3
	}
	pcm, err := io.ReadAll(decoder)
	if err != nil {
		return nil, fmt.Errorf("the MP3 is damaged: %w", err)
	}
	return decodePCM(format{Channels: 2, Rate: uint32(cmp.Or(rate, decoder.SampleRate())), Bits: 16}, pcm)
}
