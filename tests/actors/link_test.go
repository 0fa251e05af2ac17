package actors_test

import (
	"context"
	"encoding/hex"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"go.opentelemetry.io/otel/sdk/trace/tracetest"

	"acdream/actors"
	"acdream/dat"
	"acdream/internal/protocol/capture"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/wire"
	"acdream/internal/protocol/wire/memnet"
	"acdream/internal/sandbox"
	"acdream/internal/testworld/dattest"
	"acdream/messages"
	"acdream/telemetry"
)

func TestLoginLeavesOneTraceAndACaptureButNoPassword(t *testing.T) {
	withLink(t, func(r *linkRig) {
		t := r.t
		r.serve()
		spans := tracetest.NewInMemoryExporter()
		hub, err := telemetry.Start(telemetry.Config{Exporter: spans})
		if err != nil {
			t.Fatal(err)
		}
		defer hub.Shutdown()
		var recording lockedBuffer
		b := r.bot("ann")
		b.Capture = &recording
		want := b.count(3)
		close(b.input)
		if err := r.start(actors.Config{Telemetry: hub}, b)(); err != nil || !slices.Equal(b.heard(), want) {
			t.Fatalf("heard %q; %v", b.heard(), err)
		}

		var names []string
		ended := spans.GetSpans()
		for _, span := range ended {
			if span.SpanContext.TraceID() == ended[0].SpanContext.TraceID() {
				names = append(names, span.Name)
			}
		}
		if want := []string{"login.handshake", "login.characters", "login.enter", "login.arrive", "login"}; !slices.Equal(names, want) {
			t.Errorf("the trace has %q", names)
		}
		summary, err := capture.Replay(strings.NewReader(recording.String()), func(capture.Decoded) {})
		if err != nil || summary.Objects == 0 || summary.BadChecksums+summary.Unverified+summary.Malformed > 0 {
			t.Errorf("replay: %+v, %v", summary, err)
		}
		if strings.Contains(r.log.String(), linkPassword) || strings.Contains(recording.String(), hex.EncodeToString([]byte(linkPassword))) {
			t.Error("the password got out")
		}
	})
}

func TestTenThousandMessagesOverABadNetwork(t *testing.T) {
	t.Parallel()
	withLink(t, func(r *linkRig) {
		r.network.SetRoute(memnet.Lossy(1, 0.1))
		r.serve()
		b := r.bot("ann")
		want := b.count(10_000)
		close(b.input)
		if err := r.start(actors.Config{}, b)(); err != nil || !slices.Equal(b.heard(), want) {
			r.t.Errorf("heard %d lines; %v", len(b.heard()), err)
		}
	})
}

// The world waits for nobody, so stalling it is harsher than stalling render.
func TestSessionOutlivesAStallLongerThanTheServersTimeout(t *testing.T) {
	withLink(t, func(r *linkRig) {
		r.serve()
		stalled, talker := r.bot("ann"), r.bot("bob")
		keep := stalled.OnEvent
		stalled.OnEvent = func(e actors.Event) {
			keep(e)
			if e.Text == "0" {
				time.Sleep(70 * time.Second)
			}
		}
		var queued atomic.Int64
		r.start(actors.Config{Intercept: func(to messages.Address, m messages.Message) bool {
			if _, ok := m.(messages.ServerMessage); ok && to.N == 1 {
				queued.Add(map[messages.Role]int64{messages.RoleSession: 1, messages.RoleWorld: -1}[to.Role])
			}
			return true
		}}, stalled, talker)
		time.Sleep(2 * time.Second)
		want := talker.count(1000)
		time.Sleep(65 * time.Second)
		if n := queued.Load(); n == 0 || n > 256 {
			r.t.Errorf("%d messages wait in world's mailbox", n)
		}
		time.Sleep(10 * time.Second)
		if !slices.Equal(stalled.heard(), want) || len(stalled.saw("disconnected")) > 0 {
			r.t.Errorf("heard %d lines; %+v", len(stalled.heard()), stalled.saw("disconnected"))
		}
	})
}

func TestDeadLinkIsToldAndReconnected(t *testing.T) {
	withLink(t, func(r *linkRig) {
		r.serve()
		b := r.bot("ann")
		wait := r.start(actors.Config{}, b)
		time.Sleep(5 * time.Second)
		r.network.SetRoute(lossOfAll)
		time.Sleep(wire.SilenceTimeout + 5*time.Second)
		want := b.count(2)
		close(b.input)
		r.network.SetRoute(nil)
		if err := wait(); err != nil || !slices.Equal(b.heard(), want) || len(b.saw("in_world")) != 2 {
			r.t.Errorf("heard %q; %v", b.heard(), err)
		}
		if e := b.saw("disconnected")[0]; e.Reason != wire.ErrSilence.Error() || e.RetryInSeconds == 0 {
			r.t.Errorf("%+v", e)
		}
	})
}

