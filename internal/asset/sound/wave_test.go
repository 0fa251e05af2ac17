package sound

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/cmplx"
	"os"
	"slices"
	"strings"
	"testing"

	"acdream/dat"
)

func record(f format, data ...byte) *dat.Wave {
	header, _ := binary.Append(nil, binary.LittleEndian, f)
	return &dat.Wave{ID: dat.WaveBase + 1, Header: append(header, 0, 0), Data: data}
}

func pcm(channels, bits uint16) format {
	return format{Tag: formatPCM, Channels: channels, Rate: 11127, Bits: bits}
}

// silentMP3 returns frames of MPEG-1 layer 3 at 128 kbit/s and 44.1 kHz, each of 1,152 samples.
func silentMP3(frames int) []byte {
	return bytes.Repeat(append([]byte{0xFF, 0xFB, 0x90, 0xC0}, make([]byte, 413)...), frames)
}

func TestPCMOfAnyWidthIsTheSameSound(t *testing.T) {
	for name, r := range map[string]*dat.Wave{
		"8 bits":             record(pcm(1, 8), 0xC0, 0x00),
		"16 bits":            record(pcm(1, 16), 0, 0x40, 0, 0x80),
		"24 bits":            record(pcm(1, 24), 9, 0, 0x40, 9, 0, 0x80),
		"32 bits":            record(pcm(1, 32), 9, 9, 0, 0x40, 9, 9, 0, 0x80),
		"stereo":             record(pcm(2, 16), 0, 0x60, 0, 0x20, 0, 0x80, 0, 0x80),
		"half a last sample": record(pcm(1, 16), 0, 0x40, 0, 0x80, 1),
	} {
		w, err := Decode(r)
		if err != nil || w.Rate != 11127 || !slices.Equal(w.Samples, []int16{0x4000, -0x8000}) {
			t.Errorf("%s: %+v, %v", name, w, err)
		}
	}
}

func TestMP3(t *testing.T) {
	w, err := Decode(record(format{Tag: formatMP3}, silentMP3(3)...))
	if err != nil || w.Rate != 44100 || len(w.Samples) != 3*1152 {
		t.Fatalf("%+v, %v", w, err)
	}
}

// The file is half a second of two sines, 8,000 high at 440 Hz and 4,000 at 3,000 Hz,
// encoded by `lame -r -s 11.025 --resample 11.025 -m m -b 16 -t`.
func twoTones(tb testing.TB) []byte {
	tb.Helper()
	data, err := os.ReadFile("testdata/tones-11025.mp3")
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func TestMPEG25(t *testing.T) {
	w, err := Decode(record(format{Tag: formatMP3}, twoTones(t)...))
	if err != nil || w.Rate != 11025 || len(w.Samples) < 5512 {
		t.Fatalf("%+v, %v", w, err)
	}
	steady := w.Samples[2000 : 2000+2205] // a whole number of every tone's waves
	for hertz, want := range map[float64]float64{440: 8000, 3000: 4000, 1000: 0} {
		var sum complex128
		for i, sample := range steady {
			sum += cmplx.Rect(float64(sample), 2*math.Pi*hertz*float64(i)/11025)
		}
		// The encoder turns all down by 5%, to leave room for its errors.
		if got := 2 * cmplx.Abs(sum) / float64(len(steady)); math.Abs(got-0.95*want) > 200 {
			t.Errorf("at %v Hz it is %.0f high, want %v", hertz, got, want)
		}
	}
}

func TestBadWavesNameTheirFault(t *testing.T) {
	for want, r := range map[string]*dat.Wave{
		"header of 2 bytes": {ID: dat.WaveBase + 1, Header: []byte{1, 0}},
		"format 0x2":        record(format{Tag: 2}),
		"0 channels":        record(pcm(0, 16)),
		"0 bits":            record(pcm(1, 0)),
		"at 0 Hz":           record(format{Tag: formatPCM, Channels: 1, Bits: 8}),
		"no whole frame":    record(format{Tag: formatMP3}, twoTones(t)[:50]...),
		"only at 11,025":    record(format{Tag: formatMP3}, 0xFF, 0xE3, 0x28, 0xC0),
		"MP3 is damaged":    record(format{Tag: formatMP3}, 1, 2, 3, 4, 5),
	} {
		if _, err := Decode(r); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "0A000001") {
			t.Errorf("got %v, want %q and the id", err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(record(pcm(2, 16)).Header, []byte{1, 2, 3, 4, 5})
	f.Add(record(format{Tag: formatMP3}).Header, silentMP3(2))
	f.Add(record(format{Tag: formatMP3}).Header, twoTones(f))
	f.Fuzz(func(t *testing.T, header, data []byte) {
		if w, err := Decode(&dat.Wave{Header: header, Data: data}); err == nil && w.Rate <= 0 {
			t.Errorf("a rate of %d", w.Rate)
		}
	})
}
