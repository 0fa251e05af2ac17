package soak

import (
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"acdream/internal/protocol/msg"
	"acdream/messages"
)

const (
	injected = "a panic that the soak injected"

	// Panics stay short of what has an actor given up, and of what makes a loader's
	// job fail or uses up a message's second try.
	burstWindow = 11 * time.Second
	maxBurst    = 8
	targetRest  = 2 * time.Second
	// featureRest keeps them short of what has a kind of message or command given up.
	featureRest = 5500 * time.Millisecond
)

// target is one kind of message that one kind of actor is sent, or sends; or a function of a feature.
type target struct {
	role messages.Role
	kind reflect.Type
	// inner tells the server's messages apart, so that a rare one has its turn too.
	inner reflect.Type
	// sending is a panic in mid-handler, just after the message has left.
	sending bool
	// inside names the function of a feature that panics, in place of a kind.
	inside string
}

func (t target) label() string {
	switch {
	case t.inside != "":
		return "inside:" + t.inside
	case t.sending:
		return "sending:" + t.kind.Name()
	}
	return t.kind.Name()
}

type targetState struct {
	target
	armed  bool
	panics int
	last   time.Time
}

// injector makes actors panic: at the first message of each kind that each is
// sent or sends, so that even the rarest has its turn, and then at kinds drawn by lot.
type injector struct {
	active atomic.Bool
	tell   func(target, messages.Message)

	mu      sync.Mutex
	random  *rand.Rand
	targets map[target]*targetState
	order   []*targetState // as first seen
	recent  map[messages.Role][]time.Time
	panics  int

	functions     int // of features, among the targets
	featurePanics int
	lastFeature   time.Time
}

// newInjector returns one that is active, and calls tell just before each panic.
func newInjector(seed uint64, tell func(target, messages.Message)) *injector {
	s := &injector{
		tell: tell, random: rand.New(rand.NewPCG(seed, 1)),
		targets: map[target]*targetState{}, recent: map[messages.Role][]time.Time{},
	}
	s.active.Store(true)
	return s
}

// strike panics if it is this message's turn.
func (s *injector) strike(who messages.Address, m messages.Message, sending bool) {
	key := target{role: who.Role, kind: reflect.TypeOf(m), sending: sending}
	if m, ok := m.(messages.ServerMessage); ok {
		key.inner = reflect.TypeOf(msg.Body(m.Message))
	}
	if s.active.Load() && s.due(key) {
		s.tell(key, m)
		panic(injected)
	}
}

// strikeFeature panics inside the feature that has called it, if it is that function's turn.
func (s *injector) strikeFeature() {
	if !s.active.Load() {
		return
	}
	if key := (target{role: messages.RoleWorld, inside: callingFeature()}); key.inside != "" && s.due(key) {
		s.tell(key, nil)
		panic(injected)
	}
}

// callingFeature names the innermost function of a feature on the stack, if there is one.
func callingFeature() string {
	callers := make([]uintptr, 16)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for {
		frame, more := frames.Next()
		if name, found := strings.CutPrefix(frame.Function, "acdream/internal/game/"); found {
			return name
		}
		if !more {
			return ""
		}
	}
}

func (s *injector) due(key target) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	t := s.targets[key]
	if t == nil {
		t = &targetState{target: key, armed: true}
		s.targets[key] = t
		s.order = append(s.order, t)
		if key.inside != "" {
			s.functions++
		}
	}
	now := time.Now()
	if key.inside == "" && !t.armed || key.inside != "" && !s.isTurnOf(t, now) {
		return false
	}
	recent := slices.DeleteFunc(s.recent[key.role], func(at time.Time) bool { return now.Sub(at) > burstWindow })
	s.recent[key.role] = recent
	if len(recent) >= maxBurst || now.Sub(t.last) < targetRest {
		return false
	}
	if key.inside != "" {
		s.lastFeature = now
		s.featurePanics++
	}
	s.recent[key.role] = append(recent, now)
	t.armed = false
	t.last = now
	t.panics++
	s.panics++
	return true
}

// isTurnOf holds back a function that has panicked more than most, so that the rare ones have their turn.
func (s *injector) isTurnOf(function *targetState, now time.Time) bool {
	return now.Sub(s.lastFeature) >= featureRest && function.panics <= 1+s.featurePanics/s.functions
}

// keepUp arms one more target, unless there have been so many panics.
func (s *injector) keepUp(panics int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.panics < panics && len(s.order) > 0 {
		s.order[s.random.IntN(len(s.order))].armed = true
	}
}

// tally counts the panics, in all and by actor and message.
func (s *injector) tally() (int, map[messages.Role]map[string]int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	by := map[messages.Role]map[string]int{}
	for _, t := range s.order {
		if by[t.role] == nil {
			by[t.role] = map[string]int{}
		}
		by[t.role][t.label()] += t.panics
	}
	return s.panics, by
}

// inMidHandler counts the panics that struck after a handler had begun its work, and those of them inside features.
func (s *injector) inMidHandler() (all, inFeatures int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, t := range s.order {
		if t.sending || t.inside != "" {
			all += t.panics
		}
	}
	return all, s.featurePanics
}