func TestRefusalsThatAreNeverRetried(t *testing.T) {
	for want, spoil := range map[string]func(*watchedBot){
		"password":              func(b *watchedBot) { b.Password = actors.NewPassword("wrong") },
		`"Bob" to play; it has`: func(b *watchedBot) { b.Character = "Bob" },
		"does not answer":       func(b *watchedBot) { b.Server = "127.0.0.1:999" },
		"port must be":          func(b *watchedBot) { b.Server += "x" },
		"no sockets": func(b *watchedBot) {
			b.Listen = func() (actors.Conn, error) { return nil, errors.New("no sockets") }
		},
	} {
		withLink(t, func(r *linkRig) {
			r.serve()
			first, second := r.bot("ann"), r.bot("ann")
			close(first.input)
			if err := r.start(actors.Config{}, first)(); err != nil {
				r.t.Fatal(err)
			}
			time.Sleep(5 * time.Second) // until the account is no longer in use, which is retried
			spoil(second)
			err := r.start(actors.Config{}, second)()
			if err == nil || !strings.Contains(err.Error(), want) || len(second.saw("connecting")) != 1 {
				r.t.Errorf("want %q, got %v after %d tries", want, err, len(second.saw("connecting")))
			}
		})
	}
}

func TestAccountInUseIsRetriedByTheNewcomerAlone(t *testing.T) {
	withLink(t, func(r *linkRig) {
		r.serve()
		old, newcomer := r.bot("ann"), r.bot("ann")
		waitForOld := r.start(actors.Config{}, old)
		time.Sleep(5 * time.Second)
		close(newcomer.input)
		if err := r.start(actors.Config{}, newcomer)(); err != nil || len(newcomer.saw("in_world")) != 1 {
			r.t.Errorf("the newcomer: %v", err)
		}
		if err := waitForOld(); err == nil || !strings.Contains(err.Error(), "somewhere else") {
			r.t.Errorf("the old session: %v", err)
		}
	})
}

func TestTheDatsTrueIterationsAreReported(t *testing.T) {
	dats := dattest.Set(t, dattest.Records{dat.IterationID: dat.CompleteIteration(77)}, nil)
	for servers, accepted := range map[int32]bool{77: true, 78: false} {
		withLink(t, func(r *linkRig) {
			r.serve(func(s *sandbox.Scene) { s.Dats = []msg.Iterations{msg.IterationsUpTo(msg.PortalDat(), servers)} })
			b := r.bot("ann")
			close(b.input)
			if err := r.start(actors.Config{Dats: dats}, b)(); (err == nil) != accepted {
				r.t.Errorf("against iteration %d: %v", servers, err)
			}
		})
	}
}

func TestBadMessagesAreDroppedAlone(t *testing.T) {
	withLink(t, func(r *linkRig) {
		t := r.t
		boot, err := msg.Encode(&msg.AccountBoot{Reason: "still heard"})
		hub, hubErr := telemetry.Start(telemetry.Config{})
		if err != nil || hubErr != nil {
			t.Fatal(err, hubErr)
		}
		defer hub.Shutdown()
		r.background(func(context.Context) error {
			_, client, _ := r.ports[0].ReadFromUDPAddrPort(make([]byte, wire.MaxDatagram))
			sender := wire.NewSender(11, 0)
			send := func(data []byte) { _, _ = r.ports[0].WriteToUDPAddrPort(data, client) }
			send(sender.Seal(time.Now(), wire.Packet{Flags: wire.FlagConnectRequest}))
			send([]byte("no packet"))
			for i, data := range [][]byte{[]byte("????"), boot[:7], boot} {
				send(sender.Seal(time.Now(), wire.Packet{Fragments: wire.Message{Sequence: uint32(i), Data: data}.Split()}))
			}
			return nil
		})
		if err := r.start(actors.Config{Telemetry: hub}, r.bot("ann"))(); err == nil || !strings.Contains(err.Error(), "still heard") {
			t.Errorf("got %v", err)
		}
		counts := map[string]int64{}
		for _, reading := range hub.AppendReadings(nil) {
			counts[reading.Name] = reading.Value
		}
		if counts["link.messages_unknown"] != 1 || counts["link.messages_malformed"] != 1 || counts["link.datagrams_refused"] != 1 ||
			!strings.Contains(r.log.String(), "AccountBoot: malformed") {
			t.Errorf("counts %v; log:\n%s", counts, r.log.String())
		}
	})
}

func TestManyBotsLogInTenASecondAndOneWhoseServerIsDownHoldsUpNone(t *testing.T) {
	t.Parallel()
	withLink(t, func(r *linkRig) {
		r.serve()
		var bots []*watchedBot
		for i := range 30 {
			bots = append(bots, r.bot("bot"+string(rune('a'+i/26))+string(rune('a'+i%26))))
		}
		deaf := r.network.Listen()
		defer deaf.Close()
		bots[0].Server = deaf.AddrPort().String()
		began := time.Now()
		r.start(actors.Config{}, bots...)
		time.Sleep(5 * time.Second)
		for i, b := range bots[1:] {
			entered := b.saw("in_world")
			if wait := time.Duration(max(i-9, 0)) * 100 * time.Millisecond; len(entered) != 1 || entered[0].Time.Sub(began) < wait {
				t.Errorf("bot %d entered as %v, want once and after %v", i, entered, wait)
			}
		}
	})
}
