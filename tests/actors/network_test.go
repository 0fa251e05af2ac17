package actors_test

import (
	"fmt"
	"math/rand/v2"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"acdream/actors"
	"acdream/internal/protocol/capture"
	"acdream/internal/protocol/wire/memnet"
)

func lossOfAll(_, _ netip.AddrPort, _ []byte) []time.Duration { return nil }

// forgetfulRouter lets a server's port reach a client only while the client has
// lately sent something to that port.
func forgetfulRouter(server [2]*memnet.Conn, memory time.Duration) memnet.Route {
	lastSent := map[[2]netip.AddrPort]time.Time{}
	return func(from, to netip.AddrPort, _ []byte) []time.Duration {
		if from != server[0].AddrPort() && from != server[1].AddrPort() {
			lastSent[[2]netip.AddrPort{from, to}] = time.Now()
		} else if time.Since(lastSent[[2]netip.AddrPort{to, from}]) > memory {
			return nil
		}
		return []time.Duration{0}
	}
}

func (b *watchedBot) kinds() (kinds []string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, e := range b.events {
		if e.Kind != "chat" {
			kinds = append(kinds, e.Kind)
		}
	}
	return kinds
}

func TestASessionLastsBehindARouterThatForgets(t *testing.T) {
	withLink(t, func(r *linkRig) {
		r.network.SetRoute(forgetfulRouter(r.ports, 30*time.Second))
		r.serve()
		var recording lockedBuffer
		b := r.bot("ann")
		b.Capture = &recording
		wait := r.start(actors.Config{}, b)
		time.Sleep(5 * time.Minute)
		close(b.input)
		want := []string{"connecting", "connected", "entering", "in_world", "logging_off", "disconnected"}
		if err := wait(); err != nil || !slices.Equal(b.kinds(), want) {
			r.t.Errorf("the events were %q; %v", b.kinds(), err)
		}
		summary, err := capture.Replay(strings.NewReader(recording.String()), func(capture.Decoded) {})
		if err != nil || summary.BadChecksums+summary.Unverified+summary.Malformed > 0 {
			r.t.Errorf("replay: %+v, %v", summary, err)
		}
	})
}

func TestAnOutageShorterThanTheServersTimeoutIsToldAndOutlasted(t *testing.T) {
	withLink(t, func(r *linkRig) {
		router := forgetfulRouter(r.ports, 30*time.Second) // and so it does, during the outage
		r.network.SetRoute(router)
		r.serve()
		b := r.bot("ann")
		wait := r.start(actors.Config{}, b)
		time.Sleep(9 * time.Second)
		r.network.SetRoute(lossOfAll)
		said := b.count(2)
		time.Sleep(6 * time.Second)
		if warnings := b.saw("silent"); len(warnings) != 1 || warnings[0].Reason == "" {
			r.t.Errorf("after 6 s the warnings are %+v", warnings)
		}
		time.Sleep(46 * time.Second)
		r.network.SetRoute(router)
		time.Sleep(10 * time.Second)
		close(b.input)
		want := []string{"connecting", "connected", "entering", "in_world", "silent", "resumed", "logging_off", "disconnected"}
		if err := wait(); err != nil || !slices.Equal(b.kinds(), want) || !slices.Equal(b.heard(), said) {
			r.t.Errorf("the events were %q, and it heard %q; %v", b.kinds(), b.heard(), err)
		}
	})
}

func TestFirstLoginsGetThroughHeavyLoss(t *testing.T) {
	withLink(t, func(r *linkRig) {
		random := rand.New(rand.NewPCG(1, 0))
		r.network.SetRoute(func(_, _ netip.AddrPort, _ []byte) []time.Duration {
			if random.Float64() < 0.3 {
				return nil
			}
			return []time.Duration{0}
		})
		r.serve()
		bots := make([]*watchedBot, 60)
		for i := range bots {
			bots[i] = r.bot(fmt.Sprint("player", i))
		}
		r.start(actors.Config{}, bots...)
		time.Sleep(2 * time.Minute)
		stuck := 0
		var out []actors.Event
		for _, b := range bots {
			if len(b.saw("in_world")) == 0 {
				out = append(out, b.saw("disconnected")...)
				stuck++
			}
		}
		// Goroutines draw on the seed in any order, and one login in 2,000 does give up.
		if stuck > 2 {
			r.t.Errorf("%d never got in: %+v", stuck, out)
		}
	})
}
