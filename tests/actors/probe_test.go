package actors_test

import (
	"bytes"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"acdream/internal/outdoors/land"
	"acdream/internal/stream/bundle"
	"acdream/messages"
)

// probes see each message on its actor's thread, just before that actor does.
type probes struct {
	mu  sync.Mutex
	all []func(messages.Address, messages.Message) bool

	mainThread atomic.Int64
	panics     atomic.Int64 // that probes have caused
	faulty     bool         // the test causes panics in some other way
}

func (p *probes) intercept(to messages.Address, m messages.Message) bool {
	p.mu.Lock()
	all := p.all
	p.mu.Unlock()
	for _, probe := range all {
		if !probe(to, m) {
			return false
		}
	}
	return true
}

// standIn has f see each M for a role from now on. The actor gets it too only if f returns true.
func standIn[M messages.Message](s *stage, role messages.Role, f func(M) bool) {
	s.probes.mu.Lock()
	defer s.probes.mu.Unlock()
	s.probes.all = append(s.probes.all, func(to messages.Address, message messages.Message) bool {
		m, ok := message.(M)
		return !ok || to.Role != role || f(m)
	})
}

// watch returns a function that gives each M that a role has had since its last call.
func watch[M messages.Message](s *stage, role messages.Role) func() []M {
	var mu sync.Mutex
	var seen []M
	standIn(s, role, func(m M) bool {
		mu.Lock()
		defer mu.Unlock()
		seen = append(seen, m)
		return true
	})
	return func() (taken []M) {
		mu.Lock()
		defer mu.Unlock()
		taken, seen = seen, nil
		return taken
	}
}

// crash has a role panic at each of the next so many Ms.
func crash[M messages.Message](s *stage, role messages.Role, times int64) {
	var count atomic.Int64
	standIn(s, role, func(M) bool {
		if count.Add(1) <= times {
			s.probes.panics.Add(1)
			panic("a bug")
		}
		return true
	})
}

// slowLoads makes each job take so long. Otherwise it takes no time at all.
func slowLoads(s *stage, each time.Duration) {
	standIn(s, messages.RoleLoader, func(messages.Started) bool {
		time.Sleep(each)
		return true
	})
}

// watchLoads is watch for the landblocks that loaders have built, in order of id.
func watchLoads(s *stage) func() []land.Block {
	loaded := watch[messages.Loaded](s, messages.RoleStreaming)
	return func() (blocks []land.Block) {
		for _, m := range loaded() {
			if m.Ticket.Key.Kind() == bundle.KindLandblock {
				blocks = append(blocks, m.Ticket.Key.Block())
			}
		}
		slices.Sort(blocks)
		return blocks
	}
}

// goroutine returns the caller's number, which only its stack trace tells.
func goroutine() int64 {
	header := make([]byte, 64)
	n, _ := strconv.ParseInt(string(bytes.Fields(header[:runtime.Stack(header, false)])[1]), 10, 64)
	return n
}
