package wire

import (
	"errors"
	"fmt"
	"math"
)

// ErrMalformed is the cause of every error from [Packet.Decode].
var ErrMalformed = errors.New("malformed packet")

// Decode parses a datagram into p, reusing p's slices. The fragments' data
// points into the datagram. Decode recovers the key but cannot judge it.
func (p *Packet) Decode(datagram []byte) error {
	if len(datagram) < HeaderSize {
		return fmt.Errorf("%w: %d bytes are too few for a header", ErrMalformed, len(datagram))
	}
	*p = Packet{
		Sequence:  le.Uint32(datagram),
		Flags:     Flags(le.Uint32(datagram[4:])),
		ID:        le.Uint16(datagram[12:]),
		Time:      le.Uint16(datagram[14:]),
		Iteration: le.Uint16(datagram[18:]),
		NAK:       p.NAK[:0],
		Reject:    p.Reject[:0],
		Fragments: p.Fragments[:0],
	}
	size := int(le.Uint16(datagram[sizeOffset:]))
	body := datagram[HeaderSize:]
	if size > len(body) {
		return fmt.Errorf("%w: the header promises %d bytes and %d follow", ErrMalformed, size, len(body))
	}
	c := cursor{rest: body[:size]}
	p.decodeOptions(&c)
	if c.short {
		return fmt.Errorf("%w: %d bytes are too few for flags %#x", ErrMalformed, size, uint32(p.Flags))
	}
	sum := Hash32(body[:size-len(c.rest)])
	for rest := c.rest; p.Flags.Has(FlagFragments) && len(rest) > 0; {
		f, n, err := decodeFragment(rest)
		if err != nil {
			return err
		}
		p.Fragments = append(p.Fragments, f)
		sum += hashFragment(rest[:n])
		rest = rest[n:]
	}
	p.Key = (le.Uint32(datagram[checksumOffset:]) - hashHeader(datagram)) ^ sum
	return nil
}

func (p *Packet) decodeOptions(c *cursor) {
	skip := func(flag Flags, n int) {
		if p.Flags.Has(flag) {
			c.take(n)
		}
	}
	skip(flagServerSwitch, 8)
	skip(flagLogonServerAddr, 16)
	skip(flagReferral, 32)
	if p.Flags.Has(FlagNAK) {
		p.NAK = c.list(p.NAK)
	}
	if p.Flags.Has(FlagReject) {
		p.Reject = c.list(p.Reject)
	}
	if p.Flags.Has(FlagAck) {
		p.Ack = c.u32()
	}
	if p.Flags.Has(FlagLoginRequest) {
		p.Login = decodeLogin(c)
	}
	skip(flagWorldLogin, 8)
	if p.Flags.Has(FlagConnectRequest) {
		p.Connect = ConnectRequest{c.f64(), c.u64(), c.u32(), c.u32(), c.u32()}
		c.take(4)
	}
	if p.Flags.Has(FlagConnectResponse) {
		p.Cookie = c.u64()
	}
	skip(flagNetError, 8)
	skip(flagNetErrorDisconnect, 8)
	skip(FlagCICMD, 8)
	if p.Flags == flagDenial {
		p.Denial = denial(c.u32())
	}
	if p.Flags.Has(FlagTimeSync) {
		p.TimeSync = c.f64()
	}
	if p.Flags.Has(FlagEchoRequest) {
		p.EchoRequest = c.f32()
	}
	if p.Flags.Has(FlagEchoResponse) {
		p.EchoResponse = EchoResponse{c.f32(), c.f32()}
	}
	if p.Flags.Has(FlagFlow) {
		p.Flow = Flow{c.u32(), c.u16()}
	}
}

// cursor reads optional headers. Past the end it yields zeros and sets short.
type cursor struct {
	rest  []byte
	short bool
}

func (c *cursor) take(n int) []byte {
	if n > len(c.rest) {
		c.rest = nil
		c.short = true
		return make([]byte, n)
	}
	b := c.rest[:n]
	c.rest = c.rest[n:]
	return b
}

func (c *cursor) u16() uint16  { return le.Uint16(c.take(2)) }
func (c *cursor) u32() uint32  { return le.Uint32(c.take(4)) }
func (c *cursor) u64() uint64  { return le.Uint64(c.take(8)) }
func (c *cursor) f32() float32 { return math.Float32frombits(c.u32()) }
func (c *cursor) f64() float64 { return math.Float64frombits(c.u64()) }

func (c *cursor) list(dst []uint32) []uint32 {
	for n := c.u32(); n > 0 && !c.short; n-- {
		dst = append(dst, c.u32())
	}
	return dst
}
