package wire

import "encoding/binary"

var le = binary.LittleEndian

const (
	checksumOffset = 8
	sizeOffset     = 16
	// checksumFiller stands in the checksum field while the header is hashed.
	checksumFiller = 0xBADD70DD
)

// Hash32 is the sum from which checksums are built.
func Hash32(b []byte) uint32 {
	sum := uint32(len(b)) << 16
	for ; len(b) >= 4; b = b[4:] {
		sum += le.Uint32(b)
	}
	for i, c := range b {
		sum += uint32(c) << (24 - 8*i)
	}
	return sum
}

func hashHeader(datagram []byte) uint32 {
	return Hash32(datagram[:HeaderSize]) - le.Uint32(datagram[checksumOffset:]) + checksumFiller
}

// hashFragment hashes a fragment's header and data apart, as the peer does.
func hashFragment(b []byte) uint32 {
	return Hash32(b[:FragmentHeaderSize]) + Hash32(b[FragmentHeaderSize:])
}
