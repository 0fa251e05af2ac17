package capture

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"net/netip"
	"time"

	"github.com/gopacket/gopacket"
	"github.com/gopacket/gopacket/layers"
	"github.com/gopacket/gopacket/pcapgo"

	"acdream/internal/protocol/wire"
)

// maxFrameBytes is the largest snapshot length that sniffers use.
const maxFrameBytes = 256 << 10

// frame is a packet as a sniffer saw it.
type frame struct {
	at   time.Time
	link layers.LinkType
	data []byte
}

type frameReader func() (frame, error)

func openPcap(r io.Reader) (frameReader, error) {
	file, err := pcapgo.NewReader(r)
	if err != nil {
		return nil, err
	}
	file.SetSnaplen(maxFrameBytes) // the file's own would be trusted for allocations
	return func() (frame, error) {
		data, info, err := file.ReadPacketData()
		if errors.Is(err, io.EOF) && info.CaptureLength > 0 {
			err = io.ErrUnexpectedEOF
		}
		return frame{info.Timestamp, file.LinkType(), data}, err
	}, nil
}

func openPcapng(r io.Reader) (frameReader, error) {
	file, err := pcapgo.NewNgReader(r, pcapgo.NgReaderOptions{WantMixedLinkType: true})
	if err != nil {
		return nil, err
	}
	return func() (frame, error) {
		data, info, err := file.ReadPacketData()
		if err != nil {
			return frame{}, err
		}
		device, err := file.Interface(info.InterfaceIndex)
		return frame{info.Timestamp, device.LinkType, data}, err
	}, nil
}

func readFrames(r io.Reader, open func(io.Reader) (frameReader, error)) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		next, err := open(r)
		if err != nil {
			yield(Record{}, fmt.Errorf("the capture's header: %w", err))
			return
		}
		s := sniffer{clients: map[conversation]bool{}}
		for number := 1; ; number++ {
			f, err := next()
			if err != nil {
				if !errors.Is(err, io.EOF) {
					yield(Record{}, fmt.Errorf("frame %d: %w", number, err))
				}
				return
			}
			if record, ok := s.pick(f); ok && !yield(record, nil) {
				return
			}
		}
	}
}

// sniffer picks the game's datagrams from other traffic, and tells which end is
// the client. Servers use any port, so it goes by content.
type sniffer struct {
	started time.Time
	clients map[conversation]bool
}

// conversation leaves out the server's port, as it has two.
type conversation struct {
	client netip.AddrPort
	server netip.Addr
}

func (s *sniffer) pick(f frame) (Record, bool) {
	if s.started.IsZero() {
		s.started = f.at
	}
	from, to, data := unwrapUDP(f)
	out := conversation{from, to.Addr()}
	in := conversation{to, from.Addr()}
	if !s.clients[out] && !s.clients[in] {
		var p wire.Packet
		if p.Decode(data) != nil || len(p.Encode()) != len(data) && !p.Flags.Has(wire.FlagLoginRequest) {
			return Record{}, false
		}
		if sentByClient(&p, from, to) {
			s.clients[out] = true
		} else {
			s.clients[in] = true
		}
	}
	seconds := f.at.Sub(s.started).Seconds()
	if s.clients[out] {
		return Record{seconds, FromClient, from, data}, true
	}
	return Record{seconds, FromServer, to, data}, true
}

func sentByClient(p *wire.Packet, from, to netip.AddrPort) bool {
	switch {
	case p.Flags.Has(wire.FlagLoginRequest | wire.FlagConnectResponse | wire.FlagEchoRequest):
		return true
	case p.Flags.Has(wire.ServerOnly):
		return false
	}
	return from.Port() > to.Port() // systems hand out high ports
}

// unwrapUDP returns no data for a frame that is not UDP over IPv4.
func unwrapUDP(f frame) (from, to netip.AddrPort, data []byte) {
	packet := gopacket.NewPacket(f.data, f.link, gopacket.DecodeOptions{Lazy: true, NoCopy: true})
	ip, isIP := packet.NetworkLayer().(*layers.IPv4)
	udp, isUDP := packet.TransportLayer().(*layers.UDP)
	if !isIP || !isUDP {
		return from, to, nil
	}
	source, _ := netip.AddrFromSlice(ip.SrcIP)
	destination, _ := netip.AddrFromSlice(ip.DstIP)
	return netip.AddrPortFrom(source, uint16(udp.SrcPort)), netip.AddrPortFrom(destination, uint16(udp.DstPort)), udp.Payload
}
