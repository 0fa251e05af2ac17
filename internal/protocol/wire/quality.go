package wire

import "time"

// How many samples, one for each keep-alive, make a figure.
const (
	pingSamples = 5
	lossSamples = 30
)

// Quality is how well a link has worked lately. It is an alias, so that the public
// status that holds one exposes no name of ours.
type Quality = struct {
	// Ping is the best round trip of the last 10 s, or zero before the first.
	// A slower one has waited for a resend, which LossPercent tells of.
	Ping time.Duration
	// LossPercent is the share of the server's packets in the last minute that had to be resent.
	LossPercent int
}

// qualityMeter works out a Quality from regular samples.
type qualityMeter struct {
	samples []qualitySample // the oldest first
	latest  Quality
}

type qualitySample struct {
	roundTrip        time.Duration
	numbered, resent uint64
}

func (m *qualityMeter) add(s qualitySample) {
	m.samples = append(m.samples[max(len(m.samples)-lossSamples, 0):], s)
	m.latest = Quality{}
	for _, recent := range m.samples[max(len(m.samples)-pingSamples, 0):] {
		if ping := recent.roundTrip; ping > 0 && (m.latest.Ping == 0 || ping < m.latest.Ping) {
			m.latest.Ping = ping
		}
	}
	if m.latest.Ping > 0 {
		m.latest.Ping = max(m.latest.Ping.Round(time.Millisecond), time.Millisecond)
	}
	first := m.samples[0]
	if packets := s.numbered - first.numbered; packets > 0 {
		m.latest.LossPercent = int(100 * (s.resent - first.resent) / packets)
	}
}
