// Package wire is the transport of Asheron's Call: packets, checksums, key
// streams, fragments, and the two halves of a reliable link. It knows nothing of
// goroutines or clocks: callers hand it datagrams and the time.
package wire

// Sizes that the protocol dictates, in bytes.
const (
	HeaderSize         = 20
	FragmentHeaderSize = 16
	MaxFragmentData    = 448
	// MaxBody is the most that may be sent after the header.
	MaxBody = FragmentHeaderSize + MaxFragmentData
	// MaxDatagram is the most that may arrive: ACE sometimes overshoots MaxBody.
	MaxDatagram = 1024
)

// Flags say which optional headers a packet has, and how it is checksummed.
type Flags uint32

// The flags, in the order that their optional headers take on the wire.
const (
	FlagRetransmission     Flags = 0x1
	FlagEncrypted          Flags = 0x2
	FlagFragments          Flags = 0x4
	flagServerSwitch       Flags = 0x100
	flagLogonServerAddr    Flags = 0x200
	flagReferral           Flags = 0x800
	FlagNAK                Flags = 0x1000
	FlagReject             Flags = 0x2000
	FlagAck                Flags = 0x4000
	FlagDisconnect         Flags = 0x8000
	FlagLoginRequest       Flags = 0x10000
	flagWorldLogin         Flags = 0x20000
	FlagConnectRequest     Flags = 0x40000
	FlagConnectResponse    Flags = 0x80000
	flagNetError           Flags = 0x100000
	flagNetErrorDisconnect Flags = 0x200000
	FlagCICMD              Flags = 0x400000
	flagDenial             Flags = 0x800000 // GDLE's
	FlagTimeSync           Flags = 0x1000000
	FlagEchoRequest        Flags = 0x2000000
	FlagEchoResponse       Flags = 0x4000000
	FlagFlow               Flags = 0x8000000
)

// ServerOnly are the optional headers that ACE cannot parse: it drops a client's
// packet that has one.
const ServerOnly = flagLogonServerAddr | flagReferral | FlagConnectRequest |
	flagNetError | flagNetErrorDisconnect | FlagEchoResponse

// Has reports whether any of the given flags is set.
func (f Flags) Has(flags Flags) bool { return f&flags != 0 }

// Packet is one datagram, in either direction. Flags alone decide which of the
// optional headers are on the wire.
type Packet struct {
	Sequence  uint32
	Flags     Flags
	ID        uint16
	Time      uint16
	Iteration uint16
	// Key is what the checksum is mixed with. Decode recovers it, so a packet is
	// sound if it is zero (clear) or an unused key of the sender's (encrypted).
	Key uint32

	NAK          []uint32
	Reject       []uint32
	Ack          uint32
	Login        LoginRequest
	Connect      ConnectRequest
	Cookie       uint64
	Denial       Denial
	TimeSync     float64 // the server's clock, in seconds
	EchoRequest  float32 // the client's clock, in seconds
	EchoResponse EchoResponse
	Flow         Flow
	Fragments    []Fragment
}

// Sequenced reports whether the packet takes a sequence number of its own. The
// others belong to the handshake, or repeat the number last used.
func (p *Packet) Sequenced() bool {
	const unnumbered = FlagNAK | FlagDisconnect | FlagLoginRequest | FlagConnectRequest | FlagConnectResponse
	return p.Flags != FlagAck && p.Flags != FlagCICMD && !p.Flags.Has(unnumbered)
}

// ConnectRequest is the server's answer to a LoginRequest. It does not mean that
// the password was right.
type ConnectRequest struct {
	ServerTime float64
	Cookie     uint64
	ClientID   uint32
	ServerSeed uint32
	ClientSeed uint32
}

// EchoResponse returns a client's clock reading to it.
type EchoResponse struct {
	ClientTime float32
	Offset     float32 // the server's clock minus ClientTime
}

// Flow is a client's report of the bytes it has received. ACE ignores it.
type Flow struct {
	Bytes    uint32
	Interval uint16
}
