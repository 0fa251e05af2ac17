package wire

import "math"

// Encode returns the packet as a datagram, its checksum mixed with p.Key.
func (p *Packet) Encode() []byte {
	b := make([]byte, HeaderSize, HeaderSize+MaxBody)
	le.PutUint32(b, p.Sequence)
	le.PutUint32(b[4:], uint32(p.Flags))
	le.PutUint16(b[12:], p.ID)
	le.PutUint16(b[14:], p.Time)
	le.PutUint16(b[18:], p.Iteration)

	b = p.appendOptions(b)
	sum := Hash32(b[HeaderSize:])
	for _, f := range p.Fragments {
		start := len(b)
		b = f.append(b)
		sum += hashFragment(b[start:])
	}
	le.PutUint16(b[sizeOffset:], uint16(len(b)-HeaderSize))
	le.PutUint32(b[checksumOffset:], hashHeader(b)+(sum^p.Key))
	return b
}

func (p *Packet) appendOptions(b []byte) []byte {
	if p.Flags.Has(FlagNAK) {
		b = appendList(b, p.NAK)
	}
	if p.Flags.Has(FlagReject) {
		b = appendList(b, p.Reject)
	}
	if p.Flags.Has(FlagAck) {
		b = appendWords(b, p.Ack)
	}
	if p.Flags.Has(FlagLoginRequest) {
		b = p.Login.append(b)
	}
	if p.Flags.Has(FlagConnectRequest) {
		b = le.AppendUint64(b, math.Float64bits(p.Connect.ServerTime))
		b = le.AppendUint64(b, p.Connect.Cookie)
		b = appendWords(b, p.Connect.ClientID, p.Connect.ServerSeed, p.Connect.ClientSeed, 0)
	}
	if p.Flags.Has(FlagConnectResponse) {
		b = le.AppendUint64(b, p.Cookie)
	}
	if p.Flags.Has(FlagCICMD) {
		const noOperation = 1
		b = appendWords(b, noOperation, 0)
	}
	if p.Flags.Has(FlagTimeSync) {
		b = le.AppendUint64(b, math.Float64bits(p.TimeSync))
	}
	if p.Flags.Has(FlagEchoRequest) {
		b = appendWords(b, math.Float32bits(p.EchoRequest))
	}
	if p.Flags.Has(FlagEchoResponse) {
		b = appendWords(b, math.Float32bits(p.EchoResponse.ClientTime), math.Float32bits(p.EchoResponse.Offset))
	}
	if p.Flags.Has(FlagFlow) {
		b = le.AppendUint16(appendWords(b, p.Flow.Bytes), p.Flow.Interval)
	}
	return b
}

func appendList(b []byte, list []uint32) []byte {
	return appendWords(appendWords(b, uint32(len(list))), list...)
}

func appendWords(b []byte, words ...uint32) []byte {
	for _, w := range words {
		b = le.AppendUint32(b, w)
	}
	return b
}
