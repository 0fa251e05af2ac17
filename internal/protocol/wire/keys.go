package wire

import "slices"

const isaacWords = 256

// KeyStream yields one direction's checksum keys. It is Bob Jenkins' ISAAC with
// the game's own seeding, read backwards.
type KeyStream struct {
	state, results [isaacWords]uint32
	a, b, c        uint32
	left           int
}

// NewKeyStream returns the stream for one of a ConnectRequest's seeds.
func NewKeyStream(seed uint32) *KeyStream {
	const goldenRatio = 0x9E3779B9
	s := &KeyStream{a: seed, b: seed, c: seed}
	var v [8]uint32
	for i := range v {
		v[i] = goldenRatio
	}
	for range 4 {
		mix(&v)
	}
	for range 2 {
		for row := range slices.Chunk(s.state[:], len(v)) {
			for i := range v {
				v[i] += row[i]
			}
			mix(&v)
			copy(row, v[:])
		}
	}
	return s
}

func mix(v *[8]uint32) {
	for i, shift := range [8]int{11, 2, 8, 16, 10, 4, 8, 9} {
		next := (i + 1) % 8
		if i%2 == 0 {
			v[i] ^= v[next] << shift
		} else {
			v[i] ^= v[next] >> shift
		}
		v[(i+3)%8] += v[i]
		v[next] += v[(i+2)%8]
	}
}

// Next returns the next key.
func (s *KeyStream) Next() uint32 {
	if s.left == 0 {
		s.generate()
	}
	s.left--
	return s.results[s.left]
}

func (s *KeyStream) generate() {
	s.c++
	s.b += s.c
	for i, x := range &s.state {
		s.a ^= [4]uint32{s.a << 13, s.a >> 6, s.a << 2, s.a >> 16}[i%4]
		s.a += s.state[(i+isaacWords/2)%isaacWords]
		y := s.state[(x>>2)%isaacWords] + s.a + s.b
		s.state[i] = y
		s.b = s.state[(y>>10)%isaacWords] + x
		s.results[i] = s.b
	}
	s.left = isaacWords
}

// keyWindow holds the first unused keys of the peer's stream. A key's place in
// the stream cannot be told from its packet's number, so it is searched for.
type keyWindow struct {
	stream  *KeyStream
	size    int
	unused  []uint32 // in stream order, drawn as needed
	skipped int      // how many of them lie before the furthest key used
}

// use reports whether key is in the window, and takes it out.
func (w *keyWindow) use(key uint32) bool {
	i := slices.Index(w.unused, key)
	for i < 0 && len(w.unused) < w.size {
		next := w.stream.Next()
		if next == key {
			i = len(w.unused)
		}
		w.unused = append(w.unused, next)
	}
	if i < 0 {
		return false
	}
	w.unused = slices.Delete(w.unused, i, i+1)
	w.skipped = max(w.skipped-1, i)
	return true
}

// forgetSkipped makes room by dropping the keys of packets that will never come.
func (w *keyWindow) forgetSkipped() {
	w.unused = slices.Delete(w.unused, 0, w.skipped)
	w.skipped = 0
}
