package wire

import (
	"fmt"
	"slices"
)

// fragmentID fills the header's id field, which neither side reads.
const fragmentID = 0x80000000

// Message is a whole message, from its opcode on.
type Message struct {
	Sequence uint32
	Queue    uint16
	Data     []byte
}

// Fragment is a piece of a message.
type Fragment struct {
	Sequence     uint32 // the message's
	ID           uint32
	Index, Count uint16
	Queue        uint16
	Data         []byte
}

// Split cuts a message into fragments, which point into its data.
func (m Message) Split() []Fragment {
	count := (len(m.Data) + MaxFragmentData - 1) / MaxFragmentData
	fragments := make([]Fragment, 0, count)
	for data := range slices.Chunk(m.Data, MaxFragmentData) {
		fragments = append(fragments, Fragment{
			Sequence: m.Sequence, ID: fragmentID, Queue: m.Queue,
			Index: uint16(len(fragments)), Count: uint16(count), Data: data,
		})
	}
	return fragments
}

// Fit returns how many of the leading fragments fit in one packet that has no
// optional headers.
func Fit(fragments []Fragment) int {
	room := MaxBody
	for i, f := range fragments {
		room -= f.size()
		if room < 0 {
			return i
		}
	}
	return len(fragments)
}

func (f Fragment) size() int { return FragmentHeaderSize + len(f.Data) }

func (f Fragment) append(b []byte) []byte {
	b = appendWords(b, f.Sequence, f.ID)
	for _, v := range [...]uint16{f.Count, uint16(f.size()), f.Index, f.Queue} {
		b = le.AppendUint16(b, v)
	}
	return append(b, f.Data...)
}

// decodeFragment returns the first fragment of b and its size.
func decodeFragment(b []byte) (Fragment, int, error) {
	if len(b) < FragmentHeaderSize {
		return Fragment{}, 0, fmt.Errorf("%w: %d bytes are too few for a fragment", ErrMalformed, len(b))
	}
	size := int(le.Uint16(b[10:]))
	if size < FragmentHeaderSize || size > min(len(b), MaxBody) {
		return Fragment{}, 0, fmt.Errorf("%w: a fragment of %d bytes, with %d left", ErrMalformed, size, len(b))
	}
	f := Fragment{
		Sequence: le.Uint32(b),
		ID:       le.Uint32(b[4:]),
		Count:    le.Uint16(b[8:]),
		Index:    le.Uint16(b[12:]),
		Queue:    le.Uint16(b[14:]),
		Data:     b[FragmentHeaderSize:size:size],
	}
	if f.Index >= f.Count {
		return Fragment{}, 0, fmt.Errorf("%w: fragment %d of %d", ErrMalformed, f.Index, f.Count)
	}
	return f, size, nil
}
