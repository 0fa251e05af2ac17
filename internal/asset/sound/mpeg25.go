package sound

import (
	"errors"
	"fmt"
)

// The game's one MP3 is MPEG-2.5, which go-mp3 refuses. At 11,025 and 12,000 Hz
// that is coded exactly as MPEG-2 is at 16,000 Hz, but for the frames' lengths.
// So each frame's contents are moved to an MPEG-2 frame, and played more slowly.

const (
	mp3HeaderBytes = 4
	// An MPEG-2 frame of layer 3 with no checksum, at 160 kbit/s and 16,000 Hz.
	mpeg2Header     = "\xFF\xF3\xE8"
	mpeg2FrameBytes = 720
	// A frame's data may start this far back, in what earlier frames left free.
	reservoirBytes = 255
	// mpeg25MostKbits fills an MPEG-2 frame, with a full reservoir. Encoders stop there too.
	mpeg25MostKbits = 64
	mpeg25Samples   = 576
)

func isMPEG25(data []byte) bool {
	const syncVersionAndLayer3 = 0xE2
	return len(data) >= mp3HeaderBytes && data[0] == 0xFF && data[1]&^1 == syncVersionAndLayer3
}

// mpeg25Frame is what a header says of its frame.
type mpeg25Frame struct {
	rate int
	// Offsets of the side information, the main data and the next frame.
	side, main, end int
}

func readMPEG25Header(header []byte) (mpeg25Frame, error) {
	const mono = 3
	kbits := 8 * int(header[2]>>4)
	f := mpeg25Frame{rate: [4]int{11025, 12000}[header[2]>>2&3], side: mp3HeaderBytes}
	if f.rate == 0 || kbits == 0 || kbits > mpeg25MostKbits {
		return f, fmt.Errorf("MPEG-2.5 plays only at 11,025 or 12,000 Hz and 8 to %d kbit/s", mpeg25MostKbits)
	}
	if checksummed := header[1]&1 == 0; checksummed {
		f.side += 2
	}
	f.main = f.side + 17
	if header[3]>>6 == mono {
		f.main = f.side + 9
	}
	padding := int(header[2] >> 1 & 1)
	f.end = mpeg25Samples*kbits*1000/8/f.rate + padding
	return f, nil
}

// repackMPEG25 returns the frames at the start of data as MPEG-2, and their true rate.
func repackMPEG25(data []byte) (packed []byte, rate int, err error) {
	var reservoir []byte
	for frames := 1; isMPEG25(data); frames++ {
		f, err := readMPEG25Header(data)
		if err != nil {
			return nil, 0, err
		}
		if f.end > len(data) {
			break
		}
		if frames*mpeg25Samples*decodedFrameBytes > maxMP3Bytes {
			return nil, 0, errLongMP3
		}
		out := make([]byte, mpeg2FrameBytes)
		copy(out, mpeg2Header)
		out[3] = data[3]
		start := len(reservoir) - int(data[f.side])
		reservoir = append(reservoir, data[f.main:f.end]...)
		// A frame whose start was cut off stays silent.
		if start >= 0 {
			// The first byte, how far back the data starts, stays zero.
			sideBytes := 1 + copy(out[mp3HeaderBytes+1:], data[f.side+1:f.main])
			copy(out[mp3HeaderBytes+sideBytes:], reservoir[start:])
		}
		packed = append(packed, out...)
		reservoir = reservoir[max(len(reservoir)-reservoirBytes, 0):]
		rate = f.rate
		data = data[f.end:]
	}
	if len(packed) == 0 {
		return nil, 0, errors.New("the MP3 is damaged: it has no whole frame")
	}
	return packed, rate, nil
}
